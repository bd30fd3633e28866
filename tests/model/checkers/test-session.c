#include "model/checkers/driver.h"

#include "formats/checkers/game-json.h"
#include "model/autosave.h"
#include "model/checkers/resign.h"
#include "model/checkers/session.h"
#include "model/checkers/words.h"
#include "support/scripted-user.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static char *read_file(GFile *file)
{
    char *text = NULL;

    g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
    return text;
}

static CsScriptedUser *user;

static CsCheckersSession *start_session(void)
{
    g_autoptr(GFile) file = file_named("autosave.checkers");
    CsCheckersSession *session = cs_checkers_session_new(file);

    user = cs_scripted_user_new();
    cs_stored_set_prompter(CS_STORED(session), CS_PROMPTER(user));
    cs_checkers_session_start(session);
    RUN_UNTIL(cs_checkers_session_get_match(session) != NULL);
    return session;
}

static void end_session(CsCheckersSession *session)
{
    drain_searches();
    cs_autosave_finish_all();
    g_object_unref(session);
    g_clear_object(&user);
}

static CsCheckersSession *session_with_a_move(void)
{
    CsCheckersSession *session = start_session();
    CsCheckersMatch *match = cs_checkers_session_get_match(session);

    cs_checkers_match_start(match, &(CsCheckersSetup){ .seed = 1 });
    g_assert_true(cs_checkers_match_move(match, move_named("c6c5")));
    return session;
}

static gboolean save(CsCheckersSession *session, GFile *file, gboolean overwrite, GError **error)
{
    g_autoptr(GAsyncResult) result = NULL;

    cs_stored_write_async(CS_STORED(session), file, overwrite, NULL, cs_keep_result, &result);
    RUN_UNTIL(result != NULL);
    return cs_stored_write_finish(result, error);
}

static void test_game_comes_back(void)
{
    CsCheckersSession *session = session_with_a_move();
    CsCheckersMatch *match = cs_checkers_session_get_match(session);

    cs_checkers_match_move(match, move_named("f3f4"));
    cs_checkers_match_undo(match);
    end_session(session);

    session = start_session();
    match = cs_checkers_session_get_match(session);
    assert_moves(match, "c6c5 f3f4");
    g_assert_true(flag_of(match, "has-later"));
    g_assert_true(cs_stored_is_modified(CS_STORED(session)));
    g_assert_null(user->body);
    end_session(session);
}

static void test_computer_answers_after_a_restart(void)
{
    CsCheckersSession *session = start_session();
    g_autoptr(GFile) file = file_named("autosave.checkers");
    const char *text = "{\"format\":\"cornerstone-checkers\",\"version\":1,\"variant\":\"classic\","
                       "\"white\":\"simple\",\"moves\":[\"c6c5\"]}";

    end_session(session);
    g_assert_false(g_file_query_exists(file, NULL));
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));

    session = start_session();
    await_turn(cs_checkers_session_get_match(session));
    assert_moves(cs_checkers_session_get_match(session), "c6c5 f3f4");
    end_session(session);
}

static void test_file_follows_its_game(void)
{
    CsCheckersSession *session = session_with_a_move();
    g_autoptr(GFile) file = file_named("Tom & Jerry <b> 角.checkers");

    g_assert_true(save(session, file, FALSE, NULL));
    g_assert_false(cs_stored_is_modified(CS_STORED(session)));
    end_session(session);

    session = start_session();
    CsCheckersMatch *match = cs_checkers_session_get_match(session);
    g_assert_true(g_file_equal(cs_stored_get_users_file(CS_STORED(session)), file));
    g_assert_false(cs_stored_is_modified(CS_STORED(session)));

    /* Saving a new game must never overwrite the old one's file. */
    cs_checkers_match_start(match, &(CsCheckersSetup){ .seed = 2 });
    g_assert_null(cs_stored_get_users_file(CS_STORED(session)));
    cs_checkers_match_bring_back(match);
    g_assert_true(g_file_equal(cs_stored_get_users_file(CS_STORED(session)), file));

    cs_checkers_match_move(match, move_named("f3f4"));
    end_session(session);
    session = start_session();
    g_assert_true(cs_stored_is_modified(CS_STORED(session)));
    end_session(session);
}

