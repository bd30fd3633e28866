#include "engine/curling/bits.h"
#include "engine/curling/difficulty.h"
#include "engine/curling/generator.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"

#define SILENT ((CsGenerateProgress){ 0 })

static CsBoard generate(CsSolver *solver, CsOrder order)
{
    CsBoard board;

    g_assert_cmpint(cs_generate(solver, order, &board, CS_NEVER_STOP, SILENT), ==,
                    CS_GENERATE_DONE);
    g_assert_cmpint(board.width, ==, order.width);
    g_assert_cmpint(board.height, ==, order.height);
    return board;
}

static void test_meets_orders(void)
{
    static const CsOrder orders[] = {
        { 2, 1, 1, true, 0 },    { 1, 12, 6, true, 0 },   { 4, 4, 5, true, 0 },
        { 8, 8, 10, true, 0 },   { 7, 9, 14, true, 0 },   { 20, 20, 10, true, 0 },
        { 20, 20, 2, false, 0 }, { 12, 5, 11, false, 0 }, { 64, 64, 7, true, 0 },
    };
    g_autoptr(CsSolver) solver = cs_test_solver();

    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        for (CsOrder order = orders[i]; order.seed < 4; order.seed++) {
            CsBoard board = generate(solver, order);
            CsOracleAnswer answer = cs_oracle_solve(&board, order.throws);

            g_assert_cmpint(answer.throws, ==, order.throws);
            g_assert_true(answer.solutions == 1 || !order.unique);
        }
    }
}

static void test_seed_decides(void)
{
    g_autoptr(CsSolver) used = cs_test_solver();
    CsBoard previous = generate(used, (CsOrder){ 10, 10, 12, true, 0 });

    for (CsOrder order = { 10, 10, 12, true, 1 }; order.seed < 10; order.seed++) {
        g_autoptr(CsSolver) fresh = cs_solver_new(3, 0);
        CsBoard board = generate(used, order);
        CsBoard again = generate(fresh, order);
        int differing_rows = 0;

        g_assert_true(cs_board_equal(&board, &again));
        g_assert_cmpint(cs_difficulty_rate(used, &board, order.throws, CS_NEVER_STOP), >=, 25);
        CsPath path = cs_test_solve(used, &board, order.throws).path;

        g_assert_cmpint(cs_difficulty_of_path(&board, &path), ==,
                        cs_difficulty_rate(used, &board, order.throws, CS_NEVER_STOP));
        for (int y = 0; y < board.height; y++)
            differing_rows += board.blocks[y] != previous.blocks[y];
        g_assert_cmpint(differing_rows, >, board.height / 2);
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
    CsBoard board = original;
    atomic_int polls = 200;
    double fraction = 0;

    g_assert_cmpint(
        cs_generate(solver, (CsOrder){ 3, 3, 50, false, 0 }, &board, CS_NEVER_STOP, SILENT), ==,
        CS_GENERATE_IMPOSSIBLE);
    g_assert_cmpint(
        cs_generate(solver, (CsOrder){ 2, 2, 2, false, 0 }, &board, CS_NEVER_STOP, SILENT), ==,
        CS_GENERATE_GAVE_UP);
    g_assert_cmpint(cs_generate(solver, (CsOrder){ 8, 8, 60, true, 0 }, &board,
                                cs_test_stop_after(&polls),
                                (CsGenerateProgress){ watch_fraction, &fraction }),
                    ==, CS_GENERATE_STOPPED);
    g_assert_cmpfloat(fraction, >, 0);
    g_assert_true(cs_board_equal(&board, &original));
}

static void assert_few_changes_within(const CsBoard *before, const CsBoard *after, CsRect area)
{
    int changes = 0;

    for (int i = 0; i < before->width * before->height; i++) {
        CsPoint point = { i % before->width, i / before->width };

        if (cs_board_get(before, point) != cs_board_get(after, point)) {
            g_assert_true(cs_rect_contains(area, point));
            g_assert_true(cs_board_can_toggle(before, point));
            changes++;
        }
    }
    g_assert_cmpint(changes, >, 0);
    g_assert_cmpint(changes, <=, 16);
}

static void test_make_harder(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();

    for (int seed = 0; seed < 10; seed++) {
        CsBoard before = generate(solver, (CsOrder){ 9, 9, 6, true, seed });
        CsRect area = seed % 2 ? cs_board_bounds(&before) : (CsRect){ 1, 2, 20, 6 };
        CsBoard after = before;
        int throws = 0;

        g_assert_cmpint(cs_make_harder(solver, &after, area, seed, &throws, CS_NEVER_STOP, SILENT),
                        ==, CS_GENERATE_DONE);
        CsOracleAnswer answer = cs_oracle_solve(&after, throws);

        g_assert_cmpint(throws, >, 6);
        g_assert_cmpint(answer.throws, ==, throws);
        g_assert_cmpint(answer.solutions, ==, 1);
        assert_few_changes_within(&before, &after, area);
    }
}

static void test_harder_is_not_a_tunnel(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsBoard board = cs_test_board("......../......../......../.S....G./......../......../........");
    int rating = 0;

    for (int seed = 0; seed < 3; seed++) {
        int throws = 0;

        g_assert_cmpint(cs_make_harder(solver, &board, cs_board_bounds(&board), seed, &throws,
                                       CS_NEVER_STOP, SILENT),
                        ==, CS_GENERATE_DONE);
        int harder = cs_difficulty_rate(solver, &board, throws, CS_NEVER_STOP);

        g_assert_cmpint(harder, >, rating);
        rating = harder;
    }
    g_assert_cmpint(rating, >=, 20);
}

static void test_make_unique(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 1 };

    for (int done = 0; done < 20;) {
        CsBoard before = cs_test_scatter(&random, 14, 14, 35);
        CsOracleAnswer old = cs_oracle_solve(&before, 9);
        CsRect area = done % 2 ? cs_board_bounds(&before) : (CsRect){ 1, 1, 12, 12 };
        CsBoard after = before;

        if (old.solutions < 3)
            continue;
        g_assert_cmpint(cs_make_unique(solver, &after, area, done++, CS_NEVER_STOP, SILENT), ==,
                        CS_GENERATE_DONE);
        g_assert_cmpint(cs_oracle_solve(&after, 9).throws, ==, old.throws);
        g_assert_cmpint(cs_oracle_solve(&after, 9).solutions, ==, 1);
        assert_few_changes_within(&before, &after, area);
    }
}

