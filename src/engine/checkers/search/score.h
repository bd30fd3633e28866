/* The scale of scores. It is the same in every variant, and for ends that the search has seen as
 * for those it expects, so scores can be plotted and subtracted.
 */
#pragma once

enum {
    /* 0 is a draw or even chances. A score between that and this says how likely a win is. */
    CS_CHECKERS_NARROWEST_WIN = 300,
    /* Each further move by which the winner is ahead adds this much. */
    CS_CHECKERS_SCORE_PER_MOVE = 100,
    /* From here on, either way, the game is as good as decided: the odds are 100 to 1. */
    CS_CHECKERS_DECISIVE_SCORE = 700,
    CS_CHECKERS_MAX_SCORE = 200 * CS_CHECKERS_SCORE_PER_MOVE,
};
