/* Edit mode: the board between its tools and menus, over the verdict. */
#pragma once

#include "app/widgets/pane.h"
#include "model/curling/session.h"

#define CS_TYPE_EDIT_VIEW (cs_edit_view_get_type())
G_DECLARE_FINAL_TYPE(CsEditView, cs_edit_view, CS, EDIT_VIEW, CsPane)

/* Call it once. The view's actions join the map, and are enabled while the edit mode is active. */
void cs_edit_view_attach(CsEditView *self, CsCurlingSession *session, GActionMap *actions);
