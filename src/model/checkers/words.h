/* The names of things in the game, for the screen and for a screen reader. All plain text. */
#pragma once

#include "model/checkers/play/match.h"

/* Each side has whole sentences of its own, since its name is declined in some languages. */
static inline const char *cs_checkers_by_side(CsCheckersSide side, const char *black,
                                              const char *white)
{
    return side == CS_CHECKERS_BLACK ? black : white;
}

/* Fills the format's two %s with the move's squares. */
char *cs_checkers_with_squares(const char *format, CsCheckersMove move);

/* Takes two sentences, of which either may be NULL, and gives them as one text. */
char *cs_checkers_join(char *first, char *second);

/* A title, and a line about it. */
const char *cs_checkers_variant_title(CsCheckersVariant variant);
const char *cs_checkers_describe_variant(CsCheckersVariant variant);

/* Such as "Medium", or "Strength 8" for a level with no name. */
char *cs_checkers_level_title(CsCheckersLevel level);
const char *cs_checkers_describe_level(CsCheckersLevel level);

/* "You", "Computer (Hard)", or with two people "Black". */
char *cs_checkers_describe_player(const CsCheckersSetup *setup, CsCheckersSide side);

/* "12 steps left", and "Steps Only · Move 3 of 120". */
char *cs_checkers_describe_steps(const CsCheckersPosition *position, CsCheckersSide side);
char *cs_checkers_describe_progress(CsCheckersMatch *match);

/* "c6–c5", "Pass" or "Resigns": a turn of the game, counted from 0, in a few characters. */
char *cs_checkers_label_turn(const CsCheckersGame *game, int turn);

/* The same as a sentence: "Black moves from c6 to c5." */
char *cs_checkers_describe_turn(const CsCheckersGame *game, int turn);

/* "You Win!", for a finished game. */
const char *cs_checkers_result_title(const CsCheckersGame *game);

/* "Win · Computer (Hard)", and when it ended, how long it was and why it is not counted. */
char *cs_checkers_record_title(const CsCheckersRecord *record);
char *cs_checkers_describe_record(const CsCheckersRecord *record);

/* "7 wins · 5 losses". */
char *cs_checkers_describe_totals(CsCheckersTotals totals);

/* "c6, black piece, selected". */
char *cs_checkers_describe_square(const CsCheckersPosition *position, int square, gboolean held,
                                  gboolean reachable);
