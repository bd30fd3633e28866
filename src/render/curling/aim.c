#include "render/curling/aim.h"

#include "render/curling/pieces.h"

#include <math.h>

void cs_draw_break_mark(cairo_t *cr, CsLook look, CsPoint block, CsColor color)
{
    CsBox box = cs_cell_box(look, block.x, block.y);
    double width = fmin(look.cell * 0.12, 1 + look.cell * 0.03);

    if (!cs_box_overlaps(box, cs_clip_box(cr)))
        return;
    cs_shape_rounded(cr, cs_box_inset(box, look.cell * 0.02 + width), look.cell * 0.11);
    cairo_set_line_width(cr, 2 * width);
    cs_set_color(cr, cs_theme_palette(look.theme)->ice);
    cairo_stroke(cr);
    cs_shape_rounded(cr, cs_box_inset(box, look.cell * 0.02 + width * 0.7), look.cell * 0.12);
    cairo_set_line_width(cr, width);
    cs_set_color(cr, color);
    cairo_stroke(cr);
}

/* A point on the throw's line, the given number of cells beyond the centre of a cell. */
static CsVector beyond(CsLook look, CsPoint point, CsDirection direction, double cells)
{
    CsPoint step = cs_point_step((CsPoint){ 0, 0 }, direction);
    return cs_cell_centre(look, point.x + step.x * cells, point.y + step.y * cells);
}

static void draw_cross(cairo_t *cr, CsLook look, CsVector centre)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    double radius = look.cell * 0.2;
    double arm = radius * 0.4;

    cs_shape_circle(cr, centre, radius);
    cs_set_color(cr, palette->red);
    cairo_fill(cr);
    cairo_move_to(cr, centre.x - arm, centre.y - arm);
    cairo_line_to(cr, centre.x + arm, centre.y + arm);
    cairo_move_to(cr, centre.x + arm, centre.y - arm);
    cairo_line_to(cr, centre.x - arm, centre.y + arm);
    cairo_set_line_width(cr, radius * 0.25);
    cs_set_color(cr, palette->on_color);
    cairo_stroke(cr);
}

static void draw_dotted_line(cairo_t *cr, CsLook look, CsVector from, CsVector to)
{
    const double dots[] = { 0, look.cell / 4 };

    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
    cairo_set_dash(cr, dots, G_N_ELEMENTS(dots), 0);
    cairo_set_line_width(cr, look.cell * 0.1);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

void cs_draw_aim(cairo_t *cr, CsLook look, const CsThrow *aim)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    CsDirection direction = aim->direction;
    CsVector start = beyond(look, aim->from, direction, 0.25);
    /* The cross of a lost stone lies across the rink's edge as far as the frame allows. */
    double overhang = fmin(0.2, cs_rink_margin(look.cell) / look.cell);

    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (aim->outcome == CS_THROW_BLOCKED) {
        draw_cross(cr, look, beyond(look, aim->from, direction, 0.7));
    } else if (aim->outcome == CS_THROW_LOST) {
        CsVector edge = beyond(look, aim->to, direction, overhang - 0.7);
        cs_set_color(cr, palette->red);
        draw_dotted_line(cr, look, start, edge);
        draw_cross(cr, look, edge);
    } else {
        CsColor color = aim->outcome == CS_THROW_GOAL ? palette->green : palette->accent;
        cs_set_color(cr, color);
        draw_dotted_line(cr, look, start, beyond(look, aim->to, direction, -0.45));
        cs_shape_circle(cr, beyond(look, aim->to, direction, 0),
                        look.cell * (aim->outcome == CS_THROW_GOAL ? 0.47 : 0.37));
        cairo_set_line_width(cr, look.cell * 0.055);
        cairo_stroke_preserve(cr);
        cs_set_color(cr, cs_color_with_alpha(color, 0.2));
        cairo_fill(cr);
        if (aim->outcome == CS_THROW_HIT)
            cs_draw_break_mark(cr, look, aim->block, color);
    }
    cairo_restore(cr);
}

void cs_draw_lost_stone(cairo_t *cr, CsLook look, const CsThrow *lost)
{
    cs_draw_aim(cr, look, lost);
    cairo_save(cr);
    cairo_push_group(cr);
    cs_draw_stone(cr, look, lost->from.x, lost->from.y);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, 0.35);
    cairo_restore(cr);
}

void cs_draw_hint(cairo_t *cr, CsLook look, const CsThrow *hint)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    double shaft_width = fmin(look.cell * 0.4, 2 + look.cell * 0.14);

    if (hint->outcome != CS_THROW_HIT && hint->outcome != CS_THROW_GOAL)
        return;
    cs_draw_arrow(cr, beyond(look, hint->from, hint->direction, 0.25),
                  beyond(look, hint->to, hint->direction, 0.2), shaft_width, palette->green,
                  palette->ice);
}
