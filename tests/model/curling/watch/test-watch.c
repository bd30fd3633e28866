#include "model/curling/watch/algorithm.h"
#include "model/curling/watch/position-counts.h"
#include "model/curling/watch/watch-words.h"
#include "support/curling-boards.h"
#include "support/main-loop.h"

static CsWatch *open_watch(const char *rows, int limit, CsMethod method)
{
    CsBoard board = cs_test_board(rows);
    CsWatch *watch = cs_watch_new(&board, limit);

    g_object_set(watch, "method", method, NULL);
    g_assert_null(cs_watch_get_moment(watch));
    RUN_UNTIL(cs_test_flag(watch, "ready"));
    return watch;
}

static void assert_says(CsWatch *watch, int step, const char *words)
{
    cs_watch_go_to(watch, step);

    g_autofree char *sentence = cs_watch_describe_step(watch);
    if (strstr(sentence, words) == NULL)
        g_test_fail_printf("step %d says “%s”", step, sentence);
}

static void test_closing_ends_the_recording(void)
{
    CsBoard board = cs_test_board("G#S.#");
    CsWatch *watch = cs_watch_new(&board, 10);

    g_object_add_weak_pointer(G_OBJECT(watch), (gpointer *)&watch);
    g_object_unref(watch);
    g_assert_null(watch);
}

static void test_telling(void)
{
    g_autoptr(CsWatch) watch = open_watch("G#S.#", 10, CS_METHOD_DEPTH_FIRST);
    g_autoptr(CsWatch) limited = open_watch("G#S.#", 1, CS_METHOD_DEPTH_FIRST);
    g_autoptr(CsWatch) pruned = open_watch("G.S.#", 10, CS_METHOD_PRUNING);
    g_autoptr(CsWatch) deepening = open_watch("G#S.#", 10, CS_METHOD_DEEPENING);
    g_autoptr(CsWatch) queued = open_watch("G#S.#", 10, CS_METHOD_BREADTH_FIRST);

    assert_says(watch, 1, "Up: the stone slides off");
    assert_says(watch, 3, "Left: a block touches");
    assert_says(watch, 4, "Go deeper");
    assert_says(watch, 10, "the goal in 3 throws, the best so far");
    assert_says(watch, 12, "put the block back");
    assert_says(watch, G_MAXINT, "best found: 3");
    assert_says(limited, 5, "Out of throws");
    assert_says(limited, G_MAXINT, "The answer is -1");
    assert_says(pruned, 5, "can’t beat 1");
    assert_says(deepening, 7, "allow only 2 throws");
    assert_says(queued, 4, "joins the queue");
    g_assert_cmpint(cs_watch_get_moment(queued)->waiting, ==, 1);
    assert_says(queued, 5, "waited longest");
}

static void assert_marks(const char *rows, int limit, CsMethod method, int step, const char *text)
{
    g_autoptr(CsWatch) watch = open_watch(rows, limit, method);
    g_autoptr(GString) marked = g_string_new(NULL);
    CsAlgorithmLine lines[CS_ALGORITHM_MOST_LINES];

    cs_watch_go_to(watch, step);
    int count = cs_algorithm_list(method, cs_watch_get_moment(watch), lines);
    for (int i = 0; i < count; i++)
        g_string_append(marked, lines[i].is_present ? lines[i].text : "");
    g_assert_cmpstr(marked->str, ==, text);
}

