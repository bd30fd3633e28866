/* Clutter: blocks that neither a shortest solution nor a tempting wrong way needs. Without one, the
 * shortest solutions are the same, no idea is lost, and the wrong ways that are left keep up the
 * rating. A board with no solution within the limit has none. Boards must be complete. */
#pragma once

#include "engine/curling/making/freedom.h"
#include "engine/curling/solving/solver.h"

typedef struct {
    int count;
    uint64_t rows[CS_BOARD_MAX_SIDE]; /* bit x of rows[y] */
    CsCells decoys;                   /* blocks that no solution hits, but a wrong way needs */
} CsClutter;

/* Called on the caller's thread. Either function may be NULL. */
typedef struct {
    void (*report)(const CsClutter *so_far, void *data);
    CsPoint (*focus)(void *data); /* the cell to work outwards from, or CS_NOWHERE; it may move */
    void *data;
} CsClutterProgress;

/* The blocks that could each go, if it were the only one to. Hard cells come last, and one that
 * stays undecided after a bounded search is no clutter. Returns false if it was stopped. */
bool cs_clutter_find(CsSolver *solver, const CsBoard *board, int limit, CsClutter *clutter,
                     CsStop stop, CsClutterProgress progress);

/* Removes clutter within the freedom, checking again as it goes, until none is left or a bounded
 * search can't tell. Returns how many blocks went; or CS_COUNT_STOPPED, with the board as it was.
 */
int cs_clutter_remove(CsSolver *solver, CsBoard *board, int limit, const CsFreedom *freedom,
                      CsStop stop);
