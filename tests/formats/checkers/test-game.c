#include "engine/checkers/rules/notation.h"
#include "formats/checkers/autosave.h"
#include "formats/checkers/game-json.h"
#include "formats/checkers/record-json.h"
#include "formats/error.h"
#include "formats/file.h"
#include "support/checkers-games.h"

#include <string.h>

#define HEAD "{\"format\":\"cornerstone-checkers\",\"version\":1,"
#define CLASSIC HEAD "\"variant\":\"classic\","

static GBytes *load_sample(const char *name)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "samples", name, NULL));
    g_autoptr(GError) error = NULL;
    GBytes *bytes = cs_file_load(file, NULL, NULL, &error);

    g_assert_no_error(error);
    return bytes;
}

static CsCheckersGame *read_text(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    return cs_checkers_game_read(bytes, "a.checkers", error);
}

static char *write_text(const CsCheckersGame *game)
{
    g_autoptr(GBytes) bytes = cs_checkers_game_write(game, NULL);

    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void assert_refused(const char *text, CsFormatError code, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CsCheckersGame) game = read_text(text, &error);

    g_assert_null(game);
    g_assert_error(error, CS_FORMAT_ERROR, (int)code);
    g_assert_true(g_str_has_prefix(error->message, "a.checkers"));
    if (!g_pattern_match_simple(pattern, error->message))
        g_test_fail_printf("“%s” does not match “%s”", error->message, pattern);
}

static void test_version_1_opens(void)
{
    g_autoptr(GBytes) bytes = load_sample("version-1.checkers");
    g_autoptr(GError) error = NULL;
    g_autoptr(CsCheckersGame) game = cs_checkers_game_read(bytes, NULL, &error);

    g_assert_no_error(error);
    g_assert_cmpint(game->setup.variant, ==, CS_CHECKERS_UGOLKI_3X3);
    g_assert_false(game->setup.seats[CS_CHECKERS_BLACK].computer);
    g_assert_true(game->setup.seats[CS_CHECKERS_WHITE].computer);
    g_assert_cmpint(game->setup.seats[CS_CHECKERS_WHITE].level, ==, CS_CHECKERS_HARD);
    g_assert_cmpuint(game->setup.seed, ==, 4000000000U);
    g_assert_true(game->resigned && game->resigner == CS_CHECKERS_BLACK);
    g_assert_cmpint(game->shown, ==, 6);
    g_assert_null(game->unknown);

    CsCheckersPosition end = cs_checkers_game_position(game, game->move_count);
    g_assert_cmpstr(cs_checkers_fen_text(&end).text, ==,
                    "bb6/bbb5/1bbbb3/8/8/2ww2w1/5www/5www b 5");
}

static void test_version_1_autosave_opens(void)
{
    g_autoptr(GBytes) bytes = load_sample("version-1-autosave.checkers");
    g_autoptr(CsCheckersAutosave) autosave = cs_checkers_autosave_read(bytes, NULL, NULL);
    g_autoptr(CsCheckersGame) expected = cs_test_game(CS_CHECKERS_CLASSIC, "c6c5 f3f4 c5d5");

    expected->setup.seed = 7;
    g_assert_true(cs_checkers_game_equal(autosave->game, expected));
    g_assert_cmpstr(autosave->uri, ==, "file:///games/Tom%20&%20Jerry.checkers");
    g_assert_cmpstr(autosave->etag, ==, "1:2");
    g_assert_true(autosave->modified);

    /* Opened and saved as a game, it doesn't pass on the name of a private file. */
    g_autoptr(CsCheckersGame) game = cs_checkers_game_read(bytes, NULL, NULL);
    g_autofree char *text = write_text(game);
    g_assert_null(strstr(text, "Tom"));
}

static void assert_round_trip(const CsCheckersGame *game)
{
    g_autofree char *text = write_text(game);
    g_autoptr(CsCheckersGame) again = read_text(text, NULL);

    g_assert_true(cs_checkers_game_equal(game, again));
    g_assert_cmpint(game->shown, ==, again->shown);
}

