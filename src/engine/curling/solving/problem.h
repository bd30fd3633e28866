/* What all the searches of one board share. */
#pragma once

#include "engine/curling/solving/forecast.h"
#include "engine/curling/solving/table.h"

typedef struct CsProblem {
    CsVectors vectors;
    CsKey gap_keys[CS_MAX_CELLS];

    const CsBoard *board;
    int limit;
    CsBounds bounds;
    bool is_tightened;
    CsObstacles obstacles;
    CsPosition start;
    CsTable table;
    CsForecaster forecaster; /* only after cs_problem_prepare_forecasts() */
} CsProblem;

/* Sets up, in a zeroed problem, what is kept from board to board. */
void cs_problem_setup(CsProblem *problem);

/* The board must outlive the searches. */
void cs_problem_init(CsProblem *problem, const CsBoard *board, int limit);

/* Works the bounds out again with the board's reach, which costs more than most boards do. */
void cs_problem_tighten(CsProblem *problem);

void cs_problem_prepare_forecasts(CsProblem *problem);
