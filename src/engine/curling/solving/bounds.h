/* Lower bounds on the throws that are left: the reason the solver is fast.
 *
 * They are the exact answers of an easier game, in which no block ever vanishes, but the stone may
 * slide through the block it last hit: at once if it goes straight on, after losing one throw if it
 * goes the opposite way, and after losing two if it goes across. That game has few enough positions
 * to solve them all, backwards from the goal.
 *
 * Why that is safe. Take a real solution and walk back from its last throw. If a throw enters no
 * gap (a cell whose block has broken), the easier game has the same throw: go to the one before.
 * Otherwise take the last gap it enters. From there on it crosses only original ice, so the easier
 * game can make that part of it: go back to the throw that broke this block. The throws skipped
 * cover what the easier game loses. After the hit the stone is next to the gap, facing it, so it
 * needs a throw to get to the far side; and to come across the gap it needs one throw to leave the
 * line it is on and another to reach the gap's. The walk gives a solution of the easier game that
 * is no longer than the real one.
 *
 * Started in mid-game, the walk ends either at the stone or at a gap that is already open. So a
 * position's bound is the least of `after_hit` for its last throw and `through_gap` for every gap.
 */
#pragma once

#include "engine/curling/solving/reach.h"
#include "engine/vectors.h"

enum {
    /* Stands for "not within the limit". More than any sum of a depth and a real bound. */
    CS_BEYOND = 1023,
    /* The same in a byte. No throw that leaves this many to make can be of use. */
    CS_BEYOND_BYTE = 255,
};

/* Only the blocks and the goal have values. */
typedef struct {
    /* Throws needed after hitting the block on a cell in a direction; 0 on the goal. */
    uint8_t after_hit[CS_DIRECTION_COUNT][CS_MAX_CELLS];
    /* Throws needed, itself included, from a throw whose last gap is this block's. */
    uint8_t through_gap[CS_MAX_CELLS];
    /* Throws needed from the start, or CS_BEYOND. */
    int from_start;
    /* Whether "not within the limit" also means "at no length". */
    bool exhaustive;
} CsBounds;

/* With the board's reach, which may be NULL, the easier game has only the slides that are within
 * it. That is as safe, since the walk takes its slides from real throws. */
typedef void CsBoundsCompute(CsBounds *bounds, const CsBoard *board, int limit,
                             const CsReach *reach);

CsBoundsCompute CS_FOR_EVERY_PATH(cs_bounds_compute);

/* Bounds that hold even if one block is added or removed, anywhere that the stone has yet to meet.
 *
 * In this easier game the stone may, once, stop before any ice or slide through any block, and then
 * goes on in the game above. That is safe, because once a real stone has met the changed cell, it
 * is in a position of the unchanged board: the added block has broken, or the removed one is a gap.
 * The walk back ends at that throw, whose like this game has, or skips it. */
typedef void CsBoundsComputeForToggles(CsBounds *bounds, const CsBoard *board, int limit);

CsBoundsComputeForToggles CS_FOR_EVERY_PATH(cs_bounds_compute_for_toggles);
