/* Whole games between levels and partners, for the checkers benchmarks. */
#pragma once

#include "bench/drivers/checkers-partners.h"
#include "engine/checkers/opponent/player.h"

typedef struct {
    const Partner *partner; /* NULL for the AI */
    CsCheckersRequest request;
    int slip; /* the number of a move on which it steps back, or 0 */
} Contestant;

typedef struct {
    int count;
    CsCheckersMove moves[CS_CHECKERS_MAX_PLIES];
    CsCheckersPosition positions[CS_CHECKERS_MAX_PLIES + 1]; /* before each move, and at the end */
} Game;

/* Takes a partner's name, "simple", or a strength, which may be followed by ":NODES" and then by
 * ":NETWORK", the path of a file of weights. Exits if it is none of these. */
Contestant contestant_from_text(const char *text);

/* The first plies, as many as `opening`, are greedy moves that depend on the seed alone. */
void game_play(Game *game, CsCheckersPosition start, const Contestant *black,
               const Contestant *white, int opening, uint64_t seed);
