#include "model/checkers/driver.h"

#include "model/checkers/words.h"

static void assert_says(CsCheckersMatch *match, const char *headline, const char *pattern)
{
    g_autoptr(CsCheckersViewState) view_state = sit_at(match);

    assert_text(view_state, "headline", headline);
    assert_text(view_state, "remark", pattern);
}

static void test_endings(void)
{
    static const struct {
        CsCheckersVariant variant;
        CsCheckersOutcome outcome;
        CsCheckersRule rule;
        const char *headline;
        const char *remark;
    } cases[] = {
        { CS_CHECKERS_CLASSIC, CS_CHECKERS_BLACK_WINS, CS_CHECKERS_RULE_TARGET_FILLED, "Black Wins",
          "Black filled its target first." },
        { CS_CHECKERS_CLASSIC, CS_CHECKERS_WHITE_WINS, CS_CHECKERS_RULE_LAST_MOVE, "White Wins",
          "Move 120 was the last, and White had fewer steps left: * against *." },
        { CS_CHECKERS_CLASSIC, CS_CHECKERS_DRAW, CS_CHECKERS_RULE_LAST_MOVE, "Draw",
          "Move 120 was the last, and both*" },
        { CS_CHECKERS_UGOLKI_3X3, CS_CHECKERS_WHITE_WINS, CS_CHECKERS_RULE_STILL_AT_HOME,
          "White Wins", "Black had a piece at home after move ??." },
        { CS_CHECKERS_UGOLKI_3X4, CS_CHECKERS_DRAW, CS_CHECKERS_RULE_STILL_AT_HOME, "Draw",
          "Both sides had a piece at home after move ??." },
        { CS_CHECKERS_UGOLKI_3X3, CS_CHECKERS_DRAW, CS_CHECKERS_RULE_TARGET_FILLED, "Draw",
          "Both sides filled*" },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CsCheckersMatch) match =
            match_on(cs_test_finished_game(cases[i].variant, cases[i].outcome, cases[i].rule));

        assert_says(match, cases[i].headline, cases[i].remark);
    }
}

static void test_turns_against_the_computer(void)
{
    g_autoptr(CsCheckersMatch) match = match_against(cs_test_game(CS_CHECKERS_CLASSIC, "c6c5"),
                                                     CS_CHECKERS_WHITE, CS_CHECKERS_SIMPLE);

    assert_says(match, "Thinking…", "Black moves from c6 to c5.");
    await_turn(match);
    assert_says(match, "Your Move", "White moves from f3 to f4.");
    cs_checkers_match_resign(match);
    assert_says(match, "The Computer Wins", "Black resigned.");
    cs_checkers_match_show(match, 1);
    assert_says(match, "Looking Back", "Black moves from c6 to c5.");
}

static void test_pass(void)
{
    g_autoptr(CsCheckersMatch) match = match_on(cs_test_blocked_game());

    assert_says(match, "Black Must Pass", "White moves from c4 to c5.");
    await_turn(match);
    assert_says(match, "White to Move", "Black has no move and passes.");
}

static void test_warning_about_home(void)
{
    g_autoptr(GString) moves = g_string_new("c6c5 f3f4");

    for (int move = 1; move < cs_checkers_rules(CS_CHECKERS_UGOLKI_3X3)->leave_home_move - 1;
         move += 2)
        g_string_append(moves, " c5c4 f4f5 c4c5 f5f4");

    g_autoptr(CsCheckersMatch) classic = match_on(cs_test_game(CS_CHECKERS_CLASSIC, moves->str));
    g_assert_cmphex(cs_checkers_overdue_pieces(classic), ==, 0);

    g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(CS_CHECKERS_UGOLKI_3X3, moves->str));
    assert_says(match, "Black to Move", "*within 1 move, or lose.");
    g_assert_cmpint(cs_checkers_count(cs_checkers_overdue_pieces(match)), ==, 8);
    cs_checkers_match_show(match, 61);
    assert_says(match, "White to Move", "*within 10 moves, or lose.");
    cs_checkers_match_show(match, 20);
    g_assert_cmphex(cs_checkers_overdue_pieces(match), ==, 0);
}

static void test_squares(void)
{
    CsCheckersPosition start = cs_checkers_start(CS_CHECKERS_CLASSIC);
    g_autofree char *held = cs_checkers_describe_square(&start, square_named("c6"), TRUE, FALSE);
    g_autofree char *open = cs_checkers_describe_square(&start, square_named("c5"), FALSE, TRUE);

    g_assert_cmpstr(held, ==, "c6, black piece, selected, White’s target");
    g_assert_cmpstr(open, ==, "c5, empty, legal move");
}

static void test_illegal_moves_say_why(void)
{
    static const struct {
        CsCheckersVariant variant;
        const char *move;
        const char *why;
    } cases[] = {
        { CS_CHECKERS_CLASSIC, "b6d6", "Steps Only has no jumps*" },
        { CS_CHECKERS_CLASSIC, "a8e4", "Other pieces close every way*" },
        { CS_CHECKERS_CLASSIC, "c6f3", "That square is taken*" },
        { CS_CHECKERS_CLASSIC, "d4f3", "That piece is your opponent’s." },
        { CS_CHECKERS_UGOLKI_3X3, "c6d5", "*never diagonally." },
        { CS_CHECKERS_UGOLKI_3X3, "c6e6", "*no piece in between*" },
        { CS_CHECKERS_UGOLKI_3X3, "c6h6", "*no chain of jumps leads there." },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CsCheckersMatch) match = match_on(cs_test_game(cases[i].variant, ""));
        g_autoptr(CsCheckersViewState) view_state = sit_at(match);
        CsCheckersHand *hand = cs_checkers_view_state_get_hand(view_state);

        cs_checkers_hand_touch(hand, move_named(cases[i].move).from);
        cs_checkers_hand_touch(hand, move_named(cases[i].move).to);
        assert_text(view_state, "remark", cases[i].why);
        assert_moves(match, "");
        cs_checkers_hand_let_go(hand);
        assert_text(view_state, "remark", "*Step up, down, left or right*");
    }
}

static void test_copying(void)
{
    g_autoptr(CsCheckersMatch) match = cs_checkers_match_new();
    static const char *const moves[] = { "c6c5", "f3f4", "c5c6", "f4f3" };

    cs_checkers_match_start(
        match, &(CsCheckersSetup){ .variant = CS_CHECKERS_UGOLKI_3X3, .no_copying = true });
    for (int ply = 0; ply < 19; ply++)
        g_assert_true(cs_checkers_match_move(match, move_named(moves[ply % 4])));
    assert_says(match, "White to Move", "White loses if it copies Black 1 more time.");
    cs_checkers_match_move(match, move_named("f4f3"));
    assert_says(match, "Black Wins", "White copied Black’s moves ten times in a row.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/endings", test_endings);
    g_test_add_func("/words/turns-against-the-computer", test_turns_against_the_computer);
    g_test_add_func("/words/pass", test_pass);
    g_test_add_func("/words/warning-about-home", test_warning_about_home);
    g_test_add_func("/words/squares", test_squares);
    g_test_add_func("/words/illegal-moves", test_illegal_moves_say_why);
    g_test_add_func("/words/copying", test_copying);
    return g_test_run();
}
