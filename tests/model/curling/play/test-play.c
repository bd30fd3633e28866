#include "core/day.h"
#include "formats/curling/records.h"
#include "model/autosave.h"
#include "model/curling/play/play-message.h"
#include "model/curling/play/play-motion.h"
#include "model/curling/play/play-speech.h"
#include "model/job.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"
#include "support/main-loop.h"

#include <glib/gstdio.h>
#include <string.h>

/* Solved by right, left, left. */
#define THERE_AND_BACK "G#S.#"

static char *folder;

static GFile *get_records_file(void)
{
    return g_file_new_build_filename(folder, "progress.json", NULL);
}

static void wait_for_records(CsPlayRecords *records)
{
    cs_job_finish_writes();
}

static CsPlayRecords *load_records(void)
{
    g_autoptr(GFile) file = get_records_file();
    CsPlayRecords *records = cs_play_records_new(file);

    wait_for_records(records);
    return records;
}

/* Until the start, the present position and the last chance are all known. */
static void think(CsPlayGame *game)
{
    for (int at = cs_play_game_get_throws(game)->length; at >= 0; at--) {
        RUN_UNTIL(cs_play_game_get_advice(game, at)->outlook != CS_OUTLOOK_UNKNOWN);
        if (cs_play_game_get_advice(game, at)->outlook == CS_OUTLOOK_REACHABLE)
            break;
    }
    RUN_UNTIL(cs_play_game_get_advice(game, 0)->outlook != CS_OUTLOOK_UNKNOWN);
}

static CsPlayGame *start_on(const CsBoard *board, int limit, CsPlayRecords *records)
{
    g_autoptr(CsPuzzle) puzzle = cs_puzzle_new(board);
    CsPlayGame *game = cs_play_game_new(records);

    puzzle->limit = limit;
    cs_play_game_set_puzzle(game, puzzle);
    return game;
}

static CsPlayGame *start(const char *rows, int limit, CsPlayRecords *records)
{
    CsBoard board = cs_test_board(rows);

    return start_on(&board, limit, records);
}

static void play(CsPlayGame *game, const char *letters)
{
    static const char alphabet[] = "UDLR";

    for (; *letters != '\0'; letters++)
        g_assert_true(cs_play_game_throw(game, strchr(alphabet, *letters) - alphabet));
}

static void assert_says(CsPlayGame *game, gboolean warnings, gboolean hint, const char *text,
                        CsPlayOffer offer)
{
    g_object_set(game, "warns", warnings, NULL);
    think(game);
    if (hint)
        cs_play_game_hint(game);

    g_auto(CsPlayMessage) message = cs_play_message_make(game);
    g_assert_cmpstr(message.text, ==, text);
    g_assert_cmpint(message.offer, ==, offer);
}

static void test_rules(void)
{
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) game = start(THERE_AND_BACK, 3, records);
    const CsBoard original = cs_test_board(THERE_AND_BACK);

    g_assert_false(cs_play_game_throw(game, CS_LEFT));
    g_assert_cmpint(cs_play_game_get_throws(game)->length, ==, 0);
    assert_says(game, FALSE, FALSE,
                "A block touches the stone on that side, so there is no room to slide.",
                CS_OFFER_NOTHING);

    play(game, "RU");
    assert_says(game, TRUE, FALSE, "The stone slid off the ice.", CS_OFFER_UNDO);
    g_assert_false(cs_play_game_throw(game, CS_LEFT));

    cs_play_game_go_back(game, 1);
    assert_says(game, TRUE, FALSE, NULL, CS_OFFER_NOTHING);

    /* The goal counts on the very last throw. */
    play(game, "LL");
    assert_says(game, TRUE, FALSE, "Perfect! Solved in 3 throws.", CS_OFFER_NEXT);
    g_assert_true(cs_board_equal(&cs_play_game_get_puzzle(game)->board, &original));
    wait_for_records(records);
}

static void assert_speech(char *speech, const char *expected)
{
    g_assert_cmpstr(speech, ==, expected);
    g_free(speech);
}

static void assert_answers(CsPlayGame *game, const char *expected)
{
    assert_speech(cs_play_speech_answer(game, "Title"), expected);
}

