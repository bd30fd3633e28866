#include "model/curling/list/list.h"
#include "model/curling/list/paste.h"
#include "model/desk.h"

#define PACK_OF(first, second)                                                                     \
    "{\"format\":\"cornerstone-curling\",\"version\":1,\"puzzles\":[{\"rows\":[" first             \
    "]},{\"rows\":[" second "]}]}"

static CsPlayGame *game_of(Window *window)
{
    return cs_curling_session_get_game(window->session);
}

static CsEditMode *edit_mode_of(Window *window)
{
    return cs_curling_session_get_edit_mode(window->session);
}

static void assert_history(Window *window, gboolean can_undo, gboolean can_redo)
{
    gboolean undoes;
    gboolean redoes;

    g_object_get(window->session, "can-undo", &undoes, "can-redo", &redoes, NULL);
    g_assert_cmpint(undoes, ==, can_undo);
    g_assert_cmpint(redoes, ==, can_redo);
}

static void test_undo_goes_to_the_mode(void)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk->windows;

    edit(window, "S..#/..G.");
    assert_history(window, TRUE, FALSE);
    g_assert_null(cs_play_game_get_puzzle(game_of(window)));

    cs_curling_session_switch_mode(window->session);
    g_assert_false(cs_document_is_editable(window->document));
    g_assert_null(cs_edit_mode_get_puzzle(edit_mode_of(window)));
    assert_history(window, FALSE, FALSE);
    cs_play_game_throw(game_of(window), CS_RIGHT);
    assert_history(window, TRUE, FALSE);
    cs_curling_session_undo(window->session);
    cs_curling_session_undo(window->session);
    assert_history(window, FALSE, TRUE);
    assert_boards(window->document, "S..#/..G.");
    cs_curling_session_redo(window->session);
    g_assert_cmpint(cs_play_game_get_throws(game_of(window))->length, ==, 1);
    cs_curling_session_undo(window->session);
    cs_play_game_throw(game_of(window), CS_UP);
    assert_history(window, TRUE, FALSE);

    cs_curling_session_switch_mode(window->session);
    cs_curling_session_undo(window->session);
    assert_history(window, FALSE, TRUE);
    g_assert_false(cs_document_is_modified(window->document));
}

static void paste(Window *window, const char *text, CsPoint cursor)
{
    guint64 before = cs_document_get_revision(window->document);

    cs_paste_text(window->session, text, cursor);
    RUN_UNTIL(cs_document_get_revision(window->document) != before);
}

static void test_pasting_gives_a_puzzle_or_a_piece(void)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk->windows;
    CsEditor *editor = cs_edit_mode_get_editor(edit_mode_of(window));

    edit(window, "S...G/.....");
    paste(window, "##\n", (CsPoint){ 1, 1 });
    assert_boards(window->document, "S...G/.##..");

    g_autoptr(GPtrArray) copied = cs_list_take_along(window->document);

    g_assert_false(cs_paste_puzzles(window->session, copied));
    paste(window, "GS\n", (CsPoint){ 0, 0 });
    assert_boards(window->document, "...../.GS..");
    cs_editor_select(editor, (CsRect){ 0 });
    paste(window, "#\n", (CsPoint){ 4, 0 });
    cs_editor_select(editor, (CsRect){ 0 });
    paste(window, "S.G\n", (CsPoint){ 0, 0 });
    g_assert_true(cs_paste_puzzles(window->session, copied));
    assert_boards(window->document, "....#/.GS.. S.G S...G/.##..");
    g_assert_cmpstr(window->user->told, ==, "Pasted 1 puzzle");

    paste(window,
          "{\"format\":\"cornerstone-curling\",\"version\":1,\"author\":\"Ada\",\"puzzles\":["
          "{\"rows\":[\"SG\"]},{\"rows\":[\"GS\"],\"author\":\"Bo\"}]}",
          CS_NOWHERE);
    g_assert_cmpstr(cs_document_get_puzzle(window->document, 3)->author, ==, "Ada");
    g_assert_cmpstr(cs_document_get_puzzle(window->document, 4)->author, ==, "Bo");
    cs_document_undo(window->document);

    cs_paste_text(window->session, "no board", CS_NOWHERE);
    cs_scripted_user_expect(window->user, "Could Not Paste|");
    cs_curling_session_switch_mode(window->session);
    cs_paste_text(window->session, "#\n", (CsPoint){ 1, 0 });
    assert_boards(window->document, "....#/.GS.. S.G S...G/.##..");
}

static int throws_on_show(Window *window)
{
    RUN_UNTIL(cs_solution_get_verdict(cs_edit_mode_get_solution(edit_mode_of(window))).is_rated);
    return cs_playback_get_path(cs_edit_mode_get_playback(edit_mode_of(window)))->length;
}

