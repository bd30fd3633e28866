/* Builds puzzles to order, and changes existing ones. The same arguments give the same board on
 * every machine. Each call does a bounded amount of work, on the caller's thread, and changes the
 * board only when it returns CS_GENERATE_DONE. */
#pragma once

#include "engine/curling/solver.h"

typedef enum {
    CS_GENERATE_DONE,
    CS_GENERATE_IMPOSSIBLE, /* proven: no board of the size fits, or the given one has no solution
                             */
    CS_GENERATE_GAVE_UP,    /* nothing was found; another seed or more room may do */
    CS_GENERATE_STOPPED,
} CsGenerateStatus;

typedef struct {
    int width;
    int height;
    int throws;  /* exactly this many, from 1 to CS_MAX_THROWS */
    bool unique; /* only one shortest solution */
    uint64_t seed;
} CsOrder;

/* Called on the caller's thread with a fraction that rises from 0 to 1. It may be zeroed. */
typedef struct {
    void (*report)(double fraction, void *data);
    void *data;
} CsGenerateProgress;

CsGenerateStatus cs_generate(CsSolver *solver, CsOrder order, CsBoard *board, CsStop stop,
                             CsGenerateProgress progress);

/* Adds or removes a few blocks within `area` so that the answer grows; a solution that was unique
 * stays so. The new answer, which may be past the puzzle's limit, is written to `throws`. */
CsGenerateStatus cs_make_harder(CsSolver *solver, CsBoard *board, CsRect area, uint64_t seed,
                                int *throws, CsStop stop, CsGenerateProgress progress);

/* Adds or removes a few blocks within `area` so that the answer stays and only one shortest
 * solution is left. A board that has only one already is done as it is. */
CsGenerateStatus cs_make_unique(CsSolver *solver, CsBoard *board, CsRect area, uint64_t seed,
                                CsStop stop, CsGenerateProgress progress);
