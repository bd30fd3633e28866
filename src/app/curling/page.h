/* The Curling tab: one document, its list of puzzles, and the editor. */
#pragma once

#include "app/page.h"
#include "model/curling/storage.h"

#define CS_TYPE_CURLING_PAGE (cs_curling_page_get_type())
G_DECLARE_FINAL_TYPE(CsCurlingPage, cs_curling_page, CS, CURLING_PAGE, CsPage)

CsStorage *cs_curling_page_get_storage(CsCurlingPage *self);

/* Whether another document can take its place without anyone missing the present one. */
gboolean cs_curling_page_is_vacant(CsCurlingPage *self);
