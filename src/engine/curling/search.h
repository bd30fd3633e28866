/* One thread's depth-first search for solutions within a number of throws. */
#pragma once

#include "engine/curling/memo.h"
#include "engine/curling/position.h"
#include "engine/stop.h"

/* What all the searches of one board share. */
typedef struct {
    const CsBoard *board;
    int limit;
    CsBounds bounds;
    bool is_tightened;
    CsObstacles obstacles;
    CsPosition start;
    CsTable table;
} CsProblem;

/* One pass over the tree: what is asked, and what came of it. Solutions are met in dictionary
 * order, whatever the table holds. */
typedef struct {
    int throws; /* the most that a solution may take */
    int wanted; /* the pass ends at this many solutions */
    CsPath *paths;
    int capacity; /* of `paths` */
    uint64_t max_nodes;
    CsStop stop;
    CsMemo *memo; /* of this board and this thread; or NULL */

    int found;
    int lower_bound; /* if the pass finished and found nothing: more than `throws` */
    uint64_t nodes;
    bool out_of_nodes;
    bool stopped;
} CsPass;

/* Takes the subtrees that a pass had no nodes left for, in dictionary order. It may be zeroed. */
typedef struct {
    void (*take)(const CsPath *subtree, void *data);
    void *data;
} CsLeftovers;

/* The table must be zeroed or have been used before. The board must outlive the searches. */
void cs_problem_init(CsProblem *problem, const CsBoard *board, int limit);

/* Works the bounds out again with the board's reach, which costs more than most boards do. */
void cs_problem_tighten(CsProblem *problem);

/* Searches the solutions that begin with `prefix`, whose throws must all hit blocks. */
void cs_search_subtree(CsProblem *problem, const CsPath *prefix, CsPass *pass,
                       CsLeftovers leftovers);

/* Searches from any position, of which `obstacles` are the blocks that still stand. */
void cs_search_position(CsProblem *problem, const CsObstacles *obstacles, CsPosition position,
                        CsPass *pass);
