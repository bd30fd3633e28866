/* One window's place at a match: its hand, its review, and what it says about the game.
 *
 * Properties, for the views to bind: the texts "headline", "remark", "counter",
 * "black-name", "white-name", "black-steps" and "white-steps"; and the flags
 *   "urgent"         the remark is a warning
 *   "over", "won"    the turn shown ends the game, and a person has won it
 *   "black-to-move", "white-to-move"
 *   "in-play"        the game goes on from the turn shown, and the hand is free
 *   "hopping"        the hand has a turn open
 *   "walking"        the hand has a walk under way
 *   "paused"         an unfinished game could go on from the turn shown, but doesn't
 *   "done"           the game is finished, and the hand is free
 *   "can-retry"      an earlier turn of a finished game is shown
 *   "can-go-back"    the game is a retry, and its original can be brought back
 *
 * Signals: "said", with a text for a screen reader; "won", at the moment that a person wins;
 * "moved", when the game on the board has changed; and "marked", when its marks have.
 */
#pragma once

#include "model/checkers/commentary.h"

/* What the board shows beside the pieces and the hand. */
typedef struct {
    CsCheckersSquares flagged; /* pieces that must leave home */
    CsCheckersSquares winners; /* the pieces of a person who has won */
    CsCheckersPath advice;     /* a hint, or a better move */
    CsCheckersPath fault;      /* the worse move */
    CsCheckersEvidence evidence;
} CsCheckersMarks;

#define CS_TYPE_CHECKERS_VIEW_STATE (cs_checkers_view_state_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersViewState, cs_checkers_view_state, CS, CHECKERS_VIEW_STATE, GObject)

CsCheckersViewState *cs_checkers_view_state_new(CsCheckersMatch *match, CsCheckersHistory *history);

CsCheckersMatch *cs_checkers_view_state_get_match(CsCheckersViewState *self);
CsCheckersHand *cs_checkers_view_state_get_hand(CsCheckersViewState *self);
CsCheckersReview *cs_checkers_view_state_get_review(CsCheckersViewState *self);
CsCheckersExplanation *cs_checkers_view_state_get_explanation(CsCheckersViewState *self);
CsCheckersFinisher *cs_checkers_view_state_get_finisher(CsCheckersViewState *self);

/* What the board shows: the match's game, or a line of the explanation while that is watched. */
const CsCheckersGame *cs_checkers_view_state_get_game(CsCheckersViewState *self);
const CsCheckersMarks *cs_checkers_view_state_get_marks(CsCheckersViewState *self);

/* Marks the way as advice, whatever the game does, until another or an empty one is given. */
void cs_checkers_view_state_point_out(CsCheckersViewState *self, const CsCheckersPath *way);
