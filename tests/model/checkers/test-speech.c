#include "model/checkers/driver.h"

#include "engine/checkers/rules/notation.h"

static void note(GString *heard, const char *text)
{
    g_string_append_printf(heard, "%s|", text);
}

static GString *listen_to(CsCheckersViewState *view_state)
{
    GString *heard = g_string_new(NULL);

    g_signal_connect_swapped(view_state, "said", G_CALLBACK(note), heard);
    return heard;
}

/* The game is beyond doubt, so the offer to finish it comes soon after the reply. */
static void test_reply_is_said_once(void)
{
    CsCheckersGame *game = cs_test_game(CS_CHECKERS_CLASSIC, "");

    cs_checkers_read_fen(CS_CHECKERS_CLASSIC, "1www4/1www4/1www4/8/8/3b2bb/5bbb/5bbb b 80",
                         &game->start);

    g_autoptr(CsCheckersMatch) match = match_against(game, CS_CHECKERS_WHITE, CS_CHECKERS_SIMPLE);
    g_autoptr(CsCheckersViewState) view_state = sit_at(match);
    g_autoptr(GString) heard = listen_to(view_state);

    cs_checkers_match_move(match, move_named("d3e3"));
    RUN_UNTIL(flag_of(cs_checkers_view_state_get_finisher(view_state), "offered"));
    g_assert_cmpstr(
        heard->str, ==,
        "Black moves from d3 to e3.|White moves from b8 to a8.|You can no longer be caught.|");
}

static void test_reply_comes_before_the_stopped_walk(void)
{
    g_autoptr(CsCheckersMatch) match =
        match_against(cs_test_game(CS_CHECKERS_CLASSIC, "c6d6 g3g4 d6e6 h3h4 e6d6 g2g3"),
                      CS_CHECKERS_WHITE, CS_CHECKERS_SIMPLE);
    g_autoptr(CsCheckersViewState) view_state = sit_at(match);
    g_autoptr(GString) heard = listen_to(view_state);
    CsCheckersHand *hand = cs_checkers_view_state_get_hand(view_state);
    int choices = 0;

    count_signal(hand, "chose", &choices);
    cs_checkers_hand_touch(hand, square_named("d6"));
    cs_checkers_hand_touch(hand, square_named("g5"));
    await_turn(match);
    g_assert_cmpstr(heard->str, ==,
                    "Black moves from d6 to e6.|White moves from g4 to g5.|"
                    "The way has changed, so the piece has stopped.|");

    /* Moving is no choice of a piece, and nor is letting go of nothing. */
    g_assert_cmpint(choices, ==, 1);
    cs_checkers_hand_let_go(hand);
    cs_checkers_hand_let_go(hand);
    g_assert_cmpint(choices, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/speech/reply-is-said-once", test_reply_is_said_once);
    g_test_add_func("/speech/reply-comes-before-the-stopped-walk",
                    test_reply_comes_before_the_stopped_walk);
    return g_test_run();
}
