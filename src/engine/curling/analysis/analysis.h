/* What a designer wants to know about a board. Every board passed in must be complete. */
#pragma once

#include "engine/curling/analysis/answer-grid.h"
#include "engine/curling/rules/symmetry.h"
#include "engine/curling/solving/solver.h"

enum {
    CS_THROWS_PAST_ANSWER = 4,
};

typedef struct {
    int limit;
    /* Without this the horizon is the limit. With it the horizon is also CS_THROWS_PAST_ANSWER past
     * the board's own answer, however long that is, and each cell gets a brief look beyond. */
    bool looks_further;
    CsSymmetry symmetry; /* a block is toggled as by cs_symmetry_toggle() */
    CsCells locked;      /* a change to any of these is not applicable */
} CsGridQuestion;

/* Called on the caller's thread. Either function may be NULL. */
typedef struct {
    void (*report)(const CsAnswerGrid *so_far, void *data); /* whenever more cells are known */
    CsPoint (*focus)(void *data); /* the cell to work outwards from, or CS_NOWHERE; it may move */
    void *data;
} CsGridProgress;

/* Returns false if it was stopped, which leaves some cells pending. */
typedef bool CsAnalyze(CsSolver *solver, const CsBoard *board, const CsGridQuestion *question,
                       CsAnswerGrid *grid, CsStop stop, CsGridProgress progress);

/* Each cell's answer if its block were added or removed; not applicable on the start and the goal.
 */
CsAnalyze cs_analyze_toggles;

/* Each cell's answer if the goal were moved there; not applicable on the start and on blocks. */
CsAnalyze cs_analyze_goals;
