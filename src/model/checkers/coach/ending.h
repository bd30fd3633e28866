/* What ended a finished game. */
#pragma once

#include "core/checkers/game.h"

/* The rule, or the resignation, in a sentence. */
char *cs_checkers_describe_ending(const CsCheckersGame *game);

/* The same with its evidence, for a review. */
char *cs_checkers_explain_ending(const CsCheckersGame *game);

/* Both sides' steps left, in a sentence. */
char *cs_checkers_describe_race(const CsCheckersPosition *position);

/* The pieces that lost it: those left at home, or those that had not come in. */
CsCheckersSquares cs_checkers_losing_pieces(const CsCheckersGame *game);
