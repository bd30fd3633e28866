#include "engine/curling/rules/board.h"

#include <string.h>

bool cs_board_size_is_valid(int width, int height)
{
    return width >= 1 && width <= CS_BOARD_MAX_SIDE && height >= 1 && height <= CS_BOARD_MAX_SIDE &&
           width * height >= CS_BOARD_MIN_CELLS;
}

void cs_board_init(CsBoard *board, int width, int height)
{
    *board = (CsBoard){ .width = width, .height = height, .start = CS_NOWHERE, .goal = CS_NOWHERE };
}

CsCell cs_board_get(const CsBoard *board, CsPoint point)
{
    if (cs_point_equal(point, board->start))
        return CS_CELL_START;
    if (cs_point_equal(point, board->goal))
        return CS_CELL_GOAL;
    return cs_board_has_block(board, point) ? CS_CELL_BLOCK : CS_CELL_ICE;
}

void cs_board_set(CsBoard *board, CsPoint point, CsCell cell)
{
    uint64_t bit = UINT64_C(1) << point.x;

    board->blocks[point.y] &= ~bit;
    if (cs_point_equal(point, board->start))
        board->start = CS_NOWHERE;
    if (cs_point_equal(point, board->goal))
        board->goal = CS_NOWHERE;

    if (cell == CS_CELL_BLOCK)
        board->blocks[point.y] |= bit;
    else if (cell == CS_CELL_START)
        board->start = point;
    else if (cell == CS_CELL_GOAL)
        board->goal = point;
}

bool cs_board_is_complete(const CsBoard *board)
{
    return cs_board_contains(board, board->start) && cs_board_contains(board, board->goal);
}

bool cs_board_equal(const CsBoard *a, const CsBoard *b)
{
    return a->width == b->width && a->height == b->height && cs_point_equal(a->start, b->start) &&
           cs_point_equal(a->goal, b->goal) &&
           memcmp(a->blocks, b->blocks, sizeof a->blocks[0] * (size_t)a->height) == 0;
}

int cs_board_count_changed_blocks(const CsBoard *a, const CsBoard *b)
{
    int changes = 0;

    for (int y = 0; y < a->height; y++)
        changes += __builtin_popcountll(a->blocks[y] ^ b->blocks[y]);
    return changes;
}