static void test_move_during_a_save_stays_unsaved(void)
{
    CsCheckersSession *session = session_with_a_move();
    g_autoptr(GFile) file = file_named("game.checkers");
    g_autoptr(GAsyncResult) result = NULL;

    cs_stored_write_async(CS_STORED(session), file, FALSE, NULL, cs_keep_result, &result);
    cs_checkers_match_move(cs_checkers_session_get_match(session), move_named("f3f4"));
    RUN_UNTIL(result != NULL);
    g_assert_true(cs_stored_write_finish(result, NULL));
    g_assert_true(cs_stored_is_modified(CS_STORED(session)));
    end_session(session);
}

static void test_conflict_is_noticed_even_after_a_restart(void)
{
    CsCheckersSession *session = session_with_a_move();
    g_autoptr(GFile) file = file_named("game.checkers");
    g_autoptr(GError) error = NULL;

    g_assert_true(save(session, file, FALSE, NULL));
    end_session(session);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), "theirs", -1, NULL));
    g_assert_true(g_file_set_attribute_uint64(file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000,
                                              G_FILE_QUERY_INFO_NONE, NULL, NULL));

    session = start_session();
    g_assert_false(save(session, file, FALSE, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_autofree char *kept = read_file(file);
    g_assert_cmpstr(kept, ==, "theirs");

    g_assert_true(save(session, file, TRUE, NULL));
    g_assert_true(save(session, file, FALSE, NULL));
    end_session(session);
}

static void limit_file_size(rlim_t bytes)
{
    struct rlimit limit;

    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &limit), ==, 0);
    limit.rlim_cur = MIN(bytes, limit.rlim_max);
    g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &limit), ==, 0);
}

static void test_failed_writes_lose_nothing(void)
{
    CsCheckersSession *session = session_with_a_move();
    CsCheckersMatch *match = cs_checkers_session_get_match(session);
    g_autoptr(GFile) file = file_named("game.checkers");
    g_autoptr(GFile) autosave = file_named("autosave.checkers");
    g_autoptr(GError) error = NULL;

    g_assert_true(save(session, file, FALSE, NULL));
    cs_autosave_finish_all();
    g_autofree char *saved = read_file(file);
    g_autofree char *autosaved = read_file(autosave);

    limit_file_size(20);
    cs_checkers_match_move(match, move_named("f3f4"));
    gboolean worked = save(session, file, FALSE, &error);
    cs_autosave_finish_all();
    RUN_UNTIL(user->body != NULL);
    limit_file_size(RLIM_INFINITY);

    g_assert_false(worked);
    g_assert_nonnull(strstr(error->message, "game.checkers"));
    g_assert_true(cs_stored_is_at_risk(CS_STORED(session)));
    g_autofree char *still_saved = read_file(file);
    g_autofree char *still_autosaved = read_file(autosave);
    g_assert_cmpstr(still_saved, ==, saved);
    g_assert_cmpstr(still_autosaved, ==, autosaved);

    cs_autosave_finish_all();
    cs_checkers_match_move(match, move_named("c5c4"));
    g_assert_false(cs_stored_is_at_risk(CS_STORED(session)));
    end_session(session);
}

static void test_unreadable_autosave_is_kept(gconstpointer content)
{
    g_autoptr(GFile) file = file_named("autosave.checkers");

    g_assert_true(g_file_set_contents(g_file_peek_path(file), content, -1, NULL));
    CsCheckersSession *session = session_with_a_move();
    g_autofree char *problem = g_strdup(user->body);
    end_session(session);

    const char *start = strstr(problem, "kept as “") + strlen("kept as “");
    g_autofree char *path = g_strndup(start, strstr(start, "”") - start);
    g_autoptr(GFile) kept = g_file_parse_name(path);
    g_autofree char *text = read_file(kept);
    g_assert_cmpstr(text, ==, content);

    session = start_session();
    assert_moves(cs_checkers_session_get_match(session), "c6c5");
    end_session(session);
}