static void test_each_step_is_answered(void)
{
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) game = start(THERE_AND_BACK, 10, records);
    g_autoptr(CsPuzzle) noted = cs_puzzle_copy(cs_play_game_get_puzzle(game));

    think(game);
    assert_answers(game, "Title. Board 5 wide, 1 high. Goal in row 1, column 1");
    play(game, "R");
    assert_answers(game, NULL);
    noted->notes = g_strdup("Why not?\n");
    cs_play_game_set_puzzle(game, noted);
    think(game);
    assert_answers(game,
                   "Title. Why not? Board 5 wide, 1 high. Goal in row 1, column 1. 1 throw made");

    play(game, "U");
    assert_answers(game, "The stone slid off the ice.");

    int steps = cs_play_game_count_steps(game);

    g_assert_false(cs_play_game_throw(game, CS_LEFT));
    g_assert_cmpint(cs_play_game_count_steps(game), ==, steps + 1);
    assert_answers(game, "The stone slid off the ice. Undo or restart");
    cs_play_game_undo(game);
    play(game, "LL");
    cs_play_game_undo(game);
    assert_answers(game, "Throw 3 undone");
    cs_play_game_redo(game);
    assert_answers(game, "Throw 3 redone. Perfect! Solved in 3 throws.");
    cs_play_game_go_back(game, 0);
    assert_answers(game, "Back at the start");
    wait_for_records(records);
}

static void test_looking_around(void)
{
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) game = start("..G.../....../.#S..#/......", 10, records);

    assert_speech(cs_play_speech_look_around(game),
                  "Up: goal, 2 cells away. Down: open edge. Left: a block touches. "
                  "Right: block, 3 cells away");
    play(game, "R");
    assert_speech(cs_play_speech_look_around(game),
                  "Up: open edge. Down: open edge. Left: block, 3 cells away. Right: open edge");
    play(game, "R");
    assert_speech(cs_play_speech_look_around(game), "The stone slid off the ice.");
}

static void test_limit(void)
{
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) game = start(THERE_AND_BACK, 2, records);

    assert_says(game, TRUE, FALSE, "This puzzle has no solution within its limit.",
                CS_OFFER_NOTHING);
    play(game, "RL");
    assert_says(game, TRUE, FALSE, "No throws are left.", CS_OFFER_UNDO);
    g_assert_false(cs_play_game_throw(game, CS_LEFT));
}

static void test_dead_end(void)
{
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) game = start("#.S.#.#/..G....", 10, records);
    const char *warning = "The goal can no longer be reached in time.";

    play(game, "RR");
    assert_says(game, TRUE, FALSE, warning, CS_OFFER_LAST_CHANCE);
    assert_says(game, FALSE, FALSE, NULL, CS_OFFER_NOTHING);
    assert_says(game, FALSE, TRUE, warning, CS_OFFER_LAST_CHANCE);
    g_assert_cmpint(cs_play_game_get_last_chance(game), ==, 0);
}

static int ask_oracle(CsPlayGame *game, int throws)
{
    CsBoard board = cs_play_game_get_board(game, throws);
    int left = cs_play_game_get_puzzle(game)->limit - throws;

    return left > 0 ? cs_oracle_solve(&board, left).throws : -1;
}

static gboolean check_advice(CsPlayGame *game)
{
    const CsPath *made = cs_play_game_get_throws(game);
    const CsAdvice *advice = cs_play_game_get_advice(game, made->length);
    int rest = ask_oracle(game, made->length);
    int last_chance = made->length;

    while (last_chance >= 0 && ask_oracle(game, last_chance) < 0)
        last_chance--;
    g_assert_cmpint(cs_play_game_get_last_chance(game), ==, last_chance);
    g_assert_cmpint(advice->outlook, ==, rest < 0 ? CS_OUTLOOK_UNREACHABLE : CS_OUTLOOK_REACHABLE);
    if (rest < 0)
        return FALSE;
    g_assert_cmpint(advice->plan.length, ==, made->length + rest);
    g_assert_cmpint(memcmp(advice->plan.directions, made->directions, made->length), ==, 0);
    g_assert_true(cs_path_solves(&advice->plan, &cs_play_game_get_puzzle(game)->board));
    return TRUE;
}

