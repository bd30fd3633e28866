/* A set of cells in vectors, for the files that are compiled once for each path of vectors.h.
 *
 * A lane holds a row. The board is cut into one band of `depth` rows for each lane, and vector i
 * holds row i of every band. So the rows above and below a vector's are simply the vectors before
 * and after it, and only at the ends of the bands does anything move between lanes. */
#pragma once

#include "engine/curling/rules/bits.h"
#include "engine/lanes.h"

#include <string.h>

enum {
    CS_LANE_COUNT = CS_VECTOR_BYTES / 8,
};

typedef CsLanes CsSheet[CS_BOARD_MAX_SIDE / CS_LANE_COUNT];

#if CS_VECTOR_BYTES == 16
#define CS_LANES_FROM(n) (n), (n) + 1
#elif CS_VECTOR_BYTES == 32
#define CS_LANES_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3
#else
#define CS_LANES_FROM(n) (n), (n) + 1, (n) + 2, (n) + 3, (n) + 4, (n) + 5, (n) + 6, (n) + 7
#endif

/* Moves each row a constant number of bands up or down. Empty rows come in. */
#define CS_LANES_MOVE(lanes, direction, bands)                                                     \
    ((direction) == CS_UP                                                                          \
         ? __builtin_shufflevector(lanes, (CsLanes){ 0 }, CS_LANES_FROM(bands))                    \
         : __builtin_shufflevector((CsLanes){ 0 }, lanes, CS_LANES_FROM(CS_LANE_COUNT - (bands))))

static inline int cs_sheet_depth(int height)
{
    return (height + CS_LANE_COUNT - 1) / CS_LANE_COUNT;
}

static inline void cs_sheet_load(CsSheet sheet, const uint64_t rows[CS_BOARD_MAX_SIDE], int depth)
{
    for (int i = 0; i < depth; i++) {
        CsLanes lanes = { 0 };

#pragma GCC unroll 8
        for (int band = 0; band < CS_LANE_COUNT; band++)
            lanes[band] = rows[band * depth + i];
        sheet[i] = lanes;
    }
}

/* Vector i of the set of all the board's cells. */
static inline CsLanes cs_sheet_of_board(const CsBoard *board, int i, int depth)
{
    CsLanes rows = (CsLanes){ CS_LANES_FROM(0) } * (uint64_t)depth + (uint64_t)i;

    return (CsLanes)(rows < (uint64_t)board->height) & cs_low_bits(board->width);
}

/* Where a cell is in a sheet. */
typedef struct {
    CsLanes bit;
    int vector;
} CsSheetCell;

static inline CsSheetCell cs_sheet_cell(CsPoint point, int depth)
{
    CsLanes in_band = (CsLanes)((CsLanes){ CS_LANES_FROM(0) } == (uint64_t)(point.y / depth));

    return (CsSheetCell){ in_band & cs_bit(point.x), point.y % depth };
}

/* Vector i of the set once it has moved a step in the direction. */
CS_ALWAYS_INLINE CsLanes cs_sheet_step(const CsSheet sheet, int i, int depth, CsDirection direction)
{
    switch (direction) {
    case CS_UP:
        return i + 1 < depth ? sheet[i + 1] : CS_LANES_MOVE(sheet[0], CS_UP, 1);
    case CS_DOWN:
        return i > 0 ? sheet[i - 1] : CS_LANES_MOVE(sheet[depth - 1], CS_DOWN, 1);
    case CS_LEFT:
        return sheet[i] >> 1;
    default:
        return sheet[i] << 1;
    }
}

/* What enters each band, given what would leave it if nothing did, and which of its columns are
 * open right through. */
CS_ALWAYS_INLINE CsLanes cs_lanes_carry(CsLanes leaving, CsLanes clear, CsDirection direction)
{
    leaving |= clear & CS_LANES_MOVE(leaving, direction, 1);
#if CS_VECTOR_BYTES >= 32
    clear &= CS_LANES_MOVE(clear, direction, 1);
    leaving |= clear & CS_LANES_MOVE(leaving, direction, 2);
#endif
#if CS_VECTOR_BYTES >= 64
    clear &= CS_LANES_MOVE(clear, direction, 2);
    leaving |= clear & CS_LANES_MOVE(leaving, direction, 4);
#endif
    return CS_LANES_MOVE(leaving, direction, 1);
}

/* The first sweep settles what enters each band, and the second carries it in. */
CS_ALWAYS_INLINE void cs_sheet_spread_along_columns(CsSheet sheet, const CsSheet open, int depth,
                                                    CsDirection direction)
{
    CsLanes moving = { 0 };
    CsLanes clear = ~moving;

    for (int n = 0; n < depth; n++) {
        int i = direction == CS_DOWN ? n : depth - 1 - n;

        moving = sheet[i] | (moving & open[i]);
        clear &= open[i];
    }
    moving = cs_lanes_carry(moving, clear, direction);
    for (int n = 0; n < depth; n++) {
        int i = direction == CS_DOWN ? n : depth - 1 - n;

        sheet[i] = moving = sheet[i] | (moving & open[i]);
    }
}

/* As cs_spread_right() and cs_spread_left() do for one row. */
CS_ALWAYS_INLINE CsLanes cs_lanes_spread(CsLanes seeds, CsLanes open, CsDirection direction)
{
    if (direction == CS_RIGHT) {
        CsLanes track = seeds | open;

        return (((track + seeds) ^ track) & track) | seeds;
    }
#pragma GCC unroll 6
    for (int distance = 1; distance < CS_BOARD_MAX_SIDE; distance *= 2) {
        seeds |= open & (seeds >> distance);
        open &= open >> distance;
    }
    return seeds;
}

/* Each cell of the sheet spreads in the direction, for as long as the cells ahead are open. */
CS_ALWAYS_INLINE void cs_sheet_spread(CsSheet sheet, const CsSheet open, int depth,
                                      CsDirection direction)
{
    if (direction == CS_UP || direction == CS_DOWN) {
        cs_sheet_spread_along_columns(sheet, open, depth, direction);
        return;
    }
    for (int i = 0; i < depth; i++)
        sheet[i] = cs_lanes_spread(sheet[i], open[i], direction);
}
