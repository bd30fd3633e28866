#include "engine/curling/making/suggest.h"

#include "engine/curling/making/ends.h"
#include "engine/curling/making/refine.h"

enum {
    /* A board that takes more nodes to solve is too hard to try thousands of changes on. */
    MAX_ORIGINAL_NODES = 1 << 22,
    /* A changed board may take this many nodes, plus a few times what the original took. */
    MIN_TRIAL_NODES = 1 << 14,
    TRIAL_NODES_FACTOR = 4,
};

/* Solves the board, and sets how hard the climb's boards may be. */
static CsGenerateStatus measure(CsClimb *climb, const CsBoard *board, CsCandidate *original)
{
    CsSolveResult result =
        cs_solver_try_solve(climb->solver, board, CS_MAX_THROWS, MAX_ORIGINAL_NODES, climb->stop);
    uint64_t nodes = result.nodes;

    if (result.status == CS_SOLVE_UNSOLVABLE)
        return CS_GENERATE_IMPOSSIBLE;
    if (result.status != CS_SOLVE_SOLVED ||
        cs_solver_try_count(climb->solver, board, result.path.length, CS_MAX_COUNTED,
                            MAX_ORIGINAL_NODES, &nodes, climb->stop) == CS_COUNT_STOPPED ||
        !cs_candidate_init(original, climb->solver, board, result.path.length, climb->stop))
        return cs_climb_failure(climb);
    climb->trial_nodes = MIN_TRIAL_NODES + TRIAL_NODES_FACTOR * nodes;
    return CS_GENERATE_DONE;
}

CsGenerateStatus cs_suggest(CsSolver *solver, const CsBoard *board, const CsSuggestRequest *request,
                            CsCandidateSink sink, CsStop stop, CsGenerateProgress progress)
{
    CsClimb climb = { .solver = solver,
                      .free = cs_freedom_blocks(&request->freedom, board),
                      .symmetry = request->freedom.symmetry,
                      .random = { cs_scramble(request->seed) },
                      .stop = stop,
                      .progress = progress };
    CsCandidate original = { 0 };

    if (request->kind == CS_SUGGEST_ENDS || request->kind == CS_SUGGEST_ENDS_AND_BLOCKS)
        return cs_place_ends(&climb, board, request, sink);
    climb.max_work = cs_climb_patience(&climb.free);
    if (climb.max_work == 0)
        return CS_GENERATE_NO_ROOM;
    CsGenerateStatus status = measure(&climb, board, &original);

    if (status != CS_GENERATE_DONE)
        return status;
    if ((request->kind == CS_SUGGEST_UNIQUE && original.solutions == 1) ||
        (request->kind == CS_SUGGEST_EASIER && original.path.length == 1))
        return CS_GENERATE_NEEDLESS;
    return cs_refine(&climb, &original, request, sink);
}
