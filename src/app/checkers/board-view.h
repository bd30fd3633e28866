/* The board on screen. It draws a match, animates its moves, and passes input to a hand. */
#pragma once

#include "model/checkers/hand.h"
#include "model/checkers/review.h"

#include <adwaita.h>

/* Property: "turned". */
#define CS_TYPE_CHECKERS_BOARD_VIEW (cs_checkers_board_view_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersBoardView, cs_checkers_board_view, CS, CHECKERS_BOARD_VIEW,
                     GtkWidget)

GtkWidget *cs_checkers_board_view_new(CsCheckersMatch *match, CsCheckersHand *hand,
                                      CsCheckersReview *review);
