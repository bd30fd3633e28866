#include "engine/curling/solving/position.h"

#include <string.h>

/* Turns rows into columns. It swaps the top right quarter of a square with the bottom left, then
 * does the same within every quarter, and so on down to single cells. */
static void transpose(uint64_t lines[CS_BOARD_MAX_SIDE], int side)
{
#pragma GCC unroll 6
    for (int half = CS_BOARD_MAX_SIDE / 2; half > 0; half /= 2) {
        uint64_t left_halves = UINT64_MAX / (cs_bit(half) + 1);

        for (int top = 0; half < side && top < side; top += 2 * half) {
            for (int y = top; y < top + half; y++) {
                uint64_t differences = (lines[y] >> half ^ lines[y + half]) & left_halves;

                lines[y] ^= differences << half;
                lines[y + half] ^= differences;
            }
        }
    }
}

void cs_obstacles_init(CsObstacles *obstacles, const CsBoard *board)
{
    memcpy(obstacles->rows, board->blocks, sizeof obstacles->rows);
    memcpy(obstacles->columns, board->blocks, sizeof obstacles->columns);
    transpose(obstacles->columns, cs_max(board->width, board->height));
    if (cs_board_contains(board, board->goal))
        cs_obstacles_toggle(obstacles, cs_cell_at(board->goal));
}
