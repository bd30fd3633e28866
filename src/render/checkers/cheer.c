#include "render/checkers/cheer.h"

#include "engine/checkers/rules/squares.h"

#include <math.h>

#define GOLD CS_COLOR(0xffc23d)

enum {
    SIDE = CS_CHECKERS_BOARD_SIDE,
    STAR_CORNERS = 10,
    WAVES = 3,
};

void cs_checkers_draw_star(cairo_t *cr, CsLook look, CsVector centre)
{
    cairo_save(cr);
    cairo_new_path(cr);
    for (int i = 0; i < STAR_CORNERS; i++) {
        double radius = look.cell * (i % 2 == 0 ? 0.23 : 0.105);
        double angle = 2 * G_PI * i / STAR_CORNERS;

        cairo_line_to(cr, centre.x + radius * sin(angle),
                      centre.y - look.cell * 0.02 - radius * cos(angle));
    }
    cairo_close_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cs_fill_with_rim(cr, GOLD, cs_color_shade(GOLD, -0.45), fmax(1.5, look.cell * 0.035) / 2);
    cairo_restore(cr);
}

double cs_checkers_cheer_lift(int square, double progress)
{
    double delay = (double)(cs_checkers_column(square) + cs_checkers_row(square)) / SIDE;

    return fmax(0, sin(2 * G_PI * (WAVES * progress - delay))) * sin(G_PI * progress);
}