static void test_round_trip(void)
{
    for (int variant = 0; variant < CS_CHECKERS_VARIANTS; variant++) {
        CsCheckersRule rule = cs_checkers_rules(variant)->leave_home_move > 0
                                  ? CS_CHECKERS_RULE_STILL_AT_HOME
                                  : CS_CHECKERS_RULE_LAST_MOVE;
        g_autoptr(CsCheckersGame) game =
            cs_test_finished_game(variant, CS_CHECKERS_WHITE_WINS, rule);

        game->setup.seats[variant % 2] =
            (CsCheckersSeat){ true, cs_checkers_named_level((variant) % CS_CHECKERS_NAMED_LEVELS) };
        game->shown = 7 * variant;
        assert_round_trip(game);
    }

    g_autoptr(CsCheckersGame) blocked = cs_test_blocked_game();
    blocked->moves[blocked->move_count++] = CS_CHECKERS_PASS;
    assert_round_trip(blocked);
}

static void test_unknown_members_survive(void)
{
    g_autoptr(CsCheckersGame) game =
        read_text(CLASSIC "\"moves\":[],\"note\":\"Tom & Jerry <b> 角 🥌\"}", NULL);
    g_autoptr(CsCheckersGame) copy = cs_checkers_game_copy(game);
    g_autofree char *text = write_text(copy);

    g_assert_nonnull(strstr(text, "\"Tom & Jerry <b> 角 🥌\""));
}

static void test_bad_files(void)
{
    static const char *const cases[][2] = {
        { CLASSIC "\"moves\":[\"c6c5\",\n\"f3f4\",\n\"c5c3\"]}",
          "*Black’s move 2, “c5c3”*cannot reach*" },
        { CLASSIC "\"moves\":[\"c6c5\",\"c5c4\"]}", "*White’s move 1, “c5c4”*no piece*" },
        { CLASSIC "\"moves\":[\"b6d6\"]}", "*“b6d6”*cannot reach*" },
        { CLASSIC "\"moves\":[\"0000\"]}", "*“0000”*cannot pass*" },
        { CLASSIC "\"moves\":[\"c6c9\"]}", "*“c6c9”*two squares*" },
        { CLASSIC "\"moves\":[\"c6c5\",17]}", "*White’s move 1, “17”*two squares*" },
        { CLASSIC "\"moves\":[null]}", "*Black’s move 1, “null”*" },
        { CLASSIC "\"moves\":\"c6c5\"}", "*moves*" },
        { CLASSIC "\"seed\":1}", "*moves*" },
        { CLASSIC "\"moves\":[],\"white\":\"genius\"}", "*“white” is “genius”*person, simple*" },
        { CLASSIC "\"moves\":[],\"black\":\"easy\",\"white\":\"hard\"}", "*must be “person”*" },
        { CLASSIC "\"moves\":[],\"resigned\":\"red\"}", "*“resigned” is “red”*" },
        { CLASSIC "\"moves\":[\"c6c5\"],\"shown\":2}", "*shown*" },
        { CLASSIC "\"moves\":[],\"seed\":-1}", "*seed*" },
        { HEAD "\"variant\":\"draughts\",\"moves\":[]}", "*“draughts”*classic, ugolki-3x3*" },
        { HEAD "\"moves\":[]}", "*variant*" },
        { CLASSIC "\"moves\":[\"c6", "*" },
        { "", "*" },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], CS_FORMAT_ERROR_INVALID, cases[i][1]);
    assert_refused("{\"format\":\"cornerstone-checkers\",\"version\":3}", CS_FORMAT_ERROR_NEWER,
                   "*");
    assert_refused("{\"format\":\"cornerstone-curling\",\"version\":1}", CS_FORMAT_ERROR_WRONG_KIND,
                   "*");
}

static void test_nothing_follows_the_end(void)
{
    g_autoptr(CsCheckersGame) game = cs_test_finished_game(
        CS_CHECKERS_CLASSIC, CS_CHECKERS_BLACK_WINS, CS_CHECKERS_RULE_LAST_MOVE);
    g_autofree char *text = write_text(game);
    g_autoptr(GString) longer = g_string_new(text);
    g_autoptr(GString) resigned = g_string_new(text);

    g_assert_cmpint(game->move_count, ==, CS_CHECKERS_MAX_PLIES);
    g_string_replace(longer, "]", ",\"a1a2\"]", 1);
    assert_refused(longer->str, CS_FORMAT_ERROR_INVALID, "*Black’s move 121*already over*");
    g_string_replace(resigned, "]", "],\"resigned\":\"white\"", 1);
    assert_refused(resigned->str, CS_FORMAT_ERROR_INVALID, "*resigned*already over*");
}

