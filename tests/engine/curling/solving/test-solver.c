#include "engine/curling/rules/bits.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"

#include <string.h>

static void test_rules(void)
{
    static const struct {
        const char *rows;
        const char *path;
    } cases[] = {
        { "SG", "R" },  { "S#G", "" },      { "S.#G", "RR" },
        { ".S#G", "" }, { "G#S.#", "RLL" }, { "S.#./..#G/##..", "DRR" },
    };
    g_autoptr(CsSolver) solver = cs_test_solver();

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        CsBoard board = cs_test_board(cases[i].rows);
        CsSolveResult result = cs_test_solve(solver, &board, CS_DEFAULT_LIMIT);
        char path[CS_MAX_THROWS + 1];

        cs_path_spell(&result.path, path);
        g_assert_cmpstr(path, ==, cases[i].path);
        g_assert_cmpint(result.impossible, ==, *path == '\0');
    }
}

/* Returns the answer. */
static int check_against_oracle(CsSolver *solver, const CsBoard *board, int limit)
{
    CsOracleAnswer expected = cs_oracle_solve(board, limit);
    CsSolveResult result = cs_test_solve(solver, board, limit);
    CsPath first;

    if (expected.throws < 0) {
        g_assert_cmpint(result.status, ==, CS_SOLVE_UNSOLVABLE);
        g_assert_cmpint(result.lower_bound, ==, limit + 1);
        g_assert_cmpint(result.path.length, ==, 0);
        return -1;
    }
    g_assert_cmpint(result.status, ==, CS_SOLVE_SOLVED);
    g_assert_cmpint(result.path.length, ==, expected.throws);
    g_assert_cmpint(result.lower_bound, ==, expected.throws);
    g_assert_false(result.impossible);
    g_assert_true(cs_path_solves(&result.path, board));
    g_assert_cmpint(cs_solver_count(solver, board, expected.throws, &first, 1, CS_NEVER_STOP), ==,
                    expected.solutions);
    cs_assert_same_path(&first, &expected.first);
    return expected.throws;
}

static void test_seeded_boards(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 1 };
    int long_ones = 0;

    for (int i = 0; i < 8000; i++) {
        CsBoard board = cs_test_random_board(&random, i % 4 == 0 ? CS_BOARD_MAX_SIDE : 14);

        long_ones += check_against_oracle(solver, &board, 1 + i % 12) >= 8;
    }
    g_assert_cmpint(long_ones, >, 100);
}

static void test_full_width(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 2 };

    for (int i = 0; i < 1000; i++) {
        CsBoard wide = cs_test_scatter(&random, CS_BOARD_MAX_SIDE, 4, 10 + i % 20);
        CsBoard tall = cs_test_scatter(&random, 4, CS_BOARD_MAX_SIDE, 10 + i % 20);

        check_against_oracle(solver, &wide, 12);
        check_against_oracle(solver, &tall, 12);
    }
}

/* These are small enough for the oracle to play out in full. */
static void test_impossible_exactly_when_it_is(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 3 };

    for (int i = 0; i < 5000; i++) {
        CsBoard board = cs_test_random_board(&random, 7);
        bool impossible = check_against_oracle(solver, &board, CS_MAX_THROWS) < 0;

        g_assert_cmpint(cs_test_solve(solver, &board, CS_MAX_THROWS).impossible, ==, impossible);
        g_assert_true(impossible || !cs_test_solve(solver, &board, 1 + i % 5).impossible);
    }
}

static void test_lists_solutions_in_order(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 4 };
    CsPath paths[5];
    int cut_short = 0;

    for (int i = 0; i < 1000; i++) {
        CsBoard board = cs_test_scatter(&random, 24, 24, 35);
        int throws = cs_test_solve(solver, &board, 20).path.length;

        if (throws == 0)
            continue;
        int count = cs_solver_count(solver, &board, throws, paths, 5, CS_NEVER_STOP);

        for (int k = 0; k < MIN(count, 5); k++) {
            g_assert_cmpint(paths[k].length, ==, throws);
            g_assert_true(cs_path_solves(&paths[k], &board));
            g_assert_true(k == 0 ||
                          memcmp(paths[k - 1].directions, paths[k].directions, throws) < 0);
        }
        cut_short += count > 5;
    }
    g_assert_cmpint(cut_short, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/rules", test_rules);
    g_test_add_func("/solver/seeded-boards", test_seeded_boards);
    g_test_add_func("/solver/full-width", test_full_width);
    g_test_add_func("/solver/impossible-exactly-when-it-is", test_impossible_exactly_when_it_is);
    g_test_add_func("/solver/lists-solutions-in-order", test_lists_solutions_in_order);
    return g_test_run();
}
