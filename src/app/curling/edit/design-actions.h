/* The actions of the Design menu. */
#pragma once

#include "app/curling/edit/edit-board.h"
#include "model/curling/session.h"

void cs_design_actions_add(GActionMap *map, CsEditBoard *board, CsCurlingSession *session);
