/* What only a hard board brings in: table growth, the beam, threads, progress, stopping.
 */
#include "engine/curling/solving/beam.h"
#include "engine/curling/solving/parallel.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"

/* Few boards are hard. These were picked from thousands of seeds for taking about 10^5 nodes. */
static CsBoard hard_board(int index)
{
    static const struct {
        int side;
        int density;
        int seed;
    } boards[] = { { 20, 90, 1578 }, { 20, 90, 503 }, { 32, 90, 1079 }, { 32, 90, 1515 } };

    return cs_test_scatter(&(CsRandom){ boards[index].seed }, boards[index].side,
                           boards[index].side, boards[index].density);
}

static void test_same_on_any_threads_and_memory(void)
{
    g_autoptr(CsSolver) alone = cs_test_solver();
    g_autoptr(CsSolver) crew = cs_solver_new(3, 0);

    for (int i = 0; i < 4; i++) {
        CsBoard board = hard_board(i);
        CsSolveResult expected = cs_test_solve(alone, &board, CS_MAX_THROWS);
        CsSolveResult result = cs_test_solve(crew, &board, CS_MAX_THROWS);

        g_assert_cmpuint(expected.nodes, >, 50000);
        g_assert_cmpint(result.status, ==, CS_SOLVE_SOLVED);
        g_assert_true(cs_path_solves(&result.path, &board));
        cs_assert_same_path(&result.path, &expected.path);
    }
}

static uint64_t search_with_helpers(CsProblem *problem, CsPass *pass, int count)
{
    CsNotebook *notebooks[3];

    cs_problem_prepare_forecasts(problem);
    for (int i = 0; i < count; i++)
        notebooks[i] = cs_notebook_new();
    uint64_t nodes = cs_search_in_parallel(problem, pass, notebooks, count);

    for (int i = 0; i < count; i++)
        free(notebooks[i]);
    return nodes;
}

/* With more throws than it needs, a board has a wide tree and solutions all over it. */
static void test_parallel_pass_equals_serial(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 1 };
    int capped = 0;
    uint64_t helped = 0;

    for (int i = 0; i < 120; i++) {
        CsBoard board = cs_test_scatter(&random, 16, 16, 50);
        CsPath paths[2] = { { 0 }, { 0 } };
        CsPass serial = { .throws = 13,
                          .wanted = i % 2 ? 1 : 200,
                          .paths = &paths[0],
                          .capacity = i % 2,
                          .max_nodes = UINT64_MAX };
        CsPass parallel = serial;

        parallel.paths = &paths[1];
        cs_search(cs_solver_prepare(solver, &board, 13), &serial);
        helped += search_with_helpers(cs_solver_prepare(solver, &board, 13), &parallel, 1 + i % 3);
        g_assert_cmpint(parallel.found, ==, serial.found);
        g_assert_cmpint(parallel.found, <=, parallel.wanted);
        g_assert_true(parallel.found > 0 || parallel.lower_bound > 13);
        cs_assert_same_path(&paths[0], &paths[1]);
        capped += parallel.found == 200;
    }
    g_assert_cmpint(capped, >, 0);
    g_assert_cmpuint(helped, >, 0);
}

/* Threads begin after four million nodes, so only so slow a board shows them at work. */
static void test_same_after_the_opening(void)
{
    g_autoptr(CsSolver) alone = cs_test_solver();
    g_autoptr(CsSolver) crew = cs_solver_new(2, 0);
    CsBoard board = cs_test_scatter(&(CsRandom){ 28358 }, 24, 24, 92);
    CsSolveResult expected = cs_test_solve(alone, &board, CS_MAX_THROWS);
    CsSolveResult result = cs_test_solve(crew, &board, CS_MAX_THROWS);

    g_assert_cmpuint(expected.nodes, >, 4400000);
    g_assert_cmpint(result.status, ==, CS_SOLVE_SOLVED);
    g_assert_true(cs_path_solves(&result.path, &board));
    cs_assert_same_path(&result.path, &expected.path);
}

