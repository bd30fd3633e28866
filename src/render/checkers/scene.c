#include "render/checkers/scene.h"

#include "render/checkers/board.h"
#include "render/checkers/cheer.h"
#include "render/checkers/piece.h"

#include <math.h>

static void shape_route(cairo_t *cr, CsLook look, const CsCheckersPath *path, int count,
                        bool turned)
{
    cairo_new_path(cr);
    for (int i = 0; i < count; i++) {
        CsVector centre = cs_checkers_square_centre(look, path->squares[i], turned);
        cairo_line_to(cr, centre.x, centre.y);
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

/* The dark style's squares are a middle tone, so a mark there needs an edge to stand out. */
static void draw_edge(cairo_t *cr, CsLook look, double width)
{
    if (!look.theme.dark)
        return;
    cairo_set_line_width(cr, width + 2);
    cs_set_color(cr, cs_theme_palette(look.theme)->on_color);
    cairo_stroke_preserve(cr);
}

/* Shades the current shape, and outlines it. */
static void draw_highlight(cairo_t *cr, CsLook look, CsColor color)
{
    double width = fmax(2, look.cell * 0.05);

    cs_set_color(cr, cs_color_with_alpha(color, 0.3));
    cairo_fill_preserve(cr);
    draw_edge(cr, look, width);
    cairo_set_line_width(cr, width);
    cs_set_color(cr, color);
    cairo_stroke(cr);
}

static void draw_trail(cairo_t *cr, CsLook look, const CsCheckersPath *path, bool turned)
{
    CsColor color = cs_theme_palette(look.theme)->amber;
    double width = look.cell * 0.06;
    int ends[] = { path->squares[0], path->squares[path->count - 1] };

    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        CsBox box = cs_checkers_square_box(look, ends[i], turned);
        cs_shape_rounded(cr, cs_box_inset(box, look.cell * 0.03), look.cell * 0.12);
    }
    cs_set_color(cr, cs_color_with_alpha(CS_COLOR(0xffc23d), 0.45));
    cairo_fill(cr);

    shape_route(cr, look, path, path->count, turned);
    draw_edge(cr, look, width);
    cs_set_color(
        cr, cs_color_with_alpha(color, look.theme.dark || look.theme.high_contrast ? 1 : 0.55));
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void shape_circles(cairo_t *cr, CsLook look, CsCheckersSquares squares, bool turned,
                          double radius)
{
    while (squares != 0) {
        int square = cs_checkers_take_first(&squares);
        cs_shape_circle(cr, cs_checkers_square_centre(look, square, turned), look.cell * radius);
    }
}

static void draw_choices(cairo_t *cr, CsLook look, const CsCheckersScene *scene)
{
    const CsPalette *palette = cs_theme_palette(look.theme);

    shape_circles(cr, look, scene->held, scene->turned, 0.455);
    draw_highlight(cr, look, palette->accent);

    shape_circles(cr, look, scene->destinations, scene->turned, 0.125);
    draw_edge(cr, look, 0);
    cs_set_color(cr, palette->accent);
    cairo_fill(cr);
}

static void draw_warnings(cairo_t *cr, CsLook look, CsCheckersSquares squares, bool turned)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    double radius = look.cell * 0.18;

    while (squares != 0) {
        CsBox box = cs_checkers_square_box(look, cs_checkers_take_first(&squares), turned);
        CsVector centre = { box.x + box.width * 0.77, box.y + box.height * 0.23 };

        cs_shape_circle(cr, centre, radius);
        cs_set_color(cr, palette->red);
        cairo_fill(cr);
        cs_set_color(cr, palette->on_color);
        cs_draw_label(cr, "!", centre, radius * 1.6, radius);
    }
}

/* The last hop is an arrow. The hops before it are a line of the same width. */
static void draw_move(cairo_t *cr, CsLook look, const CsCheckersPath *path, bool turned,
                      CsColor color)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    double width = look.cell * 0.13;
    CsVector tail = cs_checkers_square_centre(look, path->squares[path->count - 2], turned);
    CsVector tip = cs_checkers_square_centre(look, path->squares[path->count - 1], turned);

    shape_route(cr, look, path, path->count - 1, turned);
    cairo_set_line_width(cr, width * 1.7);
    cs_set_color(cr, palette->on_color);
    cairo_stroke(cr);

    cs_draw_arrow(cr, tail, tip, width, color, palette->on_color);

    shape_route(cr, look, path, path->count - 1, turned);
    cairo_set_line_width(cr, width);
    cs_set_color(cr, color);
    cairo_stroke(cr);
}

/* One may run along the other, so the one with fewer hops goes on top. */
static void draw_moves(cairo_t *cr, CsLook look, const CsCheckersScene *scene)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    const CsCheckersPath *paths[] = { &scene->fault, &scene->advice };
    const CsColor colors[] = { palette->red, palette->green };
    size_t first = scene->advice.count > scene->fault.count;

    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        if (paths[first ^ i]->count > 1)
            draw_move(cr, look, paths[first ^ i], scene->turned, colors[first ^ i]);
    }
}

