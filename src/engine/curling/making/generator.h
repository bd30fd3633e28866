/* Builds puzzles to order. The same order gives the same board on every machine, after a bounded
 * amount of work on the caller's thread. For several puzzles, add one to the seed each time. */
#pragma once

#include "engine/curling/making/candidate.h"
#include "engine/curling/making/freedom.h"
#include "engine/random.h"

/* Both ends are included. */
typedef struct {
    int min;
    int max;
} CsRange;

static inline int cs_range_pick(CsRange range, CsRandom *random)
{
    return range.min + cs_random_below(random, range.max - range.min + 1);
}

#define CS_ANY_DIFFICULTY ((CsRange){ 0, CS_MAX_DIFFICULTY })

typedef struct {
    int width;
    int height;
    CsRange throws; /* within 1 to CS_MAX_THROWS */
    CsRange difficulty;
    CsSymmetry symmetry;
    bool unique; /* only one shortest solution */
    uint64_t seed;
} CsOrder;

typedef enum {
    CS_ORDER_PLAUSIBLE,
    CS_ORDER_TOO_SMALL,     /* the board, for the fewest throws */
    CS_ORDER_TOO_DIFFICULT, /* for the most throws that are ordered and fit */
} CsOrderFault;

/* The most throws that are ordered and may fit on the board. */
int cs_order_most_throws(CsOrder order);

/* Why cs_generate() would answer CS_GENERATE_IMPOSSIBLE. Takes no time. */
CsOrderFault cs_order_check(CsOrder order);

/* Writes the puzzle only when it returns CS_GENERATE_DONE. */
CsGenerateStatus cs_generate(CsSolver *solver, CsOrder order, CsCandidate *puzzle, CsStop stop,
                             CsGenerateProgress progress);
