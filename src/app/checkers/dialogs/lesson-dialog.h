/* The lesson, and the choice of a first game at its end. */
#pragma once

#include "app/widgets/dialog.h"
#include "model/checkers/session.h"

#define CS_TYPE_CHECKERS_LESSON_DIALOG (cs_checkers_lesson_dialog_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersLessonDialog, cs_checkers_lesson_dialog, CS, CHECKERS_LESSON_DIALOG,
                     CsDialog)

CsDialog *cs_checkers_lesson_dialog_new(CsCheckersSession *session);
