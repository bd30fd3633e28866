/* All that stands beside the board: the state of play, the players, the buttons and the moves. */
#pragma once

#include "app/widgets/pane.h"
#include "model/checkers/view-state.h"

/* It folds with the page. */
GtkWidget *cs_checkers_panel_new(CsCheckersViewState *view_state, CsPane *page);
