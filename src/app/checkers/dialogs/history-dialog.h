/* The finished games, with the player's record and strength in each variant.
 * Signal: "chosen", with the CsCheckersGame to review. */
#pragma once

#include "app/widgets/dialog.h"
#include "model/checkers/session.h"

#define CS_TYPE_CHECKERS_HISTORY_DIALOG (cs_checkers_history_dialog_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersHistoryDialog, cs_checkers_history_dialog, CS,
                     CHECKERS_HISTORY_DIALOG, CsDialog)

CsDialog *cs_checkers_history_dialog_new(CsCheckersSession *session);
