#include "engine/curling/making/candidate.h"
#include "engine/curling/making/tidy.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"

#define SILENT ((CsClutterProgress){ 0 })

static CsFreedom everywhere(const CsBoard *board, CsSymmetry symmetry)
{
    return cs_freedom_of_area(cs_board_bounds(board), symmetry);
}

static void assert_nothing_lost(CsSolver *solver, const CsBoard *before, const CsBoard *after)
{
    CsOracleAnswer old = cs_oracle_solve(before, CS_DEFAULT_LIMIT);
    CsOracleAnswer new = cs_oracle_solve(after, CS_DEFAULT_LIMIT);
    CsCandidate a;
    CsCandidate b;

    g_assert_cmpint(new.throws, ==, old.throws);
    g_assert_cmpint(new.solutions, ==, old.solutions);
    g_assert_true(cs_candidate_init(&a, solver, before, old.throws, CS_NEVER_STOP));
    g_assert_true(cs_candidate_init(&b, solver, after, old.throws, CS_NEVER_STOP));
    g_assert_cmpint(b.difficulty, >=, a.difficulty);
    for (int kind = 0; kind < CS_IDEA_KIND_COUNT; kind++)
        g_assert_cmpint(b.ideas[kind], >=, a.ideas[kind]);
}

/* Returns how much there is. */
static int check_clutter(CsSolver *solver, const CsBoard *board)
{
    CsClutter clutter;
    int count = 0;

    g_assert_true(
        cs_clutter_find(solver, board, CS_DEFAULT_LIMIT, &clutter, CS_NEVER_STOP, SILENT));
    for (int i = 0; i < board->width * board->height; i++) {
        CsPoint point = { i % board->width, i / board->width };
        CsBoard without = *board;

        if (!(clutter.rows[point.y] & cs_bit(point.x)))
            continue;
        cs_board_set(&without, point, CS_CELL_ICE);
        assert_nothing_lost(solver, board, &without);
        count++;
    }
    g_assert_cmpint(clutter.count, ==, count);
    return count;
}

static void test_loses_nothing_and_leaves_no_clutter(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 3 };
    int total = 0;

    for (int i = 0; i < 400; i++) {
        CsBoard board = cs_test_random_board(&random, 10);
        CsBoard tidied = board;
        CsFreedom freedom = everywhere(&board, CS_SYMMETRY_NONE);
        int removed = cs_clutter_remove(solver, &tidied, CS_DEFAULT_LIMIT, &freedom, CS_NEVER_STOP);

        g_assert_cmpint(removed > 0, ==, check_clutter(solver, &board) > 0);
        g_assert_cmpint(removed, ==,
                        cs_board_count_blocks(&board) - cs_board_count_blocks(&tidied));
        if (removed > 0)
            assert_nothing_lost(solver, &board, &tidied);
        g_assert_cmpint(check_clutter(solver, &tidied), ==, 0);
        total += removed;
    }
    g_assert_cmpint(total, >, 1000);
}

/* Such mazes are often too large to count to the end. */
static void test_a_long_puzzle_keeps_its_rating(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsRandom random = { 5 };

    for (int tidied = 0; tidied < 10;) {
        CsBoard board;
        CsCandidate before;
        CsCandidate after;

        cs_board_init(&board, 20, 20);
        board.start = (CsPoint){ 1, 1 };
        board.goal = (CsPoint){ 18, 18 };
        for (int i = 0; i < 20 * 20; i++) {
            if (cs_random_below(&random, 100) < 55 &&
                cs_board_can_toggle(&board, (CsPoint){ i % 20, i / 20 }))
                cs_board_toggle(&board, (CsPoint){ i % 20, i / 20 });
        }
        int throws =
            cs_solver_solve(solver, &board, 22, CS_NEVER_STOP, (CsSolveProgress){ 0 }).path.length;
        CsFreedom freedom = everywhere(&board, CS_SYMMETRY_NONE);

        if (throws < 18)
            continue;
        cs_candidate_init(&before, solver, &board, throws, CS_NEVER_STOP);
        g_assert_cmpint(cs_clutter_remove(solver, &board, 22, &freedom, CS_NEVER_STOP), >, 20);
        g_assert_cmpint(
            cs_solver_solve(solver, &board, 22, CS_NEVER_STOP, (CsSolveProgress){ 0 }).path.length,
            ==, throws);
        cs_candidate_init(&after, solver, &board, throws, CS_NEVER_STOP);
        g_assert_cmpint(after.solutions, ==, before.solutions);
        g_assert_cmpint(after.difficulty, >=, before.difficulty);
        tidied++;
    }
}

