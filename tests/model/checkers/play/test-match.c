#include "model/checkers/driver.h"

#include "engine/checkers/opponent/simple.h"

/* Simple's answers to these are f3f4, f4f5 and f5f6. */
#define FIRST move_named("c6c5")
#define SECOND move_named("c5c4")

static CsCheckersMatch *against_simple(void)
{
    return match_against(cs_test_game(CS_CHECKERS_CLASSIC, ""), CS_CHECKERS_WHITE,
                         CS_CHECKERS_SIMPLE);
}

static int shown(CsCheckersMatch *match)
{
    return cs_checkers_match_get_game(match)->shown;
}

static void play(CsCheckersMatch *match, CsCheckersMove move)
{
    g_assert_true(cs_checkers_match_move(match, move));
    await_turn(match);
}

static void test_opens_ready_to_play(void)
{
    g_autoptr(CsCheckersMatch) match = cs_checkers_match_new();
    const CsCheckersSetup *setup = &cs_checkers_match_get_game(match)->setup;

    g_assert_cmpint(setup->variant, ==, CS_CHECKERS_CLASSIC);
    g_assert_true(setup->seats[CS_CHECKERS_WHITE].computer);
    g_assert_cmpint(cs_checkers_match_get_own_side(match), ==, CS_CHECKERS_BLACK);
    g_assert_false(flag_of(match, "can-undo"));

    g_assert_false(cs_checkers_match_move(match, move_named("c6c4")));
    g_assert_false(cs_checkers_match_move(match, CS_CHECKERS_PASS));
    g_assert_true(cs_checkers_match_move(match, FIRST));
    g_assert_true(cs_checkers_match_is_waiting(match));
    g_assert_false(cs_checkers_match_move(match, move_named("f3f4")));
    await_turn(match);
    g_assert_cmpint(shown(match), ==, 2);
}

static void test_undo_and_redo(void)
{
    g_autoptr(CsCheckersMatch) match = against_simple();

    play(match, FIRST);
    play(match, SECOND);
    cs_checkers_match_undo(match);
    g_assert_cmpint(shown(match), ==, 2);
    cs_checkers_match_undo(match);
    g_assert_cmpint(shown(match), ==, 0);
    g_assert_false(flag_of(match, "can-undo"));

    cs_checkers_match_redo(match);
    g_assert_cmpint(shown(match), ==, 2);
    play(match, move_named("c5d5"));
    assert_moves(match, "c6c5 f3f4 c5d5 f4f5");
    g_assert_false(flag_of(match, "has-later"));
}

static void test_two_people_undo_one_move(void)
{
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(CS_CHECKERS_CLASSIC, "c6c5 f3f4"));

    cs_checkers_match_undo(match);
    g_assert_cmpint(shown(match), ==, 1);
    g_assert_cmpint(cs_checkers_match_get_own_side(match), ==, CS_CHECKERS_WHITE);
    g_assert_true(cs_checkers_match_can_move(match));
}

static void test_undo_the_computers_opening(void)
{
    g_autoptr(CsCheckersMatch) match =
        match_against(cs_test_game(CS_CHECKERS_CLASSIC, ""), CS_CHECKERS_BLACK, CS_CHECKERS_EASY);

    cs_checkers_match_undo(match);
    await_turn(match);
    CsCheckersMove opening = cs_checkers_match_get_game(match)->moves[0];

    /* There is no earlier turn of one's own, so the move stays and so does the turn. */
    g_assert_false(flag_of(match, "can-undo"));
    cs_checkers_match_undo(match);
    g_assert_cmpint(shown(match), ==, 1);
    g_assert_true(cs_checkers_match_can_move(match));

    /* The history still reaches the start, and playing on from there isn't stuck. */
    cs_checkers_match_show(match, 0);
    g_assert_false(cs_checkers_match_can_move(match) || cs_checkers_match_is_waiting(match));
    cs_checkers_match_play_on(match);
    await_turn(match);
    g_assert_cmpint(shown(match), ==, 1);
    g_assert_true(cs_checkers_move_equal(cs_checkers_match_get_game(match)->moves[0], opening));
}

/* The computer's answer is delivered by the main loop, which hasn't run yet. So whether or not its
 * search has already ended, each of these interrupts it. */
static CsCheckersMatch *thinking_match(void)
{
    CsCheckersMatch *match = match_against(cs_test_game(CS_CHECKERS_CLASSIC, "c6c5 f3f4 c5c4"),
                                           CS_CHECKERS_WHITE, CS_CHECKERS_SIMPLE);

    g_assert_true(cs_checkers_match_is_waiting(match));
    return match;
}

