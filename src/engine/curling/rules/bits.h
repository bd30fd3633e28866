/* Cells as numbers, and sets of cells as one word for each row. */
#pragma once

#include "engine/curling/rules/throw.h"

#include <stdlib.h>

/* A cell's number is y * CS_BOARD_MAX_SIDE + x. */
enum {
    CS_MAX_CELLS = CS_BOARD_MAX_SIDE * CS_BOARD_MAX_SIDE,
    CS_NO_CELL = -1,
};

/* Bit x of rows[y]. */
typedef struct {
    uint64_t rows[CS_BOARD_MAX_SIDE];
} CsCells;

static inline int cs_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int cs_max(int a, int b)
{
    return a > b ? a : b;
}

static inline uint64_t cs_bit(int index)
{
    return UINT64_C(1) << index;
}

/* The first `count` bits, for a count from 1 to 64. */
static inline uint64_t cs_low_bits(int count)
{
    return UINT64_MAX >> (64 - count);
}

static inline int cs_lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline int cs_highest_bit(uint64_t bits)
{
    return 63 - __builtin_clzll(bits);
}

/* These two give 64 for no bits, which the vector paths do in one instruction. */
static inline unsigned cs_trailing_zeros(uint64_t bits)
{
#ifdef __BMI__
    return (unsigned)__builtin_ia32_tzcnt_u64(bits);
#else
    return bits == 0 ? 64 : __builtin_ctzll(bits);
#endif
}

static inline unsigned cs_leading_zeros(uint64_t bits)
{
#ifdef __LZCNT__
    return (unsigned)__builtin_ia32_lzcnt_u64(bits);
#else
    return bits == 0 ? 64 : __builtin_clzll(bits);
#endif
}

/* In steps up, down, left and right. */
static inline int cs_point_distance(CsPoint a, CsPoint b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static inline int cs_cell_at(CsPoint point)
{
    return point.y * CS_BOARD_MAX_SIDE + point.x;
}

static inline CsPoint cs_cell_point(int cell)
{
    return (CsPoint){ (int)((unsigned)cell % CS_BOARD_MAX_SIDE),
                      (int)((unsigned)cell / CS_BOARD_MAX_SIDE) };
}

/* What a step in the direction adds to a cell's number. */
static inline int cs_cell_step(CsDirection direction)
{
    static const int steps[] = { -CS_BOARD_MAX_SIDE, CS_BOARD_MAX_SIDE, -1, 1 };

    return steps[direction];
}

static inline CsDirection cs_direction_opposite(CsDirection direction)
{
    return direction ^ 1;
}

/* One of the two directions at a right angle to it. */
static inline CsDirection cs_direction_across(CsDirection direction)
{
    return direction ^ 2;
}

/* Repeats the statement that follows for each direction, which is a constant in every copy. */
// NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument
#define CS_FOR_EACH_DIRECTION(direction)                                                           \
    _Pragma("GCC unroll 4") for (int direction = 0; (direction) < CS_DIRECTION_COUNT; (direction)++)
// NOLINTEND(bugprone-macro-parentheses)

static inline bool cs_cells_has(const CsCells *cells, CsPoint point)
{
    return (cells->rows[point.y] & cs_bit(point.x)) != 0;
}

static inline void cs_cells_add(CsCells *cells, CsPoint point)
{
    cells->rows[point.y] |= cs_bit(point.x);
}

static inline void cs_cells_remove(CsCells *cells, CsPoint point)
{
    cells->rows[point.y] &= ~cs_bit(point.x);
}

/* The cell of the set that is nearest the point, or CS_NOWHERE if it is empty. */
static inline CsPoint cs_cells_nearest(const CsCells *cells, CsPoint point)
{
    uint64_t up_to_point = cs_low_bits(cs_min(cs_max(point.x + 1, 1), CS_BOARD_MAX_SIDE));
    CsPoint nearest = CS_NOWHERE;

    for (int i = 0; i < 2 * CS_BOARD_MAX_SIDE; i++) {
        bool is_left = i % 2 == 0;
        uint64_t side = cells->rows[i / 2] & (is_left ? up_to_point : ~up_to_point);

        if (side == 0)
            continue;
        CsPoint cell = { is_left ? cs_highest_bit(side) : cs_lowest_bit(side), i / 2 };

        if (nearest.x < 0 || cs_point_distance(cell, point) < cs_point_distance(nearest, point))
            nearest = cell;
    }
    return nearest;
}

/* Each seed spreads to the right over open cells: a carry ripples through a run of ones. */
static inline uint64_t cs_spread_right(uint64_t seeds, uint64_t open)
{
    uint64_t track = seeds | open;

    return (((track + seeds) ^ track) & track) | seeds;
}

/* The same to the left, where no carry runs: by 1, 2, 4 ... 32 cells at a time. */
static inline uint64_t cs_spread_left(uint64_t seeds, uint64_t open)
{
    for (int distance = 1; distance < CS_BOARD_MAX_SIDE; distance *= 2) {
        seeds |= open & (seeds >> distance);
        open &= open >> distance;
    }
    return seeds;
}

static inline int cs_board_count_blocks(const CsBoard *board)
{
    int count = 0;

    for (int y = 0; y < board->height; y++)
        count += __builtin_popcountll(board->blocks[y]);
    return count;
}

/* Adds a block, or removes it. The point must be neither the start nor the goal. */
static inline void cs_board_toggle(CsBoard *board, CsPoint point)
{
    board->blocks[point.y] ^= cs_bit(point.x);
}

static inline bool cs_board_can_toggle(const CsBoard *board, CsPoint point)
{
    return !cs_point_equal(point, board->start) && !cs_point_equal(point, board->goal);
}
