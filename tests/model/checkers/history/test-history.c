#include "model/checkers/driver.h"

#include "formats/checkers/record-cache.h"
#include "formats/checkers/record-folder.h"
#include "formats/checkers/record-json.h"
#include "model/autosave.h"

#include <glib/gstdio.h>

/* The person is Black, and one side resigns at once. */
static CsCheckersGame *game_ending(const CsCheckersSetup *setup, bool won)
{
    CsCheckersGame *game = cs_checkers_game_new(setup);

    game->resigned = true;
    game->resigner = won ? CS_CHECKERS_WHITE : CS_CHECKERS_BLACK;
    return game;
}

/* Each letter is a game, W won and L lost, at the level or else at the matched one. */
static int play(CsCheckersHistory *history, CsCheckersVariant variant, int level,
                const char *results)
{
    CsCheckersSetup like = { .variant = variant,
                             .seats[CS_CHECKERS_WHITE] = { true, MAX(level, 0) },
                             .matched = level < 0 };

    for (; *results != '\0'; results++) {
        CsCheckersSetup setup = cs_checkers_history_set_up(history, &like);
        g_autoptr(CsCheckersGame) game = game_ending(&setup, *results == 'W');

        cs_checkers_history_add(history, game, TRUE);
    }
    drain_searches();
    return cs_checkers_history_get_totals(history, variant, NULL).strength.value;
}

static int play_matched(CsCheckersHistory *history, const char *results)
{
    return play(history, CS_CHECKERS_CLASSIC, -1, results);
}

static int count_of(CsCheckersHistory *history)
{
    int count = 0;

    drain_searches();
    while (cs_checkers_history_get(history, count) != NULL)
        count++;
    return count;
}

static GPtrArray *list_files(void)
{
    g_autoptr(GFile) folder = file_named("history");

    return cs_checkers_folder_list(folder, NULL);
}

static void put_file(const char *name, const char *text, gssize length)
{
    g_autoptr(GFile) folder = file_named("history");
    g_autofree char *path = g_build_filename(g_file_peek_path(folder), name, NULL);

    g_mkdir_with_parents(g_file_peek_path(folder), 0700);
    g_assert_true(g_file_set_contents_full(
        path, text, length, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
        0600, NULL));
}

static void test_strength_follows_results(void)
{
    g_autoptr(CsCheckersHistory) history = new_history();
    g_autoptr(GArray) strengths = g_array_new(FALSE, FALSE, sizeof(int));
    static const int expected[] = { 2, 3, 4, 6, 5, 6 };

    g_assert_cmpint(play_matched(history, "WWWLW"), ==, 6);
    CsCheckersTotals totals =
        cs_checkers_history_get_totals(history, CS_CHECKERS_CLASSIC, strengths);
    g_assert_cmpint(totals.wins, ==, 4);
    g_assert_cmpint(totals.losses, ==, 1);
    g_assert_cmpmem(strengths->data, strengths->len * sizeof(int), expected, sizeof expected);

    /* Each variant has its own, and only a telling result at a fixed level moves it. */
    g_assert_cmpint(play(history, CS_CHECKERS_UGOLKI_4X4, -1, "LLL"), ==, CS_CHECKERS_WEAKEST);
    g_assert_cmpint(play(history, CS_CHECKERS_CLASSIC, CS_CHECKERS_EXPERT, "LL"), ==, 6);
    g_assert_cmpint(play(history, CS_CHECKERS_CLASSIC, CS_CHECKERS_SIMPLE, "WL"), ==, 6);
    g_assert_cmpint(play(history, CS_CHECKERS_CLASSIC, CS_CHECKERS_HARD, "W"), ==, 7);
    g_assert_cmpint(play_matched(history, "WWWWW"), ==, CS_CHECKERS_EXPERT);

    g_autoptr(CsCheckersHistory) later = new_history();
    g_assert_cmpint(count_of(later), ==, 18);
    g_assert_cmpint(play_matched(later, "L"), ==, CS_CHECKERS_EXPERT - 1);
}

