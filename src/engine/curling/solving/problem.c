#include "engine/curling/solving/problem.h"

void cs_problem_setup(CsProblem *problem)
{
    problem->vectors = cs_vectors_best();
    for (int cell = 0; cell < CS_MAX_CELLS; cell++)
        problem->gap_keys[cell] = cs_key_of_gap(cell);
}

void cs_problem_init(CsProblem *problem, const CsBoard *board, int limit)
{
    problem->board = board;
    problem->limit = limit;
    CS_FOR_PATH(problem->vectors, cs_bounds_compute)(&problem->bounds, board, limit, NULL);
    problem->is_tightened = false;
    cs_obstacles_init(&problem->obstacles, board);
    problem->start = cs_position_at_start(board);
    cs_table_reset(&problem->table);
}

void cs_problem_tighten(CsProblem *problem)
{
    CsReach reach;

    if (problem->is_tightened)
        return;
    cs_reach_compute(&reach, problem->board);
    CS_FOR_PATH(problem->vectors, cs_bounds_compute)
    (&problem->bounds, problem->board, problem->limit, &reach);
    problem->is_tightened = true;
}

void cs_problem_prepare_forecasts(CsProblem *problem)
{
    CS_FOR_PATH(problem->vectors, cs_forecaster_init)
    (&problem->forecaster, problem->board, &problem->bounds, problem->limit);
}
