/* Short exercises, one after another, on a board of their own. They get harder as more are
 * solved, and none comes twice.
 *
 * Properties: "kind", a CsCheckersDrill, which when set brings the first of that kind; the texts
 * "headline", "remark" and "tally"; and the flags "has-board", "can-reveal" and "solved".
 */
#pragma once

#include "model/checkers/exercises/mistakes.h"
#include "model/checkers/view-state.h"

#define CS_TYPE_CHECKERS_EXERCISES (cs_checkers_exercises_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersExercises, cs_checkers_exercises, CS, CHECKERS_EXERCISES, GObject)

/* The engine's exercises are in this variant, or else in the usual one with jumps. */
CsCheckersExercises *cs_checkers_exercises_new(CsCheckersHistory *history, CsCheckersSolved *solved,
                                               CsCheckersVariant variant, guint32 seed);

CsCheckersViewState *cs_checkers_exercises_get_view_state(CsCheckersExercises *self);
CsCheckersMistakes *cs_checkers_exercises_get_mistakes(CsCheckersExercises *self);

void cs_checkers_exercises_next(CsCheckersExercises *self);

/* Shows a right move, as a hint. The exercise then does not count as solved. */
void cs_checkers_exercises_reveal(CsCheckersExercises *self);
