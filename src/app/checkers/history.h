/* The move list: the game's turns in two columns, each a button that shows the board after it. */
#pragma once

#include "model/checkers/review.h"

#include <adwaita.h>

#define CS_TYPE_CHECKERS_HISTORY (cs_checkers_history_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersHistory, cs_checkers_history, CS, CHECKERS_HISTORY, AdwBin)

GtkWidget *cs_checkers_history_new(CsCheckersMatch *match, CsCheckersReview *review);
