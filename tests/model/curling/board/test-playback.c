#include "model/curling/board/playback.h"
#include "support/curling-boards.h"

typedef struct {
    CsPlayback *playback;
    GString *heard;
} Fixture;

static void hear(GString *heard, const char *answer)
{
    g_string_append_printf(heard, "[%s]", answer);
}

static void set_up(Fixture *fixture, gconstpointer data)
{
    const CsBoard board = cs_test_board("S...#./....../G...../...#..");
    const CsPath path = { 3, { CS_RIGHT, CS_DOWN, CS_LEFT } };

    fixture->playback = cs_playback_new();
    fixture->heard = g_string_new(NULL);
    g_signal_connect_swapped(fixture->playback, "answered", G_CALLBACK(hear), fixture->heard);
    cs_playback_load(fixture->playback, &board, &path);
}

static void tear_down(Fixture *fixture, gconstpointer data)
{
    g_object_unref(fixture->playback);
    g_string_free(fixture->heard, TRUE);
}

static void assert_answer(Fixture *fixture, void (*action)(CsPlayback *), const char *expected)
{
    g_string_truncate(fixture->heard, 0);
    action(fixture->playback);
    g_assert_cmpstr(fixture->heard->str, ==, expected);
}

static void finish(CsPlayback *playback)
{
    cs_playback_advance(playback, CS_MAX_THROWS);
}

static void rewind_for_an_edit(CsPlayback *playback)
{
    cs_playback_seek(playback, 0);
}

static void test_each_step_has_one_answer(Fixture *fixture, gconstpointer data)
{
    assert_answer(fixture, cs_playback_step_forward, "[Throw 1: right, to row 1, column 4]");
    assert_answer(fixture, cs_playback_step_forward, "[Throw 2: down, to row 3, column 4]");
    assert_answer(fixture, finish, "");
    assert_answer(fixture, cs_playback_step_forward, "[Throw 3: left, into the goal]");
    assert_answer(fixture, cs_playback_step_back, "[Throw 2: down, to row 3, column 4]");
    assert_answer(fixture, cs_playback_step_back, "[Throw 1: right, to row 1, column 4]");
    assert_answer(fixture, cs_playback_step_back, "[Back at the start]");
}

static void test_playing_is_told_at_once(Fixture *fixture, gconstpointer data)
{
    assert_answer(fixture, cs_playback_toggle, "[right, down, left]");
    cs_playback_advance(fixture->playback, 1.5);
    assert_answer(fixture, cs_playback_toggle, "[Throw 2: down, to row 3, column 4]");
    assert_answer(fixture, cs_playback_toggle, "[down, left]");
    assert_answer(fixture, finish, "");
    assert_answer(fixture, rewind_for_an_edit, "");
    cs_playback_load(fixture->playback, cs_playback_get_board(fixture->playback), NULL);
    assert_answer(fixture, cs_playback_toggle, "");
}

static void test_a_picked_throw_stays_on_show(Fixture *fixture, gconstpointer data)
{
    CsPlayback *playback = fixture->playback;

    cs_playback_show_throw(playback, 2);
    g_assert_cmpint(cs_playback_get_throws_begun(playback), ==, 2);
    g_assert_cmpfloat_with_epsilon(cs_playback_get_scene(playback).stone_y, 0, 0.001);
    finish(playback);
    g_assert_cmpint(cs_playback_get_throws_begun(playback), ==, 2);
    g_assert_cmpfloat(cs_playback_get_scene(playback).stone_y, ==, 2);
    cs_playback_show_throw(playback, 0);
    finish(playback);
    g_assert_cmpfloat(cs_playback_get_position(playback), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/playback/each-step-has-one-answer", Fixture, NULL, set_up,
               test_each_step_has_one_answer, tear_down);
    g_test_add("/playback/playing-is-told-at-once", Fixture, NULL, set_up,
               test_playing_is_told_at_once, tear_down);
    g_test_add("/playback/a-picked-throw-stays-on-show", Fixture, NULL, set_up,
               test_a_picked_throw_stays_on_show, tear_down);
    return g_test_run();
}
