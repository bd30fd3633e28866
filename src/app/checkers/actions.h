/* The actions that play and browse a game. */
#pragma once

#include "model/checkers/view-state.h"

#include <gtk/gtk.h>

void cs_checkers_add_actions(GActionMap *actions, CsCheckersViewState *view_state,
                             GtkWidget *board);
