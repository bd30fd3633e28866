/* One thread's depth-first search for solutions within a number of throws. */
#pragma once

#include "engine/curling/solving/memo.h"
#include "engine/curling/solving/precedents.h"
#include "engine/curling/solving/problem.h"
#include "engine/stop.h"

#include <stdlib.h>
#include <string.h>

/* What one thread learns about a hard board, and keeps from pass to pass. */
typedef struct {
    CsMemo memo;
    int patience; /* how seldom forecasts pay; or 0 */
    CsPrecedents precedents;
} CsNotebook;

/* Release it with free(). */
static inline CsNotebook *cs_notebook_new(void)
{
    CsNotebook *notebook = aligned_alloc(_Alignof(CsNotebook), sizeof *notebook);

    if (notebook == NULL)
        abort();
    /* Most boards need few precedents, and the pages of the rest are never touched. */
    return memset(notebook, 0, offsetof(CsNotebook, precedents.items));
}

/* One pass over the tree: what is asked, and what came of it. Unless it is reversed,
 * solutions are met in dictionary order, whatever the table holds. */
typedef struct {
    int throws; /* the most that a solution may take */
    int wanted; /* the pass ends at this many solutions */
    CsPath *paths;
    int capacity; /* of `paths` */
    uint64_t max_nodes;
    CsStop stop;
    CsNotebook *notebook; /* or NULL, and then there are no forecasts */
    /* A bit for each depth, modulo 64, at which the throws are tried from the last to the first. */
    uint64_t reversed;

    int found;
    int lower_bound; /* if the pass finished and found nothing: more than `throws` */
    uint64_t nodes;
    bool out_of_nodes;
    bool stopped;
} CsPass;

/* Searches from any position, of which `obstacles` are the blocks that still stand. A pass with a
 * notebook must search from the start. */
typedef void CsSearchFrom(CsProblem *problem, const CsObstacles *obstacles, CsPosition position,
                          CsPass *pass);

CsSearchFrom CS_FOR_EVERY_PATH(cs_search_from);

static inline void cs_search(CsProblem *problem, CsPass *pass)
{
    CS_FOR_PATH(problem->vectors, cs_search_from)
    (problem, &problem->obstacles, problem->start, pass);
}
