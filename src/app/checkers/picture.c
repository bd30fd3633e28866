#include "app/checkers/picture.h"

#include "app/desktop/desktop.h"
#include "render/checkers/piece.h"

static void draw_piece(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer side)
{
    cs_checkers_draw_piece(cr, (CsLook){ cs_desktop_theme(), MIN(width, height) },
                           GPOINTER_TO_INT(side), (CsVector){ width / 2.0, height / 2.0 }, 0);
}

static void draw_figure(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer figure)
{
    cs_checkers_draw_figure(cr, cs_desktop_theme(), GPOINTER_TO_INT(figure), width, height);
}

static void draw_start(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer variant)
{
    cs_checkers_draw_start(cr, cs_desktop_theme(), GPOINTER_TO_INT(variant), width, height);
}

void cs_checkers_show_piece(GtkDrawingArea *area, CsCheckersSide side)
{
    cs_desktop_draw(area, draw_piece, GINT_TO_POINTER(side));
}

void cs_checkers_show_figure(GtkDrawingArea *area, CsCheckersFigure figure)
{
    cs_desktop_draw(area, draw_figure, GINT_TO_POINTER(figure));
}

void cs_checkers_show_start(GtkDrawingArea *area, CsCheckersVariant variant)
{
    cs_desktop_draw(area, draw_start, GINT_TO_POINTER(variant));
}
