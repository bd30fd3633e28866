/* Finds, proves and counts the shortest solutions of a board. */
#pragma once

#include "engine/curling/rules/throw.h"
#include "engine/stop.h"

enum {
    CS_MAX_SOLUTIONS = 1000000, /* counting stops here */
    CS_COUNT_STOPPED = -1,
    CS_SOLVER_MAX_THREADS = 64,
};

/* Leaves a process that holds one solver well within 256 MiB. */
#define CS_SOLVER_DEFAULT_MEMORY ((size_t)192 << 20)

typedef enum {
    CS_SOLVE_SOLVED,     /* the path is proven to be a shortest one */
    CS_SOLVE_UNSOLVABLE, /* proven to have no solution within the limit */
    CS_SOLVE_STOPPED,    /* unfinished: stopped or, in a progress report, still at work */
} CsSolveStatus;

typedef struct {
    CsSolveStatus status;
    bool impossible; /* proven to have no solution at any length */
    int lower_bound; /* no solution is shorter; limit + 1 when unsolvable */
    CsPath path;     /* the best solution found within the limit; of length 0 if there is none */
    uint64_t nodes;  /* positions searched */
} CsSolveResult;

/* Called on the thread that called cs_solver_solve(), each time a bound narrows on a board that is
 * not solved at once. Zeroed, it reports nothing. */
typedef struct {
    void (*report)(const CsSolveResult *so_far, void *data);
    void *data;
} CsSolveProgress;

/* Holds working memory, so reuse it from board to board. It serves one call at a time, and no
 * answer or path depends on earlier calls, on the number of threads or on the memory allowed. */
typedef struct CsSolver CsSolver;

/* Threads are started, and memory is taken, only when a board needs them: up to `max_bytes`, or
 * 8 MiB if that is more, and 4.5 MiB for each thread. Little memory allows few threads. */
CsSolver *cs_solver_new(int threads, size_t max_bytes);

void cs_solver_free(CsSolver *solver);

/* The board must be complete, and the limit from 1 to CS_MAX_THROWS. */
CsSolveResult cs_solver_solve(CsSolver *solver, const CsBoard *board, int limit, CsStop stop,
                              CsSolveProgress progress);

/* Counts the shortest solutions, given their length as cs_solver_solve() found it. Returns at most
 * CS_MAX_SOLUTIONS, or CS_COUNT_STOPPED. Up to `capacity` of them are written to `paths`: the first
 * in dictionary order of CsDirection. The path of cs_solver_solve() may be any one of them all. */
int cs_solver_count(CsSolver *solver, const CsBoard *board, int throws, CsPath *paths, int capacity,
                    CsStop stop);

/* Like cs_solver_solve() and cs_solver_count(), but they give up, as if stopped, after `max_nodes`.
 * They use one thread and a table of fixed size, so they give up on the same boards everywhere. */
CsSolveResult cs_solver_try_solve(CsSolver *solver, const CsBoard *board, int limit,
                                  uint64_t max_nodes, CsStop stop);

/* With all the solver's threads and memory, so where it gives up varies. */
CsSolveResult cs_solver_solve_within(CsSolver *solver, const CsBoard *board, int limit,
                                     uint64_t max_nodes, CsStop stop);

/* Counts no further than `wanted`, and adds the nodes it took to `nodes`. */
int cs_solver_try_count(CsSolver *solver, const CsBoard *board, int throws, int wanted,
                        uint64_t max_nodes, uint64_t *nodes, CsStop stop);

/* The same, and writes the first `capacity` of them to `paths`, in dictionary order. Solutions of
 * fewer throws are among them, but none that goes on from where the goal is in sight. */
int cs_solver_try_list(CsSolver *solver, const CsBoard *board, int throws, int wanted,
                       CsPath *paths, int capacity, uint64_t max_nodes, uint64_t *nodes,
                       CsStop stop);

/* The solver's own problem (see problem.h), set up for the board. The solver's next call overwrites
 * it. */
struct CsProblem *cs_solver_prepare(CsSolver *solver, const CsBoard *board, int limit);
