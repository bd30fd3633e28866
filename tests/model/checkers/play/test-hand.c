#include "model/checkers/driver.h"

#include "model/checkers/play/hand.h"

static CsCheckersHand *hand_on(CsCheckersMatch *match, const char *piece)
{
    CsCheckersHand *hand = cs_checkers_hand_new(match);

    cs_checkers_hand_touch(hand, square_named(piece));
    return hand;
}

static CsCheckersMatch *against_simple(CsCheckersVariant variant, const char *moves)
{
    return match_against(cs_test_game(variant, moves), CS_CHECKERS_WHITE, CS_CHECKERS_SIMPLE);
}

static void assert_holds(CsCheckersHand *hand, const char *square)
{
    g_assert_cmpint(cs_checkers_hand_get_grip(hand)->held, ==,
                    square != NULL ? square_named(square) : CS_CHECKERS_NO_SQUARE);
}

static void await_plan(CsCheckersMatch *match, CsCheckersHand *hand)
{
    RUN_UNTIL(cs_checkers_hand_get_grip(hand)->planned == 0 &&
              !cs_checkers_match_is_waiting(match));
}

static void test_click_and_click(void)
{
    g_autoptr(CsCheckersMatch) match = against_simple(CS_CHECKERS_CLASSIC, "");
    g_autoptr(CsCheckersHand) hand = hand_on(match, "f3");

    assert_holds(hand, NULL);
    cs_checkers_hand_touch(hand, square_named("c6"));
    g_assert_cmphex(cs_checkers_hand_get_grip(hand)->destinations, ==,
                    cs_checkers_move_squares(move_named("c5d6")));
    cs_checkers_hand_touch(hand, square_named("c5"));
    await_turn(match);
    assert_holds(hand, "c5");

    /* Clicking the piece again must not let go of it. */
    cs_checkers_hand_touch(hand, square_named("c5"));
    cs_checkers_hand_touch(hand, square_named("d5"));
    await_turn(match);
    cs_checkers_hand_let_go(hand);
    assert_holds(hand, NULL);
    assert_moves(match, "c6c5 f3f4 c5d5 f4f5");
}

static void test_arrows(void)
{
    g_autoptr(CsCheckersMatch) match = against_simple(CS_CHECKERS_CLASSIC, "");
    g_autoptr(CsCheckersHand) hand = hand_on(match, "a6");
    int refused = 0;

    count_signal(hand, "refused", &refused);
    cs_checkers_hand_push(hand, CS_CHECKERS_LEFT);
    cs_checkers_hand_push(hand, CS_CHECKERS_RIGHT);
    g_assert_cmpint(refused, ==, 2);
    cs_checkers_hand_push(hand, CS_CHECKERS_DOWN);
    await_turn(match);

    cs_checkers_hand_let_go(hand);
    cs_checkers_hand_push(hand, CS_CHECKERS_LEFT);
    cs_checkers_hand_push(hand, CS_CHECKERS_DOWN);
    g_assert_cmpint(cs_checkers_hand_get_grip(hand)->cursor, ==, square_named("a4"));
    assert_moves(match, "a6a5 f3f4");
}

static void test_arrow_jumps_once_and_only_in_ugolki(void)
{
    for (int variant = CS_CHECKERS_CLASSIC; variant <= CS_CHECKERS_UGOLKI_3X3; variant++) {
        g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(variant, ""));
        g_autoptr(CsCheckersHand) hand = hand_on(match, "b6");

        cs_checkers_hand_push(hand, CS_CHECKERS_RIGHT);
        assert_moves(match, variant == CS_CHECKERS_CLASSIC ? "" : "b6d6");
    }
}

static void test_keys_reach_the_end_of_a_chain(void)
{
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(CS_CHECKERS_UGOLKI_3X3, "c6d6 f3f4"));
    g_autoptr(CsCheckersHand) hand = hand_on(match, "a6");

    for (int i = 0; i < 4; i++)
        cs_checkers_hand_reach(hand, CS_CHECKERS_RIGHT);
    cs_checkers_hand_touch(hand, cs_checkers_hand_get_grip(hand)->cursor);
    assert_moves(match, "c6d6 f3f4 a6e6");
}

