/* Short exercises, on a board of their own, so that the game stays as it is. */
#pragma once

#include "app/widgets/dialog.h"
#include "model/checkers/session.h"

#define CS_TYPE_CHECKERS_EXERCISE_DIALOG (cs_checkers_exercise_dialog_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersExerciseDialog, cs_checkers_exercise_dialog, CS,
                     CHECKERS_EXERCISE_DIALOG, CsDialog)

CsDialog *cs_checkers_exercise_dialog_new(CsCheckersSession *session);
