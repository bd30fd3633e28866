/* What is most worth saying about a game as it stands. All plain text. */
#pragma once

#include "model/checkers/coach/explanation.h"
#include "model/checkers/play/finisher.h"
#include "model/checkers/play/hand.h"

/* All that a window knows of the game. */
typedef struct {
    CsCheckersMatch *match;
    CsCheckersHistory *history;
    CsCheckersHand *hand;
    CsCheckersReview *review;
    CsCheckersExplanation *explanation;
    CsCheckersFinisher *finisher;
} CsCheckersSources;

/* "Your Move" or "White Wins": the state of the turn shown, as a heading. */
char *cs_checkers_headline(const CsCheckersSources *sources);

/* The text under the headline. Only a warning that a rule is about to end the game is urgent. */
char *cs_checkers_remark(const CsCheckersSources *sources, gboolean *urgent);

/* For a screen reader: the move that led to the turn shown, and what follows from it. */
char *cs_checkers_announcement(const CsCheckersSources *sources);

/* Why the game can be finished at once. NULL unless that is on offer. */
char *cs_checkers_describe_offer(const CsCheckersSources *sources);

/* The pieces that will lose an Ugolki game unless they leave home soon. */
CsCheckersSquares cs_checkers_overdue_pieces(CsCheckersMatch *match);
