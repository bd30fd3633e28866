/* Two searches that a good contestant might write. */
#pragma once

#include "engine/curling/rules/board.h"

enum {
    STRIDE = CS_BOARD_MAX_SIDE + 2,
    GRID_CELLS = STRIDE * STRIDE,
    OFF_BOARD = CS_CELL_GOAL + 1,
    GAVE_UP = -2,
};

/* A CsCell for each cell, row after row, inside a border that is OFF_BOARD. The start is ice. */
typedef struct {
    uint8_t cells[GRID_CELLS];
    int height;
    int start;
    int goal;
} Grid;

/* Depth-first, cut only by the best answer so far. Returns the answer, or -1. */
int plain_solve(Grid *grid, int limit);

/* Iterative deepening with a table of failed positions and two simple bounds. It may give up. */
int ida_solve(Grid *grid, int limit, long max_nodes);
