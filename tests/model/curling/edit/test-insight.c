/* Whatever an overlay predicts for a cell is what happens when the cell is clicked. */
#include "model/curling/documents.h"
#include "model/curling/edit/editor.h"
#include "model/curling/edit/insight.h"
#include "support/curling-oracle.h"

#define HEART ".##...##./#..#.#..#/#..S#...#/#.......#/.#.....#./..#...#../G..#.#.../....#...."

enum {
    SEEDED_PUZZLES = 90,
};

typedef struct {
    int longer_than_limit;
    int none;
    int refused;
} Tally;

static const CsAnswerGrid *predict(CsInsight *insight, CsPuzzle *puzzle, CsOverlay overlay)
{
    cs_insight_request(insight, puzzle, overlay);
    RUN_UNTIL(!cs_insight_is_busy(insight));
    return &cs_insight_get_findings(insight)->grid;
}

/* Every throw but the last breaks a block, so this finds a solution if there is one. */
static int true_answer(const CsBoard *board)
{
    return cs_oracle_solve(board, cs_board_count_blocks(board) + 1).throws;
}

static CsBoard click(CsEditor *editor, CsPuzzle *puzzle, CsTool tool, CsPoint point)
{
    CsDocument *document = cs_editor_get_document(editor);

    cs_document_replace_current(document, puzzle, 0);
    cs_editor_press(editor, tool, point);
    cs_editor_release(editor);
    return cs_document_get_current_puzzle(document)->board;
}

static void check_cell(const CsAnswerGrid *grid, CsPoint point, const CsBoard *clicked)
{
    int predicted = grid->cells[point.y][point.x];

    if (predicted == CS_ANSWER_BEYOND)
        g_assert_cmpint(cs_oracle_solve(clicked, grid->horizon).throws, ==, -1);
    else
        g_assert_cmpint(predicted, ==, true_answer(clicked));
}

static void check_every_click(CsEditor *editor, CsInsight *insight, CsPuzzle *puzzle, Tally *tally)
{
    const CsBoard *board = &puzzle->board;
    CsAnswerGrid toggles = *predict(insight, puzzle, CS_OVERLAY_WHAT_IF);
    CsAnswerGrid goals = *predict(insight, puzzle, CS_OVERLAY_GOAL_MAP);

    g_assert_cmpint(MIN(toggles.horizon, goals.horizon), >=, true_answer(board) + 4);
    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            CsBoard toggled = click(editor, puzzle, CS_TOOL_BLOCK, point);
            CsBoard moved = click(editor, puzzle, CS_TOOL_GOAL, point);
            int predicted = toggles.cells[point.y][point.x];

            if (cs_board_equal(&toggled, board))
                g_assert_cmpint(predicted, ==, CS_ANSWER_NOT_APPLICABLE);
            else
                check_cell(&toggles, point, &toggled);
            if (!cs_board_equal(&moved, board) && !cs_board_has_block(board, point))
                check_cell(&goals, point, &moved);
            tally->longer_than_limit += predicted > puzzle->limit;
            tally->none += predicted == CS_ANSWER_NONE;
            tally->refused +=
                predicted == CS_ANSWER_NOT_APPLICABLE && cs_board_can_toggle(board, point);
        }
    }
}

/* Neither its blocks nor its locks need keep to its symmetry, which may be chosen after them. */
static CsPuzzle *seeded_puzzle(CsRandom *random, CsSymmetry symmetry)
{
    int width = 4 + cs_random_below(random, 4);
    CsBoard board = cs_test_scatter(random, width, 4 + cs_random_below(random, 3), 33);
    CsPuzzle *puzzle = cs_puzzle_new(&board);
    CsCells locked = { 0 };

    for (int i = cs_random_below(random, 6); i > 0; i--)
        locked.rows[cs_random_below(random, 4)] |= cs_bit(cs_random_below(random, width));
    cs_puzzle_set_locked(puzzle, &locked);
    puzzle->symmetry = symmetry;
    puzzle->limit = 1 + cs_random_below(random, 6);
    return puzzle;
}

static void test_clicks_do_as_predicted(void)
{
    g_autoptr(CsDocument) document = document_of("SG");
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    g_autoptr(CsInsight) insight = cs_insight_new();
    CsRandom random = { 20 };
    Tally tally = { 0 };

    for (int i = 0; i < SEEDED_PUZZLES; i++) {
        g_autoptr(CsPuzzle) puzzle = seeded_puzzle(&random, i % 3);

        check_every_click(editor, insight, puzzle, &tally);
    }
    g_assert_cmpint(MIN(tally.longer_than_limit, MIN(tally.none, tally.refused)), >, 50);
}

static void assert_words(CsInsight *insight, CsPoint point, const char *expected)
{
    g_autofree char *words = cs_insight_describe_cell(insight, point);

    g_assert_cmpstr(words, ==, expected);
}

static void test_follows_the_symmetry(void)
{
    g_autoptr(CsInsight) insight = cs_insight_new();
    CsBoard board = cs_test_board(HEART);
    g_autoptr(CsPuzzle) plain = cs_puzzle_new(&board);
    g_autoptr(CsPuzzle) mirrored = cs_puzzle_new(&board);

    mirrored->symmetry = CS_SYMMETRY_MIRROR;
    predict(insight, plain, CS_OVERLAY_WHAT_IF);
    assert_words(insight, (CsPoint){ 5, 3 }, "7 throws if changed");
    predict(insight, mirrored, CS_OVERLAY_WHAT_IF);
    assert_words(insight, (CsPoint){ 5, 3 }, "no solution if changed");
    assert_words(insight, (CsPoint){ 4, 4 }, "11 throws if changed");
}

/* Far cells of a large, crowded board take more than the brief look past the horizon. */
static void test_longer_is_not_none(void)
{
    g_autoptr(CsInsight) insight = cs_insight_new();
    CsBoard board = cs_test_scatter(&(CsRandom){ 1838 }, 20, 20, 15);
    CsPoint hard = board.goal;

    for (int direction = 0; cs_point_equal(board.goal, hard); direction++) {
        CsThrow throw = cs_board_aim(&board, direction);

        if (throw.outcome == CS_THROW_HIT)
            board.goal = throw.to;
    }

    g_autoptr(CsPuzzle) puzzle = cs_puzzle_new(&board);
    CsCells locked;

    memset(&locked, 0xff, sizeof locked);
    cs_cells_remove(&locked, hard);
    cs_puzzle_set_locked(puzzle, &locked);
    predict(insight, puzzle, CS_OVERLAY_GOAL_MAP);
    assert_words(insight, hard, "none within 10 throws with the goal here");
    board.goal = hard;
    g_assert_cmpint(cs_oracle_solve(&board, 10).throws, ==, -1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/insight/clicks-do-as-predicted", test_clicks_do_as_predicted);
    g_test_add_func("/insight/follows-the-symmetry", test_follows_the_symmetry);
    g_test_add_func("/insight/longer-is-not-none", test_longer_is_not_none);
    return g_test_run();
}
