/* Every vector path that this machine runs must give exactly what the portable one gives. */
#include "engine/curling/solving/forecast.h"
#include "engine/curling/solving/problem.h"
#include "support/curling-boards.h"

static CsBoard any_board(CsRandom *random, int index)
{
    int side = index % 3 == 0 ? CS_BOARD_MAX_SIDE : 24;

    return index % 2 ? cs_test_random_board(random, side) : cs_test_walled_board(random, side);
}

static void assert_same_bounds(const CsBounds *a, const CsBounds *b, const CsBoard *board)
{
    g_assert_cmpint(a->from_start, ==, b->from_start);
    g_assert_cmpint(a->exhaustive, ==, b->exhaustive);
    for (int y = 0; y < board->height; y++) {
        int row = cs_cell_at((CsPoint){ 0, y });

        g_assert_cmpmem(&a->through_gap[row], board->width, &b->through_gap[row], board->width);
        for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++)
            g_assert_cmpmem(&a->after_hit[direction][row], board->width,
                            &b->after_hit[direction][row], board->width);
    }
}

static void test_bounds(void)
{
    g_autofree CsBounds *expected = g_new(CsBounds, 1);
    g_autofree CsBounds *bounds = g_new(CsBounds, 1);
    CsRandom random = { 1 };

    for (int i = 0; i < 1500; i++) {
        CsBoard board = any_board(&random, i);
        int limit = i % 5 == 0 ? CS_MAX_THROWS : 1 + cs_random_below(&random, 40);
        CsReach reach;
        const CsReach *within = cs_random_below(&random, 2) ? &reach : NULL;

        cs_reach_compute(&reach, &board);
        cs_bounds_compute_portable(expected, &board, limit, within);
        for (CsVectors vectors = 0; vectors <= cs_vectors_best(); vectors++) {
            CS_FOR_PATH(vectors, cs_bounds_compute)(bounds, &board, limit, within);
            assert_same_bounds(bounds, expected, &board);
        }
        cs_bounds_compute_for_toggles_portable(expected, &board, limit);
        for (CsVectors vectors = 0; vectors <= cs_vectors_best(); vectors++) {
            CS_FOR_PATH(vectors, cs_bounds_compute_for_toggles)(bounds, &board, limit);
            assert_same_bounds(bounds, expected, &board);
        }
    }
}

/* Digging takes a throw for each block, which makes the bounds along a row count up. */
static void test_bounds_count_every_throw(void)
{
    g_autofree CsBounds *bounds = g_new(CsBounds, 1);
    CsBoard board =
        cs_test_board("G#############################################################.S");

    for (CsVectors vectors = 0; vectors <= cs_vectors_best(); vectors++) {
        for (int limit = 1; limit < 70; limit++) {
            CS_FOR_PATH(vectors, cs_bounds_compute)(bounds, &board, limit, NULL);
            for (int x = 1; x <= 61; x++) {
                g_assert_cmpint(bounds->after_hit[CS_LEFT][x], ==, x <= limit ? x : CS_BEYOND_BYTE);
                g_assert_cmpint(bounds->through_gap[x], ==, bounds->after_hit[CS_LEFT][x]);
            }
            g_assert_cmpint(bounds->from_start, ==, limit >= 62 ? 62 : CS_BEYOND);
        }
    }
}

static void test_forecast(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    const CsCells none = { 0 };
    CsRandom random = { 2 };

    for (int i = 0; i < 1500; i++) {
        CsBoard board = any_board(&random, i);
        CsProblem *problem = cs_solver_prepare(solver, &board, 30);
        CsForecast expected = { 0 };

        for (CsVectors vectors = 0; vectors <= cs_vectors_best(); vectors++) {
            problem->vectors = vectors;
            cs_problem_prepare_forecasts(problem);
            CsForecast forecast = CS_FOR_PATH(vectors, cs_forecast)(
                &problem->forecaster, &none, &none, cs_cell_at(board.start), 1 + i % 30);

            if (vectors == CS_VECTORS_PORTABLE)
                expected = forecast;
            g_assert_cmpint(forecast.outcome, ==, expected.outcome);
            g_assert_cmpint(forecast.cost, ==, expected.cost);
        }
    }
}

/* The generator counts its effort in nodes, so even those must agree. */
static void test_solver(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 3 };
    int hard = 0;

    for (int i = 0; i < 600; i++) {
        CsBoard board = any_board(&random, i);
        CsSolveResult expected = { 0 };

        for (CsVectors vectors = 0; vectors <= cs_vectors_best(); vectors++) {
            cs_solver_prepare(solver, &board, 1)->vectors = vectors;
            CsSolveResult result = cs_solver_try_solve(solver, &board, 99, 100000, CS_NEVER_STOP);

            if (vectors == CS_VECTORS_PORTABLE)
                expected = result;
            g_assert_cmpint(result.status, ==, expected.status);
            g_assert_cmpuint(result.nodes, ==, expected.nodes);
            cs_assert_same_path(&result.path, &expected.path);
        }
        hard += expected.nodes > 20000;
    }
    g_assert_cmpint(hard, >, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/vectors/bounds", test_bounds);
    g_test_add_func("/vectors/bounds-count-every-throw", test_bounds_count_every_throw);
    g_test_add_func("/vectors/forecast", test_forecast);
    g_test_add_func("/vectors/solver", test_solver);
    return g_test_run();
}
