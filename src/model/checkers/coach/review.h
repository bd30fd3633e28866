/* The review of a finished game. It judges the moves one by one in the background, and then finds
 * each person's turning points. It is open only while its game is on the board, and keeps what it
 * has found for when that game comes back from a retry.
 *
 * Properties: "open", "can-start", "count", "done", and for the turning points "has-next" and
 * "has-previous". Its work waits while "paused" is set.
 */
#pragma once

#include "engine/checkers/coach/review.h"
#include "model/checkers/history/history.h"
#include "model/checkers/play/match.h"
#include "render/checkers/graph.h"

#define CS_TYPE_CHECKERS_REVIEW (cs_checkers_review_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersReview, cs_checkers_review, CS, CHECKERS_REVIEW, GObject)

/* It tells the history of the turning points. */
CsCheckersReview *cs_checkers_review_new(CsCheckersMatch *match, CsCheckersHistory *history);

/* Opens it, if the game is finished. When it is done it shows the first turning point, unless
 * another turn has been asked for meanwhile. */
void cs_checkers_review_start(CsCheckersReview *self);
void cs_checkers_review_toggle(CsCheckersReview *self);

gboolean cs_checkers_review_is_open(CsCheckersReview *self);
gboolean cs_checkers_review_is_done(CsCheckersReview *self);

/* From 0 to 1. */
double cs_checkers_review_get_progress(CsCheckersReview *self);

/* Black's lead after this many moves. Returns FALSE if that is not known yet. */
gboolean cs_checkers_review_get_lead(CsCheckersReview *self, int moves, int *lead);

void cs_checkers_review_get_graph(CsCheckersReview *self, CsCheckersGraph *graph);

/* In the order of the game; NULL past the last, and until it is done. */
const CsCheckersTurningPoint *cs_checkers_review_get_point(CsCheckersReview *self, int index);

/* The index of the turning point whose move comes next on the board, or -1. */
int cs_checkers_review_get_shown_point(CsCheckersReview *self);

/* Show the position before the nearest turning point after or before the turn shown. */
void cs_checkers_review_show_next(CsCheckersReview *self);
void cs_checkers_review_show_previous(CsCheckersReview *self);