/* Throws, undos and dropped games race the searches, and no stale answer may land. */
static void test_advice_matches_oracle(void)
{
    g_autoptr(CsPlayRecords) records = load_records();
    CsRandom random = { 5 };
    int reachable = 0;

    for (int round = 0; round < 60; round++) {
        CsBoard board = cs_test_scatter(&random, 7, 7, 35);
        g_autoptr(CsPlayGame) game = start_on(&board, 7, records);

        for (int step = 0; step < 30; step++) {
            int choice = cs_random_below(&random, 7);
            int throws = cs_play_game_get_throws(game)->length;

            if (choice < CS_DIRECTION_COUNT) {
                cs_play_game_throw(game, choice);
            } else if (choice == CS_DIRECTION_COUNT) {
                cs_play_game_go_back(game, cs_random_below(&random, throws + 1));
            } else if (cs_play_game_get_state(game) == CS_PLAY_UNDER_WAY) {
                think(game);
                reachable += check_advice(game);
            }
        }
    }
    g_assert_cmpint(reachable, >=, 50);
    wait_for_records(records);
}

static void test_return_to_best(void)
{
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) on_course = start(THERE_AND_BACK, 10, records);
    g_autoptr(CsPlayGame) astray = start("..G..#/.#S.#./......", 10, records);

    think(on_course);
    play(on_course, "RU");
    cs_play_game_set_shows_solution(on_course, TRUE);
    g_assert_cmpint(cs_play_game_get_throws(on_course)->length, ==, 1);

    play(astray, "R");
    think(astray);
    cs_play_game_set_shows_solution(astray, TRUE);
    g_assert_cmpint(cs_play_game_get_throws(astray)->length, ==, 0);
}

static void test_help_lasts_no_longer_than_it_should(void)
{
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) game = start(THERE_AND_BACK, 10, records);
    g_autoptr(CsPuzzle) next = cs_puzzle_copy(cs_play_game_get_puzzle(game));

    next->limit++;
    cs_play_game_hint(game);
    think(game);
    g_assert_cmpint(cs_play_game_get_guide(game), ==, CS_GUIDE_HINT);
    play(game, "R");
    g_assert_cmpint(cs_play_game_get_guide(game), ==, CS_GUIDE_NONE);

    cs_play_game_set_shows_solution(game, TRUE);
    play(game, "L");
    g_assert_cmpint(cs_play_game_get_guide(game), ==, CS_GUIDE_SOLUTION);
    cs_play_game_set_puzzle(game, next);
    g_assert_cmpint(cs_play_game_get_guide(game), ==, CS_GUIDE_NONE);
}

static void test_motion_keeps_every_throw(void)
{
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) game = start(THERE_AND_BACK, 10, records);
    CsPlayMotion motion = cs_play_motion_at_rest(game);
    double rightmost = 0;
    gboolean celebrated = FALSE;

    play(game, "RLL");
    while (cs_play_motion_advance(&motion, game, 0.01)) {
        rightmost = MAX(rightmost, cs_play_motion_get_scene(&motion, game).stone_x);
        celebrated |= motion.celebration < 1;
    }
    g_assert_cmpfloat(rightmost, ==, 3);
    g_assert_cmpfloat(cs_play_motion_get_scene(&motion, game).stone_x, ==, 0);
    g_assert_true(celebrated);

    /* Taking a throw back while it slides puts the stone back at once. */
    cs_play_game_go_back(game, 0);
    g_assert_false(cs_play_motion_advance(&motion, game, 0));
    play(game, "R");
    g_assert_true(cs_play_motion_advance(&motion, game, 0.02));
    cs_play_game_go_back(game, 0);
    g_assert_false(cs_play_motion_advance(&motion, game, 0));
    g_assert_cmpfloat(cs_play_motion_get_scene(&motion, game).stone_x, ==, 2);
    wait_for_records(records);
}

static void assert_stored(const char *rows, int throws, gboolean perfect)
{
    g_autoptr(CsPlayRecords) records = load_records();
    CsBoard board = cs_test_board(rows);
    CsRecord record = cs_play_records_lookup(records, &board);

    g_assert_cmpint(record.throws, ==, throws);
    g_assert_cmpint(record.perfect, ==, perfect);
}

