/* Games of the engine against itself, turned into positions to learn from. */
#pragma once

#include "engine/checkers/search/search.h"
#include "tools/train/fit.h"

enum {
    MAX_SAMPLES_PER_GAME = 2 * CS_CHECKERS_MAX_PLIES,
};

typedef struct {
    CsCheckersPosition start;
    CsCheckersSearch search;
    int depth; /* in plies, for each move */
    CsRandom random;
} SelfPlay;

/* Plays one game and writes its samples. Returns how many. */
int self_play_game(SelfPlay *play, Sample *samples);
