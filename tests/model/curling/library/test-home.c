/* A player's way through the library, from one start to the next. */
#include "core/day.h"
#include "model/curling/library/home.h"
#include "model/curling/library/library.h"
#include "model/curling/library/new-puzzle.h"
#include "model/curling/library/onward.h"
#include "model/curling/solving/rater.h"
#include "model/desk.h"

static CsPlayGame *game_of(Desk *desk)
{
    return cs_curling_session_get_game(desk->windows->session);
}

static void play_file(Desk *desk, GFile *file, guint position)
{
    cs_workspace_play(desk->workspace, desk->windows->session, file, position);
    RUN_UNTIL(cs_stored_has_file(desk->windows->stored, file));
}

/* The first so many throws of the solution. */
static void throw_best(Desk *desk, int count)
{
    CsPlayGame *game = game_of(desk);

    RUN_UNTIL(cs_play_game_get_advice(game, 0)->shortest);

    CsPath plan = cs_play_game_get_advice(game, 0)->plan;

    for (int i = cs_play_game_get_throws(game)->length; i < MIN(count, plan.length); i++)
        g_assert_true(cs_play_game_throw(game, plan.directions[i]));
}

static CsOnward *watch_onward(Desk *desk)
{
    CsOnward *onward = cs_onward_new(desk->windows->session);

    g_signal_connect_swapped(onward, "open", G_CALLBACK(play_file), desk);
    return onward;
}

static CsHome *go_home(Desk *desk)
{
    return cs_home_new(cs_play_game_get_records(game_of(desk)), (const char *[]){ NULL });
}

static void assert_continues_at(Desk *desk, const char *title, guint position)
{
    g_autoptr(CsHome) home = go_home(desk);

    RUN_UNTIL(cs_home_get_continue(home).shelf != NULL);
    g_assert_cmpstr(cs_home_get_continue(home).shelf->title, ==, title);
    g_assert_cmpuint(cs_home_get_continue(home).item->position, ==, position);
}

static void assert_occasion(CsOnward *onward, const char *expected)
{
    g_autofree char *text = cs_onward_describe_occasion(onward);

    g_assert_cmpstr(text, ==, expected);
}

static void test_one_shelf_leads_to_the_next(void)
{
    g_autoptr(GPtrArray) bundled = cs_library_list();
    g_autoptr(Desk) desk = desk_start();
    g_autoptr(CsOnward) onward = watch_onward(desk);

    assert_continues_at(desk, "First Stones", 0);
    play_file(desk, bundled->pdata[0], 3);
    assert_continues_at(desk, "First Stones", 3);
    cs_play_game_hint(game_of(desk));
    for (guint solved = 0; solved < 9; solved++) {
        g_assert_cmpuint(cs_document_get_current(desk->windows->document), ==, (3 + solved) % 10);
        throw_best(desk, CS_MAX_THROWS);
        assert_occasion(onward, NULL);
        cs_onward_go(onward);
    }
    throw_best(desk, CS_MAX_THROWS);
    RUN_UNTIL(g_str_equal(cs_onward_get_label(onward), "Next Shelf"));
    assert_occasion(onward,
                    "You Finished “First Stones”\n★ 9 of 10 stars\nNext comes “Four Ideas”.");
    assert_continues_at(desk, "Four Ideas", 0);
    cs_onward_go(onward);
    g_assert_true(cs_stored_has_file(desk->windows->stored, bundled->pdata[1]));
    assert_occasion(onward, NULL);
}

static void test_todays_puzzle_is_an_occasion(void)
{
    g_autoptr(GFile) today = cs_library_get_daily_file(cs_day_today());
    g_autoptr(Desk) desk = desk_start();
    g_autoptr(CsOnward) onward = watch_onward(desk);

    play_file(desk, today, 1);
    throw_best(desk, CS_MAX_THROWS);
    assert_occasion(onward, NULL);
    cs_document_go_back(desk->windows->document);
    throw_best(desk, CS_MAX_THROWS);
    assert_occasion(onward, "Today’s Puzzle Is Solved\n1 day in a row\nA new one comes tomorrow.");
    assert_continues_at(desk, "First Stones", 0);
}