static void test_beam(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 2 };

    for (int i = 0; i < 400; i++) {
        CsBoard board = cs_test_random_board(&random, 16);
        const CsProblem *problem = cs_solver_prepare(solver, &board, 7);
        CsPath wide = { 0 };
        CsPath narrow = { 0 };

        /* No layer of so short a game is wider than this, so the beam misses nothing. */
        cs_beam_search(problem, i % 3, 4096, 7, &wide, CS_NEVER_STOP);
        g_assert_cmpint(wide.length, ==, MAX(cs_oracle_solve(&board, 7).throws, 0));
        g_assert_true(wide.length == 0 || cs_path_solves(&wide, &board));
        if (cs_beam_search(problem, i % 3, 2, 7, &narrow, CS_NEVER_STOP))
            g_assert_true(cs_path_solves(&narrow, &board));
    }
}

typedef struct {
    const CsBoard *board;
    GThread *thread;
    CsSolveResult last;
    int reports;
} Watcher;

static void watch(const CsSolveResult *so_far, void *data)
{
    Watcher *watcher = data;

    g_assert_true(g_thread_self() == watcher->thread);
    g_assert_cmpint(so_far->status, ==, CS_SOLVE_STOPPED);
    g_assert_true(cs_path_solves(&so_far->path, watcher->board));
    g_assert_cmpint(so_far->lower_bound, <=, so_far->path.length);
    g_assert_cmpint(so_far->lower_bound, >=, watcher->last.lower_bound);
    g_assert_true(watcher->reports++ == 0 || so_far->path.length <= watcher->last.path.length);
    watcher->last = *so_far;
}

static void test_progress_narrows(void)
{
    g_autoptr(CsSolver) solver = cs_solver_new(2, 0);
    CsBoard board = hard_board(1);
    Watcher watcher = { .board = &board, .thread = g_thread_self() };
    CsSolveResult result = cs_solver_solve(solver, &board, CS_MAX_THROWS, CS_NEVER_STOP,
                                           (CsSolveProgress){ watch, &watcher });

    g_assert_cmpint(watcher.reports, >, 1);
    g_assert_cmpint(watcher.last.lower_bound, <=, result.path.length);
    g_assert_cmpint(watcher.last.path.length, >=, result.path.length);
}

static void test_stop(void)
{
    CsBoard board = cs_test_scatter(&(CsRandom){ 1974 }, 32, 32, 90);
    CsBoard easy = cs_test_board("G#S.#");

    for (int threads = 1; threads <= 3; threads++) {
        g_autoptr(CsSolver) solver = cs_solver_new(threads, 0);
        atomic_int polls = 30;
        CsStop stop = cs_test_stop_after(&polls);
        CsSolveResult result =
            cs_solver_solve(solver, &board, CS_MAX_THROWS, stop, (CsSolveProgress){ 0 });

        g_assert_cmpint(result.status, ==, CS_SOLVE_STOPPED);
        g_assert_false(result.impossible);
        g_assert_true(cs_path_solves(&result.path, &board));
        g_assert_cmpint(result.lower_bound, <, result.path.length);
        g_assert_cmpint(polls, >=, -2 * threads);

        polls = 10;
        g_assert_cmpint(cs_solver_count(solver, &board, 64, NULL, 0, stop), ==, CS_COUNT_STOPPED);
        g_assert_cmpint(cs_test_solve(solver, &easy, CS_DEFAULT_LIMIT).path.length, ==, 3);
    }
}

/* The bounds see a way to the goal here, and so does the first sketch. */
static void test_impossible_after_long_search(void)
{
    g_autoptr(CsSolver) solver = cs_solver_new(2, 0);
    CsBoard board = cs_test_scatter(&(CsRandom){ 1786 }, 20, 20, 15);
    CsSolveResult result = cs_test_solve(solver, &board, CS_MAX_THROWS);

    g_assert_cmpint(result.status, ==, CS_SOLVE_UNSOLVABLE);
    g_assert_true(result.impossible);
    g_assert_cmpuint(result.nodes, >, 20000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hard-boards/same-on-any-threads-and-memory",
                    test_same_on_any_threads_and_memory);
    g_test_add_func("/hard-boards/parallel-pass-equals-serial", test_parallel_pass_equals_serial);
    g_test_add_func("/hard-boards/same-after-the-opening", test_same_after_the_opening);
    g_test_add_func("/hard-boards/beam", test_beam);
    g_test_add_func("/hard-boards/progress-narrows", test_progress_narrows);
    g_test_add_func("/hard-boards/stop", test_stop);
    g_test_add_func("/hard-boards/impossible-after-long-search", test_impossible_after_long_search);
    return g_test_run();
}
