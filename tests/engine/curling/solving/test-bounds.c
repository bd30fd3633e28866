/* No lower bound may exceed the oracle's answer. */
#include "engine/curling/solving/position.h"
#include "engine/curling/solving/reach.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"
#include "support/sweep.h"

enum {
    LIMIT = 9,
};

static void compute(CsBounds *bounds, const CsBoard *board, int limit, bool within_reach)
{
    CsReach reach;

    cs_reach_compute(&reach, board);
    CS_FOR_PATH(cs_vectors_best(), cs_bounds_compute)
    (bounds, board, limit, within_reach ? &reach : NULL);
}

static void test_from_start(void)
{
    g_autofree CsBounds *bounds = g_new(CsBounds, 1);
    CsRandom random = { 1 };
    int solvable = 0;
    int exact = 0;

    for (int i = 0; i < CS_SWEEP(10000); i++) {
        CsBoard board = cs_test_random_board(&random, 16);
        int answer = cs_oracle_solve(&board, LIMIT).throws;

        compute(bounds, &board, LIMIT, i % 2);
        g_assert_true(answer < 0 || bounds->from_start <= answer);
        solvable += answer > 0;
        exact += bounds->from_start == answer;
    }
    /* A bound of zero would be safe too. */
    g_assert_cmpint(exact, >, solvable * 3 / 4);
}

/* Plays at random, so that the bounds meet positions with gaps all over. Returns their number. */
static int check_along_a_game(CsBoard board, CsRandom *random, CsBounds *bounds)
{
    CsPosition position = cs_position_at_start(&board);
    CsObstacles obstacles;
    int checked = 0;

    compute(bounds, &board, CS_MAX_THROWS, cs_random_below(random, 2));
    cs_obstacles_init(&obstacles, &board);
    for (int i = 0; i < 20; i++) {
        CsDirection direction = cs_random_below(random, CS_DIRECTION_COUNT);
        CsThrowOutcome outcome = cs_board_throw(&board, direction).outcome;
        CsMove move = { 0 };
        bool playable = cs_position_throw(position, &obstacles, bounds, direction, &move);

        g_assert_cmpint(playable, ==, outcome == CS_THROW_HIT || outcome == CS_THROW_GOAL);
        g_assert_cmpint(playable && move.needs == 0, ==, outcome == CS_THROW_GOAL);
        if (outcome != CS_THROW_HIT)
            continue;
        int answer = cs_oracle_solve(&board, LIMIT).throws;

        g_assert_cmpint(move.next.stone, ==, cs_cell_at(board.start));
        g_assert_true(answer < 0 || move.needs <= answer);
        checked += answer > 0;
        position = move.next;
        cs_obstacles_toggle(&obstacles, move.block);
    }
    return checked;
}

static void test_in_mid_game(void)
{
    g_autofree CsBounds *bounds = g_new(CsBounds, 1);
    CsRandom random = { 2 };
    int checked = 0;

    for (int i = 0; i < 3000; i++)
        checked += check_along_a_game(cs_test_random_board(&random, 12), &random, bounds);
    g_assert_cmpint(checked, >, 3000);
}

static void test_reach(void)
{
    g_autofree CsBounds *bounds = g_new(CsBounds, 1);
    CsRandom random = { 3 };
    int impossible = 0;
    int proven = 0;

    for (int i = 0; i < 10000; i++) {
        CsBoard board = cs_test_random_board(&random, 7);
        bool solvable = cs_oracle_solve(&board, CS_MAX_THROWS).throws > 0;
        compute(bounds, &board, CS_MAX_THROWS, true);
        bool may_be = bounds->from_start != CS_BEYOND;

        g_assert_true(bounds->exhaustive);
        g_assert_true(may_be || !solvable);
        impossible += !solvable;
        proven += !may_be;
    }
    g_assert_cmpint(proven, >, impossible * 3 / 4);
}

static void test_for_toggles(void)
{
    g_autofree CsBounds *bounds = g_new(CsBounds, 1);
    CsRandom random = { 4 };
    int long_ones = 0;
    int exact = 0;

    for (int i = 0; i < 600; i++) {
        CsBoard board = cs_test_random_board(&random, 12);
        int least = CS_BEYOND;

        CS_FOR_PATH(cs_vectors_best(), cs_bounds_compute_for_toggles)(bounds, &board, 7);
        for (int cell = 0; cell < board.width * board.height; cell++) {
            CsPoint point = { cell % board.width, cell / board.width };
            CsBoard changed = board;

            if (cs_board_can_toggle(&board, point))
                cs_board_toggle(&changed, point);
            int answer = cs_oracle_solve(&changed, 7).throws;

            least = answer > 0 ? MIN(least, answer) : least;
        }
        g_assert_cmpint(bounds->from_start, <=, least);
        long_ones += least > 2 && least < CS_BEYOND;
        exact += least > 2 && least < CS_BEYOND && bounds->from_start == least;
    }
    g_assert_cmpint(long_ones, >, 100);
    g_assert_cmpint(exact, >, long_ones / 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/bounds/from-start", test_from_start);
    g_test_add_func("/bounds/in-mid-game", test_in_mid_game);
    g_test_add_func("/bounds/reach", test_reach);
    g_test_add_func("/bounds/for-toggles", test_for_toggles);
    return g_test_run();
}