/* A colour that no other mark has. */
static CsColor evidence_color(CsTheme theme)
{
    return theme.dark ? CS_COLOR(0xf0b6ff) : CS_COLOR(0x8a22b8);
}

static void draw_evidence_under(cairo_t *cr, CsLook look, const CsCheckersScene *scene)
{
    for (CsCheckersSquares rest = scene->evidence.region; rest != 0;) {
        CsBox box = cs_checkers_square_box(look, cs_checkers_take_first(&rest), scene->turned);
        cs_shape_rounded(cr, cs_box_inset(box, look.cell * 0.03), look.cell * 0.12);
    }
    shape_circles(cr, look, scene->evidence.pieces, scene->turned, 0.455);
    draw_highlight(cr, look, evidence_color(look.theme));
}

/* Dotted, because it is a way that could be taken later, and over the pieces that it jumps. */
static void draw_way(cairo_t *cr, CsLook look, const CsCheckersPath *path, bool turned)
{
    CsColor color = evidence_color(look.theme);
    CsColor rim = cs_theme_palette(look.theme)->on_color;
    double width = fmax(3, look.cell * 0.1);
    CsVector tail = cs_checkers_square_centre(look, path->squares[path->count - 2], turned);
    CsVector tip = cs_checkers_square_centre(look, path->squares[path->count - 1], turned);
    double head = (CS_ARROW_HEAD + 0.5) * width / hypot(tip.x - tail.x, tip.y - tail.y);
    CsVector neck = cs_vector_between(tip, tail, head);

    cairo_save(cr);
    shape_route(cr, look, path, path->count - 1, turned);
    cairo_line_to(cr, neck.x, neck.y);
    cairo_set_dash(cr, (double[]){ 0, look.cell / 5 }, 2, 0);
    cairo_set_line_width(cr, width + 2);
    cs_set_color(cr, rim);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width);
    cs_set_color(cr, color);
    cairo_stroke(cr);
    cairo_restore(cr);
    cs_draw_arrow(cr, neck, tip, width, color, rim);
}

void cs_checkers_draw_route(cairo_t *cr, CsLook look, const CsCheckersPath *path, bool turned)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    double width = fmax(2, look.cell * 0.06);

    if (path->count < 2)
        return;

    /* It stays clear of the piece that it starts from. */
    double side = CS_CHECKERS_BOARD_SIDE * look.cell;
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, side, side);
    cs_shape_circle(cr, cs_checkers_square_centre(look, path->squares[0], turned),
                    look.cell * 0.48);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip(cr);

    shape_route(cr, look, path, path->count, turned);
    cairo_set_dash(cr, (double[]){ look.cell * 0.1, look.cell * 0.15 }, 2, look.cell * 0.05);
    cairo_set_line_width(cr, width + 2);
    cs_set_color(cr, cs_color_with_alpha(palette->on_color, 0.8));
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width);
    cs_set_color(cr, palette->accent);
    cairo_stroke(cr);
    cairo_restore(cr);
}

void cs_checkers_draw_scene(cairo_t *cr, CsLook look, const CsCheckersScene *scene)
{
    cairo_save(cr);
    if (scene->last.count > 1)
        draw_trail(cr, look, &scene->last, scene->turned);
    cs_checkers_draw_route(cr, look, &scene->route, scene->turned);
    draw_evidence_under(cr, look, scene);
    draw_choices(cr, look, scene);

    for (CsCheckersSide side = CS_CHECKERS_BLACK; side <= CS_CHECKERS_WHITE; side++) {
        for (CsCheckersSquares rest = scene->pieces[side]; rest != 0;) {
            int square = cs_checkers_take_first(&rest);
            cs_checkers_draw_piece(cr, look, side,
                                   cs_checkers_square_centre(look, square, scene->turned), 0);
        }
    }

    for (CsCheckersSquares rest = scene->starred; rest != 0;)
        cs_checkers_draw_star(
            cr, look,
            cs_checkers_square_centre(look, cs_checkers_take_first(&rest), scene->turned));
    draw_warnings(cr, look, scene->overdue, scene->turned);
    draw_moves(cr, look, scene);
    if (scene->evidence.way.count > 1)
        draw_way(cr, look, &scene->evidence.way, scene->turned);
    cairo_restore(cr);
}

CsCheckersFlight cs_checkers_flight(CsLook look, const CsCheckersPath *path, bool turned,
                                    double progress)
{
    int hops = path->count - 1;
    int hop = CLAMP((int)(progress * hops), 0, hops - 1);
    double part = CLAMP(progress * hops - hop, 0, 1);
    CsVector from = cs_checkers_square_centre(look, path->squares[hop], turned);
    CsVector to = cs_checkers_square_centre(look, path->squares[hop + 1], turned);
    bool jump = hypot(to.x - from.x, to.y - from.y) > 1.5 * look.cell;

    return (CsCheckersFlight){
        .centre = cs_vector_between(from, to, (1 - cos(part * G_PI)) / 2),
        .lift = jump ? sin(part * G_PI) : 0,
    };
}
