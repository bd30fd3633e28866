/* The board in Edit mode: shows a edit mode, and turns the pointer and the keys into edits. */
#pragma once

#include "app/curling/board/board-view.h"
#include "model/curling/session.h"

#include <adwaita.h>

#define CS_TYPE_EDIT_BOARD (cs_edit_board_get_type())
G_DECLARE_FINAL_TYPE(CsEditBoard, cs_edit_board, CS, EDIT_BOARD, AdwBin)

/* Call it once. */
void cs_edit_board_attach(CsEditBoard *self, CsCurlingSession *session);

CsCurlingSession *cs_edit_board_get_session(CsEditBoard *self);
CsEditMode *cs_edit_board_get_edit_mode(CsEditBoard *self);
CsBoardView *cs_edit_board_get_view(CsEditBoard *self);
