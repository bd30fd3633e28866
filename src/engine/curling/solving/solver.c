/* Iterative deepening over search.c. Most boards are done in microseconds, so everything costly
 * (tighter bounds, forecasts, beams, the sketch, threads) is brought in by rounds.
 *
 * The first rounds, the opening, use one thread and fixed memory, so every run of them is alike and
 * any path that they find may be the one that is given. After that, a path from a beam or the
 * sketch only stands in until the search finds the first as short in dictionary order. */
#include "engine/curling/solving/solver.h"

#include "engine/curling/solving/beam.h"
#include "engine/curling/solving/parallel.h"
#include "engine/curling/solving/sketch.h"
#include "engine/memory.h"

enum {
    /* The search is interrupted after this many nodes, and each time they have grown fourfold. */
    FIRST_ROUND_NODES = 1 << 12,
    /* From this round on, after about a millisecond, a board is hard. */
    HARD_ROUND = 2,
    /* After about a tenth of a second. The opening ends with the methods that begin this round. */
    THREADED_ROUND = 6,
    /* The table grows after this many nodes for each entry. It keeps those that took most work, so
     * being crowded costs a few percent more nodes: less than the cache misses of a larger one. */
    NODES_PER_ENTRY = 8,
    /* On a hard board, where the memo takes the small proofs. */
    NODES_PER_ENTRY_WITH_MEMO = 32,
    /* Enough for the opening's table, and again for its beams and sketches. */
    MIN_BYTES = 4 << 20,
    FIRST_BEAM_WIDTH = 64,
    /* A later beam is one wide for this many nodes so far: a small share of the time. */
    NODES_PER_BEAM_PLACE = 2048,
    NEAR_ENOUGH = 3,
    /* What the sketch may do at the end, to tell "none at any length" from "none within 255". */
    LAST_SKETCH_NODES = 1 << 18,
    /* A beam or the sketch may have one part in this many of the memory. */
    SPARE_MEMORY_SHARE = 8,
    /* Likewise the notebooks of all threads but the first two. */
    NOTEBOOK_MEMORY_SHARE = 4,
};

struct CsSolver {
    CsNotebook *notebooks[CS_SOLVER_MAX_THREADS];
    int threads;
    size_t max_bytes;
    CsProblem problem;
};

/* What one call may use. */
typedef struct {
    CsProblem *problem;
    int threads;
    size_t max_bytes;
    uint64_t max_nodes;
    CsStop stop;
    uint64_t nodes; /* of the calling thread, which set the pace for everything */
    uint64_t helpers_nodes;
    int round;
    CsNotebook **notebooks; /* of the threads that have begun */
    int notebook_count;
} Effort;

typedef struct {
    Effort effort;
    const CsBoard *board;
    int limit;
    CsSolveProgress progress;
    CsSolveResult result;
    bool path_is_final; /* if it proves to be shortest, it is the one that every run gives */
    int stride;         /* how many more throws each pass allows */
    uint64_t last_pass_nodes;
    CsSketch sketch;
} Solve;

CsSolver *cs_solver_new(int threads, size_t max_bytes)
{
    CsSolver *solver = cs_allocate_zeroed(1, sizeof *solver);

    solver->threads = cs_max(1, cs_min(threads, CS_SOLVER_MAX_THREADS));
    cs_problem_setup(&solver->problem);
    solver->max_bytes = max_bytes > MIN_BYTES ? max_bytes : MIN_BYTES;
    return solver;
}

void cs_solver_free(CsSolver *solver)
{
    if (solver != NULL)
        cs_table_clear(&solver->problem.table);
    free(solver);
}

CsProblem *cs_solver_prepare(CsSolver *solver, const CsBoard *board, int limit)
{
    cs_problem_init(&solver->problem, board, limit);
    return &solver->problem;
}

static Effort full_effort(CsSolver *solver, CsStop stop)
{
    return (Effort){ .problem = &solver->problem,
                     .notebooks = solver->notebooks,
                     .threads = solver->threads,
                     .max_bytes = solver->max_bytes,
                     .max_nodes = UINT64_MAX,
                     .stop = stop };
}

