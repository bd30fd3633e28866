/* The list of a document's puzzles. */
#pragma once

#include "app/widgets/pane.h"
#include "model/curling/session.h"

/* Folded, it fills the window, and so has a way back.
 * Signal "chosen": the user is done with the list, and wants to be at the board. */
#define CS_TYPE_SIDEBAR (cs_sidebar_get_type())
G_DECLARE_FINAL_TYPE(CsSidebar, cs_sidebar, CS, SIDEBAR, CsPane)

/* Call it once. */
void cs_sidebar_set_session(CsSidebar *self, CsCurlingSession *session);
