/* What the tests of the checkers models share. */
#pragma once

#include "model/checkers/view-state.h"
#include "support/checkers-games.h"
#include "support/main-loop.h"

/* A file in a folder of the running test's own, which is removed when the test ends. */
GFile *file_named(const char *name);

/* Both are on the history in that folder. */
CsCheckersHistory *new_history(void);
CsCheckersViewState *sit_at(CsCheckersMatch *match);

/* That a text property matches a pattern with * and ?. */
void assert_text(gpointer object, const char *property, const char *pattern);

int square_named(const char *name);
CsCheckersMove move_named(const char *name);

/* A match on the game, which it takes. The computer, if a side is given, plays that one. */
CsCheckersMatch *match_on(CsCheckersGame *game);
CsCheckersMatch *match_against(CsCheckersGame *game, CsCheckersSide side, CsCheckersLevel level);

/* Until a person has the move, or the game is over. */
void await_turn(CsCheckersMatch *match);

/* Until every job that was started, cancelled or not, has called back. */
void drain_searches(void);

gboolean flag_of(gpointer object, const char *property);

/* The game's moves, parted by spaces. */
void assert_moves(CsCheckersMatch *match, const char *expected);

/* Counts the emissions of a signal. */
void count_signal(gpointer object, const char *signal, int *count);
