#include "render/curling/path.h"

#include "render/curling/aim.h"
#include "render/curling/design-marks.h"
#include "render/curling/path/layout.h"
#include "render/curling/pieces.h"

#include <math.h>
#include <string.h>

/* In cells. */
#define STONE_RADIUS 0.42
/* How much larger the throw that is brought forward is drawn. */
#define FORWARD_SCALE 1.3

typedef struct {
    CsLook look;
    int first; /* the index in the whole path of the first arrow */
    int total;
    CsPathLayout layout;
} Diagram;

/* The colour drifts along the path, which helps the eye to tell crossing arrows apart. */
static CsColor throw_color(CsTheme theme, int index, int count)
{
    static const CsColor light[] = { CS_RGB(0xd1480a), CS_RGB(0xc2186b), CS_RGB(0x6325b8) };
    static const CsColor dark[] = { CS_RGB(0xffb454), CS_RGB(0xff8aa8), CS_RGB(0xd0a2ff) };
    const CsColor *stops = theme.dark ? dark : light;
    double share = count > 1 ? 2.0 * index / (count - 1) : 0;
    int half = share > 1;

    if (cs_theme_is_flat(theme))
        return cs_theme_palette(theme)->red;
    return cs_color_mix(stops[half], stops[half + 1], share - half);
}

static CsColor arrow_color(const Diagram *diagram, int index)
{
    return throw_color(diagram->look.theme, diagram->first + index, diagram->total);
}

static Diagram *diagram_new(CsLook look, const CsBoard *board, const CsPath *path)
{
    Diagram *diagram = g_new(Diagram, 1);
    CsRoute route;

    cs_route_init(&route, board, path);
    cs_path_layout_init(&diagram->layout, look.cell, &route);
    diagram->look = look;
    diagram->first = 0;
    diagram->total = route.count;
    return diagram;
}

/* Arrows read better over a pale piece, and it still shows as part of the picture. */
static void pale_cell(cairo_t *cr, CsLook look, CsPoint point, double corner, double veil)
{
    CsBox box = cs_cell_box(look, point.x, point.y);

    cs_shape_rounded(cr, cs_box_inset(box, look.cell * 0.03), look.cell * corner);
    cs_set_color(cr, cs_color_with_alpha(cs_theme_palette(look.theme)->ice, veil));
    cairo_fill(cr);
}

static void shape_line(cairo_t *cr, const CsPathLayout *layout, const CsPathArrow *arrow)
{
    const CsLane *lane = &arrow->lane;
    CsDirection direction = arrow->move.direction;
    double aside = hypot(lane->tail.x - lane->stop.x, lane->tail.y - lane->stop.y);
    CsVector neck = cs_vector_advance(arrow->tip, direction, -layout->head_length);
    double bend = fmin(aside / 2, hypot(neck.x - lane->tail.x, neck.y - lane->tail.y));

    cairo_move_to(cr, lane->stop.x, lane->stop.y);
    if (bend > 0) {
        CsVector straight = cs_vector_advance(lane->tail, direction, bend);
        cairo_curve_to(cr, lane->tail.x, lane->tail.y, lane->tail.x, lane->tail.y, straight.x,
                       straight.y);
    }
    cairo_line_to(cr, neck.x, neck.y);
}

static void draw_line(cairo_t *cr, const Diagram *diagram, int index)
{
    const CsPathLayout *layout = &diagram->layout;
    const CsPathArrow *arrow = &layout->arrows[index];

    shape_line(cr, layout, arrow);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_line_width(cr, layout->shaft_width * (1 + 2 * CS_PATH_RIM / CS_PATH_SHAFT));
    cs_set_color(cr, cs_theme_palette(diagram->look.theme)->ice);
    cairo_stroke_preserve(cr);
    /* The line goes on to the next stop, which shows if its number had to stand elsewhere. */
    if (index + 1 < layout->count)
        cairo_line_to(cr, arrow->lane.end.x, arrow->lane.end.y);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, layout->shaft_width);
    cs_set_color(cr, arrow_color(diagram, index));
    cairo_stroke(cr);
}

static void draw_head(cairo_t *cr, const Diagram *diagram, int index)
{
    const CsPathLayout *layout = &diagram->layout;
    const CsPathArrow *arrow = &layout->arrows[index];
    CsDirection across = cs_throw_is_horizontal(&arrow->move) ? CS_DOWN : CS_RIGHT;
    CsVector neck = cs_vector_advance(arrow->tip, arrow->move.direction, -layout->head_length);
    CsVector left = cs_vector_advance(neck, across, -layout->head_width / 2);
    CsVector right = cs_vector_advance(neck, across, layout->head_width / 2);

    /* Left open at the neck, so that the rim doesn't cut the head from its line. */
    cairo_move_to(cr, left.x, left.y);
    cairo_line_to(cr, arrow->tip.x, arrow->tip.y);
    cairo_line_to(cr, right.x, right.y);
    cs_fill_with_rim(cr, arrow_color(diagram, index), cs_theme_palette(diagram->look.theme)->ice,
                     layout->shaft_width * CS_PATH_RIM / CS_PATH_SHAFT);
}

static void draw_number(cairo_t *cr, const Diagram *diagram, int index, CsVector centre,
                        double radius)
{
    const CsPalette *palette = cs_theme_palette(diagram->look.theme);
    CsBox box = cs_box_inset((CsBox){ centre.x, centre.y, 0, 0 }, -2 * radius);

    if (!cs_box_overlaps(box, cs_clip_box(cr)))
        return;
    cs_shape_circle(cr, centre, radius);
    cs_fill_with_rim(cr, arrow_color(diagram, index), palette->ice, radius * CS_PATH_RIM);
    cs_set_color(cr, palette->on_color);
    cs_draw_number(cr, diagram->first + index + 1, centre, radius * 1.45, radius * 1.55);
}

