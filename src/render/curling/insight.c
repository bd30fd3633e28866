#include "render/curling/insight.h"

#include <math.h>

/* The smallest cell in which a number can be read. */
#define NUMBERED_CELL 14

static bool is_visible(cairo_t *cr, CsLook look, CsPoint point)
{
    return cs_box_overlaps(cs_cell_box(look, point.x, point.y), cs_clip_box(cr));
}

/* Badges fill small cells, and leave more of the large ones to be seen. */
static double badge_radius(CsLook look)
{
    return fmin(look.cell * 0.41, 5 + look.cell * 0.2);
}

/* A tag with a square end and a pointed one; a sign of 1 points down and -1 up. */
static void shape_tag(cairo_t *cr, CsVector centre, double radius, double sign)
{
    double half_width = radius * 0.92;

    cairo_move_to(cr, centre.x - half_width, centre.y - sign * radius * 0.85);
    cairo_line_to(cr, centre.x + half_width, centre.y - sign * radius * 0.85);
    cairo_line_to(cr, centre.x + half_width, centre.y + sign * radius * 0.3);
    cairo_line_to(cr, centre.x, centre.y + sign * radius * 1.05);
    cairo_line_to(cr, centre.x - half_width, centre.y + sign * radius * 0.3);
    cairo_close_path(cr);
}

static void shape_triangle(cairo_t *cr, CsVector centre, double radius, double sign)
{
    cairo_move_to(cr, centre.x - radius, centre.y - sign * radius * 0.8);
    cairo_line_to(cr, centre.x + radius, centre.y - sign * radius * 0.8);
    cairo_line_to(cr, centre.x, centre.y + sign * radius);
    cairo_close_path(cr);
}

static void stroke_with_rim(cairo_t *cr, CsColor color, CsColor rim, double width)
{
    cairo_set_line_width(cr, width * 1.7);
    cs_set_color(cr, rim);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width);
    cs_set_color(cr, color);
    cairo_stroke(cr);
}

/* For the commonest marks, which must not draw the eye. */
static void fill_quietly(cairo_t *cr, CsLook look)
{
    const CsPalette *palette = cs_theme_palette(look.theme);

    if (look.theme.high_contrast) {
        cs_fill_with_rim(cr, palette->ink, palette->on_color, badge_radius(look) * 0.1);
        return;
    }
    cs_set_color(cr, cs_color_with_alpha(palette->ink, 0.45));
    cairo_fill(cr);
}

static void draw_change(cairo_t *cr, CsLook look, CsVector centre, CsBadgeKind kind, int number)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    CsColor color = kind == CS_BADGE_SHORTER ? palette->green : palette->amber;
    double sign = kind == CS_BADGE_SHORTER ? 1 : -1;
    double radius = badge_radius(look);

    if (look.cell < NUMBERED_CELL) {
        shape_triangle(cr, centre, radius, sign);
        cs_fill_with_rim(cr, color, palette->on_color, radius * 0.14);
        return;
    }
    shape_tag(cr, centre, radius, sign);
    cs_fill_with_rim(cr, color, palette->on_color, radius * 0.12);
    if (number > 0) {
        cs_set_color(cr, palette->on_color);
        centre.y -= sign * radius * 0.12;
        cs_draw_number(cr, number, centre, radius * 1.3, radius * 1.55);
    }
}

static void draw_beyond(cairo_t *cr, CsLook look, CsVector centre)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    double radius = badge_radius(look) * 0.8;
    double arm = radius * 0.38;

    shape_tag(cr, centre, radius, -1);
    cs_fill_with_rim(cr, palette->on_color, palette->amber, radius * 0.22);
    centre.y += radius * 0.1;
    cairo_move_to(cr, centre.x - arm, centre.y);
    cairo_line_to(cr, centre.x + arm, centre.y);
    cairo_move_to(cr, centre.x, centre.y - arm);
    cairo_line_to(cr, centre.x, centre.y + arm);
    stroke_with_rim(cr, palette->amber, palette->on_color, radius * 0.22);
}

