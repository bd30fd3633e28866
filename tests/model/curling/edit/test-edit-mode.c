#include "model/curling/document/starter.h"
#include "model/curling/document/verdict-queue.h"
#include "model/curling/documents.h"
#include "model/curling/edit/edit-mode.h"
#include "model/curling/replace-board.h"
#include "model/curling/solving/idea-words.h"
#include "support/curling-oracle.h"

#define ELEVEN_THROWS "S.##########G"
#define TWO_WAYS "S..#/..../..G./#..."

static CsEditMode *bench_for(const char *boards)
{
    g_autoptr(CsDocument) document = document_of(boards);

    return cs_edit_mode_new(document);
}

static void assert_words(CsVerdict verdict, const char *expected)
{
    g_autofree char *text = cs_verdict_describe(verdict);

    g_assert_cmpstr(text, ==, expected);
}

static void assert_verdict(CsEditMode *bench, const char *expected)
{
    CsSolution *solution = cs_edit_mode_get_solution(bench);

    RUN_UNTIL(!cs_test_flag(solution, "busy"));
    assert_words(cs_solution_get_verdict(solution), expected);
}

static void test_verdicts(void)
{
    static const char *const expected[] = {
        "1 throw, only one solution",
        "No solution",
        "Needs 11 throws, the limit is 10",
        "Place a goal",
        "Place a start",
        "2 throws, 2 solutions",
    };
    g_autoptr(CsEditMode) bench = bench_for("SG S#G " ELEVEN_THROWS " S. .G " TWO_WAYS);

    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        cs_document_set_current(cs_edit_mode_get_document(bench), i);
        assert_verdict(bench, expected[i]);
    }
}

static void test_unproven_verdicts_claim_no_more(void)
{
    CsSolveResult too_long = { .status = CS_SOLVE_UNSOLVABLE, .lower_bound = CS_MAX_THROWS + 1 };

    assert_words((CsVerdict){ CS_VERDICT_SEARCHING, 10, .lower_bound = 4 }, "Solving…");
    assert_words((CsVerdict){ CS_VERDICT_SEARCHING, 10, .lower_bound = 11 },
                 "None within 10 throws, still looking");
    assert_words((CsVerdict){ CS_VERDICT_STOPPED, 10, .lower_bound = 11 },
                 "None within 10 throws, stopped looking");
    assert_words((CsVerdict){ CS_VERDICT_SEARCHING, 99, .throws = 48, .lower_bound = 41 },
                 "At most 48 throws, at least 41");
    assert_words(cs_verdict_from_answer(&(CsAnswer){ .result = too_long }, 10),
                 "None within 255 throws");
}

static void test_raise_limit(void)
{
    g_autoptr(CsEditMode) bench = bench_for(ELEVEN_THROWS);

    assert_verdict(bench, "Needs 11 throws, the limit is 10");
    cs_edit_mode_raise_limit(bench);
    assert_verdict(bench, "11 throws, only one solution");
    g_assert_cmpint(cs_edit_mode_get_puzzle(bench)->limit, ==, 13);
    cs_document_undo(cs_edit_mode_get_document(bench));
    assert_verdict(bench, "Needs 11 throws, the limit is 10");
}

static void test_stop_and_search_again(void)
{
    g_autoptr(CsEditMode) bench = bench_for("S.#G");
    CsSolution *solution = cs_edit_mode_get_solution(bench);

    cs_solution_stop(solution);
    assert_verdict(bench, "Stopped before an answer was found");
    cs_solution_restart(solution);
    assert_verdict(bench, "2 throws, only one solution");
}

/* As in a drag, where each search is quick but the next edit comes before its answer is shown. */
static void test_a_run_of_edits_is_no_slow_search(void)
{
    g_autoptr(CsEditMode) bench = bench_for("S.#G");
    CsSolution *solution = cs_edit_mode_get_solution(bench);

    g_usleep(G_USEC_PER_SEC / 2);
    cs_solution_restart(solution);
    g_main_context_iteration(NULL, FALSE);
    g_assert_false(cs_test_flag(solution, "slow"));
}

static void test_step_through_solutions(void)
{
    g_autoptr(CsEditMode) bench = bench_for(TWO_WAYS);
    CsSolution *solution = cs_edit_mode_get_solution(bench);
    char paths[3][CS_MAX_THROWS + 1];

    RUN_UNTIL(!cs_test_flag(solution, "busy"));
    for (gsize i = 0; i < G_N_ELEMENTS(paths); i++) {
        cs_path_spell(cs_playback_get_path(cs_edit_mode_get_playback(bench)), paths[i]);
        g_assert_true(g_str_equal(paths[i], "RD") || g_str_equal(paths[i], "DR"));
        cs_solution_previous_path(solution);
    }
    g_assert_cmpstr(paths[0], !=, paths[1]);
    g_assert_cmpstr(paths[0], ==, paths[2]);
}

