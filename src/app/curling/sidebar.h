/* The list of a document's puzzles. */
#pragma once

#include "model/curling/document.h"

#include <adwaita.h>

/* Signal "chosen": the user is done with the list, and wants to be at the board. */
#define CS_TYPE_SIDEBAR (cs_sidebar_get_type())
G_DECLARE_FINAL_TYPE(CsSidebar, cs_sidebar, CS, SIDEBAR, AdwBin)

/* Call it once. */
void cs_sidebar_set_document(CsSidebar *self, CsDocument *document);

/* A player sees results in place of answers, and can't change the list. */
void cs_sidebar_set_playing(CsSidebar *self, gboolean playing);

/* When it fills the window, it has a way back. */
void cs_sidebar_set_narrow(CsSidebar *self, gboolean narrow);
