#include "render/curling/confetti.h"

#include <math.h>

#define PIECE_COUNT 70
#define GOLDEN_ANGLE 2.39996
/* Shares of the reach: how far a piece is thrown, and how far it then falls. */
#define THROW_SHARE 0.7
#define FALL_SHARE 0.25

static double get_reach(CsBox cell)
{
    return 120 + 2 * cell.width;
}

CsBox cs_confetti_box(CsBox cell)
{
    return cs_box_inset(cell, cell.width / 2 - get_reach(cell));
}

void cs_draw_confetti(cairo_t *cr, CsBox cell, double progress)
{
    static const CsColor colors[] = { CS_RGB(0xe02b37), CS_RGB(0xf8c21c), CS_RGB(0x3584e4),
                                      CS_RGB(0x2ec27e), CS_RGB(0xc061cb) };
    CsVector centre = { cell.x + cell.width / 2, cell.y + cell.height / 2 };
    double reach = get_reach(cell);
    double spread = 1 - pow(1 - progress, 3);
    double opacity = fmin(1, 3 * (1 - progress));
    double size = reach / 40;

    for (int i = 0; i < PIECE_COUNT; i++) {
        double distance = reach * THROW_SHARE * spread * sqrt((i + 1.0) / PIECE_COUNT);
        double flutter = size * (0.2 + 0.5 * fabs(cos(i + 9 * progress)));

        cairo_save(cr);
        cairo_translate(cr, centre.x + distance * cos(i * GOLDEN_ANGLE),
                        centre.y + distance * sin(i * GOLDEN_ANGLE) +
                            reach * FALL_SHARE * progress * progress);
        cairo_rotate(cr, i + progress * (i % 7 - 3) * 2);
        cairo_rectangle(cr, -size, -flutter, 2 * size, 2 * flutter);
        cs_set_color(cr, cs_color_with_alpha(colors[i % G_N_ELEMENTS(colors)], opacity));
        cairo_fill(cr);
        cairo_restore(cr);
    }
}