static void test_playback(void)
{
    g_autoptr(CsEditMode) bench = bench_for("S..#G");
    CsPlayback *playback = cs_edit_mode_get_playback(bench);
    gboolean saw_breaking = FALSE;
    double x = 0;

    assert_verdict(bench, "2 throws, only one solution");
    for (cs_playback_toggle(playback); cs_playback_get_seconds_left(playback) > 0;) {
        cs_playback_advance(playback, cs_playback_get_position(playback) + 0.05);

        CsScene scene = cs_playback_get_scene(playback);

        g_assert_cmpfloat(scene.stone_x, >=, x);
        x = scene.stone_x;
        saw_breaking |= cs_point_equal(scene.breaking, (CsPoint){ 3, 0 });
    }
    g_assert_true(saw_breaking);
    g_assert_cmpfloat(x, ==, 4);

    cs_playback_step_back(playback);
    g_assert_cmpfloat(cs_playback_get_scene(playback).stone_x, ==, 2);
    cs_playback_seek(playback, 0.3);
    cs_playback_step_forward(playback);
    cs_playback_advance(playback, 60);
    g_assert_cmpfloat(cs_playback_get_position(playback), ==, 1);
    g_assert_false(cs_test_flag(playback, "moving"));
}

static void test_nothing_outlives_its_puzzle(void)
{
    g_autoptr(CsEditMode) bench = bench_for("S..#G S..#G");
    CsDocument *document = cs_edit_mode_get_document(bench);
    CsPlayback *playback = cs_edit_mode_get_playback(bench);
    CsEditor *editor = cs_edit_mode_get_editor(bench);

    /* The next puzzle takes the deleted one's index, and looks the same. */
    cs_editor_select_all(editor);
    cs_document_remove_chosen(document);
    g_assert_false(cs_test_flag(editor, "has-selection"));

    cs_editor_resize(editor, 9, 2, 0);
    cs_editor_select_all(editor);
    cs_document_undo(document);
    g_assert_false(cs_test_flag(editor, "has-selection"));

    assert_verdict(bench, "2 throws, only one solution");
    cs_playback_toggle(playback);
    g_assert_true(cs_test_flag(playback, "moving"));
    cs_document_remove_chosen(document);
    g_assert_false(cs_test_flag(playback, "moving") || cs_test_flag(playback, "has-path"));
}

static void test_overlay_follows_edits(void)
{
    g_autoptr(CsEditMode) bench = bench_for("S..#G");
    CsInsight *insight = cs_edit_mode_get_insight(bench);
    CsBoard changed = cs_test_board("S.##G");

    cs_edit_mode_toggle_overlay(bench, CS_OVERLAY_WHAT_IF);
    RUN_UNTIL(!cs_insight_is_busy(insight));
    g_assert_cmpint(cs_insight_get_findings(insight)->grid.cells[0][3], ==, 1);

    replace_board(cs_edit_mode_get_document(bench), &changed, 0);
    g_assert_null(cs_insight_describe_cell(insight, (CsPoint){ 3, 0 }));
    RUN_UNTIL(!cs_insight_is_busy(insight));

    g_autofree char *words = cs_insight_describe_cell(insight, (CsPoint){ 3, 0 });

    g_assert_cmpstr(words, ==, "2 throws if changed");
}

static void test_answers_fill_in(void)
{
    static const char *const expected[] = { "1 throw", "No solution", "Draft",
                                            "11 throws, over the limit" };
    g_autoptr(CsDocument) document = document_of("SG S#G S. " ELEVEN_THROWS);
    g_autoptr(CsVerdictQueue) answers = cs_verdict_queue_new();

    for (guint i = 0; i < G_N_ELEMENTS(expected); i++) {
        g_autoptr(CsEntry) entry = g_list_model_get_item(G_LIST_MODEL(document), i);

        cs_verdict_queue_request(answers, entry);
        RUN_UNTIL(cs_entry_get_verdict(entry).kind != CS_VERDICT_UNKNOWN);

        g_autofree char *summary = cs_verdict_summarize(cs_entry_get_verdict(entry));

        g_assert_cmpstr(summary, ==, expected[i]);
    }
}

