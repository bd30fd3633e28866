#include "render/checkers/graph.h"

#include "engine/checkers/search/score.h"
#include "render/checkers/piece.h"

#include <math.h>
#include <stdlib.h>

#define PADDING 8.0
#define MARK_RADIUS 3.5

/* The lead that reaches half way to the edge. Larger ones are squeezed, so that both a
 * close race and a rout can be read on one fixed scale. */
#define HALF_WAY_LEAD ((double)CS_CHECKERS_NARROWEST_WIN)

static double x_of(const CsCheckersGraph *graph, CsBox box, int moves)
{
    return PADDING + (box.width - 2 * PADDING) * moves / graph->move_count;
}

static CsVector point_of(const CsCheckersGraph *graph, CsBox box, int move)
{
    double share = graph->leads[move] / (abs(graph->leads[move]) + HALF_WAY_LEAD);

    return (CsVector){ x_of(graph, box, move + 1),
                       box.height / 2 - share * (box.height / 2 - MARK_RADIUS) };
}

static void shape_curve(cairo_t *cr, const CsCheckersGraph *graph, CsBox box)
{
    cairo_move_to(cr, x_of(graph, box, 0), box.height / 2);
    for (int move = 0; move < graph->known; move++) {
        CsVector point = point_of(graph, box, move);
        cairo_line_to(cr, point.x, point.y);
    }
}

/* One side's half: a small piece that names it, and the area of its lead. */
static void draw_half(cairo_t *cr, CsTheme theme, const CsCheckersGraph *graph, CsBox box,
                      CsCheckersSide side)
{
    bool black = side == CS_CHECKERS_BLACK;
    CsLook key = { theme, 18 };
    double inset = PADDING + key.cell / 4;

    cairo_save(cr);
    cairo_rectangle(cr, 0, black ? 0 : box.height / 2, box.width, box.height / 2);
    cairo_clip(cr);
    cs_checkers_draw_piece(cr, key, side, (CsVector){ inset, black ? inset : box.height - inset },
                           0);

    shape_curve(cr, graph, box);
    cairo_line_to(cr, x_of(graph, box, graph->known), box.height / 2);
    cs_set_color(cr, cs_checkers_side_color(side));
    cairo_fill(cr);

    shape_curve(cr, graph, box);
    cairo_set_line_width(cr, 1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cs_set_color(cr, cs_checkers_rim_color(theme, side));
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_mark(cairo_t *cr, const CsPalette *palette, CsVector point, CsCheckersGrade mark)
{
    if (mark == CS_CHECKERS_MISTAKE) {
        cs_shape_circle(cr, point, MARK_RADIUS);
    } else {
        double reach = 1.5 * MARK_RADIUS;

        cairo_move_to(cr, point.x - reach, point.y);
        cairo_line_to(cr, point.x, point.y - reach);
        cairo_line_to(cr, point.x + reach, point.y);
        cairo_line_to(cr, point.x, point.y + reach);
        cairo_close_path(cr);
    }
    cs_fill_with_rim(cr, mark == CS_CHECKERS_MISTAKE ? palette->amber : palette->red,
                     palette->on_color, 1);
}

void cs_checkers_draw_graph(cairo_t *cr, CsTheme theme, const CsCheckersGraph *graph, double width,
                            double height)
{
    const CsPalette *palette = cs_theme_palette(theme);
    CsBox box = { 0, 0, width, height };

    cairo_save(cr);
    cs_shape_rounded(cr, box, PADDING);
    cs_set_color(cr, cs_color_mix(palette->ice, palette->block, 0.35));
    cairo_fill(cr);

    cairo_rectangle(cr, 0, floor(height / 2), width, 1);
    cs_set_color(cr, cs_color_with_alpha(palette->ink, 0.35));
    cairo_fill(cr);

    draw_half(cr, theme, graph, box, CS_CHECKERS_BLACK);
    draw_half(cr, theme, graph, box, CS_CHECKERS_WHITE);

    cairo_rectangle(cr, round(x_of(graph, box, MIN(graph->shown, graph->move_count))) - 1, 0, 2,
                    height);
    cs_set_color(cr, palette->accent);
    cairo_fill(cr);

    for (int move = 0; move < graph->known; move++) {
        if (graph->marks[move] != CS_CHECKERS_SOUND)
            draw_mark(cr, palette, point_of(graph, box, move), graph->marks[move]);
    }
    cairo_restore(cr);
}

int cs_checkers_graph_moves_at(int move_count, double width, double x)
{
    double share = (x - PADDING) / fmax(1, width - 2 * PADDING);

    return (int)lround(CLAMP(share, 0, 1) * move_count);
}
