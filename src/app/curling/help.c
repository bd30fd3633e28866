#include "app/curling/help.h"

#include "app/desktop/desktop.h"
#include "app/widgets/dialog.h"
#include "model/curling/document/starter.h"
#include "render/curling/path.h"
#include "render/curling/pieces.h"

#include <math.h>

typedef struct {
    const char *id; /* of its drawing area */
    const char *rows;
    CsPath path; /* if it is empty, the figure shows a throw to the right being aimed */
} Figure;

static const Figure figures[] = {
    { "slide", "S...#.", { 0 } },
    { "edge", ".#S...", { 0 } },
    { "goal", "S...#./....../G...../...#..", { 3, { CS_RIGHT, CS_DOWN, CS_LEFT } } },
};

static void draw_figure(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Figure *figure = data;
    CsBoard board = cs_starter_board(figure->rows);
    CsLook look = { cs_desktop_theme(), cs_rink_fit(board.width, board.height, width, height) };
    CsThrow aim = cs_board_aim(&board, CS_RIGHT);

    cairo_translate(cr, round((width - board.width * look.cell) / 2),
                    round((height - board.height * look.cell) / 2));
    cs_draw_board(cr, look, &board);
    if (figure->path.length > 0) {
        cs_draw_path(cr, look, &board, &figure->path, NULL);
    } else {
        cs_draw_aim(cr, look, &aim);
        cs_draw_stone(cr, look, board.start.x, board.start.y);
    }
}

void cs_curling_help_show(GtkWidget *parent)
{
    g_autoptr(GtkBuilder) builder = cs_dialog_present_resource("curling/help.ui", parent);

    for (gsize i = 0; i < G_N_ELEMENTS(figures); i++)
        cs_desktop_draw(gtk_builder_get_object(builder, figures[i].id), draw_figure,
                        (gpointer)&figures[i]);
}
