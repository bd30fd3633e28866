#include "engine/curling/solver.h"

#include <stdlib.h>

struct CsSolver {
    CsBoard board;
    CsPath path;
    CsStop stop;
    uint64_t nodes;
    bool stopped;
    bool cut;
    int found;
    int wanted;
    CsPath *paths;
    int capacity;
};

CsSolver *cs_solver_new(int threads, size_t max_bytes)
{
    CsSolver *solver = calloc(1, sizeof *solver);

    if (solver == NULL)
        abort();
    return solver;
}

void cs_solver_free(CsSolver *solver)
{
    free(solver);
}

static void search(CsSolver *solver, int depth)
{
    if (++solver->nodes % 16384 == 0 && cs_stop_requested(solver->stop))
        solver->stopped = true;
    for (int d = 0; d < CS_DIRECTION_COUNT; d++) {
        if (solver->stopped || solver->found == solver->wanted)
            return;
        CsThrow throw = cs_board_throw(&solver->board, d);

        solver->path.directions[depth] = d;
        if (throw.outcome == CS_THROW_GOAL && solver->found++ < solver->capacity)
            solver->paths[solver->found - 1] = solver->path;
        if (throw.outcome != CS_THROW_HIT)
            continue;
        if (depth + 1 < solver->path.length)
            search(solver, depth + 1);
        else
            solver->cut = true;
        solver->board.start = throw.from;
        cs_board_set(&solver->board, throw.block, CS_CELL_BLOCK);
    }
}

CsSolveResult cs_solver_solve(CsSolver *solver, const CsBoard *board, int limit, CsStop stop,
                              CsSolveProgress progress)
{
    CsSolveResult result = { .status = CS_SOLVE_STOPPED, .lower_bound = 1 };

    *solver = (CsSolver){
        .board = *board, .stop = stop, .wanted = 1, .paths = &result.path, .capacity = 1
    };
    while (result.lower_bound <= limit && !result.impossible) {
        solver->path.length = result.lower_bound;
        solver->cut = false;
        search(solver, 0);
        result.nodes = solver->nodes;
        if (solver->found > 0)
            result.status = CS_SOLVE_SOLVED;
        if (solver->found > 0 || solver->stopped)
            return result;
        result.impossible = !solver->cut;
        result.lower_bound++;
        if (progress.report != NULL)
            progress.report(&result, progress.data);
    }
    result.status = CS_SOLVE_UNSOLVABLE;
    result.lower_bound = limit + 1;
    return result;
}

int cs_solver_count(CsSolver *solver, const CsBoard *board, int throws, CsPath *paths, int capacity,
                    CsStop stop)
{
    *solver = (CsSolver){ .board = *board,
                          .path.length = throws,
                          .stop = stop,
                          .wanted = CS_MAX_SOLUTIONS,
                          .paths = paths,
                          .capacity = capacity };
    search(solver, 0);
    return solver->stopped ? CS_COUNT_STOPPED : solver->found;
}
