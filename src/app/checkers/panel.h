/* All that stands beside the board: the state of play, the players, the buttons and the moves. */
#pragma once

#include "model/checkers/review.h"

#include <adwaita.h>

#define CS_TYPE_CHECKERS_PANEL (cs_checkers_panel_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersPanel, cs_checkers_panel, CS, CHECKERS_PANEL, AdwBin)

GtkWidget *cs_checkers_panel_new(CsCheckersMatch *match, CsCheckersReview *review);