static gboolean had_help(Window *window, const char *rows)
{
    CsBoard board = cs_test_board(rows);

    return cs_play_records_had_help(cs_play_game_get_records(game_of(window)), &board);
}

static void test_a_strangers_solution_waits_to_be_asked_for(void)
{
    g_autoptr(GFile) file = put_file("a.curling", PACK_OF("\"S....G\"", "\"G....S\""));
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk_open(desk, file);

    cs_curling_session_set_mode(window->session, CS_MODE_EDIT);
    g_assert_cmpint(throws_on_show(window), ==, 0);
    edit(window, "S...G#");
    g_assert_cmpint(throws_on_show(window), ==, 0);
    g_assert_false(had_help(window, "S....G"));

    cs_edit_mode_toggle_overlay(edit_mode_of(window), CS_OVERLAY_IDEAS);
    g_assert_cmpint(throws_on_show(window), ==, 1);
    g_assert_true(had_help(window, "S....G"));

    cs_document_go_forward(window->document);
    cs_list_duplicate(window->session);
    g_assert_cmpint(throws_on_show(window), ==, 0);
    g_assert_cmpint(cs_insight_get_overlay(cs_edit_mode_get_insight(edit_mode_of(window))), ==,
                    CS_OVERLAY_NONE);
    g_assert_false(had_help(window, "G....S"));
    cs_curling_session_note_sight(window->session, cs_document_get_puzzle(window->document, 1));
    g_assert_true(had_help(window, "G....S"));

    cs_list_add(window->session);
    edit(window, "S......G");
    g_assert_cmpint(throws_on_show(window), ==, 1);
    cs_curling_session_note_sight(window->session, cs_document_get_puzzle(window->document, 3));
    g_assert_false(had_help(window, "S......G"));
}

static void test_a_concealed_solution_has_no_ideas(void)
{
    g_autoptr(GFile) file =
        put_file("a.curling", PACK_OF("\"G#S.#\", \".....\", \"..#..\"", "\"SG\""));
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk_open(desk, file);
    CsSolution *solution = cs_edit_mode_get_solution(edit_mode_of(window));

    cs_curling_session_set_mode(window->session, CS_MODE_EDIT);
    g_assert_cmpint(throws_on_show(window), ==, 0);
    g_assert_cmpint(cs_solution_get_ideas(solution)->count, ==, 0);
    cs_edit_mode_set_concealed(edit_mode_of(window), FALSE);
    g_assert_cmpint(cs_solution_get_ideas(solution)->count, >, 0);
}

static Desk *crash_and_restore(Desk *desk)
{
    desk_end(desk);
    desk = desk_start();
    RUN_UNTIL(cs_stored_is_modified(desk->windows->stored));
    return desk;
}

static void test_ones_own_draft_shows_its_solutions(void)
{
    g_autoptr(Desk) desk = desk_start();

    edit(desk->windows, "S..G");
    desk = crash_and_restore(desk);
    g_assert_cmpint(throws_on_show(desk->windows), ==, 1);
}

static void test_a_received_draft_conceals_its_solutions(void)
{
    g_autoptr(GFile) file = put_file("a.curling", PACK_OF("\"S....G\"", "\"G....S\""));
    g_autoptr(Desk) desk = desk_start();

    desk_open(desk, file);
    cs_curling_session_set_mode(desk->windows->session, CS_MODE_EDIT);
    edit(desk->windows, "S...G#");
    for (int crashes = 0; crashes < 2; crashes++) {
        desk = crash_and_restore(desk);
        assert_boards(desk->windows->document, "S...G# G....S");
        g_assert_cmpint(throws_on_show(desk->windows), ==, 0);
    }
    cs_document_go_forward(desk->windows->document);
    g_assert_cmpint(throws_on_show(desk->windows), ==, 0);
    g_assert_false(had_help(desk->windows, "G....S"));
    cs_edit_mode_set_concealed(edit_mode_of(desk->windows), FALSE);
    g_assert_true(had_help(desk->windows, "G....S"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/session/undo-goes-to-the-mode", test_undo_goes_to_the_mode);
    g_test_add_func("/session/pasting-gives-a-puzzle-or-a-piece",
                    test_pasting_gives_a_puzzle_or_a_piece);
    g_test_add_func("/session/a-strangers-solution-waits-to-be-asked-for",
                    test_a_strangers_solution_waits_to_be_asked_for);
    g_test_add_func("/session/a-concealed-solution-has-no-ideas",
                    test_a_concealed_solution_has_no_ideas);
    g_test_add_func("/session/ones-own-draft-shows-its-solutions",
                    test_ones_own_draft_shows_its_solutions);
    g_test_add_func("/session/a-received-draft-conceals-its-solutions",
                    test_a_received_draft_conceals_its_solutions);
    return g_test_run();
}