static const CsCheckersRecord *record_aged(CsCheckersSession *session, int age)
{
    drain_searches();
    return cs_checkers_history_get(cs_checkers_session_get_history(session), age);
}

static void test_finished_game_enters_the_history(void)
{
    CsCheckersSession *session = start_session();
    CsCheckersMatch *match = cs_checkers_session_get_match(session);

    cs_checkers_match_move(match, move_named("c6c5"));
    await_turn(match);
    cs_checkers_match_resign(match);
    g_assert_true(record_aged(session, 0)->counts);
    g_assert_false(cs_stored_is_modified(CS_STORED(session)));

    /* A retry is kept beside the original, and doesn't count. */
    cs_checkers_match_show(match, 0);
    cs_checkers_match_move(match, move_named("a6a5"));
    cs_checkers_match_resign(match);
    end_session(session);

    session = start_session();
    match = cs_checkers_session_get_match(session);
    g_assert_false(record_aged(session, 0)->counts);
    g_assert_cmpint(record_aged(session, 1)->game->move_count, ==, 2);
    g_assert_null(record_aged(session, 2));

    cs_checkers_session_rematch(session);
    g_assert_cmpint(cs_checkers_match_get_game(match)->setup.seats[CS_CHECKERS_BLACK].level, ==, 1);
    cs_checkers_match_resign(match);
    cs_checkers_session_clear_history(session);
    end_session(session);

    session = start_session();
    g_assert_null(record_aged(session, 0));
    end_session(session);
}

static void play_and_wait(CsCheckersMatch *match, const char *move)
{
    g_assert_true(cs_checkers_match_move(match, move_named(move)));
    await_turn(match);
}

static void look_back(CsCheckersSession *session, CsCheckersMatch *match)
{
    g_autoptr(GFile) file = file_named("mine.checkers");

    g_assert_true(save(session, file, TRUE, NULL));
    cs_checkers_match_undo(match);
    cs_checkers_match_redo(match);
    cs_checkers_match_show(match, 1);
}

static void take_a_hint(CsCheckersSession *session, CsCheckersMatch *match)
{
    cs_autosave_finish_all();
    cs_checkers_match_ask_hint(match);
    cs_checkers_match_undo(match);
}

static void take_back(CsCheckersSession *session, CsCheckersMatch *match)
{
    cs_checkers_match_undo(match);
    play_and_wait(match, "a6a5");
}

static void try_a_line_and_return(CsCheckersSession *session, CsCheckersMatch *match)
{
    cs_checkers_match_show(match, 0);
    play_and_wait(match, "b6b5");
    cs_checkers_match_bring_back(match);
}

/* Even a copy of the autosave, which says that the game is unaided. */
static void open_a_copy(CsCheckersSession *session, CsCheckersMatch *match)
{
    g_autoptr(GFile) autosave = file_named("autosave.checkers");
    g_autoptr(GFile) file = file_named("copy.checkers");

    cs_autosave_finish_all();

    g_autoptr(GBytes) bytes = g_file_load_bytes(autosave, NULL, NULL, NULL);
    g_autoptr(CsCheckersGame) game = cs_checkers_game_read(bytes, NULL, NULL);
    cs_checkers_session_open(session, (CsSource){ .file = file }, game);
}