static void test_two_logins(void)
{
    g_autoptr(CsCheckersHistory) first = new_history();
    g_autoptr(CsCheckersHistory) second = new_history();

    drain_searches();
    play_matched(first, "WW");
    play_matched(second, "L");
    g_assert_cmpint(count_of(second), ==, 3);
    play_matched(first, "W");
    g_assert_cmpint(count_of(first), ==, 4);

    /* What one has cleared, the other doesn't bring back, even by reviewing it. */
    cs_checkers_history_clear(first);
    drain_searches();
    cs_checkers_history_set_mistakes(second, cs_checkers_history_get(second, 0)->game, (int[]){ 0 },
                                     0);
    g_assert_cmpint(count_of(second), ==, 0);
    g_assert_cmpint(play_matched(second, ""), ==, CS_CHECKERS_FIRST_STRENGTH);

    g_autoptr(GPtrArray) files = list_files();
    g_assert_cmpuint(files->len, ==, 0);
}

static void test_game_is_added_once(void)
{
    g_autoptr(CsCheckersGame) game = game_ending(&(CsCheckersSetup){ 0 }, true);

    for (int start = 0; start < 2; start++) {
        g_autoptr(CsCheckersHistory) history = new_history();

        cs_checkers_history_add(history, game, TRUE);
        cs_checkers_history_add(history, game, TRUE);
        g_assert_cmpint(count_of(history), ==, 1);
    }

    g_autoptr(GPtrArray) files = list_files();
    g_assert_cmpuint(files->len, ==, 1);
}

static void test_unreadable_game_is_left_alone(void)
{
    g_autoptr(CsCheckersHistory) history = new_history();
    g_autoptr(GFile) folder = file_named("history");
    g_autofree char *text = NULL;

    play_matched(history, "WL");
    g_autoptr(GPtrArray) files = list_files();
    put_file(files->pdata[1], "{\"format\": ", -1);

    /* Neither by the login that still knows it, nor by one that meets it. */
    cs_checkers_history_set_mistakes(history, cs_checkers_history_get(history, 0)->game,
                                     (int[]){ 0 }, 0);
    drain_searches();
    g_autoptr(CsCheckersHistory) later = new_history();
    g_assert_cmpint(count_of(later), ==, 1);
    play_matched(later, "W");
    assert_text(later, "problem", "1 game cannot be read*00000002-*");

    g_autoptr(GFile) damaged = g_file_get_child(folder, files->pdata[1]);
    g_assert_true(g_file_load_contents(damaged, NULL, &text, NULL, NULL, NULL));
    g_assert_cmpstr(text, ==, "{\"format\": ");
}

static void test_failed_write_is_told_and_retried(void)
{
    g_autoptr(GFile) folder = file_named("history");
    g_autoptr(CsCheckersHistory) history = new_history();
    int failures = 0;

    g_assert_true(g_file_set_contents(g_file_peek_path(folder), "in the way", -1, NULL));
    count_signal(history, "failed", &failures);
    play_matched(history, "WW");
    g_assert_cmpint(failures, ==, 1);
    g_assert_false(
        cs_checkers_history_has_stored(history, cs_checkers_history_get(history, 0)->game));

    g_assert_true(g_file_delete(folder, NULL, NULL));
    cs_autosave_finish_all();
    g_autoptr(CsCheckersHistory) later = new_history();
    g_assert_cmpint(count_of(later), ==, 2);
}

/* As version 1.1 wrote it, which noted no aid. */
static void put_old_game(int serial, const char *members, char result, const char *counts)
{
    g_autofree char *name = g_strdup_printf("%08d-00000000.checkers", serial);
    g_autofree char *text = g_strdup_printf(
        "{\"format\":\"cornerstone-checkers\",\"version\":2,\"variant\":\"classic\",%s,"
        "\"seed\":%d,\"moves\":[\"c6c5\"],\"resigned\":\"%s\","
        "\"history_entry\":{\"time\":5,\"counts\":%s}}",
        members, serial, result == 'W' ? "white" : "black", counts);

    put_file(name, text, -1);
}

