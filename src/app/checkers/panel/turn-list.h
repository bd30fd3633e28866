/* The move list: the game's turns in two columns, each a button that shows the board after it. */
#pragma once

#include "model/checkers/coach/review.h"

#include <adwaita.h>

#define CS_TYPE_CHECKERS_TURN_LIST (cs_checkers_turn_list_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersTurnList, cs_checkers_turn_list, CS, CHECKERS_TURN_LIST, AdwBin)

GtkWidget *cs_checkers_turn_list_new(CsCheckersMatch *match, CsCheckersReview *review);