static void assert_grade(Desk *desk, CsGrade grade)
{
    int difficulty =
        cs_rate_puzzle(cs_play_game_get_puzzle(game_of(desk)), G_TIME_SPAN_MINUTE, NULL);

    g_assert_cmpint(cs_grade_of(difficulty), ==, grade);
}

static void test_a_new_puzzle_is_kept_unspoiled(void)
{
    g_autoptr(GFile) file = cs_library_get_new_file(CS_GRADE_MEDIUM);
    g_autoptr(GFile) kept = cs_new_puzzle_get_kept_file();
    g_autoptr(Desk) desk = desk_start();
    g_autoptr(CsOnward) onward = watch_onward(desk);
    Window *window = desk->windows;

    play_file(desk, file, 0);
    assert_grade(desk, CS_GRADE_MEDIUM);

    CsBoard board = cs_play_game_get_puzzle(game_of(desk))->board;

    for (int twice = 0; twice < 2; twice++)
        cs_new_puzzle_keep(cs_play_game_get_puzzle(game_of(desk)), window->stored);
    cs_autosave_finish_all();
    g_assert_cmpstr(window->user->told, ==, "Kept in the library");
    cs_onward_go(onward);
    g_assert_false(cs_stored_has_file(window->stored, file));
    assert_grade(desk, CS_GRADE_MEDIUM);

    play_file(desk, kept, 0);
    g_assert_cmpuint(cs_document_count(window->document), ==, 1);
    g_assert_true(cs_board_equal(&cs_play_game_get_puzzle(game_of(desk))->board, &board));
    cs_curling_session_set_mode(window->session, CS_MODE_EDIT);
    g_assert_true(cs_edit_mode_is_concealed(cs_curling_session_get_edit_mode(window->session)));
}

static Desk *resume(GFile *file, guint position, CsMode mode)
{
    Desk *desk = desk_start();

    cs_workspace_resume(desk->workspace, file, position, mode);
    g_assert_true(cs_curling_session_is_awaiting(desk->windows->session));
    RUN_UNTIL(!cs_curling_session_is_awaiting(desk->windows->session));
    return desk;
}

static void leave(Desk *desk)
{
    g_assert_true(desk_close(desk, desk->windows));
    desk_end(desk);
}

static void test_a_start_resumes_the_last(void)
{
    g_autoptr(GFile) yesterday = cs_library_get_daily_file(cs_day_today() - 1);
    g_autoptr(GFile) pack = put_file("a.curling", COLLECTION);
    g_autoptr(GFile) gone = put_file("gone.curling", NULL);
    Desk *desk = desk_start();

    play_file(desk, yesterday, 0);
    throw_best(desk, 2);
    leave(desk);

    desk = resume(yesterday, 0, CS_MODE_PLAY);
    g_assert_cmpuint(cs_document_get_current(desk->windows->document), ==, 1);
    RUN_UNTIL(cs_play_game_get_throws(game_of(desk))->length == 2);
    leave(desk);

    desk = resume(pack, 0, CS_MODE_EDIT);
    g_assert_true(cs_stored_has_file(desk->windows->stored, pack));
    g_assert_true(cs_document_is_editable(desk->windows->document));
    edit(desk->windows, "S#G");
    desk_end(desk);

    /* A draft comes first. */
    desk = resume(yesterday, 0, CS_MODE_PLAY);
    assert_boards(desk->windows->document, "S#G");
    g_assert_cmpint(desk->count, ==, 1);
    cs_scripted_user_will(desk->windows->user, "discard", NULL);
    leave(desk);

    desk = resume(gone, 0, CS_MODE_PLAY);
    g_assert_true(cs_curling_session_is_vacant(desk->windows->session));
    g_assert_true(cs_document_is_editable(desk->windows->document));
    g_assert_cmpstr(desk->windows->user->asked->str, ==, "");
    leave(desk);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/home/one-shelf-leads-to-the-next", test_one_shelf_leads_to_the_next);
    g_test_add_func("/home/todays-puzzle-is-an-occasion", test_todays_puzzle_is_an_occasion);
    g_test_add_func("/home/a-new-puzzle-is-kept-unspoiled", test_a_new_puzzle_is_kept_unspoiled);
    g_test_add_func("/home/a-start-resumes-the-last", test_a_start_resumes_the_last);
    return g_test_run();
}
