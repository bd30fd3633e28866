/* Clutter: blocks whose removal changes neither the answer nor the number of shortest solutions.
 * A board with no solution within the limit has none. Boards must be complete. */
#pragma once

#include "engine/curling/solver.h"

typedef struct {
    int count;
    uint64_t rows[CS_BOARD_MAX_SIDE]; /* bit x of rows[y] */
} CsClutter;

/* The blocks that could each go, if it were the only one to. Returns false if it was stopped. */
bool cs_clutter_find(CsSolver *solver, const CsBoard *board, int limit, CsClutter *clutter,
                     CsStop stop);

/* Removes clutter block by block, checking again after each, until none is left. Returns how many
 * blocks went; or CS_COUNT_STOPPED, with the board as it was. */
int cs_clutter_remove(CsSolver *solver, CsBoard *board, int limit, CsStop stop);
