#include "engine/curling/analysis/difficulty.h"
#include "engine/curling/making/graded.h"
#include "engine/curling/rules/bits.h"
#include "engine/curling/rules/edit.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"

#define SILENT ((CsGenerateProgress){ 0 })

static CsOrder order_of(int width, int height, int throws, bool unique)
{
    return (CsOrder){ width, height, { throws, throws }, CS_ANY_DIFFICULTY, .unique = unique };
}

static CsCandidate generate(CsSolver *solver, CsOrder order)
{
    CsCandidate puzzle;

    g_assert_cmpint(cs_generate(solver, order, &puzzle, CS_NEVER_STOP, SILENT), ==,
                    CS_GENERATE_DONE);
    g_assert_cmpint(puzzle.board.width, ==, order.width);
    g_assert_cmpint(puzzle.board.height, ==, order.height);
    return puzzle;
}

static void test_meets_orders(void)
{
    const CsOrder orders[] = {
        order_of(2, 1, 1, true),    order_of(1, 12, 6, true),   order_of(4, 4, 5, true),
        order_of(8, 8, 10, true),   order_of(7, 9, 14, true),   order_of(20, 20, 10, true),
        order_of(20, 20, 2, false), order_of(12, 5, 11, false), order_of(64, 64, 7, true),
    };
    g_autoptr(CsSolver) solver = cs_test_solver();

    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        for (CsOrder order = orders[i]; order.seed < 2; order.seed++) {
            CsCandidate puzzle = generate(solver, order);
            CsOracleAnswer answer = cs_oracle_solve(&puzzle.board, order.throws.max);

            g_assert_cmpint(answer.throws, ==, order.throws.max);
            g_assert_cmpint(answer.solutions, ==, puzzle.solutions);
            g_assert_true(answer.solutions == 1 || !order.unique);
            g_assert_true(cs_path_solves(&puzzle.path, &puzzle.board));
        }
    }
}

/* Too long for the plain search, so the solver has to vouch for them. */
static void test_meets_long_orders(void)
{
    CsOrder orders[] = { order_of(64, 64, 120, true), order_of(20, 20, 20, true) };
    g_autoptr(CsSolver) solver = cs_test_solver();

    orders[1].symmetry = CS_SYMMETRY_TURN;
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        CsBoard board = generate(solver, orders[i]).board;
        CsBoard turned = cs_board_transform(&board, CS_MIRROR_HORIZONTALLY);
        int throws = cs_test_solve(solver, &board, orders[i].throws.max).path.length;

        turned = cs_board_transform(&turned, CS_MIRROR_VERTICALLY);
        g_assert_cmpint(throws, ==, orders[i].throws.max);
        g_assert_cmpint(cs_solver_count(solver, &board, throws, NULL, 0, CS_NEVER_STOP), ==, 1);
        g_assert_cmpint(cs_board_count_changed_blocks(&board, &turned) == 0, ==,
                        orders[i].symmetry == CS_SYMMETRY_TURN);
    }
}

static void test_meets_difficulties(void)
{
    static const CsRange ranges[] = { { 0, 0 }, { 5, 15 }, { 33, 33 }, { 55, 100 } };
    g_autoptr(CsSolver) solver = cs_test_solver();

    for (size_t i = 0; i < G_N_ELEMENTS(ranges); i++) {
        CsOrder order = { 8, 8, { 3, 12 }, ranges[i], .seed = i };
        CsCandidate puzzle = generate(solver, order);
        int rating = cs_test_rate(solver, &puzzle.board, puzzle.path.length);

        g_assert_cmpint(rating, ==, puzzle.difficulty);
        g_assert_cmpint(rating, >=, ranges[i].min);
        g_assert_cmpint(rating, <=, ranges[i].max);
    }
}

static void test_meets_grades(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();

    for (int seed = 0; seed < 2 * CS_GRADE_COUNT; seed++) {
        CsGrade grade = seed % CS_GRADE_COUNT;
        CsCandidate puzzle;

        g_assert_true(cs_generate_graded(solver, grade, seed, &puzzle, CS_NEVER_STOP));
        CsOracleAnswer answer = cs_oracle_solve(&puzzle.board, 12);
        int rating = cs_test_rate(solver, &puzzle.board, answer.throws);

        g_assert_cmpint(answer.solutions, ==, 1);
        g_assert_cmpint(cs_grade_of(rating), ==, grade);
    }
}

static bool digs(const CsPath *path)
{
    for (int i = 2; i < path->length; i++) {
        if (path->directions[i] == path->directions[i - 1] &&
            path->directions[i] == path->directions[i - 2])
            return true;
    }
    return false;
}

static void test_prefers_ideas(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    int digging = 0;
    int clearing = 0;

    for (int seed = 0; seed < 30; seed++) {
        CsOrder order = order_of(9, 8, 9, seed % 2);

        order.seed = seed;
        CsCandidate puzzle = generate(solver, order);

        digging += digs(&puzzle.path);
        clearing += puzzle.ideas[CS_IDEA_CLEARING] > 0;
    }
    g_assert_cmpint(digging, <=, 2);
    g_assert_cmpint(clearing, >=, 22);
}

static void test_seed_decides(void)
{
    g_autoptr(CsSolver) used = cs_test_solver();
    CsOrder order = order_of(10, 10, 12, true);
    CsBoard previous = generate(used, order).board;

    while (++order.seed < 5) {
        g_autoptr(CsSolver) fresh = cs_solver_new(3, 0);
        CsBoard board = generate(used, order).board;
        CsBoard again = generate(fresh, order).board;

        g_assert_true(cs_board_equal(&board, &again));
        g_assert_cmpint(cs_board_count_changed_blocks(&board, &previous), >, board.height);
        previous = board;
    }
}

static void watch_fraction(double fraction, void *data)
{
    double *last = data;

    g_assert_cmpfloat(fraction, >, *last);
    g_assert_cmpfloat(fraction, <=, 1);
    *last = fraction;
}

static void test_unmet_orders(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    const CsBoard original = cs_test_board("SG");
    CsCandidate puzzle = { .board = original };
    atomic_int polls = 200;
    double fraction = 0;

    g_assert_cmpint(cs_generate(solver, order_of(3, 3, 50, false), &puzzle, CS_NEVER_STOP, SILENT),
                    ==, CS_GENERATE_IMPOSSIBLE);
    g_assert_cmpint(cs_generate(solver, order_of(2, 2, 2, false), &puzzle, CS_NEVER_STOP, SILENT),
                    ==, CS_GENERATE_GAVE_UP);
    g_assert_cmpint(cs_generate(solver, order_of(8, 8, 60, true), &puzzle,
                                cs_test_stop_after(&polls),
                                (CsGenerateProgress){ watch_fraction, &fraction }),
                    ==, CS_GENERATE_STOPPED);
    g_assert_cmpfloat(fraction, >, 0);
    g_assert_true(cs_board_equal(&puzzle.board, &original));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generator/meets-orders", test_meets_orders);
    g_test_add_func("/generator/seed-decides", test_seed_decides);
    g_test_add_func("/generator/unmet-orders", test_unmet_orders);
    g_test_add_func("/generator/meets-long-orders", test_meets_long_orders);
    g_test_add_func("/generator/meets-difficulties", test_meets_difficulties);
    g_test_add_func("/generator/meets-grades", test_meets_grades);
    g_test_add_func("/generator/prefers-ideas", test_prefers_ideas);
    return g_test_run();
}