static void test_only_unaided_games_count(void)
{
    static const struct {
        void (*act)(CsCheckersSession *session, CsCheckersMatch *match);
        const char *details;
    } cases[] = {
        { take_a_hint, "* · Not counted: hint" },
        { take_back, "* · Not counted: move taken back" },
        { try_a_line_and_return, "* · Not counted: move taken back" },
        { open_a_copy, "* · Not counted: from a file" },
        { look_back, "* · 2 moves" },
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        CsCheckersSetup setup = { .seats[CS_CHECKERS_WHITE] = { true, 2 },
                                  .matched = true,
                                  .seed = i };
        CsCheckersSession *session = start_session();
        CsCheckersMatch *match = cs_checkers_session_get_match(session);
        bool counts = cases[i].act == look_back;

        cs_checkers_match_start(match, &setup);
        play_and_wait(match, "c6c5");
        play_and_wait(match, "c5d5");
        cases[i].act(session, match);
        end_session(session);

        session = start_session();
        cs_checkers_match_resign(cs_checkers_session_get_match(session));
        end_session(session);

        session = start_session();
        g_autofree char *details = cs_checkers_describe_record(record_aged(session, 0));
        CsCheckersTotals totals = cs_checkers_history_get_totals(
            cs_checkers_session_get_history(session), setup.variant, NULL);
        g_assert_true(g_pattern_match_simple(cases[i].details, details));
        g_assert_cmpint(totals.losses, ==, counts);
        g_assert_cmpint(totals.strength.value, ==, counts ? 1 : 2);
        end_session(session);
    }
}

static void test_resigning_asks(void)
{
    CsCheckersSession *session = start_session();
    CsCheckersMatch *match = cs_checkers_session_get_match(session);
    CsCheckersHistory *history = cs_checkers_session_get_history(session);

    cs_scripted_user_will(user, "cancel", "resign", NULL);
    for (int asked = 0; asked < 2; asked++) {
        g_assert_false(flag_of(match, "finished"));
        cs_checkers_ask_to_resign(match, history, CS_PROMPTER(user));
        cs_scripted_user_expect(user, "Resign the Game?|");
        while (g_main_context_iteration(NULL, FALSE))
            continue;
    }
    g_assert_true(flag_of(match, "finished"));
    g_assert_cmpstr(user->body, ==, "This counts as a loss, and your strength goes from 2 to 1.");
    g_assert_cmpint(
        cs_checkers_history_get_totals(history, CS_CHECKERS_CLASSIC, NULL).strength.value, ==, 1);
    end_session(session);
}

static void test_new_game_offers_unsaved_moves_back(void)
{
    const CsCheckersSetup like = { CS_CHECKERS_UGOLKI_3X3,
                                   .seats[CS_CHECKERS_WHITE].computer = true, .matched = true };
    CsCheckersSession *session = start_session();
    CsCheckersMatch *match = cs_checkers_session_get_match(session);

    cs_checkers_session_new_game(session, &like, CS_PROMPTER(user));
    g_assert_cmpint(cs_checkers_match_get_game(match)->setup.seats[CS_CHECKERS_WHITE].level, ==, 2);
    g_assert_false(cs_checkers_session_has_play(session));
    g_assert_cmpstr(user->told, !=, "New game started");

    cs_checkers_match_move(match, move_named("c6c5"));
    g_assert_true(cs_checkers_session_has_play(session));
    cs_checkers_session_new_game(session, &like, CS_PROMPTER(user));
    g_assert_cmpstr(user->told, ==, "New game started");
    end_session(session);
}

static void test_retry_leaves_the_file_alone(void)
{
    CsCheckersSession *session = start_session();
    CsCheckersMatch *match = cs_checkers_session_get_match(session);
    g_autoptr(GFile) file = file_named("theirs.checkers");
    g_autoptr(CsCheckersGame) game = cs_test_finished_game(
        CS_CHECKERS_CLASSIC, CS_CHECKERS_BLACK_WINS, CS_CHECKERS_RULE_TARGET_FILLED);

    cs_checkers_session_open(session, (CsSource){ .file = file }, game);
    g_assert_null(record_aged(session, 0));
    cs_checkers_match_show(match, 9);
    cs_checkers_match_play_on(match);
    g_assert_null(cs_stored_get_users_file(CS_STORED(session)));
    g_assert_true(cs_checkers_game_equal(record_aged(session, 0)->game, game));
    g_assert_false(record_aged(session, 0)->counts);
    end_session(session);
}

