/* New Game. It offers the setup of the game on the board, and Start begins the new one at once. */
#pragma once

#include "app/widgets/dialog.h"
#include "model/checkers/session.h"

#define CS_TYPE_CHECKERS_NEW_GAME_DIALOG (cs_checkers_new_game_dialog_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersNewGameDialog, cs_checkers_new_game_dialog, CS,
                     CHECKERS_NEW_GAME_DIALOG, CsDialog)

CsDialog *cs_checkers_new_game_dialog_new(CsCheckersSession *session);