static void test_best_result_is_remembered(void)
{
    const char *rows = ".#S.#/..G..";
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) game = start(rows, 10, records);

    play(game, "RLD");
    assert_says(game, TRUE, FALSE, "Solved in 3 throws. There is a shorter way!", CS_OFFER_NEXT);
    wait_for_records(records);
    assert_stored(rows, 3, FALSE);

    cs_play_game_go_back(game, 0);
    play(game, "D");
    cs_play_game_go_back(game, 0);
    play(game, "RLD");
    wait_for_records(records);
    assert_stored(rows, 1, TRUE);
    assert_stored(THERE_AND_BACK, 0, FALSE);
}

static void solve_again(CsPlayGame *game, CsPlayRecords *records, const char *letters,
                        const char *message)
{
    cs_play_game_set_shows_solution(game, FALSE);
    cs_play_game_go_back(game, 0);
    play(game, letters);
    assert_says(game, FALSE, FALSE, message, CS_OFFER_NEXT);
    wait_for_records(records);
}

static void test_a_star_is_for_the_unaided(void)
{
    const char *forked = "#.S.#.#/..G....";
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) hinted = start(THERE_AND_BACK, 10, records);
    g_autoptr(CsPlayGame) elsewhere = start(THERE_AND_BACK, 10, records);
    g_autoptr(CsPlayGame) shown = start("S.G", 10, records);
    g_autoptr(CsPlayGame) warned = start(forked, 10, records);

    assert_says(hinted, FALSE, TRUE, "Next throw: right", CS_OFFER_NOTHING);
    solve_again(hinted, records, "RLL", "Solved in 3 throws, with help.");
    solve_again(elsewhere, records, "RLL", "Solved in 3 throws, with help.");
    assert_stored(THERE_AND_BACK, 3, FALSE);

    cs_play_game_set_shows_solution(shown, TRUE);
    solve_again(shown, records, "R", "Solved in 1 throw, with help.");
    assert_stored("S.G", 1, FALSE);

    /* A dead end that nobody points out costs nothing, and later help takes no star away. */
    play(warned, "RR");
    think(warned);
    solve_again(warned, records, "D", "Perfect! Solved in 1 throw.");
    cs_play_game_go_back(warned, 0);
    play(warned, "RR");
    assert_says(warned, TRUE, FALSE, "The goal can no longer be reached in time.",
                CS_OFFER_LAST_CHANCE);
    solve_again(warned, records, "D", "Solved in 1 throw, with help.");
    assert_stored(forked, 1, TRUE);

    cs_autosave_finish_all();

    g_autoptr(CsPlayRecords) restarted = load_records();
    g_autoptr(CsPlayGame) again = start(THERE_AND_BACK, 10, restarted);

    solve_again(again, restarted, "RLL", "Solved in 3 throws, with help.");
}

static void test_a_game_waits_while_its_board_stays(void)
{
    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) game = start(THERE_AND_BACK, 10, records);
    g_autoptr(CsPuzzle) renamed = cs_puzzle_copy(cs_play_game_get_puzzle(game));
    g_autoptr(CsPuzzle) changed = cs_puzzle_copy(renamed);

    play(game, "RL");
    cs_play_game_set_puzzle(game, NULL);
    cs_play_game_set_puzzle(game, renamed);
    g_assert_cmpint(cs_play_game_get_throws(game)->length, ==, 2);
    assert_says(game, FALSE, TRUE, "Next throw: left", CS_OFFER_NOTHING);

    cs_board_set(&changed->board, (CsPoint){ 1, 0 }, CS_CELL_ICE);
    cs_play_game_set_puzzle(game, NULL);
    cs_play_game_set_puzzle(game, changed);
    g_assert_cmpint(cs_play_game_get_throws(game)->length, ==, 0);
    g_assert_false(cs_play_game_had_help(game));
    cs_autosave_finish_all();

    /* After a restart, the puzzle comes before the records do. */
    g_autoptr(GFile) file = get_records_file();
    g_autoptr(CsPlayRecords) restarted = cs_play_records_new(file);
    g_autoptr(CsPlayGame) resumed = start(THERE_AND_BACK, 10, restarted);

    wait_for_records(restarted);
    g_assert_cmpint(cs_play_game_get_throws(resumed)->length, ==, 2);
    play(resumed, "L");
    cs_play_game_set_puzzle(resumed, changed);
    cs_play_game_set_puzzle(resumed, renamed);
    g_assert_cmpint(cs_play_game_get_throws(resumed)->length, ==, 0);
    wait_for_records(restarted);
}

