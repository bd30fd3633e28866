/* The reason for the hint or the turning point on the board, and a walk through its two lines. A
 * hint's reason is worked out in the background. Watching a line never changes the game.
 *
 * Properties: the texts "better-move" and "worse-move", such as "c6–c5"; and the flags "available",
 * "blames", "shows-better", "shows-worse", "has-earlier" and "has-later".
 *
 * Signals: "explained", when a hint's reason has come, and "stepped", when the player has gone into
 * a line, along it or out of it.
 */
#pragma once

#include "model/checkers/coach/review.h"
#include "render/checkers/scene.h"

#define CS_TYPE_CHECKERS_EXPLANATION (cs_checkers_explanation_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersExplanation, cs_checkers_explanation, CS, CHECKERS_EXPLANATION,
                     GObject)

/* Make it before connecting to either, so that it is up to date when their news comes. */
CsCheckersExplanation *cs_checkers_explanation_new(CsCheckersMatch *match,
                                                   CsCheckersReview *review);

/* In an exercise the rival does not play, so a hint has no reason unless it is given one. */
void cs_checkers_explanation_give(CsCheckersExplanation *self, const CsCheckersReason *reason);

/* NULL if there is none, or none yet. */
const CsCheckersReason *cs_checkers_explanation_get_reason(CsCheckersExplanation *self);
gboolean cs_checkers_explanation_is_pending(CsCheckersExplanation *self);

/* Whether the worse move was played, or is warned of. */
gboolean cs_checkers_explanation_blames(CsCheckersExplanation *self);

/* The game as the line that is being watched goes on, or NULL. */
const CsCheckersGame *cs_checkers_explanation_get_line(CsCheckersExplanation *self);

/* As much of the evidence as holds on the board that is shown. */
CsCheckersEvidence cs_checkers_explanation_get_evidence(CsCheckersExplanation *self);

/* For a screen reader: the line's latest move, the way that is drawn, and at the end of the line
 * how the race stands. NULL outside the lines. */
char *cs_checkers_explanation_describe_step(CsCheckersExplanation *self);

/* Each goes to the first move of its line, or leaves that line. */
void cs_checkers_explanation_toggle_better(CsCheckersExplanation *self);
void cs_checkers_explanation_toggle_worse(CsCheckersExplanation *self);

/* From outside a line, the two that go forward enter the one that the claim is about. */
void cs_checkers_explanation_step_back(CsCheckersExplanation *self);
void cs_checkers_explanation_step_on(CsCheckersExplanation *self);
void cs_checkers_explanation_run_to_end(CsCheckersExplanation *self);
void cs_checkers_explanation_leave(CsCheckersExplanation *self);
