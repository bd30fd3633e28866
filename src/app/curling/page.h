/* The Curling tab: one document, its list of puzzles, and the editor or the game. */
#pragma once

#include "app/widgets/page.h"
#include "model/curling/session.h"

/* Signal "open" (GFile *file, guint position): the user has picked a puzzle to play. */
#define CS_TYPE_CURLING_PAGE (cs_curling_page_get_type())
G_DECLARE_FINAL_TYPE(CsCurlingPage, cs_curling_page, CS, CURLING_PAGE, CsPage)

CsPage *cs_curling_page_new(CsCurlingSession *session);