static void assert_cell(CsEditMode *bench, int x, int y, const char *expected)
{
    g_autofree char *words = cs_edit_mode_describe_cell(bench, (CsPoint){ x, y });

    g_assert_cmpstr(words, ==, expected);
}

/* Right, left, left: the stone is back on its start, and the block beside it has gone. */
static void test_ideas_are_named(void)
{
    g_autoptr(CsEditMode) bench = bench_for("G#S.#/...../..#..");
    CsSolution *solution = cs_edit_mode_get_solution(bench);

    cs_edit_mode_toggle_overlay(bench, CS_OVERLAY_IDEAS);
    assert_verdict(bench, "3 throws, only one solution");
    assert_cell(bench, 2, 0, "returned to for throw 3");
    assert_cell(bench, 0, 0, NULL);

    g_autofree char *throws = cs_ideas_list_throws(cs_solution_get_ideas(solution), CS_IDEA_RETURN);
    g_autofree char *summary = cs_ideas_summarize((CsKeyIdeas){
        2, { { CS_IDEA_CLEARING, .throw = 1, .other_throw = 5 }, { CS_IDEA_DECOY, .throw = 3 } } });

    g_assert_cmpstr(throws, ==, "throw 3");
    g_assert_cmpstr(summary, ==,
                    "Throw 2 clears the way for throw 6, and a decoy tempts at throw 4");

    cs_editor_lock(cs_edit_mode_get_editor(bench));
    assert_cell(bench, 2, 0, "locked, returned to for throw 3");
    cs_editor_transform(cs_edit_mode_get_editor(bench), CS_ROTATE_LEFT);
    g_assert_cmpint(cs_solution_get_ideas(solution)->count, ==, 0);
}

static void test_tidy_marks_only_what_may_go(void)
{
    g_autoptr(CsEditMode) bench = bench_for(".S.G#/#...#");
    CsEditor *editor = cs_edit_mode_get_editor(bench);

    cs_edit_mode_toggle_overlay(bench, CS_OVERLAY_TIDY);
    RUN_UNTIL(!cs_insight_is_busy(cs_edit_mode_get_insight(bench)));
    g_assert_cmphex(cs_edit_mode_get_clutter(bench).rows[1], ==, 0x11);
    cs_editor_press(editor, CS_TOOL_LOCK, (CsPoint){ 0, 1 });
    cs_editor_release(editor);
    g_assert_cmphex(cs_edit_mode_get_clutter(bench).rows[1], ==, 0x10);
    cs_editor_set_symmetry(editor, CS_SYMMETRY_MIRROR);
    g_assert_cmphex(cs_edit_mode_get_clutter(bench).rows[1], ==, 0);
    g_assert_cmphex(cs_edit_mode_get_clutter(bench).rows[0], ==, 0x10);
    cs_editor_select(editor, (CsRect){ 1, 0, 2, 2 });
    g_assert_cmphex(cs_edit_mode_get_clutter(bench).rows[0], ==, 0);
}

static void test_example_is_a_good_puzzle(void)
{
    g_autoptr(CsCollection) example = cs_starter_example_collection();
    const CsPuzzle *puzzle = example->puzzles->pdata[0];
    CsOracleAnswer answer = cs_oracle_solve(&puzzle->board, puzzle->limit);

    g_assert_cmpint(answer.throws, ==, 6);
    g_assert_cmpint(answer.solutions, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/edit-mode/verdicts", test_verdicts);
    g_test_add_func("/edit-mode/unproven-verdicts-claim-no-more",
                    test_unproven_verdicts_claim_no_more);
    g_test_add_func("/edit-mode/raise-limit", test_raise_limit);
    g_test_add_func("/edit-mode/stop-and-search-again", test_stop_and_search_again);
    g_test_add_func("/edit-mode/a-run-of-edits-is-no-slow-search",
                    test_a_run_of_edits_is_no_slow_search);
    g_test_add_func("/edit-mode/step-through-solutions", test_step_through_solutions);
    g_test_add_func("/edit-mode/playback", test_playback);
    g_test_add_func("/edit-mode/nothing-outlives-its-puzzle", test_nothing_outlives_its_puzzle);
    g_test_add_func("/edit-mode/overlay-follows-edits", test_overlay_follows_edits);
    g_test_add_func("/edit-mode/answers-fill-in", test_answers_fill_in);
    g_test_add_func("/edit-mode/ideas-are-named", test_ideas_are_named);
    g_test_add_func("/edit-mode/tidy-marks-only-what-may-go", test_tidy_marks_only_what_may_go);
    g_test_add_func("/edit-mode/example-is-a-good-puzzle", test_example_is_a_good_puzzle);
    return g_test_run();
}