static Effort limited_effort(CsSolver *solver, uint64_t max_nodes, CsStop stop)
{
    return (Effort){ .problem = &solver->problem,
                     .notebooks = solver->notebooks,
                     .threads = 1,
                     .max_bytes = MIN_BYTES,
                     .max_nodes = max_nodes,
                     .stop = stop };
}

static bool is_hard(const Effort *effort)
{
    return effort->round >= HARD_ROUND;
}

static bool is_opening(const Effort *effort)
{
    return effort->round <= THREADED_ROUND;
}

static size_t spare_bytes(const Effort *effort)
{
    size_t share = effort->max_bytes / SPARE_MEMORY_SHARE;

    return is_opening(effort) || share < MIN_BYTES ? MIN_BYTES : share;
}

/* An idle solver holds little memory. */
static void release(Effort *effort)
{
    CsTable *table = &effort->problem->table;

    while (effort->notebook_count > 0)
        free(effort->notebooks[--effort->notebook_count]);
    if (table->allocated * sizeof *table->entries > MIN_BYTES)
        cs_table_clear(table);
}

static void search(Effort *effort, CsPass *pass)
{
    pass->notebook = effort->notebook_count > 0 ? effort->notebooks[0] : NULL;
    if (effort->notebook_count > 1)
        effort->helpers_nodes += cs_search_in_parallel(effort->problem, pass, effort->notebooks + 1,
                                                       effort->notebook_count - 1);
    else
        cs_search(effort->problem, pass);
}

static uint64_t all_nodes(const Effort *effort)
{
    return effort->nodes + effort->helpers_nodes;
}

/* How many threads need a notebook in this round. */
static int count_searchers(const Effort *effort)
{
    size_t room = effort->max_bytes / NOTEBOOK_MEMORY_SHARE / sizeof(CsNotebook);

    if (effort->round < THREADED_ROUND)
        return is_hard(effort) ? 1 : 0;
    return cs_min(effort->threads, 2 + (int)room);
}

static void begin_round(Effort *effort)
{
    CsTable *table = &effort->problem->table;
    uint64_t crowded =
        table->size * (is_hard(effort) ? NODES_PER_ENTRY_WITH_MEMO : NODES_PER_ENTRY);

    effort->round++;
    cs_problem_tighten(effort->problem);
    if (effort->round == HARD_ROUND)
        cs_problem_prepare_forecasts(effort->problem);
    while (effort->notebook_count < count_searchers(effort))
        effort->notebooks[effort->notebook_count++] = cs_notebook_new();
    if (effort->nodes >= crowded)
        cs_table_grow(table, effort->max_bytes - effort->max_bytes / SPARE_MEMORY_SHARE);
}

/* Runs a pass to its end or the round's. In that case the next round begins and the pass is
 * `out_of_nodes`: run it again, and the table skips what was done. */
static void run_pass(Effort *effort, CsPass *pass)
{
    uint64_t until = (uint64_t)FIRST_ROUND_NODES << 2 * effort->round;

    if (until > effort->max_nodes)
        until = effort->max_nodes;
    pass->max_nodes = until > effort->nodes ? until - effort->nodes : 0;
    pass->stop = effort->stop;
    search(effort, pass);
    effort->nodes += pass->nodes;
    if (!pass->out_of_nodes || pass->stopped)
        return;
    if (effort->nodes >= effort->max_nodes || cs_stop_requested(effort->stop))
        pass->stopped = true;
    else
        begin_round(effort);
}

static void report(Solve *solve)
{
    solve->result.nodes = all_nodes(&solve->effort);
    if (solve->progress.report != NULL && is_hard(&solve->effort))
        solve->progress.report(&solve->result, solve->progress.data);
}

/* The most throws that would improve on the best path. */
static int worth_finding(const Solve *solve)
{
    return solve->result.path.length > 0 ? solve->result.path.length - 1 : solve->limit;
}

static bool is_finished(const Solve *solve)
{
    return solve->result.lower_bound > worth_finding(solve) &&
           (solve->result.path.length == 0 || solve->path_is_final);
}