static void test_finished_game_is_left_unasked(void)
{
    CsCheckersSession *session = session_with_a_move();
    CsStored *stored = CS_STORED(session);
    g_autoptr(GFile) folder = file_named("history");

    g_assert_true(g_file_set_contents(g_file_peek_path(folder), "in the way", -1, NULL));
    cs_checkers_match_resign(cs_checkers_session_get_match(session));
    g_assert_false(cs_stored_is_modified(stored));

    /* Unless the history turns out not to take it. */
    drain_searches();
    g_assert_true(cs_stored_is_modified(stored));
    end_session(session);
}

static void test_rematch_keeps_an_unsaved_ending(void)
{
    g_autoptr(GFile) file = file_named("autosave.checkers");
    const char *text =
        "{\"format\":\"cornerstone-checkers\",\"version\":1,\"variant\":\"classic\","
        "\"moves\":[\"c6c5\"],\"resigned\":\"white\","
        "\"" CS_CHECKERS_AUTOSAVE_MEMBER "\":{\"uri\":\"file:///a.checkers\",\"modified\":true}}";

    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));

    CsCheckersSession *session = start_session();

    cs_checkers_session_rematch(session);
    g_assert_nonnull(record_aged(session, 0));
    g_assert_cmpint(record_aged(session, 0)->game->move_count, ==, 1);
    end_session(session);
}

static void test_chosen_level_is_kept(void)
{
    g_autoptr(GFile) file = file_named("autosave.checkers");
    const char *text =
        "{\"format\":\"cornerstone-checkers\",\"version\":1,\"variant\":\"ugolki-3x3\","
        "\"white\":\"hard\",\"moves\":[],\"resigned\":\"black\"}";

    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));

    CsCheckersSession *session = start_session();
    CsCheckersMatch *match = cs_checkers_session_get_match(session);

    g_assert_false(record_aged(session, 0)->game->setup.no_copying);
    cs_checkers_session_rematch(session);
    g_assert_cmpint(cs_checkers_match_get_game(match)->setup.seats[CS_CHECKERS_BLACK].level, ==,
                    CS_CHECKERS_HARD);
    g_assert_true(cs_checkers_forbids_copying(cs_checkers_match_get_position(match)));
    end_session(session);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_test_add_func("/session/game-comes-back", test_game_comes_back);
    g_test_add_func("/session/computer-answers", test_computer_answers_after_a_restart);
    g_test_add_func("/session/file-follows-its-game", test_file_follows_its_game);
    g_test_add_func("/session/move-during-a-save", test_move_during_a_save_stays_unsaved);
    g_test_add_func("/session/conflict", test_conflict_is_noticed_even_after_a_restart);
    g_test_add_func("/session/failed-writes", test_failed_writes_lose_nothing);
    g_test_add_data_func("/session/unreadable/cut-short", "{\"format\":\"corn",
                         test_unreadable_autosave_is_kept);
    g_test_add_data_func("/session/unreadable/newer",
                         "{\"format\":\"cornerstone-checkers\",\"version\":3}",
                         test_unreadable_autosave_is_kept);
    g_test_add_func("/session/history", test_finished_game_enters_the_history);
    g_test_add_func("/session/only-unaided-games-count", test_only_unaided_games_count);
    g_test_add_func("/session/resigning-asks", test_resigning_asks);
    g_test_add_func("/session/new-game", test_new_game_offers_unsaved_moves_back);
    g_test_add_func("/session/retry-leaves-the-file", test_retry_leaves_the_file_alone);
    g_test_add_func("/session/finished-game-is-left", test_finished_game_is_left_unasked);
    g_test_add_func("/session/rematch-keeps-an-ending", test_rematch_keeps_an_unsaved_ending);
    g_test_add_func("/session/chosen-level", test_chosen_level_is_kept);
    return g_test_run();
}
