/* The player's home: where to go on, today's puzzle, a new one, and every shelf. */
#pragma once

#include "app/widgets/dialog.h"
#include "model/curling/play/play-records.h"

#define CS_TYPE_LIBRARY_DIALOG (cs_library_dialog_get_type())
G_DECLARE_FINAL_TYPE(CsLibraryDialog, cs_library_dialog, CS, LIBRARY_DIALOG, CsDialog)

/* Signal "chosen" (GFile *file, guint position) comes as it closes. */
CsDialog *cs_library_dialog_new(CsPlayRecords *records);
