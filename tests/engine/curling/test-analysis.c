#include "engine/curling/analysis.h"
#include "engine/curling/bits.h"
#include "engine/curling/difficulty.h"
#include "engine/curling/survey.h"
#include "engine/curling/tidy.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"

static void check_cell(const CsBoard *board, int limit, CsPoint point, int toggle, int goal)
{
    CsCell cell = cs_board_get(board, point);
    CsBoard toggled = *board;
    CsBoard moved = *board;

    cs_board_set(&toggled, point, cell == CS_CELL_BLOCK ? CS_CELL_ICE : CS_CELL_BLOCK);
    cs_board_set(&moved, point, CS_CELL_GOAL);
    if (cell == CS_CELL_START || cell == CS_CELL_GOAL)
        g_assert_cmpint(toggle, ==, CS_ANSWER_NOT_APPLICABLE);
    else
        g_assert_cmpint(toggle, ==, cs_oracle_solve(&toggled, limit).throws);
    if (cell == CS_CELL_START || cell == CS_CELL_BLOCK)
        g_assert_cmpint(goal, ==, CS_ANSWER_NOT_APPLICABLE);
    else
        g_assert_cmpint(goal, ==, cs_oracle_solve(&moved, limit).throws);
}

static void check_grids(CsSolver *solver, const CsBoard *board, int limit)
{
    const CsGridProgress silent = { 0 };
    CsAnswerGrid toggles;
    CsAnswerGrid goals;

    g_assert_true(cs_analyze_toggles(solver, board, limit, &toggles, CS_NEVER_STOP, silent));
    g_assert_true(cs_analyze_goals(solver, board, limit, &goals, CS_NEVER_STOP, silent));
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++)
            check_cell(board, limit, (CsPoint){ x, y }, toggles.cells[y][x], goals.cells[y][x]);
    }
}

static void test_grids(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 1 };

    for (int i = 0; i < 1000; i++) {
        CsBoard board = cs_test_random_board(&random, 14);

        check_grids(solver, &board, 1 + i % 10);
    }
}

static void test_grids_too_rich_to_survey(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 2 };
    CsAnswerGrid grid;

    for (int checked = 0; checked < 10;) {
        CsBoard board = cs_test_scatter(&random, 8, 8, 55);

        if (!cs_survey_toggles(solver, &board, 13, &grid, CS_NEVER_STOP)) {
            check_grids(solver, &board, 14);
            checked++;
        }
    }
}

typedef struct {
    const CsAnswerGrid *final;
    int side;
    atomic_int polls;
    int most_known;
} Watcher;

static void watch(const CsAnswerGrid *so_far, void *data)
{
    Watcher *watcher = data;
    int known = 0;

    for (int i = 0; i < watcher->side * watcher->side; i++) {
        int x = i % watcher->side;
        int y = i / watcher->side;

        if (so_far->cells[y][x] != CS_ANSWER_PENDING) {
            g_assert_cmpint(so_far->cells[y][x], ==, watcher->final->cells[y][x]);
            known++;
        }
    }
    g_assert_cmpint(known, >=, watcher->most_known);
    watcher->most_known = known;
}

static void test_results_arrive_until_stopped(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsBoard board = cs_test_scatter(&(CsRandom){ 1 }, 20, 20, 40);
    CsAnswerGrid final;
    CsAnswerGrid grid;
    Watcher watcher = { .final = &final, .side = 20, .polls = 100 };

    g_assert_true(
        cs_analyze_goals(solver, &board, 20, &final, CS_NEVER_STOP, (CsGridProgress){ 0 }));
    g_assert_false(cs_analyze_goals(solver, &board, 20, &grid, cs_test_stop_after(&watcher.polls),
                                    (CsGridProgress){ watch, &watcher }));
    g_assert_cmpint(watcher.most_known, >, cs_board_count_blocks(&board) + 1);
    g_assert_cmpint(watcher.most_known, <, 400);
}

