/* How much there is to get lost in: the positions that lie down a solution's wrong turns. */
#pragma once

#include "engine/curling/analysis/ideas.h"

enum {
    /* Wrong turns are weighed in parts of a try, this many to the whole. */
    CS_PARTS_PER_TRY = 4,
    /* Nobody searches a larger maze, so counting stops here. */
    CS_MAX_MAZE = 8192 * CS_PARTS_PER_TRY,
};

typedef struct {
    int size;      /* the throws that a player can expect to waste, in parts; up to CS_MAX_MAZE */
    int positions; /* how many were looked at, which is what it cost */
    uint16_t behind[CS_MAX_CELLS]; /* for each block, the size of the wrong ways that break it */
} CsMaze;

/* The line must solve the board. Takes under a millisecond. */
void cs_maze_measure(const CsBoard *board, const CsLine *line, CsMaze *maze);

/* No line of so many throws has a larger maze. */
int cs_maze_ceiling(int throws);