/* After a stop, an earlier method may have been cut short of another path. */
static void adopt_path(Solve *solve, const CsPath *path)
{
    solve->result.path = *path;
    solve->path_is_final = is_opening(&solve->effort) && !cs_stop_requested(solve->effort.stop);
}

static void run_beam(Solve *solve, CsBeamKind kind, uint64_t width)
{
    const Effort *effort = &solve->effort;
    uint64_t room = spare_bytes(effort) / cs_beam_bytes(1, worth_finding(solve));
    CsPath path;

    if (cs_beam_search(effort->problem, kind, (int)(width < room ? width : room),
                       worth_finding(solve), &path, effort->stop))
        adopt_path(solve, &path);
}

static void run_beams(Solve *solve)
{
    static const CsBeamKind kinds[] = { CS_BEAM_DEEPEST, CS_BEAM_RAREST, CS_BEAM_NEAREST };

    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        int shortfall = worth_finding(solve) - solve->result.lower_bound;

        /* When the bounds are this near, the search is about to settle it. */
        if (shortfall < (solve->result.path.length > 0 ? NEAR_ENOUGH : 0))
            return;
        run_beam(solve, kinds[i], solve->effort.nodes / NODES_PER_BEAM_PLACE);
    }
}

static void run_sketch(Solve *solve, uint64_t max_nodes)
{
    Effort *effort = &solve->effort;
    CsSketch *sketch = &solve->sketch;

    effort->nodes +=
        cs_sketch_refine(sketch, solve->board, max_nodes, spare_bytes(effort), effort->stop);
    solve->result.lower_bound =
        cs_max(solve->result.lower_bound, sketch->impossible ? CS_BEYOND : sketch->lower_bound);
    if (sketch->path.length > 0 && sketch->path.length <= worth_finding(solve))
        adopt_path(solve, &sketch->path);
}

/* At the start of each round, the other methods get a share of the work so far. */
static void try_other_methods(Solve *solve)
{
    Effort *effort = &solve->effort;

    if (effort->round == HARD_ROUND)
        run_beam(solve, CS_BEAM_NEAREST, FIRST_BEAM_WIDTH);
    if (solve->result.path.length == 0 && !solve->sketch.finished)
        run_sketch(solve, effort->nodes);
    if (effort->round > HARD_ROUND)
        run_beams(solve);
    if (cs_stop_requested(effort->stop))
        effort->max_nodes = 0; /* going on without their paths could end in another one */
}

/* Keeps each pass a few times the size of the last, so that the early ones cost little in all. */
static void adapt_stride(Solve *solve, uint64_t nodes)
{
    if (nodes < 4 * solve->last_pass_nodes)
        solve->stride++;
    else if (nodes > 10 * solve->last_pass_nodes)
        solve->stride = cs_max(1, solve->stride / 2);
    solve->last_pass_nodes = nodes;
}

/* Asks for a solution a little longer than the lower bound, which narrows one bound or the other.
 * Returns false if it was stopped. */
static bool narrow(Solve *solve)
{
    CsSolveResult *result = &solve->result;
    uint64_t nodes_before = all_nodes(&solve->effort);
    CsPath path;
    CsPass pass;

    do {
        int throws = cs_min(result->lower_bound + solve->stride - 1, worth_finding(solve));

        pass = (CsPass){ .throws = cs_max(throws, result->lower_bound),
                         .wanted = 1,
                         .paths = &path,
                         .capacity = 1 };
        run_pass(&solve->effort, &pass);
        if (pass.stopped)
            return false;
        if (pass.out_of_nodes && is_hard(&solve->effort)) {
            try_other_methods(solve);
            report(solve);
        }
    } while (pass.out_of_nodes && !is_finished(solve));

    if (pass.found > 0) {
        result->path = path;
        solve->path_is_final = true;
    } else if (!pass.out_of_nodes) {
        result->lower_bound = pass.lower_bound;
        adapt_stride(solve, all_nodes(&solve->effort) - nodes_before);
    }
    return true;
}

