#include "render/checkers/piece.h"

#include <math.h>

/* As shares of a cell. */
#define RADIUS 0.37
#define THICKNESS 0.055
#define LIFT_HEIGHT 0.1
#define LIFT_GROWTH 0.14

CsColor cs_checkers_side_color(CsCheckersSide side)
{
    return side == CS_CHECKERS_BLACK ? CS_COLOR(0x262a33) : CS_COLOR(0xfcf8ef);
}

CsColor cs_checkers_rim_color(CsTheme theme, CsCheckersSide side)
{
    if (theme.high_contrast)
        return side == CS_CHECKERS_BLACK && theme.dark ? CS_COLOR(0xffffff) : CS_COLOR(0x000000);
    if (side == CS_CHECKERS_WHITE)
        return CS_COLOR(0x857a66);
    return theme.dark ? CS_COLOR(0xc9d4e0) : CS_COLOR(0x0b0d11);
}

static CsBox box_around(CsVector centre, double radius)
{
    return (CsBox){ centre.x - radius, centre.y - radius, 2 * radius, 2 * radius };
}

static void draw_flat(cairo_t *cr, CsLook look, CsCheckersSide side, CsVector centre, double radius)
{
    bool black = side == CS_CHECKERS_BLACK;

    cairo_set_line_width(cr, fmax(1.5, look.cell * 0.04));
    cs_shape_circle(cr, centre, radius);
    cs_set_color(cr, black ? CS_COLOR(0x000000) : CS_COLOR(0xffffff));
    cairo_fill_preserve(cr);
    cs_set_color(cr, cs_checkers_rim_color(look.theme, side));
    cairo_stroke(cr);

    cairo_set_line_width(cr, 1);
    cs_shape_circle(cr, centre, radius * 0.62);
    cs_set_color(cr, black ? CS_COLOR(0xffffff) : CS_COLOR(0x000000));
    cairo_stroke(cr);

    /* Without its boss, a black piece on dark ice looks like the ring of an empty target. */
    cs_shape_circle(cr, centre, radius * 0.3);
    cairo_fill(cr);
}

/* A turned disc, lit from above: its edge, a raised rim, and a dish with a boss in it. */
static void draw_solid(cairo_t *cr, CsLook look, CsCheckersSide side, CsVector centre,
                       double radius)
{
    bool black = side == CS_CHECKERS_BLACK;
    CsColor color =
        cs_color_shade(cs_checkers_side_color(side), black && look.theme.dark ? -0.5 : 0);
    CsColor lit = cs_color_shade(color, black ? 0.24 : 1);
    CsColor shaded = black ? cs_color_shade(color, -0.3) : CS_COLOR(0xe3d9c3);
    double thickness = look.cell * THICKNESS;
    CsVector top = { centre.x, centre.y - thickness / 2 };
    CsBox outline = { top.x - radius, top.y - radius, 2 * radius, 2 * radius + thickness };

    cs_shape_rounded(cr, outline, radius);
    cs_fill_with_rim(cr, cs_color_shade(shaded, black ? -0.45 : -0.13),
                     cs_checkers_rim_color(look.theme, side), fmax(2, look.cell * 0.026) / 2);

    static const double rings[] = { 1, 0.72, 0.64, 0.3 };
    for (size_t i = 0; i < G_N_ELEMENTS(rings); i++) {
        CsBox box = box_around(top, radius * rings[i]);

        cs_shape_circle(cr, top, radius * rings[i]);
        if (i == 2)
            cs_set_gradient(cr, box, cs_color_mix(color, shaded, 0.3), color);
        else if (i == 1)
            cs_set_gradient(cr, box, cs_color_shade(shaded, -0.12), lit);
        else
            cs_set_gradient(cr, box, lit, shaded);
        cairo_fill(cr);
    }
}

void cs_checkers_draw_piece(cairo_t *cr, CsLook look, CsCheckersSide side, CsVector centre,
                            double lift)
{
    double radius = look.cell * RADIUS * (1 + LIFT_GROWTH * lift);
    CsVector raised = { centre.x, centre.y - look.cell * LIFT_HEIGHT * lift };

    cairo_save(cr);
    if (cs_theme_is_flat(look.theme)) {
        draw_flat(cr, look, side, raised, radius);
    } else {
        CsVector below = { centre.x, centre.y + look.cell * THICKNESS };

        cs_draw_shadow(cr, below, radius * (1.2 + 0.1 * lift), 0.55 - 0.15 * lift);
        draw_solid(cr, look, side, raised, radius);
    }
    cairo_restore(cr);
}
