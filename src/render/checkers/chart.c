#include "render/checkers/chart.h"

#include "engine/checkers/opponent/level.h"

#include <math.h>

#define PADDING 10.0
#define SCALE_WIDTH 26.0
#define DOT_RADIUS 3.0

enum {
    LEAST_SPAN = 8, /* games; fewer than that don't stretch across the chart */
};

static double y_of(CsBox plot, int strength)
{
    return plot.y + plot.height * (CS_CHECKERS_EXPERT - strength) /
                        (CS_CHECKERS_EXPERT - CS_CHECKERS_WEAKEST);
}

static void draw_scale(cairo_t *cr, CsColor ink, CsBox plot)
{
    static const int lines[] = { CS_CHECKERS_WEAKEST, 5, 10, CS_CHECKERS_EXPERT };

    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        double y = round(y_of(plot, lines[i]));

        cs_set_color(cr, cs_color_with_alpha(ink, 0.15));
        cairo_rectangle(cr, plot.x, y, plot.width, 1);
        cairo_fill(cr);
        cs_set_color(cr, cs_color_with_alpha(ink, 0.7));
        cs_draw_number(cr, lines[i], (CsVector){ SCALE_WIDTH / 2, y }, 11, SCALE_WIDTH);
    }
}

void cs_checkers_draw_chart(cairo_t *cr, CsTheme theme, const int *strengths, int count,
                            double width, double height)
{
    const CsPalette *palette = cs_theme_palette(theme);
    CsBox plot = { SCALE_WIDTH, PADDING, width - SCALE_WIDTH - PADDING, height - 2 * PADDING };
    double pitch = plot.width / MAX(count - 1, LEAST_SPAN);

    cairo_save(cr);
    draw_scale(cr, palette->ink, plot);

    cairo_new_path(cr);
    for (int i = 0; i < count; i++)
        cairo_line_to(cr, plot.x + i * pitch, y_of(plot, strengths[i]));
    cairo_set_line_width(cr, 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cs_set_color(cr, palette->accent);
    cairo_stroke_preserve(cr);
    cairo_line_to(cr, plot.x + (count - 1) * pitch, plot.y + plot.height);
    cairo_line_to(cr, plot.x, plot.y + plot.height);
    cs_set_color(cr, cs_color_with_alpha(palette->accent, 0.15));
    cairo_fill(cr);

    /* Where dots would run together, only the latest has one. */
    for (int i = pitch > 3 * DOT_RADIUS ? 0 : count - 1; i < count; i++)
        cs_shape_circle(cr, (CsVector){ plot.x + i * pitch, y_of(plot, strengths[i]) }, DOT_RADIUS);
    cs_set_color(cr, palette->accent);
    cairo_fill(cr);
    cairo_restore(cr);
}