static void conclude(Solve *solve)
{
    CsSolveResult *result = &solve->result;

    if (result->path.length > 0) {
        result->status = CS_SOLVE_SOLVED;
        result->lower_bound = result->path.length;
        return;
    }
    /* Every throw but the last breaks a block, so no solution is longer than their number + 1. */
    result->impossible =
        solve->sketch.impossible ||
        (result->lower_bound == CS_BEYOND && solve->effort.problem->bounds.exhaustive) ||
        cs_board_count_blocks(solve->board) < solve->limit;
    if (!result->impossible && solve->limit == CS_MAX_THROWS && is_hard(&solve->effort)) {
        run_sketch(solve, LAST_SKETCH_NODES);
        result->impossible = solve->sketch.impossible;
    }
    result->status = CS_SOLVE_UNSOLVABLE;
    result->lower_bound = solve->limit + 1;
}

static CsSolveResult solve_with(Effort effort, const CsBoard *board, int limit,
                                CsSolveProgress progress)
{
    Solve solve = {
        .effort = effort, .board = board, .limit = limit, .progress = progress, .stride = 1
    };

    cs_problem_init(effort.problem, board, limit);
    solve.result.status = CS_SOLVE_STOPPED;
    solve.result.lower_bound = effort.problem->bounds.from_start;
    while (!is_finished(&solve) && narrow(&solve)) {
        if (!is_finished(&solve))
            report(&solve);
    }
    if (is_finished(&solve))
        conclude(&solve);
    solve.result.nodes = all_nodes(&solve.effort);
    release(&solve.effort);
    return solve.result;
}

CsSolveResult cs_solver_solve(CsSolver *solver, const CsBoard *board, int limit, CsStop stop,
                              CsSolveProgress progress)
{
    return solve_with(full_effort(solver, stop), board, limit, progress);
}

CsSolveResult cs_solver_try_solve(CsSolver *solver, const CsBoard *board, int limit,
                                  uint64_t max_nodes, CsStop stop)
{
    return solve_with(limited_effort(solver, max_nodes, stop), board, limit,
                      (CsSolveProgress){ 0 });
}

CsSolveResult cs_solver_solve_within(CsSolver *solver, const CsBoard *board, int limit,
                                     uint64_t max_nodes, CsStop stop)
{
    Effort effort = full_effort(solver, stop);

    effort.max_nodes = max_nodes;
    return solve_with(effort, board, limit, (CsSolveProgress){ 0 });
}

static int count_with(Effort *effort, CsPass request)
{
    CsPass pass;

    do {
        pass = request;
        run_pass(effort, &pass);
    } while (pass.out_of_nodes && !pass.stopped);
    return pass.stopped ? CS_COUNT_STOPPED : pass.found;
}

int cs_solver_count(CsSolver *solver, const CsBoard *board, int throws, CsPath *paths, int capacity,
                    CsStop stop)
{
    Effort effort = full_effort(solver, stop);

    cs_problem_init(effort.problem, board, throws);
    int count = count_with(&effort, (CsPass){ .throws = throws, .wanted = CS_MAX_SOLUTIONS });

    /* Threads can share the counting but not the listing, which the table now makes quick. */
    if (count > 0 && capacity > 0) {
        CsPass listing = { .throws = throws,
                           .wanted = cs_min(count, capacity),
                           .paths = paths,
                           .capacity = capacity };

        if (count_with(&effort, listing) == CS_COUNT_STOPPED)
            count = CS_COUNT_STOPPED;
    }
    release(&effort);
    return count;
}

int cs_solver_try_count(CsSolver *solver, const CsBoard *board, int throws, int wanted,
                        uint64_t max_nodes, uint64_t *nodes, CsStop stop)
{
    return cs_solver_try_list(solver, board, throws, wanted, NULL, 0, max_nodes, nodes, stop);
}

int cs_solver_try_list(CsSolver *solver, const CsBoard *board, int throws, int wanted,
                       CsPath *paths, int capacity, uint64_t max_nodes, uint64_t *nodes,
                       CsStop stop)
{
    Effort effort = limited_effort(solver, max_nodes, stop);

    cs_problem_init(effort.problem, board, throws);
    int count = count_with(
        &effort,
        (CsPass){ .throws = throws, .wanted = wanted, .paths = paths, .capacity = capacity });

    *nodes += effort.nodes;
    release(&effort);
    return count;
}
