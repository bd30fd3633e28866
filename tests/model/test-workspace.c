/* Opening, closing and coming back, with no display. */
#include "model/desk.h"

#include "formats/checkers/game-json.h"
#include "model/curling/play/play-records.h"
#include "model/recent.h"
#include "model/saving.h"

#include <string.h>

static void test_files_from_outside_get_a_window_each(void)
{
    g_autoptr(GFile) first = put_file("a.curling", COLLECTION);
    g_autoptr(GFile) second = put_file("b.txt", "2 1\n2 3\n0 0\n");
    g_autoptr(GFile) game = put_file("no-ending", GAME);
    g_autoptr(Desk) desk = desk_start();
    GFile *files[] = { first, second, first, game };

    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        cs_workspace_open(desk->workspace, NULL, files[i]);
    RUN_UNTIL(desk->count == 2 &&
              cs_stored_has_file(CS_STORED(cs_workspace_get_game(desk->workspace)), game));

    int holder = cs_stored_has_file(desk->windows[1].stored, first);

    g_assert_true(cs_stored_has_file(desk->windows[!holder].stored, second));
    desk->windows[holder].user->tab = NULL;
    cs_workspace_open(desk->workspace, desk->windows[!holder].session, first);
    g_assert_cmpstr(desk->windows[holder].user->tab, ==, "curling");
    g_assert_cmpint(desk->count, ==, 2);
}

static void test_latest_request_wins(void)
{
    g_autoptr(GFile) first = put_file("a.curling", COLLECTION);
    g_autoptr(GFile) second = put_file("b.curling", COLLECTION);
    g_autoptr(Desk) desk = desk_start();

    desk_open(desk, second);
    cs_workspace_open(desk->workspace, desk->windows->session, first);
    desk_open(desk, second);
}

static void test_bad_file_asks_nothing_and_keeps_the_document(void)
{
    g_autoptr(GFile) file = put_file("a.json", "{\"format\":\"other\",\"version\":1}");
    g_autoptr(Desk) desk = desk_start();

    edit(desk->windows, "S#.G");
    cs_workspace_open(desk->workspace, desk->windows->session, file);
    cs_scripted_user_expect(desk->windows->user, "Could Not Open the File|");
    assert_boards(desk->windows->document, "S#.G");
}

static void test_closing_asks_and_leaves_no_draft(void)
{
    g_autoptr(GFile) file = put_file("a.curling", COLLECTION);
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk_open(desk, file);

    edit(window, "S#.G");
    g_assert_false(desk_close(desk, window));
    g_assert_cmpint(count_drafts(), ==, 1);
    cs_scripted_user_will(window->user, "discard", NULL);
    g_assert_true(desk_close(desk, window));
    cs_scripted_user_expect(window->user, "Save Changes?|Save Changes?|");
    g_assert_cmpint(count_drafts(), ==, 0);
    assert_file(file, COLLECTION);
}

static void test_work_and_files_come_back(void)
{
    g_autoptr(GFile) file = put_file("a.curling", COLLECTION);
    Desk *desk = desk_start();

    edit(desk_open(desk, file), "S#.G");

    g_autoptr(GBytes) before = content_of(desk->windows->document);

    desk_end(desk);
    desk = desk_start();
    RUN_UNTIL(cs_stored_is_modified(desk->windows->stored));

    g_autoptr(GBytes) after = content_of(desk->windows->document);

    g_assert_true(g_bytes_equal(before, after));
    assert_file(file, COLLECTION);
    cs_saving_save(desk->windows->stored);
    RUN_UNTIL(!cs_stored_is_modified(desk->windows->stored));
    desk_end(desk);

    desk = desk_start();
    RUN_UNTIL(cs_stored_has_file(desk->windows->stored, file));
    assert_boards(desk->windows->document, "S#.G");
    g_assert_false(cs_stored_is_modified(desk->windows->stored));
    desk_end(desk);
}

static gboolean is_listed(GFile *file)
{
    g_auto(GStrv) uris = cs_recent_list(cs_recent_get_default());
    g_autofree char *uri = g_file_get_uri(file);

    return g_strv_contains((const char *const *)uris, uri);
}

static void test_file_that_has_gone_is_passed_over(void)
{
    g_autoptr(GFile) file = put_file("a.curling", COLLECTION);
    Desk *desk = desk_start();

    desk_open(desk, file);
    desk_end(desk);
    g_assert_true(is_listed(file));
    g_assert_true(g_file_delete(file, NULL, NULL));

    desk = desk_start();
    RUN_UNTIL(!is_listed(file));
    cs_scripted_user_expect(desk->windows->user, "");
    desk_end(desk);
}

