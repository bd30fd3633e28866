/* Watch the Search: the textbook search of a board, a step at a time. */
#pragma once

#include "app/widgets/dialog.h"
#include "core/curling/puzzle.h"

#define CS_TYPE_WATCH_DIALOG (cs_watch_dialog_get_type())
G_DECLARE_FINAL_TYPE(CsWatchDialog, cs_watch_dialog, CS, WATCH_DIALOG, CsDialog)

/* For a draft it says what is missing instead. */
void cs_watch_dialog_present(GtkWidget *parent, const CsPuzzle *puzzle);