/* All but the one throw, which may be -1. */
static void draw_throws(cairo_t *cr, const Diagram *diagram, int except, const CsIdeas *ideas)
{
    const CsPathLayout *layout = &diagram->layout;

    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (int i = 0; i < layout->count; i++) {
        if (i != except)
            draw_line(cr, diagram, i);
    }
    for (int i = 0; i < layout->count; i++) {
        if (i != except)
            draw_head(cr, diagram, i);
    }
    if (ideas != NULL)
        cs_draw_ideas(cr, diagram->look, ideas);
    for (int i = 0; i < layout->count; i++) {
        if (i != except && layout->arrows[i].has_number)
            draw_number(cr, diagram, i, layout->arrows[i].number, layout->number_radius);
    }
}

static bool comes_back(const CsPathLayout *layout)
{
    for (int i = 1; i < layout->count; i++) {
        CsPoint start = layout->arrows[0].move.from;

        if (cs_throws_apart(&(CsThrow){ .from = start, .to = start }, &layout->arrows[i].move) == 0)
            return true;
    }
    return false;
}

static void draw_diagram(cairo_t *cr, const Diagram *diagram, const CsIdeas *ideas)
{
    cairo_save(cr);
    for (int i = 0; i < diagram->layout.count; i++) {
        if (diagram->layout.arrows[i].move.outcome == CS_THROW_HIT)
            pale_cell(cr, diagram->look, diagram->layout.arrows[i].move.block, 0.12, 0.52);
    }
    if (comes_back(&diagram->layout))
        pale_cell(cr, diagram->look, diagram->layout.arrows[0].move.from, 0.5, 0.36);
    draw_throws(cr, diagram, -1, ideas);
    cairo_restore(cr);
}

void cs_draw_path(cairo_t *cr, CsLook look, const CsBoard *board, const CsPath *path,
                  const CsIdeas *ideas)
{
    g_autofree Diagram *diagram = diagram_new(look, board, path);

    draw_diagram(cr, diagram, ideas);
}

/* Down the middle of its cells, where the stone slides, and clear of the stone at rest. */
static void draw_forward(cairo_t *cr, const Diagram *diagram, int index, CsThrowTense tense)
{
    const CsThrow *move = &diagram->layout.arrows[index].move;
    CsLook look = diagram->look;
    CsColor color = arrow_color(diagram, index);
    double radius = diagram->layout.number_radius;
    double stone = STONE_RADIUS * look.cell;
    CsVector tail = cs_cell_centre(look, move->from.x, move->from.y);
    CsVector tip = cs_cell_centre(look, move->to.x, move->to.y);

    radius = fmax(radius, fmin(radius * FORWARD_SCALE, look.cell / 4));
    if (tense == CS_THROW_AHEAD) {
        tail = cs_vector_advance(tail, move->direction, stone + radius * 0.8);
        tip = cs_vector_advance(tip, move->direction,
                                move->outcome == CS_THROW_HIT ? look.cell / 3 : 0);
    } else {
        tail = cs_vector_advance(tail, move->direction, -look.cell / 6);
        tip = cs_vector_advance(tip, move->direction, -stone);
    }
    if (move->outcome == CS_THROW_HIT)
        cs_draw_break_mark(cr, look, move->block, color);
    cs_draw_arrow(cr, tail, tip, diagram->layout.shaft_width * FORWARD_SCALE, color,
                  cs_theme_palette(look.theme)->ice);
    if (radius > 0 && radius <= look.cell / 2)
        draw_number(cr, diagram, index, tail, radius);
}

void cs_draw_path_step(cairo_t *cr, CsLook look, const CsBoard *board, const CsPath *path,
                       int index, CsThrowTense tense)
{
    g_autofree Diagram *diagram = diagram_new(look, board, path);

    cairo_save(cr);
    cairo_push_group(cr);
    draw_throws(cr, diagram, index, NULL);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, look.theme.high_contrast ? 0.45 : 0.3);
    if (index < diagram->layout.count)
        draw_forward(cr, diagram, index, tense);
    cairo_restore(cr);
}

void cs_draw_board_with_path(cairo_t *cr, CsLook look, const CsBoard *board, const CsPath *path)
{
    cs_draw_board(cr, look, board);
    if (path != NULL)
        cs_draw_path(cr, look, board, path, NULL);
}

void cs_draw_board_with_leg(cairo_t *cr, CsLook look, const CsBoard *board, const CsPath *path,
                            CsLeg leg)
{
    CsBoard reached = *board;
    CsPath part = { .length = (uint8_t)leg.count };

    for (int i = 0; i < leg.first; i++)
        cs_board_throw(&reached, path->directions[i]);
    memcpy(part.directions, path->directions + leg.first, part.length);

    g_autofree Diagram *diagram = diagram_new(look, &reached, &part);
    diagram->first = leg.first;
    diagram->total = path->length;
    cs_draw_board(cr, look, &reached);
    draw_diagram(cr, diagram, NULL);
}

void cs_draw_throw_sign(cairo_t *cr, CsTheme theme, CsBox box, const CsPath *path, int index)
{
    CsVector centre = { box.x + box.width / 2, box.y + box.height / 2 };
    CsDirection direction = path->directions[index];
    double shaft_width = box.width / 6;

    cs_draw_arrow(cr, cs_vector_advance(centre, direction, (shaft_width - box.width) / 2),
                  cs_vector_advance(centre, direction, box.width / 2), shaft_width,
                  throw_color(theme, index, path->length), (CsColor){ 0 });
}