void cs_draw_badge(cairo_t *cr, CsLook look, CsPoint point, CsBadgeKind kind, int number)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    CsVector centre = cs_cell_centre(look, point.x, point.y);
    double radius = badge_radius(look);

    if (!is_visible(cr, look, point))
        return;
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (kind == CS_BADGE_SAME) {
        cs_shape_circle(cr, centre, radius * 0.19);
        fill_quietly(cr, look);
    } else if (kind == CS_BADGE_NONE) {
        double arm = radius * 0.48;
        cairo_move_to(cr, centre.x - arm, centre.y - arm);
        cairo_line_to(cr, centre.x + arm, centre.y + arm);
        cairo_move_to(cr, centre.x + arm, centre.y - arm);
        cairo_line_to(cr, centre.x - arm, centre.y + arm);
        stroke_with_rim(cr, palette->red, palette->on_color, radius * 0.3);
    } else if (kind == CS_BADGE_BEYOND) {
        draw_beyond(cr, look, centre);
    } else if (kind == CS_BADGE_UNCOMPARED) {
        cs_shape_circle(cr, centre, radius * 0.9);
        cs_fill_with_rim(cr, palette->blue, palette->on_color, radius * 0.12);
        cs_set_color(cr, palette->on_color);
        if (number > 0 && look.cell >= NUMBERED_CELL)
            cs_draw_number(cr, number, centre, radius * 1.2, radius * 1.4);
    } else {
        draw_change(cr, look, centre, kind, number);
    }
    cairo_restore(cr);
}

/* From pale yellow through orange to deep purple: darker at every step, so it reads in grey. */
static CsColor heat_color(double share)
{
    static const CsColor stops[] = { CS_RGB(0xfdf0b0), CS_RGB(0xfbb763), CS_RGB(0xe8705c),
                                     CS_RGB(0xa8327d), CS_RGB(0x5a1f85) };
    const int last = G_N_ELEMENTS(stops) - 1;
    double position = CLAMP(share, 0, 1) * last;
    int below = MIN((int)position, last - 1);
    return cs_color_mix(stops[below], stops[below + 1], position - below);
}

void cs_draw_goal_map_cell(cairo_t *cr, CsLook look, CsPoint point, int throws, int most_throws)
{
    CsVector centre = cs_cell_centre(look, point.x, point.y);
    double radius = badge_radius(look);

    if (!is_visible(cr, look, point))
        return;
    cairo_save(cr);
    if (throws < 1) {
        cairo_rectangle(cr, centre.x - radius * 0.4, centre.y - radius * 0.08, radius * 0.8,
                        radius * 0.16);
        fill_quietly(cr, look);
    } else {
        double share = most_throws > 1 ? (throws - 1.0) / (most_throws - 1) : 0;
        /* Where cells are large enough, a block shows round the tint. */
        double inset = look.cell < 2 * NUMBERED_CELL ? 0.08 : 0.15;
        CsBox box = cs_box_inset(cs_cell_box(look, point.x, point.y), look.cell * inset);
        cs_shape_rounded(cr, box, look.cell * 0.2);
        cs_set_color(cr, heat_color(share));
        cairo_fill(cr);
        if (look.cell >= NUMBERED_CELL) {
            cs_set_color(cr, share > 0.6 ? CS_COLOR(0xffffff) : CS_COLOR(0x1c1208));
            cs_draw_number(cr, throws, centre, radius * 1.4, box.width * 0.85);
        }
    }
    cairo_restore(cr);
}

void cs_draw_needless_mark(cairo_t *cr, CsLook look, CsPoint point)
{
    const CsPalette *palette = cs_theme_palette(look.theme);
    CsBox box = cs_cell_box(look, point.x, point.y);
    CsVector centre = cs_cell_centre(look, point.x, point.y);
    double radius = badge_radius(look) * 0.8;

    if (!is_visible(cr, look, point))
        return;
    cairo_save(cr);
    cs_shape_rounded(cr, cs_box_inset(box, look.cell * 0.03), look.cell * 0.12);
    cs_set_color(cr, cs_color_with_alpha(palette->ice, 0.55));
    cairo_fill(cr);
    cs_shape_circle(cr, centre, radius);
    cs_set_color(cr, palette->amber);
    cairo_fill(cr);
    cs_shape_rounded(
        cr,
        (CsBox){ centre.x - radius * 0.6, centre.y - radius * 0.15, radius * 1.2, radius * 0.3 },
        radius * 0.1);
    cs_set_color(cr, palette->on_color);
    cairo_fill(cr);
    cairo_restore(cr);
}