static void write_records_file(const char *text)
{
    g_autoptr(GFile) file = get_records_file();

    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
}

static char *read_records_file(void)
{
    g_autoptr(GFile) file = get_records_file();
    char *text = NULL;

    g_assert_true(g_file_get_contents(g_file_peek_path(file), &text, NULL, NULL));
    return text;
}

/* Every later release must read this. The key is that of the board "SG". */
static const char version_1[] =
    "{\"format\": \"cornerstone-progress\", \"version\": 1, \"later\": [1], \"results\": {"
    "\"9fc2904bfce8b18a70cd72f2f3af5de310622375ab9932e0de23c78d99d3cf0b\":"
    "{\"throws\": 1, \"perfect\": true, \"also later\": 2}}}";

static void test_result_during_loading_joins_version_1(void)
{
    g_autoptr(GFile) file = get_records_file();
    CsBoard board = cs_test_board(THERE_AND_BACK);

    write_records_file(version_1);

    g_autoptr(CsPlayRecords) records = cs_play_records_new(file);
    cs_play_records_add(records, &board, (CsRecord){ 3, TRUE });
    wait_for_records(records);
    assert_stored("SG", 1, TRUE);
    assert_stored(THERE_AND_BACK, 3, TRUE);

    g_autofree char *text = read_records_file();
    g_assert_nonnull(strstr(text, "\"later\""));
    g_assert_nonnull(strstr(text, "\"also later\""));
}

static void test_help_ends_with_its_day_and_its_throws(void)
{
    CsBoard board = cs_test_board(THERE_AND_BACK);
    g_autofree char *key = cs_records_key(&board);
    g_autofree char *yesterday = cs_day_write(cs_day_today() - 1);
    g_autofree char *text = g_strdup_printf(
        "{\"format\": \"cornerstone-progress\", \"version\": 1, \"results\": {},"
        "\"attempts\": {\"%s\": {\"throws\": \"RL\", \"helped\": true, \"time\": 1}},"
        "\"help\": {\"%s\": {\"day\": \"%s\"}}, \"days\": [\"2020-02-29\", \"%s\"]}",
        key, key, yesterday, yesterday);

    write_records_file(text);

    g_autoptr(CsPlayRecords) records = load_records();
    g_autoptr(CsPlayGame) game = start(THERE_AND_BACK, 10, records);
    const CsRecords *known = cs_play_records_peek(records);

    g_assert_cmpint(cs_records_count_run(known, cs_day_today()), ==, 1);
    g_assert_cmpint(cs_records_count_run(known, cs_day_today() + 1), ==, 0);
    play(game, "L");
    assert_says(game, FALSE, FALSE, "Solved in 3 throws, with help.", CS_OFFER_NEXT);
    g_assert_cmpint(cs_records_count_run(known, cs_day_today()), ==, 2);
    cs_play_game_go_back(game, 0);
    g_assert_false(cs_play_game_can_redo(game));
    solve_again(game, records, "RLL", "Perfect! Solved in 3 throws.");
    g_assert_cmpint(cs_records_count_stars(known), ==, 1);
}

static void test_only_the_latest_attempts_are_stored(void)
{
    g_autoptr(CsRecords) records = cs_records_new();
    g_autoptr(CsRecords) read = cs_records_new();
    g_autoptr(GBytes) written = NULL;
    GBytes *needless = NULL;

    for (int time = 1; time <= CS_MAX_ATTEMPTS + 1; time++) {
        g_autofree char *key = g_strdup_printf("%d", time);

        cs_records_add_attempt(records, key, &(CsAttempt){ { 1, { CS_LEFT } }, .time = time });
    }
    g_assert_true(cs_records_exchange(records, NULL, &written, NULL));
    g_assert_true(cs_records_exchange(read, written, &needless, NULL));
    g_assert_null(needless);
    g_assert_cmpuint(g_hash_table_size(read->attempts), ==, CS_MAX_ATTEMPTS);
    g_assert_false(g_hash_table_contains(read->attempts, "1"));
}