static void test_moves_wait_for_the_turn(void)
{
    g_autoptr(CsCheckersMatch) match = against_simple(CS_CHECKERS_CLASSIC, "");
    g_autoptr(CsCheckersHand) hand = hand_on(match, "c6");

    cs_checkers_hand_push(hand, CS_CHECKERS_DOWN);
    cs_checkers_hand_push(hand, CS_CHECKERS_DOWN);
    cs_checkers_hand_touch(hand, square_named("b6"));
    cs_checkers_hand_touch(hand, square_named("c6"));
    assert_moves(match, "c6c5");
    await_plan(match, hand);
    assert_moves(match, "c6c5 f3f4 c5c4 f4f5 b6c6 f5f6");
    assert_holds(hand, "c6");
}

static void test_plan_is_dropped_when_blocked(void)
{
    g_autoptr(CsCheckersMatch) match = against_simple(CS_CHECKERS_CLASSIC, "c6d6 f3f4 d6e6 f4f5");
    g_autoptr(CsCheckersHand) hand = hand_on(match, "a6");
    int refused = 0;

    count_signal(hand, "refused", &refused);
    cs_checkers_hand_push(hand, CS_CHECKERS_DOWN);
    cs_checkers_hand_touch(hand, square_named("e6"));
    cs_checkers_hand_push(hand, CS_CHECKERS_RIGHT);
    cs_checkers_hand_push(hand, CS_CHECKERS_RIGHT);
    await_plan(match, hand);
    assert_moves(match, "c6d6 f3f4 d6e6 f4f5 a6a5 f5f6");
    assert_holds(hand, "e6");
    g_assert_cmpint(refused, ==, 1);
}

static void test_undo_drops_the_plan_and_keeps_the_piece(void)
{
    g_autoptr(CsCheckersMatch) match = against_simple(CS_CHECKERS_CLASSIC, "");
    g_autoptr(CsCheckersHand) hand = hand_on(match, "c6");

    cs_checkers_hand_push(hand, CS_CHECKERS_DOWN);
    cs_checkers_hand_push(hand, CS_CHECKERS_DOWN);
    cs_checkers_match_undo(match);
    assert_holds(hand, "c6");
    cs_checkers_hand_push(hand, CS_CHECKERS_RIGHT);
    await_plan(match, hand);
    assert_moves(match, "c6d6 f3f4");
}

static void test_two_people_each_keep_a_piece(void)
{
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(CS_CHECKERS_CLASSIC, ""));
    g_autoptr(CsCheckersHand) hand = hand_on(match, "c6");

    cs_checkers_hand_push(hand, CS_CHECKERS_DOWN);
    assert_holds(hand, NULL);
    cs_checkers_hand_touch(hand, square_named("f3"));
    cs_checkers_hand_push(hand, CS_CHECKERS_UP);
    assert_holds(hand, "c5");
    cs_checkers_hand_push(hand, CS_CHECKERS_DOWN);
    assert_holds(hand, "f4");
    assert_moves(match, "c6c5 f3f4 c5c4");
}

/* From a6, a piece can jump to c6 and on to e6. */
#define LADDER "c6d6 f3f4"

static void touch(CsCheckersHand *hand, const char *square)
{
    cs_checkers_hand_touch(hand, square_named(square));
}

static void test_chain_hop_by_hop(void)
{
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(CS_CHECKERS_UGOLKI_3X3, LADDER));
    g_autoptr(CsCheckersHand) hand = hand_on(match, "a6");

    g_assert_cmpint(cs_checkers_hand_route_to(hand, square_named("e6")).count, ==, 3);
    touch(hand, "c6");
    assert_holds(hand, "c6");
    assert_moves(match, LADDER);

    /* A step can't follow a jump, and the first square takes the jump back. */
    touch(hand, "c5");
    g_assert_cmpint(cs_checkers_hand_get_grip(hand)->refusal, ==, CS_CHECKERS_REFUSAL_ONLY_JUMPS);
    touch(hand, "a6");
    g_assert_cmpint(cs_checkers_hand_get_grip(hand)->chain.count, ==, 0);

    touch(hand, "c6");
    touch(hand, "e6");
    assert_moves(match, LADDER " a6e6");
}

static void test_chain_can_stop_early(void)
{
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(CS_CHECKERS_UGOLKI_3X3, LADDER));
    g_autoptr(CsCheckersHand) hand = hand_on(match, "a6");

    cs_checkers_hand_push(hand, CS_CHECKERS_RIGHT);
    assert_moves(match, LADDER);
    touch(hand, "c6");
    assert_moves(match, LADDER " a6c6");

    cs_checkers_match_undo(match);
    touch(hand, "a6");
    cs_checkers_hand_drop(hand, square_named("c6"));
    g_assert_false(flag_of(match, "has-later"));
    assert_moves(match, LADDER " a6c6");
}

