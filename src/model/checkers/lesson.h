/* A newcomer's lesson, on a board of its own: five moves to make, each shown by an arrow. A wrong
 * move is taken back, and a right one brings the next task.
 *
 * Properties: the texts "headline", "remark" and "counter"; and the flags "solved", between a right
 * move and the next task, and "over". Signal: "said", with a text for a screen reader.
 */
#pragma once

#include "model/checkers/view-state.h"

#define CS_TYPE_CHECKERS_LESSON (cs_checkers_lesson_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersLesson, cs_checkers_lesson, CS, CHECKERS_LESSON, GObject)

/* Nothing is added to the history. */
CsCheckersLesson *cs_checkers_lesson_new(CsCheckersHistory *history);

CsCheckersViewState *cs_checkers_lesson_get_view_state(CsCheckersLesson *self);

/* Goes to the next task, or after the last to the end. */
void cs_checkers_lesson_next(CsCheckersLesson *self);