/* A reader of version 1 must refuse just the games that it would get wrong. */
static void test_version_is_the_oldest_that_will_do(void)
{
    static const struct {
        CsCheckersSetup setup;
        const char *pattern;
    } cases[] = {
        { { .seats[1] = { true, CS_CHECKERS_MEDIUM }, .retry = true }, "*version*1,*\"medium\"*" },
        { { .variant = CS_CHECKERS_UGOLKI_TRIANGLE }, "*version*1,*triangle*" },
        { { .variant = CS_CHECKERS_UGOLKI_3X3, .no_copying = true }, "*version*2,*no_copying*" },
        { { .variant = CS_CHECKERS_UGOLKI_4X4 }, "*version*2,*4x4*" },
        { { .variant = CS_CHECKERS_UGOLKI_DIAGONAL }, "*version*2,*diagonal*" },
        { { .seats[0] = { true, 13 } }, "*version*2,*black*13,*" },
        { { .seats[1] = { true, CS_CHECKERS_EXPERT }, .matched = true }, "*version*2,*white*14,*" },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CsCheckersGame) game = cs_checkers_game_new(&cases[i].setup);
        g_autofree char *text = write_text(game);
        g_autoptr(CsCheckersGame) again = read_text(text, NULL);

        if (!g_pattern_match_simple(cases[i].pattern, text))
            g_test_fail_printf("%s does not match %s", text, cases[i].pattern);
        g_assert_true(cs_checkers_game_equal(game, again));
        g_assert_true(again->start.no_copying == cases[i].setup.no_copying);
    }
    assert_refused(CLASSIC "\"white\":15,\"moves\":[]}", CS_FORMAT_ERROR_INVALID, "*white*14*");
}

static void test_history_entry(void)
{
    static const char text[] = CLASSIC "\"moves\":[\"c6c5\",\"f3f4\"],\"resigned\":\"black\","
                                       "\"history_entry\":{\"time\":5,\"mistakes\":[0,1.0]}}";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(CsCheckersRecord) record = cs_checkers_record_read(bytes, NULL, NULL);

    g_assert_true(record->counts && record->reviewed);
    g_assert_cmpint(record->time, ==, 5);
    g_assert_cmpint(record->mistake_count, ==, 2);
    g_assert_cmpint(record->mistakes[1], ==, 1);
}

static void test_bad_history_entries(void)
{
    static const char *const cases[][2] = {
        { "\"resigned\":\"black\"", "*history_entry*" },
        { "\"history_entry\":{\"time\":1}", "*not finished*" },
        { "\"resigned\":\"black\",\"history_entry\":{\"time\":-1}", "*time*" },
        { "\"resigned\":\"black\",\"history_entry\":{\"time\":1,\"mistakes\":[1]}", "*mistakes*" },
        { "\"resigned\":\"black\",\"history_entry\":{\"time\":1,\"mistakes\":[2]}", "*mistakes*" },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        char *text = g_strconcat(CLASSIC "\"white\":3,\"moves\":[\"c6c5\",\"f3f4\"],", cases[i][0],
                                 "}", NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
        g_autoptr(GError) error = NULL;

        g_assert_null(cs_checkers_record_read(bytes, "a.checkers", &error));
        if (!g_pattern_match_simple(cases[i][1], error->message))
            g_test_fail_printf("“%s” does not match “%s”", error->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/version-1-opens", test_version_1_opens);
    g_test_add_func("/game/version-1-autosave-opens", test_version_1_autosave_opens);
    g_test_add_func("/game/round-trip", test_round_trip);
    g_test_add_func("/game/unknown-members-survive", test_unknown_members_survive);
    g_test_add_func("/game/bad-files", test_bad_files);
    g_test_add_func("/game/nothing-follows-the-end", test_nothing_follows_the_end);
    g_test_add_func("/game/oldest-version", test_version_is_the_oldest_that_will_do);
    g_test_add_func("/game/history-entry", test_history_entry);
    g_test_add_func("/game/bad-history-entries", test_bad_history_entries);
    return g_test_run();
}