static void test_undo_while_thinking(void)
{
    g_autoptr(CsCheckersMatch) match = thinking_match();

    cs_checkers_match_undo(match);
    drain_searches();
    assert_moves(match, "c6c5 f3f4 c5c4");
    g_assert_cmpint(shown(match), ==, 2);
    g_assert_true(cs_checkers_move_is_pass(cs_checkers_match_get_hint(match)));

    cs_checkers_match_redo(match);
    drain_searches();
    assert_moves(match, "c6c5 f3f4 c5c4 f4f5");
}

static void test_another_move_while_thinking(void)
{
    g_autoptr(CsCheckersMatch) match = thinking_match();

    cs_checkers_match_show(match, 0);
    g_assert_true(cs_checkers_match_move(match, move_named("a6a5")));
    drain_searches();
    assert_moves(match, "a6a5 f3f4");
}

static void test_new_game_while_thinking(void)
{
    g_autoptr(CsCheckersMatch) match = thinking_match();

    cs_checkers_match_start(match, &(CsCheckersSetup){ .variant = CS_CHECKERS_UGOLKI_3X4 });
    drain_searches();
    assert_moves(match, "");

    cs_checkers_match_bring_back(match);
    drain_searches();
    assert_moves(match, "c6c5 f3f4 c5c4 f4f5");
}

static void test_open_while_thinking(void)
{
    g_autoptr(CsCheckersMatch) match = thinking_match();
    g_autoptr(CsCheckersGame) other = cs_test_game(CS_CHECKERS_CLASSIC, "a6a5 f3f4 a5a4");

    cs_checkers_match_set_game(match, other);
    drain_searches();
    assert_moves(match, "a6a5 f3f4 a5a4");
    g_assert_true(cs_checkers_move_is_pass(cs_checkers_match_get_hint(match)));
}

static void test_browse_while_thinking(void)
{
    g_autoptr(CsCheckersMatch) match = thinking_match();

    cs_checkers_match_show(match, 1);
    drain_searches();
    assert_moves(match, "c6c5 f3f4 c5c4");
    g_assert_cmpint(shown(match), ==, 1);

    /* However often the end is visited, it is answered once. */
    for (int i = 0; i < 5; i++) {
        cs_checkers_match_show(match, 0);
        cs_checkers_match_show(match, G_MAXINT);
    }
    drain_searches();
    assert_moves(match, "c6c5 f3f4 c5c4 f4f5");
}

static void test_close_while_thinking(void)
{
    CsCheckersMatch *match = match_against(cs_test_game(CS_CHECKERS_CLASSIC, "c6c5"),
                                           CS_CHECKERS_WHITE, CS_CHECKERS_EXPERT);
    int played = 0;

    count_signal(match, "played", &played);
    g_assert_finalize_object(match);
    drain_searches();
    g_assert_cmpint(played, ==, 0);
}

static void test_resign_while_thinking(void)
{
    g_autoptr(CsCheckersMatch) match = thinking_match();

    cs_checkers_match_resign(match);
    drain_searches();
    assert_moves(match, "c6c5 f3f4 c5c4");
    g_assert_true(cs_checkers_match_is_over(match));
    g_assert_cmpint(cs_checkers_match_get_game(match)->resigner, ==, CS_CHECKERS_BLACK);
    g_assert_false(flag_of(match, "can-resign"));

    /* Undo lands where the player can go on. */
    cs_checkers_match_undo(match);
    play(match, move_named("c5d5"));
    g_assert_false(cs_checkers_match_get_game(match)->resigned);
}

static void test_resignation_is_undone_alone(void)
{
    g_autoptr(CsCheckersMatch) match = against_simple();

    play(match, FIRST);
    cs_checkers_match_resign(match);
    cs_checkers_match_undo(match);
    g_assert_cmpint(shown(match), ==, 2);
    g_assert_true(cs_checkers_match_can_move(match));
    cs_checkers_match_redo(match);
    g_assert_true(cs_checkers_match_is_over(match));
}

static void test_forced_pass(void)
{
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_blocked_game());
    int blocked = shown(match);

    g_assert_false(cs_checkers_match_can_move(match));
    await_turn(match);
    g_assert_cmpint(shown(match), ==, blocked + 1);
    g_assert_true(cs_checkers_move_is_pass(cs_checkers_match_get_game(match)->moves[blocked]));

    /* Undo doesn't stop where the pass would only be made again. */
    cs_checkers_match_undo(match);
    g_assert_cmpint(shown(match), ==, blocked - 1);
}