static void assert_tidies_to(const char *rows, CsFreedom freedom, const char *expected_rows)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsBoard board = cs_test_board(rows);
    CsBoard expected = cs_test_board(expected_rows);

    cs_clutter_remove(solver, &board, CS_DEFAULT_LIMIT, &freedom, CS_NEVER_STOP);
    g_assert_true(cs_board_equal(&board, &expected));
}

static void test_keeps_decoys(void)
{
    const char *rows = ".#..#..../........#/........./.S.####G.";
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsBoard board = cs_test_board(rows);
    CsClutter clutter;

    assert_tidies_to(rows, everywhere(&board, CS_SYMMETRY_NONE),
                     ".#......./........#/........./.S.####G.");
    cs_clutter_find(solver, &board, CS_DEFAULT_LIMIT, &clutter, CS_NEVER_STOP, SILENT);
    g_assert_true(cs_cells_has(&clutter.decoys, (CsPoint){ 5, 3 }));
    g_assert_false(cs_cells_has(&clutter.decoys, (CsPoint){ 1, 0 }));
}

static void test_honours_freedom(void)
{
    const char *rows = "S.#.#../.G.#.../..#.#.#";
    const CsRect all = { 0, 0, 7, 3 };
    const CsRect left = { 0, 0, 4, 3 };

    assert_tidies_to(rows, cs_freedom_of_area(left, CS_SYMMETRY_NONE), "S.#.#../.G...../....#.#");
    assert_tidies_to(rows, cs_freedom_of_area(all, CS_SYMMETRY_MIRROR), "S.#.#../.G...../.......");
    assert_tidies_to(rows, cs_freedom_of_area(left, CS_SYMMETRY_MIRROR), "S.#.#../.G...../..#.#.#");
}

typedef struct {
    CsPoint focus;
    CsClutter first;
} Watcher;

static CsPoint focus_of(void *data)
{
    return ((Watcher *)data)->focus;
}

static void keep_first(const CsClutter *so_far, void *data)
{
    Watcher *watcher = data;

    if (watcher->first.count == 0)
        watcher->first = *so_far;
}

static void test_begins_at_the_focus(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    CsBoard board = cs_test_board("S...G/...../#####/#####");
    Watcher watcher = { .focus = { 3, 3 } };
    CsClutter clutter;

    cs_clutter_find(solver, &board, CS_DEFAULT_LIMIT, &clutter, CS_NEVER_STOP,
                    (CsClutterProgress){ keep_first, focus_of, &watcher });
    g_assert_cmpint(watcher.first.count, ==, 1);
    g_assert_cmpuint(watcher.first.rows[3], ==, cs_bit(3));
    g_assert_cmpint(clutter.count, ==, 10);
}

static void test_stopped_changes_nothing(void)
{
    g_autoptr(CsSolver) solver = cs_test_solver();
    const CsBoard original = cs_test_board("S.G/###/###");
    CsBoard board = original;
    CsFreedom freedom = everywhere(&board, CS_SYMMETRY_NONE);
    atomic_int polls = 0;

    g_assert_cmpint(cs_clutter_remove(solver, &board, 10, &freedom, cs_test_stop_after(&polls)), ==,
                    CS_COUNT_STOPPED);
    g_assert_true(cs_board_equal(&board, &original));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tidy/loses-nothing-and-leaves-no-clutter",
                    test_loses_nothing_and_leaves_no_clutter);
    g_test_add_func("/tidy/a-long-puzzle-keeps-its-rating", test_a_long_puzzle_keeps_its_rating);
    g_test_add_func("/tidy/keeps-decoys", test_keeps_decoys);
    g_test_add_func("/tidy/honours-freedom", test_honours_freedom);
    g_test_add_func("/tidy/begins-at-the-focus", test_begins_at_the_focus);
    g_test_add_func("/tidy/stopped-changes-nothing", test_stopped_changes_nothing);
    return g_test_run();
}