static bool answers_match(const CsBoard *board, CsOracleAnswer expected)
{
    CsOracleAnswer answer = cs_oracle_solve(board, CS_DEFAULT_LIMIT);

    return answer.throws == expected.throws && answer.solutions == expected.solutions;
}

/* Returns how much there is. */
static int check_clutter(CsSolver *solver, const CsBoard *board)
{
    CsOracleAnswer answer = cs_oracle_solve(board, CS_DEFAULT_LIMIT);
    CsClutter clutter;
    int count = 0;

    g_assert_true(cs_clutter_find(solver, board, CS_DEFAULT_LIMIT, &clutter, CS_NEVER_STOP));
    for (int i = 0; i < board->width * board->height; i++) {
        CsPoint point = { i % board->width, i / board->width };
        bool expected = answer.throws > 0 && cs_board_has_block(board, point);
        CsBoard without = *board;

        cs_board_set(&without, point, CS_CELL_ICE);
        expected = expected && answers_match(&without, answer);
        g_assert_cmpint(clutter.rows[point.y] >> point.x & 1, ==, expected);
        count += expected;
    }
    g_assert_cmpint(clutter.count, ==, count);
    return count;
}

static void test_tidy(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 3 };

    for (int i = 0; i < 400; i++) {
        CsBoard board = cs_test_random_board(&random, 10);
        CsBoard tidied = board;
        int removed = cs_clutter_remove(solver, &tidied, CS_DEFAULT_LIMIT, CS_NEVER_STOP);

        g_assert_cmpint(removed > 0, ==, check_clutter(solver, &board) > 0);
        g_assert_cmpint(removed, ==,
                        cs_board_count_blocks(&board) - cs_board_count_blocks(&tidied));
        g_assert_true(answers_match(&tidied, cs_oracle_solve(&board, CS_DEFAULT_LIMIT)));
        g_assert_cmpint(check_clutter(solver, &tidied), ==, 0);
    }
}

static void test_stopped_tidy_changes_nothing(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    const CsBoard original = cs_test_board("S.G/###/###");
    CsBoard board = original;
    atomic_int polls = 3;

    g_assert_cmpint(cs_clutter_remove(solver, &board, 10, cs_test_stop_after(&polls)), ==,
                    CS_COUNT_STOPPED);
    g_assert_true(cs_board_equal(&board, &original));
}

static int rate(const char *rows)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsBoard board = cs_test_board(rows);
    int throws = cs_test_solve(solver, &board, CS_MAX_THROWS).path.length;

    g_assert_cmpint(throws, >, 0);
    return cs_difficulty_rate(solver, &board, throws, CS_NEVER_STOP);
}

static void test_difficulty(void)
{
    g_assert_cmpint(rate("SG"), ==, 0);
    /* Long corridors, with and without walls to throw at. */
    g_assert_cmpint(rate("S.########################G"), ==, 0);
    g_assert_cmpint(
        rate("########################/###S.##################G/########################"), ==, 0);
    /* One obvious choice between two is a quarter of 100 points, where 1,400 rate 50. */
    g_assert_cmpint(rate("#.S.#/..#../.G..."), ==, 2);
    g_assert_cmpint(rate("##.G##.#/.#..#.#./.#.#..##/.#....##/#.####.#/####.#.#/#..#..S#/....##.#"),
                    >, 40);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/analysis/grids", test_grids);
    g_test_add_func("/analysis/grids-too-rich-to-survey", test_grids_too_rich_to_survey);
    g_test_add_func("/analysis/results-arrive-until-stopped", test_results_arrive_until_stopped);
    g_test_add_func("/analysis/tidy", test_tidy);
    g_test_add_func("/analysis/stopped-tidy-changes-nothing", test_stopped_tidy_changes_nothing);
    g_test_add_func("/analysis/difficulty", test_difficulty);
    return g_test_run();
}