static void test_stored_history_keeps_its_strength(void)
{
    static const int expected[] = { 9, 10, 11, 10 };

    /* The games that led up to strength 9 were deleted. */
    put_old_game(1001, "\"white\":9,\"matched_level\":true", 'W', "true");
    put_old_game(1002, "\"white\":\"expert\"", 'W', "true");
    put_old_game(1003, "\"white\":1,\"is_retry\":true", 'L', "false");
    put_old_game(1004, "\"white\":11,\"matched_level\":true", 'L', "true");

    /* A review writes the oldest again, and that must not change what it says. */
    for (int start = 0; start < 2; start++) {
        g_autoptr(CsCheckersHistory) history = new_history();
        g_autoptr(GArray) strengths = g_array_new(FALSE, FALSE, sizeof(int));

        g_assert_cmpint(count_of(history), ==, 4);
        CsCheckersTotals totals =
            cs_checkers_history_get_totals(history, CS_CHECKERS_CLASSIC, strengths);
        g_assert_true(totals.wins == 2 && totals.losses == 1);
        g_assert_cmpmem(strengths->data, strengths->len * sizeof(int), expected, sizeof expected);
        cs_checkers_history_set_mistakes(history, cs_checkers_history_get(history, 3)->game,
                                         (int[]){ 0 }, 1);
        drain_searches();
    }

    /* A game that is set up before the folder has been read is at the wrong strength. */
    g_autoptr(CsCheckersHistory) history = new_history();
    g_assert_cmpint(play_matched(history, "W"), ==, 10);
}

static void test_no_game_is_deleted(void)
{
    enum {
        GAMES = 1001
    };

    for (int serial = 1; serial <= GAMES; serial++)
        put_old_game(serial, "\"white\":\"simple\"", 'W', "true");

    g_autoptr(CsCheckersHistory) history = new_history();
    play_matched(history, "W");
    g_assert_cmpint(cs_checkers_history_get_totals(history, CS_CHECKERS_CLASSIC, NULL).wins, ==,
                    GAMES + 1);

    g_autoptr(GPtrArray) files = list_files();
    g_assert_cmpuint(files->len, ==, GAMES + 1);
}

/* What a new start makes of the folder, as the text of every record. */
static char *read_afresh(void)
{
    g_autoptr(CsCheckersHistory) history = new_history();
    GString *text = g_string_new(NULL);

    for (int age = count_of(history) - 1; age >= 0; age--) {
        g_autoptr(GBytes) bytes =
            cs_checkers_record_write(cs_checkers_history_get(history, age), NULL);

        g_string_append_len(text, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
    }
    return g_string_free(text, FALSE);
}

static void assert_cache_changes_nothing(GFile *cache)
{
    g_autofree char *with = read_afresh();

    g_assert_true(g_file_delete(cache, NULL, NULL));

    g_autofree char *without = read_afresh();
    g_assert_cmpstr(with, ==, without);
}

static void test_cache(void)
{
    g_autoptr(GFile) cache = file_named("history/cache-1");
    g_autoptr(CsCheckersHistory) history = new_history();
    g_autoptr(CsCheckersGame) game = cs_test_finished_game(
        CS_CHECKERS_UGOLKI_3X4, CS_CHECKERS_WHITE_WINS, CS_CHECKERS_RULE_TARGET_FILLED);
    g_autofree char *data = NULL;
    gsize size;

    for (int serial = 1; serial <= CS_CHECKERS_WORTH_CACHING; serial++)
        put_old_game(serial, "\"black\":3,\"matched_level\":true,\"note\":[1]", 'W', "true");
    game->aid = CS_CHECKERS_AID_HINT;
    cs_checkers_history_add(history, game, TRUE);
    cs_checkers_history_set_mistakes(history, game, (int[]){ 4, 7 }, 2);
    drain_searches();
    assert_cache_changes_nothing(cache);
    assert_cache_changes_nothing(cache);

    put_old_game(7, "\"white\":4", 'L', "false");
    put_file("00000008-00000000.checkers", "damaged", -1);
    put_old_game(500, "\"white\":5", 'L', "true");
    assert_cache_changes_nothing(cache);

    g_assert_true(g_file_load_contents(cache, NULL, &data, &size, NULL, NULL));
    data[size / 2] ^= 1;
    put_file("cache-1", data, (gssize)size);
    assert_cache_changes_nothing(cache);

    cs_checkers_history_clear(history);
    drain_searches();
    g_assert_false(g_file_query_exists(cache, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/strength-follows-results", test_strength_follows_results);
    g_test_add_func("/history/two-logins", test_two_logins);
    g_test_add_func("/history/added-once", test_game_is_added_once);
    g_test_add_func("/history/unreadable", test_unreadable_game_is_left_alone);
    g_test_add_func("/history/failed-write", test_failed_write_is_told_and_retried);
    g_test_add_func("/history/stored-strength", test_stored_history_keeps_its_strength);
    g_test_add_func("/history/none-deleted", test_no_game_is_deleted);
    g_test_add_func("/history/cache", test_cache);
    return g_test_run();
}