/* The steps are those of test_telling(). */
static void test_the_present_line(void)
{
    assert_marks("G#S.#", 10, CS_METHOD_DEPTH_FIRST, 3, "if blocked or slid off, skip it");
    assert_marks("G#S.#", 10, CS_METHOD_DEPTH_FIRST, 10, "else if at the goal, keep the best");
    assert_marks("G#S.#", 10, CS_METHOD_DEPTH_FIRST, 12, "and put the block back");
    assert_marks("G#S.#", 10, CS_METHOD_DEPTH_FIRST, G_MAXINT, "");
    assert_marks("G#S.#", 1, CS_METHOD_DEPTH_FIRST, 5, "if throws = limit, return");
    assert_marks("G.S.#", 10, CS_METHOD_PRUNING, 5, "if throws + 1 ≥ best, return");
    assert_marks("G#S.#", 10, CS_METHOD_DEEPENING, 7, "for limit = 1, 2, 3…, search(0)");
    assert_marks("G#S.#", 10, CS_METHOD_BREADTH_FIRST, 5, "take the oldest position");
}

static void test_the_board_follows(void)
{
    g_autoptr(CsWatch) watch = open_watch("G#S.#", 10, CS_METHOD_DEPTH_FIRST);

    cs_watch_go_to(watch, 3);
    cs_watch_step_forward(watch);
    g_assert_cmpfloat(cs_watch_get_scene(watch, TRUE).stone_x, ==, 2);
    g_assert_cmpfloat(cs_watch_get_scene(watch, FALSE).stone_x, ==, 3);
    g_assert_false(cs_watch_advance(watch, 1));
    g_assert_cmpuint(cs_watch_get_scene(watch, TRUE).board.blocks[0], ==, 0x02);

    cs_watch_go_to_solution(watch);
    g_assert_cmpfloat(cs_watch_get_scene(watch, FALSE).stone_x, ==, 0);
    g_assert_false(cs_test_flag(watch, "has-next-solution"));
    cs_watch_go_to_end(watch);
    cs_watch_step_back(watch);
    g_assert_cmpint(cs_watch_get_moment(watch)->kind, ==, CS_STEP_RESTORE);
    g_assert_cmpuint(cs_watch_get_scene(watch, TRUE).board.blocks[0], ==, 0x12);
}

static void test_playing(void)
{
    g_autoptr(CsWatch) watch = open_watch("G#S.#", 10, CS_METHOD_DEPTH_FIRST);

    cs_watch_toggle(watch);
    for (int frame = 0; frame < 10; frame++)
        g_assert_true(cs_watch_advance(watch, 0.25));
    g_assert_cmpint(cs_watch_get_moment(watch)->step, ==, 3);

    g_object_set(watch, "pace", CS_FASTEST_PACE, NULL);
    g_assert_false(cs_watch_advance(watch, 0.25));
    g_assert_false(cs_test_flag(watch, "playing") || cs_test_flag(watch, "can-go-on"));
    cs_watch_toggle(watch);
    g_assert_cmpint(cs_watch_get_moment(watch)->step, ==, 0);
    g_object_set(watch, "method", CS_METHOD_PRUNING, NULL);
    g_assert_false(cs_test_flag(watch, "playing"));
    RUN_UNTIL(cs_test_flag(watch, "ready"));
}

static void test_comparing(void)
{
    CsBoard board = cs_test_board("G#S.#");
    g_autoptr(CsPositionCounts) counts = cs_position_counts_new(&board, 10);

    RUN_UNTIL(cs_position_counts_get_effort(counts, CS_ENTRANT_SOLVER).finished);
    g_assert_cmpuint(cs_position_counts_get_effort(counts, CS_METHOD_DEPTH_FIRST).positions, ==, 3);
    g_assert_cmpuint(cs_position_counts_get_effort(counts, CS_METHOD_DEEPENING).positions, ==, 8);
    g_assert_cmpfloat(cs_position_counts_get_share(counts, CS_METHOD_BREADTH_FIRST), ==, 3 / 8.0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/watch/closing", test_closing_ends_the_recording);
    g_test_add_func("/watch/telling", test_telling);
    g_test_add_func("/watch/the-present-line", test_the_present_line);
    g_test_add_func("/watch/the-board-follows", test_the_board_follows);
    g_test_add_func("/watch/playing", test_playing);
    g_test_add_func("/watch/comparing", test_comparing);
    return g_test_run();
}
