/* Files on their way in. */
#pragma once

#include "model/workspace/workspace.h"

/* A vacant session that no file is on its way to, or else that of a new window. */
CsCurlingSession *cs_opening_find_room(CsWorkspace *workspace);

/* These two files were open before, and the user hasn't asked for them. */
void cs_opening_add_from_draft(CsWorkspace *workspace, GFile *file, guint position);
void cs_opening_add_resumed(CsWorkspace *workspace, CsCurlingSession *session, GFile *file,
                            CsPlace place);

/* With nothing more on its way, a window that is still waiting gets the sample. */
void cs_opening_end_waiting(CsWorkspace *workspace);

/* Starts all that has waited for the drafts to be back. */
void cs_opening_start_all(CsWorkspace *workspace);

void cs_opening_cancel_for(CsWorkspace *workspace, CsCurlingSession *session);
