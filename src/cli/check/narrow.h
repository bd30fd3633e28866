/* Finds the least input on which a program fails, in whatever way. */
#pragma once

#include "cli/check/runner.h"

/* `verdicts` are those of the runs so far. A run that is out of time counts only if there is no
 * other failure, and then under the full limit. NULL if the program is only too slow for all the
 * boards together. */
CsVerdict *cs_narrow_down(CsRunner *runner, const GPtrArray *verdicts);

/* The boards with a wrong answer in the runs that answered every board, the smallest first. */
GPtrArray *cs_list_wrong_boards(const GPtrArray *verdicts);
