/* What an edit changes, for those who can't see it. */
#pragma once

#include "engine/curling/rules/bits.h"

/* Such as "2 blocks added, goal in row 3, column 5"; NULL if the boards, of one size, are alike. */
char *cs_describe_board_change(const CsBoard *before, const CsBoard *after);

/* Such as "3 cells locked"; NULL if the locks are alike. */
char *cs_describe_lock_change(const CsCells *before, const CsCells *after);
