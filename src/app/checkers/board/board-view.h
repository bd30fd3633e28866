/* The board on screen. It passes the pointer and the keys to a view state's hand. */
#pragma once

#include "model/checkers/view-state.h"

#include <adwaita.h>

/* Property: "turned". */
#define CS_TYPE_CHECKERS_BOARD_VIEW (cs_checkers_board_view_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersBoardView, cs_checkers_board_view, CS, CHECKERS_BOARD_VIEW,
                     GtkWidget)

GtkWidget *cs_checkers_board_view_new(CsCheckersViewState *view_state);