static void test_live_drafts_are_left_alone(void)
{
    g_autoptr(GFile) file = put_file("a.curling", COLLECTION);
    g_autoptr(Desk) running = desk_start();

    edit(desk_open(running, file), "S#.G");
    g_assert_cmpint(count_drafts(), ==, 1);

    g_autoptr(Desk) second = desk_start();

    assert_boards(desk_open(second, file)->document, "S..G");
    g_assert_cmpint(second->count, ==, 1);
}

static void test_moving_about_leaves_the_draft_alone(void)
{
    g_autoptr(GFile) file = put_file("a.txt", "2 1\n2 3\n2 1\n3 2\n0 0\n");
    g_autoptr(GFile) drafts = put_file("drafts", NULL);
    g_autoptr(GFile) aside = put_file("aside", NULL);
    g_autoptr(Desk) desk = desk_start();

    edit(desk_open(desk, file), "S#.G");
    g_assert_cmpint(count_drafts(), ==, 1);
    g_assert_true(g_file_move(drafts, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
    cs_document_go_forward(desk->windows->document);
    g_assert_cmpint(count_drafts(), ==, 0);
    edit(desk->windows, "S#.G");
    g_assert_cmpint(count_drafts(), ==, 1);
}

static void test_unreadable_draft_is_reported_and_kept(void)
{
    g_autoptr(GFile) file = put_file("drafts/1.curling", "{\"format\": ");
    g_autoptr(Desk) desk = desk_start();

    cs_scripted_user_expect(desk->windows->user, "Could Not Restore a Document|");
    g_assert_nonnull(strstr(desk->windows->user->body, g_file_peek_path(file)));
    assert_file(file, "{\"format\": ");
}

static void test_unusable_folder_is_warned_of(void)
{
    g_autoptr(GFile) file = put_file("drafts", "in the way");
    g_autoptr(Desk) desk = desk_start();

    cs_scripted_user_expect(desk->windows->user, "Could Not Keep a Draft|");
    g_assert_nonnull(strstr(desk->windows->user->body, g_file_peek_path(file)));
    edit(desk->windows, "S#.G");
    cs_autosave_finish_all();
    g_assert_true(cs_stored_is_at_risk(desk->windows->stored));
    cs_scripted_user_expect(desk->windows->user, "");
}

static GFile *put_old_file(const char *name)
{
    GFile *file = put_file(name, "{");

    g_assert_true(g_file_set_attribute_uint64(file, G_FILE_ATTRIBUTE_TIME_MODIFIED,
                                              time(NULL) - 3600, 0, NULL, NULL));
    return file;
}

static void test_what_a_kill_left_is_swept(void)
{
    g_autoptr(GFile) draft = put_old_file("drafts/.cornerstone-a1B2c3");
    g_autoptr(GFile) record = put_old_file("checkers/history/.cornerstone-a1B2c3");
    g_autoptr(GFile) under_way = put_file(".cornerstone-d4E5f6", "{");
    g_autoptr(Desk) desk = desk_start();

    g_assert_cmpint(count_drafts(), ==, 0);
    g_assert_false(g_file_query_exists(record, NULL));
    assert_file(under_way, "{");

    /* One that a running instance is writing stays. */
    g_object_unref(put_old_file("drafts/.cornerstone-a1B2c3"));
    desk_end(desk_start());
    assert_file(draft, "{");
}

static void test_results_are_retried_at_the_end(void)
{
    g_autoptr(GFile) obstacle = put_file("folder", "in the way");
    g_autoptr(GFile) file = g_file_get_child(obstacle, "progress.json");
    g_autoptr(CsPlayRecords) records = cs_play_records_new(file);
    CsBoard board = cs_test_board("S.G");

    cs_play_records_add(records, &board, (CsRecord){ .throws = 1 });
    cs_autosave_finish_all();
    g_assert_true(g_file_delete(obstacle, NULL, NULL));
    cs_autosave_finish_all();

    g_autoptr(CsPlayRecords) later = cs_play_records_new(file);

    cs_autosave_finish_all();
    g_assert_cmpint(cs_play_records_lookup(later, &board).throws, ==, 1);
}

static void test_an_edit_while_closing_is_asked_about(void)
{
    g_autoptr(Desk) desk = desk_start();
    CsStored *game = CS_STORED(cs_workspace_get_game(desk->workspace));
    CsOperation *slow_save = cs_operation_begin_writing(cs_stored_get_operations(game), "");
    g_autoptr(GAsyncResult) result = NULL;

    cs_workspace_close_async(desk->workspace, desk->windows->session, cs_keep_result, &result);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    edit(desk->windows, "S#.G");
    cs_operation_end_writing(slow_save, TRUE);
    RUN_UNTIL(result != NULL);
    g_assert_false(cs_workspace_close_finish(result));
    cs_scripted_user_expect(desk->windows->user, "Save Changes?|");
    g_assert_cmpint(count_drafts(), ==, 1);
}

static CsCheckersMatch *show_game(Desk *desk)
{
    CsCheckersSession *session = cs_workspace_get_game(desk->workspace);

    cs_checkers_session_start(session);
    RUN_UNTIL(cs_checkers_session_get_match(session) != NULL);
    return cs_checkers_session_get_match(session);
}

/* The seed tells one game from another. */
static Desk *log_in_and_play(guint32 seed)
{
    Desk *desk = desk_start();
    CsCheckersMatch *match = show_game(desk);
    g_autoptr(GBytes) text = g_bytes_new_static(GAME, strlen(GAME));
    g_autoptr(CsCheckersGame) game = cs_checkers_game_read(text, NULL, NULL);

    game->setup.seed = seed;
    cs_checkers_match_set_game(match, game);
    cs_autosave_finish_all();
    return desk;
}

static guint32 seed_on_board(Desk *desk)
{
    return cs_checkers_match_get_game(show_game(desk))->setup.seed;
}

static void test_two_logins_keep_both_games(void)
{
    Desk *first = log_in_and_play(1);

    desk_end(log_in_and_play(2));
    desk_end(first);

    g_autoptr(Desk) desk = desk_start();

    g_assert_cmpuint(seed_on_board(desk), ==, 1);
    cs_scripted_user_expect(desk->windows->user, "Another Game Was Kept|");

    g_auto(GStrv) recent = cs_recent_list(cs_recent_get_default());
    g_autoptr(GFile) kept = g_file_new_for_uri(recent[0]);

    cs_scripted_user_will(desk->windows->user, "discard", NULL);
    cs_workspace_open(desk->workspace, NULL, kept);
    RUN_UNTIL(seed_on_board(desk) == 2);
}

static void test_another_logins_game_takes_a_free_board(void)
{
    Desk *first = desk_start();

    show_game(first);
    desk_end(log_in_and_play(2));
    desk_end(first);
    for (int run = 0; run < 2; run++) {
        g_autoptr(Desk) desk = desk_start();

        g_assert_cmpuint(seed_on_board(desk), ==, 2);
        cs_scripted_user_expect(desk->windows->user, "");
    }
}

static void test_version_1_draft_opens(void)
{
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "samples", "draft-1.curling", NULL), &text, NULL, NULL));
    g_object_unref(put_file("drafts/1.curling", text));

    g_autoptr(Desk) desk = desk_start();
    CsDocument *document = desk->windows->document;

    RUN_UNTIL(cs_stored_is_modified(desk->windows->stored));
    assert_boards(document, "S.#./..#G/##.. S.#");
    g_assert_cmpstr(cs_document_get_title(document), ==, "Tom & Jerry <b>");
    g_assert_cmpuint(cs_document_get_current(document), ==, 1);
    g_assert_cmpint(cs_document_get_puzzle(document, 0)->limit, ==, 12);
    g_assert_false(cs_curling_session_is_guest(desk->windows->session));
    g_assert_cmpstr(g_file_peek_path(cs_stored_get_users_file(desk->windows->stored)), ==,
                    "/puzzles/warm-ups.curling");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/workspace/files-from-outside-get-a-window-each",
                    test_files_from_outside_get_a_window_each);
    g_test_add_func("/workspace/latest-request-wins", test_latest_request_wins);
    g_test_add_func("/workspace/bad-file-asks-nothing-and-keeps-the-document",
                    test_bad_file_asks_nothing_and_keeps_the_document);
    g_test_add_func("/workspace/closing-asks-and-leaves-no-draft",
                    test_closing_asks_and_leaves_no_draft);
    g_test_add_func("/workspace/work-and-files-come-back", test_work_and_files_come_back);
    g_test_add_func("/workspace/file-that-has-gone-is-passed-over",
                    test_file_that_has_gone_is_passed_over);
    g_test_add_func("/workspace/live-drafts-are-left-alone", test_live_drafts_are_left_alone);
    g_test_add_func("/workspace/moving-about-leaves-the-draft-alone",
                    test_moving_about_leaves_the_draft_alone);
    g_test_add_func("/workspace/unreadable-draft-is-reported-and-kept",
                    test_unreadable_draft_is_reported_and_kept);
    g_test_add_func("/workspace/unusable-folder-is-warned-of", test_unusable_folder_is_warned_of);
    g_test_add_func("/workspace/version-1-draft-opens", test_version_1_draft_opens);
    g_test_add_func("/workspace/what-a-kill-left-is-swept", test_what_a_kill_left_is_swept);
    g_test_add_func("/workspace/results-are-retried-at-the-end",
                    test_results_are_retried_at_the_end);
    g_test_add_func("/workspace/an-edit-while-closing-is-asked-about",
                    test_an_edit_while_closing_is_asked_about);
    g_test_add_func("/workspace/two-logins-keep-both-games", test_two_logins_keep_both_games);
    g_test_add_func("/workspace/another-logins-game-takes-a-free-board",
                    test_another_logins_game_takes_a_free_board);
    return g_test_run();
}
