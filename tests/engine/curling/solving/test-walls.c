/* What boards with long walls need: forecasts, the sketch, and beams that keep every cell. */
#include "engine/curling/solving/beam.h"
#include "engine/curling/solving/forecast.h"
#include "engine/curling/solving/search.h"
#include "engine/curling/solving/sketch.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"
#include "support/sweep.h"

enum {
    LIMIT = 10,
};

static CsBoard small_board(CsRandom *random, int side)
{
    return cs_random_below(random, 3) == 0 ? cs_test_random_board(random, side)
                                           : cs_test_walled_board(random, side);
}

/* The fewest throws for which the forecast has hope, or more than the limit. */
static int forecast(CsSolver *solver, const CsBoard *board, int limit)
{
    CsProblem *problem = cs_solver_prepare(solver, board, limit);
    const CsCells none = { 0 };
    int throws = 1;

    cs_problem_prepare_forecasts(problem);
    while (throws <= limit &&
           CS_FOR_PATH(problem->vectors, cs_forecast)(&problem->forecaster, &none, &none,
                                                      cs_cell_at(board->start), throws)
                   .outcome != CS_FORECAST_HOPEFUL)
        throws++;
    return throws;
}

static void test_forecast_is_a_lower_bound(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 1 };
    int solvable = 0;
    int exact = 0;

    for (int i = 0; i < 1500; i++) {
        CsBoard board = small_board(&random, 18);

        for (int thrown = 0; thrown < 4; thrown++) {
            int answer = cs_oracle_solve(&board, LIMIT).throws;
            int needs = forecast(solver, &board, LIMIT);

            g_assert_true(answer < 0 || needs <= answer);
            solvable += answer > 4;
            exact += answer > 4 && needs == answer;
            cs_board_throw(&board, cs_random_below(&random, CS_DIRECTION_COUNT));
        }
    }
    g_assert_cmpint(solvable, >, 500);
    g_assert_cmpint(exact, >, solvable * 2 / 3);
}

/* One table and notebook serve passes of rising length, so a wrong bound left in any would show. */
static void test_forecasts_hide_no_solution(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 2 };
    int long_ones = 0;
    int remembered = 0;

    for (int i = 0; i < 1500; i++) {
        CsBoard board = small_board(&random, 14);
        CsOracleAnswer expected = cs_oracle_solve(&board, LIMIT);
        CsProblem *problem = cs_solver_prepare(solver, &board, LIMIT);
        CsNotebook *notebook = cs_notebook_new();

        cs_problem_prepare_forecasts(problem);
        for (int throws = 1; throws <= (expected.throws > 0 ? expected.throws : LIMIT); throws++) {
            CsPass pass = { .throws = throws,
                            .wanted = CS_MAX_SOLUTIONS,
                            .max_nodes = UINT64_MAX,
                            .notebook = notebook };

            cs_search(problem, &pass);
            g_assert_cmpint(pass.found, ==, throws == expected.throws ? expected.solutions : 0);
            g_assert_true(expected.throws < 0 || pass.lower_bound <= expected.throws);
        }
        long_ones += expected.throws >= 8;
        remembered += cs_memo_find(&notebook->memo, cs_position_key(problem->start)) > 0;
        free(notebook);
    }
    g_assert_cmpint(long_ones, >, 50);
    g_assert_cmpint(remembered, >, 0);
}

/* Plays at random, and asks at each throw. Returns how many hopeless verdicts took no forecast. */
static int check_precedents(CsPrecedents *precedents, const CsProblem *problem, CsRandom *random,
                            int throws)
{
    CsBoard game = *problem->board;
    uint16_t gaps[CS_MAX_THROWS];
    int covered = 0;

    for (int count = 0, tries = 0; count < throws && tries < 4 * throws; tries++) {
        CsDirection direction = cs_random_below(random, CS_DIRECTION_COUNT);
        CsThrow throw = cs_board_throw(&game, direction);

        if (throw.outcome != CS_THROW_HIT)
            continue;
        gaps[count++] = cs_cell_at(throw.block);
        int left = 1 + cs_random_below(random, 5);
        CsForecast verdict = CS_FOR_PATH(problem->vectors, cs_precedents_consult)(
            precedents, &problem->forecaster, gaps, count, cs_cell_at(game.start), left);

        if (verdict.outcome == CS_FORECAST_HOPEFUL)
            continue;
        g_assert_cmpint(
            cs_oracle_solve(&game, verdict.outcome == CS_FORECAST_LOST ? 8 : left).throws, ==, -1);
        covered += verdict.cost == 1;
    }
    return covered;
}

static void test_precedents_rule_out_only_the_hopeless(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 7 };
    int covered = 0;
    int forgotten = 0;

    for (int i = 0; i < 42; i++) {
        /* The last two have more blocks and cells than there is room for. */
        CsBoard board = i < 40 ? small_board(&random, 14) : cs_test_scatter(&random, 64, 64, 40);
        CsProblem *problem = cs_solver_prepare(solver, &board, CS_MAX_THROWS);
        CsNotebook *notebook = cs_notebook_new();

        cs_problem_prepare_forecasts(problem);
        for (int game = 0; game < 150; game++) {
            int numbered = notebook->precedents.block_count;

            covered += check_precedents(&notebook->precedents, problem, &random, i < 40 ? 8 : 200);
            forgotten += notebook->precedents.block_count < numbered;
        }
        free(notebook);
    }
    g_assert_cmpint(covered, >, 2000);
    g_assert_cmpint(forgotten, >, 0);
}

static CsSketch sketch_of(const CsBoard *board, uint64_t max_nodes, size_t max_bytes)
{
    CsSketch sketch = { 0 };

    cs_sketch_refine(&sketch, board, max_nodes, max_bytes, CS_NEVER_STOP);
    return sketch;
}

