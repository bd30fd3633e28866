/* A reason in plain words, which say no more than its evidence shows. */
#pragma once

#include "engine/checkers/coach/review.h"

/* Which of the two moves the claim is about. */
CsCheckersBranch cs_checkers_subject_of(const CsCheckersReason *reason);

/* "Hint: try c6 to c4." The reason, if it is not NULL, follows. */
char *cs_checkers_explain_hint(CsCheckersMove hint, const CsCheckersReason *reason);

/* The move, a better one, and the difference. */
char *cs_checkers_explain_mistake(const CsCheckersReason *reason, bool decisive);

/* The same in a few words, such as "Missed a ladder". */
const char *cs_checkers_name_mistake(const CsCheckersReason *reason);
