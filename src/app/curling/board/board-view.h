/* Shows a scene: drawn, zoomable, with a keyboard cursor and cells that a screen reader can read.
 * What clicks and keys do is up to its owner. */
#pragma once

#include "app/canvas/viewport.h"
#include "app/curling/board/board-painter.h"

/* Signal "cursor-moved". */
#define CS_TYPE_BOARD_VIEW (cs_board_view_get_type())
G_DECLARE_FINAL_TYPE(CsBoardView, cs_board_view, CS, BOARD_VIEW, CsViewport)

/* Returns whether the key is an arrow. */
gboolean cs_direction_of_key(guint keyval, CsDirection *direction);

void cs_board_view_set_scene(CsBoardView *self, const CsScene *scene);

/* Also takes the cursor to the stone, so that a screen reader says where a throw ended. */
void cs_board_view_follow_stone(CsBoardView *self, const CsScene *scene);

/* The drawing is cached: set it again whenever it changes. NULL draws nothing. */
void cs_board_view_set_marks(CsBoardView *self, CsMarksFunc draw, gpointer owner);

/* Marks lie under the stone, unless they are raised. */
void cs_board_view_raise_marks(CsBoardView *self, gboolean raised);

/* Draws a rectangle of cells as selected; none if its width is 0. */
void cs_board_view_set_selection(CsBoardView *self, CsRect selection);

/* Highlights a cell, or CS_NOWHERE. */
void cs_board_view_set_hover(CsBoardView *self, CsPoint point);

/* Where cells lie in the widget. */
GdkRectangle cs_board_view_locate_cells(CsBoardView *self, CsRect cells);

/* The cell at a position in the widget, which may be off the board. */
CsPoint cs_board_view_cell_at(CsBoardView *self, double x, double y);

/* The cursor stays on the board, and is drawn from when it is shown, or Tab brings the focus here,
 * until the next click. */
CsPoint cs_board_view_get_cursor(CsBoardView *self);
void cs_board_view_set_cursor(CsBoardView *self, CsPoint point);
void cs_board_view_show_cursor(CsBoardView *self);
void cs_board_view_step_cursor(CsBoardView *self, CsDirection direction);

/* More for a screen reader to say of the cursor's cell, until the cursor moves; or NULL. */
void cs_board_view_annotate_cursor(CsBoardView *self, const char *text);