/* These are small enough for the oracle to play out in full. */
static void test_sketch_settles_small_boards(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 3 };
    int refined = 0;
    int impossible = 0;

    for (int i = 0; i < 3000; i++) {
        CsBoard board = small_board(&random, 7);
        int answer = cs_oracle_solve(&board, CS_MAX_THROWS).throws;
        CsSketch sketch = sketch_of(&board, 1 << 20, 1 << 20);

        g_assert_true(sketch.finished);
        g_assert_cmpint(sketch.impossible, ==, answer < 0);
        g_assert_true(answer < 0 || sketch.lower_bound == answer);
        g_assert_cmpint(sketch.path.length, ==, MAX(answer, 0));
        g_assert_true(answer < 0 || cs_path_solves(&sketch.path, &board));
        refined += sketch.tracked_count > 0;
        impossible += sketch.impossible && forecast(solver, &board, 50) <= 50;
    }
    g_assert_cmpint(refined, >, 50);
    g_assert_cmpint(impossible, >, 5);
}

/* With more than one word of blocks, and out of work or memory at any point. */
static void test_unfinished_sketch_is_a_lower_bound(void)
{
    CsRandom random = { 4 };
    int unfinished = 0;

    for (int i = 0; i < 1000; i++) {
        CsBoard board = small_board(&random, 24);
        int answer = cs_oracle_solve(&board, LIMIT).throws;
        CsSketch sketch = sketch_of(&board, i % 2 ? 10 * i : 20000, i % 2 ? 1 << 20 : 200 * i);

        g_assert_true(answer < 0 || (!sketch.impossible && sketch.lower_bound <= answer));
        unfinished += !sketch.finished && sketch.lower_bound > 3;
    }
    g_assert_cmpint(unfinished, >, 50);
}

static void test_rings_are_proven_impossible(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsBoard board = cs_test_board("################/#..............#/#....S.........#/"
                                  "#..##########..#/#..#........#..#/#..#........#..#/"
                                  "#..#..####..#..#/#..#..#..#..#..#/#..#..#..#..#..#/"
                                  "#..#..####..#..#/#..#........#..#/#..#........#..#/"
                                  "#..##########..#/#.......G......#/#..............#/"
                                  "################");
    CsSolveResult result = cs_solver_try_solve(solver, &board, 255, 2000000, CS_NEVER_STOP);

    g_assert_cmpint(forecast(solver, &board, 50), <, 50);
    g_assert_cmpint(result.status, ==, CS_SOLVE_UNSOLVABLE);
    g_assert_true(result.impossible);
}

/* Everything together, against the search with its first bounds alone. */
static void test_hard_walled_boards(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    g_autoptr(CsSolver) crew = cs_solver_new(3, 0);
    CsRandom random = { 5 };

    for (int checked = 0; checked < CS_SWEEP(12);) {
        CsBoard board = cs_test_walled_board(&random, 30);
        CsSolveResult result = cs_solver_try_solve(solver, &board, 24, 400000, CS_NEVER_STOP);
        bool solved = result.status == CS_SOLVE_SOLVED;
        CsPass plain = { .throws = result.lower_bound - 1, .wanted = 1, .max_nodes = 2000000 };

        if (result.nodes < 20000 || result.status == CS_SOLVE_STOPPED)
            continue;
        cs_search(cs_solver_prepare(solver, &board, 24), &plain);
        g_assert_cmpint(plain.found, ==, 0);
        g_assert_true(!solved || cs_path_solves(&result.path, &board));
        CsSolveResult shared = cs_test_solve(crew, &board, 24);

        cs_assert_same_path(&shared.path, &result.path);
        checked += solved && !plain.out_of_nodes;
    }
}

static void test_beams_by_cell_find_what_the_nearest_misses(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 6 };
    int better[] = { [CS_BEAM_RAREST] = 0, [CS_BEAM_DEEPEST] = 0 };

    for (int i = 0; i < 150; i++) {
        CsBoard board = cs_test_walled_board(&random, 24);
        const CsProblem *problem = cs_solver_prepare(solver, &board, 30);
        CsPath nearest = { .length = 31 };

        cs_beam_search(problem, CS_BEAM_NEAREST, 64, 30, &nearest, CS_NEVER_STOP);
        for (CsBeamKind kind = CS_BEAM_RAREST; kind <= CS_BEAM_DEEPEST; kind++) {
            CsPath path;

            if (cs_beam_search(problem, kind, 64, nearest.length - 1, &path, CS_NEVER_STOP)) {
                g_assert_true(cs_path_solves(&path, &board));
                better[kind]++;
            }
        }
    }
    g_assert_cmpint(better[CS_BEAM_RAREST], >, 0);
    g_assert_cmpint(better[CS_BEAM_DEEPEST], >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/walls/forecast-is-a-lower-bound", test_forecast_is_a_lower_bound);
    g_test_add_func("/walls/forecasts-hide-no-solution", test_forecasts_hide_no_solution);
    g_test_add_func("/walls/precedents-rule-out-only-the-hopeless",
                    test_precedents_rule_out_only_the_hopeless);
    g_test_add_func("/walls/sketch-settles-small-boards", test_sketch_settles_small_boards);
    g_test_add_func("/walls/unfinished-sketch-is-a-lower-bound",
                    test_unfinished_sketch_is_a_lower_bound);
    g_test_add_func("/walls/rings-are-proven-impossible", test_rings_are_proven_impossible);
    g_test_add_func("/walls/hard-walled-boards", test_hard_walled_boards);
    g_test_add_func("/walls/beams-by-cell-find-what-the-nearest-misses",
                    test_beams_by_cell_find_what_the_nearest_misses);
    return g_test_run();
}
