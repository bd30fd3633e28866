/* A sketch of every way to play, for boards on which the stone can wander for ever and not win.
 *
 * All the positions with the stone on one cell are drawn as a single state, with two sets: the
 * blocks that are broken in some of them, and those that are broken in all. A throw from the state
 * may pass any block of the first set, and may hit any that is not in the second. Either way that
 * block is broken afterwards. The sets that it arrives with are merged into those of the state
 * where it stops, and a state that has changed is thrown from again, until none changes.
 *
 * Why that is safe. Say that a state covers a position if it has the stone's cell, and the
 * position's gaps lie between its two sets. The first state covers the start, and merging never
 * uncovers anything. A real throw from a covered position passes only gaps, which are in the first
 * set, and hits a standing block, which is not in the second. So the sketch makes that throw too,
 * and covers the next position. States are taken breadth first, so it does so no later than the
 * real game: no solution is shorter than the sketch's first, and if it has none, none exists.
 *
 * Where the sketch's solution breaks the rules, the block at fault is tracked from then on:
 * positions that differ in it get states of their own. That only merges less, so it is as safe.
 * A solution that breaks none is a real one, and a shortest. */
#pragma once

#include "engine/curling/rules/bits.h"
#include "engine/curling/rules/throw.h"
#include "engine/stop.h"

enum {
    CS_SKETCH_MAX_TRACKED = 64,
};

/* What has been learned about one board. Zeroed, it is nothing. */
typedef struct {
    int lower_bound;
    bool impossible;
    bool finished; /* more work would tell no more */
    CsPath path;   /* a shortest solution, if the sketch has come upon one */
    int tracked_count;
    uint16_t tracked[CS_SKETCH_MAX_TRACKED];
} CsSketch;

/* Sketches the board again and again, tracking more blocks each time, until it has finished, or has
 * done the work of `max_nodes` positions of the search. Returns the work that it did. */
uint64_t cs_sketch_refine(CsSketch *sketch, const CsBoard *board, uint64_t max_nodes,
                          size_t max_bytes, CsStop stop);
