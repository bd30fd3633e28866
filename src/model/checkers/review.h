/* The review of a finished game. It judges the moves one by one in the background, and stops by
 * itself when the match's game becomes another.
 *
 * Signals:
 *   "changed"  it started or stopped, or another move has been judged
 */
#pragma once

#include "model/checkers/match.h"

typedef enum {
    CS_CHECKERS_SOUND,
    CS_CHECKERS_MISTAKE,
    CS_CHECKERS_BLUNDER,
} CsCheckersGrade;

typedef struct {
    int lead; /* Black's after the move, on the scale of engine/checkers/score.h */
    CsCheckersGrade grade;
    CsCheckersMove better;
} CsCheckersNote;

#define CS_TYPE_CHECKERS_REVIEW (cs_checkers_review_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersReview, cs_checkers_review, CS, CHECKERS_REVIEW, GObject)

CsCheckersReview *cs_checkers_review_new(CsCheckersMatch *match);

gboolean cs_checkers_review_can_start(CsCheckersReview *self);
void cs_checkers_review_start(CsCheckersReview *self);
void cs_checkers_review_stop(CsCheckersReview *self);

/* From start to stop, whether or not every move has been judged yet. */
gboolean cs_checkers_review_is_open(CsCheckersReview *self);

/* How many moves have been judged: always the first ones. */
int cs_checkers_review_get_count(CsCheckersReview *self);

/* The note on a move, counted from 0, or NULL if there is none. */
const CsCheckersNote *cs_checkers_review_get_note(CsCheckersReview *self, int move);

/* The note on the move that led to the turn shown, if that move lost ground; else NULL. */
const CsCheckersNote *cs_checkers_review_get_shown_mistake(CsCheckersReview *self);

/* The nearest turn after or before the one shown whose move lost ground, or -1. */
int cs_checkers_review_find_mistake(CsCheckersReview *self, gboolean forward);
