/* Tells a screen reader what happens on the board, and everyone of what they might miss. */
#pragma once

#include "model/checkers/view-state.h"

#include <gtk/gtk.h>

/* Lasts as long as the widget, and speaks only while that is shown in the active window. */
void cs_checkers_announce_for(GtkWidget *widget, CsCheckersViewState *view_state);

/* Only that a piece is selected or let go: for a board whose moves have other answers. */
void cs_checkers_announce_choices(GtkWidget *widget, CsCheckersHand *hand);