static void test_two_logins_keep_the_best_of_each(void)
{
    g_autoptr(CsPlayRecords) here = load_records();
    g_autoptr(CsPlayRecords) there = load_records();
    CsBoard both = cs_test_board(THERE_AND_BACK);
    CsBoard mine = cs_test_board("SG");
    CsBoard theirs = cs_test_board("GS");

    cs_play_records_add(here, &both, (CsRecord){ 3, TRUE });
    wait_for_records(here);
    cs_play_records_add(there, &both, (CsRecord){ 5, FALSE });
    cs_play_records_add(here, &mine, (CsRecord){ 1, FALSE });
    cs_play_records_add(there, &theirs, (CsRecord){ 1, TRUE });
    wait_for_records(here);
    wait_for_records(there);

    assert_stored(THERE_AND_BACK, 3, TRUE);
    assert_stored("SG", 1, FALSE);
    assert_stored("GS", 1, TRUE);
    g_assert_cmpint(cs_play_records_lookup(there, &both).throws, ==, 3);
}

static void keep_message(CsPlayRecords *records, const char *message, char **kept)
{
    *kept = g_strdup(message);
}

static void test_unreadable_file_is_left_alone(void)
{
    static const char *const texts[] = {
        "",
        "{\"format\": \"cornerstone-progress\", \"version\": 2, \"results\": {}}",
        "{\"format\": \"cornerstone-progress\", \"version\": 1, \"results\": []}",
        "{\"format\":\"cornerstone-progress\",\"version\":1,\"results\":{},\"days\":[\"02-30\"]}",
        "{\"format\": \"cornerstone-progress\", \"version\": 1, \"results\": {\"a\": null}}",
        "{\"format\":\"cornerstone-progress\",\"version\":1,\"results\":{\"a\":{\"throws\":0}}}",
    };
    CsBoard board = cs_test_board("SG");

    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        write_records_file(texts[i]);

        g_autoptr(CsPlayRecords) records = load_records();
        g_autofree char *message = NULL;
        g_signal_connect(records, "failed", G_CALLBACK(keep_message), (gpointer)&message);
        cs_play_records_add(records, &board, (CsRecord){ 1, TRUE });
        wait_for_records(records);

        g_autofree char *text = read_records_file();
        g_assert_cmpstr(text, ==, texts[i]);
        g_assert_true(message != NULL && strstr(message, "progress.json") != NULL);
        g_assert_cmpint(cs_play_records_lookup(records, &board).throws, ==, 1);
    }
}

typedef struct {
    GTestFunc run;
} Test;

static void run_in_fresh_folder(gconstpointer test)
{
    folder = g_dir_make_tmp(NULL, NULL);
    ((const Test *)test)->run();

    g_autoptr(GFile) file = get_records_file();
    g_file_delete(file, NULL, NULL);
    g_assert_cmpint(g_rmdir(folder), ==, 0);
    g_clear_pointer(&folder, g_free);
}

static void add_test(const char *path, GTestFunc run)
{
    g_test_add_data_func_full(path, g_memdup2(&(Test){ run }, sizeof(Test)), run_in_fresh_folder,
                              g_free);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/play/rules", test_rules);
    add_test("/play/each-step-is-answered", test_each_step_is_answered);
    add_test("/play/looking-around", test_looking_around);
    add_test("/play/limit", test_limit);
    add_test("/play/dead-end", test_dead_end);
    add_test("/play/advice-matches-oracle", test_advice_matches_oracle);
    add_test("/play/return-to-best", test_return_to_best);
    add_test("/play/help-lasts-no-longer-than-it-should", test_help_lasts_no_longer_than_it_should);
    add_test("/play/motion-keeps-every-throw", test_motion_keeps_every_throw);
    add_test("/play/best-result-is-remembered", test_best_result_is_remembered);
    add_test("/play/a-star-is-for-the-unaided", test_a_star_is_for_the_unaided);
    add_test("/play/a-game-waits-while-its-board-stays", test_a_game_waits_while_its_board_stays);
    add_test("/play/result-during-loading-joins-version-1",
             test_result_during_loading_joins_version_1);
    add_test("/play/help-ends-with-its-day-and-its-throws",
             test_help_ends_with_its_day_and_its_throws);
    add_test("/play/only-the-latest-attempts-are-stored", test_only_the_latest_attempts_are_stored);
    add_test("/play/two-logins", test_two_logins_keep_the_best_of_each);
    add_test("/play/unreadable-file-is-left-alone", test_unreadable_file_is_left_alone);
    return g_test_run();
}
