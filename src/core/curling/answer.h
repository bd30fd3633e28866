/* The answer to a puzzle: it is solved, then its solutions are counted, and then it is rated. */
#pragma once

#include "engine/curling/analysis/difficulty.h"
#include "engine/curling/solving/solver.h"

#define CS_NOT_RATED (-1)

typedef struct {
    int limit;
    bool count;
    bool rate;
    CsPath *paths; /* for the solutions that are counted, as many as there is room for; or NULL */
    int room;
    CsStudy *study;           /* for all that the rating finds; or NULL */
    CsSolveProgress progress; /* also told of the proven path, before the counting begins */
} CsQuestion;

typedef struct {
    CsSolveResult result;
    int solutions;  /* 0 if there are none or they weren't asked for, or CS_COUNT_STOPPED */
    int difficulty; /* or CS_NOT_RATED */
} CsAnswer;

/* Blocks. A draft has no solution. What was found before a stop is kept. */
CsAnswer cs_answer_find(CsSolver *solver, const CsBoard *board, CsQuestion question, CsStop stop);