static void test_branch_can_be_taken_back(void)
{
    g_autoptr(CsCheckersMatch) match =
        match_on(cs_test_game(CS_CHECKERS_CLASSIC, "c6c5 f3f4 c5c4 f4f5"));
    int branches = 0;

    count_signal(match, "branched", &branches);
    cs_checkers_match_show(match, 1);
    play(match, move_named("h3h4"));
    assert_moves(match, "c6c5 h3h4");
    g_assert_cmpint(branches, ==, 1);

    /* Trying another move doesn't displace the game that can be brought back. */
    cs_checkers_match_show(match, 1);
    play(match, move_named("g3g4"));
    cs_checkers_match_bring_back(match);
    assert_moves(match, "c6c5 f3f4 c5c4 f4f5");
    cs_checkers_match_show(match, 3);
    cs_checkers_match_play_on(match);
    assert_moves(match, "c6c5 f3f4 c5c4");
    g_assert_cmpint(branches, ==, 1);
}

static void test_offer_to_undo_ends_with_the_next_move(void)
{
    g_autoptr(CsCheckersMatch) match = against_simple();
    CsCheckersSetup setup = cs_checkers_match_get_game(match)->setup;

    play(match, FIRST);
    play(match, SECOND);
    g_assert_false(flag_of(match, "just-replaced"));

    /* The move that drops the later ones doesn't end it, and nor does the computer's reply. */
    cs_checkers_match_show(match, 0);
    play(match, move_named("a6a5"));
    g_assert_true(flag_of(match, "just-replaced"));
    play(match, move_named("a5a4"));
    g_assert_false(flag_of(match, "just-replaced"));

    cs_checkers_match_start(match, &setup);
    g_assert_true(flag_of(match, "just-replaced"));
    play(match, FIRST);
    g_assert_false(flag_of(match, "just-replaced"));
}

static void test_hint(void)
{
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_finished_game(
        CS_CHECKERS_CLASSIC, CS_CHECKERS_BLACK_WINS, CS_CHECKERS_RULE_TARGET_FILLED));
    int turns = shown(match);

    cs_checkers_match_undo(match);
    cs_checkers_match_ask_hint(match);
    g_assert_true(cs_checkers_match_is_hinting(match));
    drain_searches();
    g_assert_cmpint(shown(match), ==, turns - 1);
    g_assert_true(cs_checkers_move_equal(cs_checkers_match_get_hint(match),
                                         cs_checkers_match_get_game(match)->moves[turns - 1]));

    /* One that is still on its way is not shown for another position, nor played. */
    cs_checkers_match_undo(match);
    cs_checkers_match_ask_hint(match);
    cs_checkers_match_undo(match);
    drain_searches();
    g_assert_true(cs_checkers_move_is_pass(cs_checkers_match_get_hint(match)));
    g_assert_cmpint(shown(match), ==, turns - 3);
}

static void test_whole_games(void)
{
    for (int variant = 0; variant < CS_CHECKERS_VARIANTS; variant++) {
        g_autoptr(CsCheckersMatch) match =
            match_against(cs_test_game(variant, ""), variant % 2, CS_CHECKERS_EASY);

        for (await_turn(match); !cs_checkers_match_is_over(match);)
            play(match, cs_checkers_simple_move(cs_checkers_match_get_position(match)));
        g_assert_true(cs_checkers_is_over(cs_checkers_match_get_position(match)));
        g_assert_false(cs_checkers_match_can_move(match));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/match/opens-ready-to-play", test_opens_ready_to_play);
    g_test_add_func("/match/undo-and-redo", test_undo_and_redo);
    g_test_add_func("/match/two-people-undo-one-move", test_two_people_undo_one_move);
    g_test_add_func("/match/undo-the-computers-opening", test_undo_the_computers_opening);
    g_test_add_func("/match/thinking/undo", test_undo_while_thinking);
    g_test_add_func("/match/thinking/another-move", test_another_move_while_thinking);
    g_test_add_func("/match/thinking/new-game", test_new_game_while_thinking);
    g_test_add_func("/match/thinking/open", test_open_while_thinking);
    g_test_add_func("/match/thinking/browse", test_browse_while_thinking);
    g_test_add_func("/match/thinking/close", test_close_while_thinking);
    g_test_add_func("/match/thinking/resign", test_resign_while_thinking);
    g_test_add_func("/match/resignation-is-undone-alone", test_resignation_is_undone_alone);
    g_test_add_func("/match/forced-pass", test_forced_pass);
    g_test_add_func("/match/branch-can-be-taken-back", test_branch_can_be_taken_back);
    g_test_add_func("/match/offer-to-undo", test_offer_to_undo_ends_with_the_next_move);
    g_test_add_func("/match/hint", test_hint);
    g_test_add_func("/match/whole-games", test_whole_games);
    return g_test_run();
}
