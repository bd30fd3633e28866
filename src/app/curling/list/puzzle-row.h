/* A puzzle in the sidebar: its thumbnail, title, answer and difficulty. */
#pragma once

#include "model/curling/document/verdict-queue.h"
#include "model/curling/session.h"

#include <gtk/gtk.h>

#define CS_TYPE_PUZZLE_ROW (cs_puzzle_row_get_type())
G_DECLARE_FINAL_TYPE(CsPuzzleRow, cs_puzzle_row, CS, PUZZLE_ROW, GtkBox)

/* It shows whichever entry the list item holds. With no answers it is a player's row, which shows
 * the best result instead and can't be dragged. */
GtkWidget *cs_puzzle_row_new(GtkListItem *item, CsCurlingSession *session, CsVerdictQueue *answers);

guint cs_puzzle_row_get_position(CsPuzzleRow *self);

/* Makes it the chosen puzzle, unless it is one of them already. */
void cs_puzzle_row_choose(CsPuzzleRow *self);
