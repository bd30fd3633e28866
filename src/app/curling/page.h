/* The Curling tab: one document, its list of puzzles, and the editor. */
#pragma once

#include "app/page.h"
#include "model/curling/storage.h"

#define CS_TYPE_CURLING_PAGE (cs_curling_page_get_type())
G_DECLARE_FINAL_TYPE(CsCurlingPage, cs_curling_page, CS, CURLING_PAGE, CsPage)

CsDocument *cs_curling_page_get_document(CsCurlingPage *self);
CsStorage *cs_curling_page_get_storage(CsCurlingPage *self);

/* Whether another document can take its place without anyone missing the present one. */
gboolean cs_curling_page_is_vacant(CsCurlingPage *self);

/* Whether the file is open here, or on its way. */
gboolean cs_curling_page_has_file(CsCurlingPage *self, GFile *file);

/* Starts on the puzzle at the position. On failure it says why and keeps the document it has. */
void cs_curling_page_open_at(CsCurlingPage *self, CsLoadedFile *loaded, guint position);
void cs_curling_page_cancel_opening(CsCurlingPage *self);
