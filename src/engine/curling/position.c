#include "engine/curling/position.h"

#include <string.h>

void cs_obstacles_init(CsObstacles *obstacles, const CsBoard *board)
{
    memcpy(obstacles->rows, board->blocks, sizeof obstacles->rows);
    memset(obstacles->columns, 0, sizeof obstacles->columns);
    for (int y = 0; y < board->height; y++) {
        for (uint64_t blocks = board->blocks[y]; blocks != 0; blocks &= blocks - 1)
            obstacles->columns[cs_lowest_bit(blocks)] |= cs_bit(y);
    }
    if (cs_board_contains(board, board->goal))
        cs_obstacles_toggle(obstacles, cs_cell_at(board->goal));
}
