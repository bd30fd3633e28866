#include "engine/curling/analysis/analysis.h"
#include "engine/curling/analysis/survey.h"
#include "engine/curling/rules/bits.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"

#define WITHIN(throws) (&(CsGridQuestion){ .limit = (throws) })

/* The oracle doesn't tell "none within the limit" from "none". */
static int as_oracle(int answer)
{
    return answer == CS_ANSWER_BEYOND ? CS_ANSWER_NONE : answer;
}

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

    g_assert_true(
        cs_analyze_toggles(solver, board, WITHIN(limit), &toggles, CS_NEVER_STOP, silent));
    g_assert_true(cs_analyze_goals(solver, board, WITHIN(limit), &goals, CS_NEVER_STOP, silent));
    g_assert_cmpint(as_oracle(toggles.unchanged), ==, cs_oracle_solve(board, limit).throws);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++)
            check_cell(board, limit, (CsPoint){ x, y }, as_oracle(toggles.cells[y][x]),
                       as_oracle(goals.cells[y][x]));
    }
}

static void test_grids(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 1 };

    for (int i = 0; i < 1000; i++) {
        CsBoard board =
            i % 7 < 2 ? cs_test_walled_board(&random, 14) : cs_test_random_board(&random, 14);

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
        cs_analyze_goals(solver, &board, WITHIN(20), &final, CS_NEVER_STOP, (CsGridProgress){ 0 }));
    g_assert_false(cs_analyze_goals(solver, &board, WITHIN(20), &grid,
                                    cs_test_stop_after(&watcher.polls),
                                    (CsGridProgress){ .report = watch, .data = &watcher }));
    g_assert_cmpint(watcher.most_known, >, cs_board_count_blocks(&board) + 1);
    g_assert_cmpint(watcher.most_known, <, 400);
}

typedef struct {
    CsPoint focus;
    CsAnswerGrid last;
    CsPoint order[CS_MAX_CELLS];
    int count; /* -1 before the first report */
    int wanted;
} Arrivals;

static void note_arrivals(const CsAnswerGrid *so_far, void *data)
{
    Arrivals *arrivals = data;

    for (int cell = 0; arrivals->count >= 0 && cell < CS_MAX_CELLS; cell++) {
        CsPoint point = cs_cell_point(cell);

        if (so_far->cells[point.y][point.x] != arrivals->last.cells[point.y][point.x])
            arrivals->order[arrivals->count++] = point;
    }
    arrivals->count = MAX(arrivals->count, 0);
    arrivals->last = *so_far;
}

/* It moves to the other corner after twenty cells. */
static CsPoint moving_focus(void *data)
{
    Arrivals *arrivals = data;

    return arrivals->count < 20 ? arrivals->focus : (CsPoint){ 2, 2 };
}

static bool has_enough(void *data)
{
    Arrivals *arrivals = data;

    return arrivals->count >= arrivals->wanted;
}

static void test_nearest_the_focus_first(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    g_autofree Arrivals *arrivals = g_new(Arrivals, 1);
    CsBoard board = cs_test_scatter(&(CsRandom){ 1 }, 20, 20, 40);
    CsAnswerGrid grid = { 0 };

    *arrivals = (Arrivals){ .focus = { 16, 15 }, .count = -1, .wanted = 40 };
    cs_analyze_goals(solver, &board, WITHIN(20), &grid, (CsStop){ has_enough, arrivals },
                     (CsGridProgress){ note_arrivals, moving_focus, arrivals });
    g_assert_cmpint(arrivals->count, ==, 40);
    for (int i = 0; i < 40; i++) {
        CsPoint focus = i < 20 ? arrivals->focus : (CsPoint){ 2, 2 };
        int distance = cs_point_distance(arrivals->order[i], focus);

        g_assert_cmpint(distance, <=, 6);
        g_assert_true(i % 20 == 0 || distance >= cs_point_distance(arrivals->order[i - 1], focus));
    }
}

/* The board itself takes many millions of positions, and so do most of its changes. */
static void test_hard_cells_hold_up_no_others(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    g_autofree Arrivals *arrivals = g_new(Arrivals, 1);
    CsBoard board = cs_test_scatter(&(CsRandom){ 1838 }, 20, 20, 15);
    CsAnswerGrid grid = { 0 };

    *arrivals = (Arrivals){ .count = -1, .wanted = 20 };
    g_assert_false(cs_analyze_toggles(solver, &board, WITHIN(40), &grid,
                                      (CsStop){ has_enough, arrivals },
                                      (CsGridProgress){ note_arrivals, NULL, arrivals }));
    g_assert_cmpint(grid.unchanged, ==, CS_ANSWER_PENDING);
    g_assert_cmpint(arrivals->count, ==, 20);
    for (int i = 0; i < 20; i++) {
        CsPoint point = arrivals->order[i];
        CsBoard changed = board;

        cs_board_toggle(&changed, point);
        g_assert_cmpint(MAX(grid.cells[point.y][point.x], 0), ==,
                        cs_test_solve(solver, &changed, 40).path.length);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/analysis/grids", test_grids);
    g_test_add_func("/analysis/grids-too-rich-to-survey", test_grids_too_rich_to_survey);
    g_test_add_func("/analysis/results-arrive-until-stopped", test_results_arrive_until_stopped);
    g_test_add_func("/analysis/nearest-the-focus-first", test_nearest_the_focus_first);
    g_test_add_func("/analysis/hard-cells-hold-up-no-others", test_hard_cells_hold_up_no_others);
    return g_test_run();
}