static void test_walk(void)
{
    g_autoptr(CsCheckersMatch) match = against_simple(CS_CHECKERS_CLASSIC, "");
    g_autoptr(CsCheckersHand) hand = hand_on(match, "a6");

    touch(hand, "a3");
    g_assert_cmpint(cs_checkers_hand_get_grip(hand)->walk.count, ==, 3);
    await_plan(match, hand);
    assert_moves(match, "a6a5 f3f4 a5a4 f4f5 a4a3 f5f6");

    touch(hand, "a1");
    cs_checkers_hand_let_go(hand);
    g_assert_cmphex(cs_checkers_hand_get_grip(hand)->planned, ==, 0);
    await_turn(match);
    g_assert_cmpint(cs_checkers_match_get_game(match)->move_count, ==, 8);
}

static void test_walk_stops_when_the_way_changes(void)
{
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(CS_CHECKERS_CLASSIC, "c6c5 f3f4"));
    g_autoptr(CsCheckersHand) hand = hand_on(match, "c5");

    touch(hand, "h5");
    g_assert_true(cs_checkers_match_move(match, move_named("f4f5")));
    g_assert_cmpint(cs_checkers_hand_get_grip(hand)->refusal, ==, CS_CHECKERS_REFUSAL_WAY_CHANGED);
    g_assert_cmphex(cs_checkers_hand_get_grip(hand)->planned, ==, 0);
    assert_holds(hand, "d5");
}

static void test_walk_takes_another_way(void)
{
    g_autoptr(CsCheckersMatch) match =
        match_on(cs_test_game(CS_CHECKERS_CLASSIC, "c6c5 f3f4 a6a5 f4f5"));
    g_autoptr(CsCheckersHand) hand = hand_on(match, "c5");

    /* It has come to d5, and means to go on by e5. */
    touch(hand, "f4");
    g_assert_true(cs_checkers_match_move(match, move_named("f5e5")));
    RUN_UNTIL(cs_checkers_match_get_game(match)->move_count == 7);
    assert_moves(match, "c6c5 f3f4 a6a5 f4f5 c5d5 f5e5 d5d4");
    g_assert_cmpint(cs_checkers_hand_get_grip(hand)->refusal, ==, CS_CHECKERS_REFUSAL_NONE);
}

static void test_walk_takes_a_shorter_way(void)
{
    CsCheckersPosition position = { .pieces = { cs_checkers_only(square_named("a5")),
                                                cs_checkers_only(square_named("b5")) } };
    CsCheckersPath walk = cs_checkers_walk(&position, square_named("a5"), square_named("d5"));
    CsCheckersPlan plan = { 0 };

    cs_checkers_plan_add_walk(&plan, &walk);
    cs_checkers_plan_add_move(&plan, move_named("d5d4"));
    g_assert_true(cs_checkers_plan_mend(&plan, position));
    g_assert_cmpint(plan.length, ==, 6);
    position.pieces[CS_CHECKERS_WHITE] = cs_checkers_only(square_named("h1"));
    g_assert_true(cs_checkers_plan_mend(&plan, position));
    g_assert_cmpint(plan.length, ==, 4);
    g_assert_true(cs_checkers_move_equal(plan.turns[3].move, move_named("d5d4")));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hand/click-and-click", test_click_and_click);
    g_test_add_func("/hand/arrows", test_arrows);
    g_test_add_func("/hand/arrow-jumps", test_arrow_jumps_once_and_only_in_ugolki);
    g_test_add_func("/hand/keys-reach-a-chain", test_keys_reach_the_end_of_a_chain);
    g_test_add_func("/hand/moves-wait-for-the-turn", test_moves_wait_for_the_turn);
    g_test_add_func("/hand/plan-is-dropped-when-blocked", test_plan_is_dropped_when_blocked);
    g_test_add_func("/hand/undo", test_undo_drops_the_plan_and_keeps_the_piece);
    g_test_add_func("/hand/two-people", test_two_people_each_keep_a_piece);
    g_test_add_func("/hand/chain/hop-by-hop", test_chain_hop_by_hop);
    g_test_add_func("/hand/chain/stops-early", test_chain_can_stop_early);
    g_test_add_func("/hand/walk/arrives", test_walk);
    g_test_add_func("/hand/walk/stops", test_walk_stops_when_the_way_changes);
    g_test_add_func("/hand/walk/another-way", test_walk_takes_another_way);
    g_test_add_func("/hand/walk/shorter-way", test_walk_takes_a_shorter_way);
    return g_test_run();
}