static void test_unmet_changes(void)
{
    static const struct {
        const char *rows;
        CsRect area;
        int polls;
        CsGenerateStatus status;
    } cases[] = {
        { "S#G", { 0, 0, 3, 1 }, G_MAXINT, CS_GENERATE_IMPOSSIBLE },
        { "SG./...", { 0, 0, 3, 2 }, G_MAXINT, CS_GENERATE_GAVE_UP },
        { "S...G/.....", { 0, 1, 5, 1 }, G_MAXINT, CS_GENERATE_GAVE_UP },
        { "S...G", { 9, 9, 2, 2 }, G_MAXINT, CS_GENERATE_GAVE_UP },
        { "S...G", { 0, 0, 5, 1 }, 1, CS_GENERATE_STOPPED },
    };
    g_autoptr(CsSolver) solver = cs_test_solver();

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const CsBoard original = cs_test_board(cases[i].rows);
        CsBoard board = original;
        atomic_int polls = cases[i].polls;
        int throws = 0;

        g_assert_cmpint(cs_make_harder(solver, &board, cases[i].area, 0, &throws,
                                       cs_test_stop_after(&polls), SILENT),
                        ==, cases[i].status);
        g_assert_true(cs_board_equal(&board, &original));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/generator/meets-orders", test_meets_orders);
    g_test_add_func("/generator/seed-decides", test_seed_decides);
    g_test_add_func("/generator/unmet-orders", test_unmet_orders);
    g_test_add_func("/generator/make-harder", test_make_harder);
    g_test_add_func("/generator/harder-is-not-a-tunnel", test_harder_is_not_a_tunnel);
    g_test_add_func("/generator/make-unique", test_make_unique);
    g_test_add_func("/generator/unmet-changes", test_unmet_changes);
    return g_test_run();
}
