#include "engine/checkers/positions.h"
#include "engine/checkers/rules/result.h"
#include "engine/checkers/rules/steps.h"
#include "engine/checkers/search/evaluate.h"

#include <stdlib.h>

/* The cheapest way to give the first so many pieces each subset of the targets. */
static int plain_steps(CsCheckersSquares pieces, CsCheckersSquares targets)
{
    int from[CS_CHECKERS_MAX_PIECES] = { 0 };
    int to[CS_CHECKERS_MAX_PIECES] = { 0 };
    int cheapest[1 << CS_CHECKERS_MAX_PIECES] = { 0 };
    int count = 0;

    for (; pieces; count++) {
        from[count] = cs_checkers_take_first(&pieces);
        to[count] = cs_checkers_take_first(&targets);
    }
    for (int used = 1; used < 1 << count; used++) {
        int piece = from[cs_checkers_count(used) - 1];
        cheapest[used] = G_MAXINT;
        for (int i = 0; i < count; i++) {
            int distance = abs(piece / 8 - to[i] / 8) + abs(piece % 8 - to[i] % 8);
            if (used & (1 << i))
                cheapest[used] = MIN(cheapest[used], cheapest[used ^ (1 << i)] + distance);
        }
    }
    return cheapest[(1 << count) - 1];
}

static void test_steps_left(gconstpointer data)
{
    CsRandom random = { 3 };
    CsCheckersCourse course;

    CsCheckersPosition start = cs_checkers_start(GPOINTER_TO_INT(data));
    /* The plain count doubles in cost with each piece. */
    int samples = cs_checkers_count(start.pieces[0]) > 12 ? 12 : 200;

    cs_checkers_course_init(&course, &start);
    for (int sample = 0; sample < samples; sample++) {
        CsCheckersPosition position = scattered(GPOINTER_TO_INT(data), &random);
        CsCheckersSide side = cs_checkers_side_to_move(&position);
        int steps = plain_steps(position.pieces[side], cs_checkers_target(position.variant, side));

        g_assert_cmpint(cs_checkers_steps_left(&position, side), ==, steps);
        g_assert_cmpint(cs_checkers_node(&course, &position).mover.steps, <=, steps);
        /* Scattered targets make pieces compete for them far more than a corner does. */
        g_assert_cmpint(cs_checkers_steps_between(position.pieces[0], position.pieces[1]), ==,
                        plain_steps(position.pieces[0], position.pieces[1]));
    }
}

/* The search has its own statement of the endings. */
static void assert_search_agrees(const CsCheckersPosition *position)
{
    CsCheckersOutcome outcome = cs_checkers_result(position).outcome;
    CsCheckersCourse course;
    int score = 0;

    cs_checkers_course_init(&course, position);
    CsCheckersNode node = cs_checkers_node(&course, position);
    g_assert_cmpint(cs_checkers_score_ending(&course, &node, &score), ==,
                    outcome != CS_CHECKERS_UNDECIDED);
    int for_black = position->ply % 2 == 0 ? score : -score;
    g_assert_cmpint(for_black >= CS_CHECKERS_NARROWEST_WIN, ==, outcome == CS_CHECKERS_BLACK_WINS);
    g_assert_cmpint(for_black <= -CS_CHECKERS_NARROWEST_WIN, ==, outcome == CS_CHECKERS_WHITE_WINS);
}

static void check_ending(CsCheckersVariant variant, const char *fen, CsCheckersOutcome outcome,
                         CsCheckersRule rule)
{
    CsCheckersPosition position = from_fen(variant, fen);

    g_test_message("%s", fen);
    g_assert_cmpint(cs_checkers_result(&position).outcome, ==, outcome);
    g_assert_cmpint(cs_checkers_result(&position).rule, ==, outcome ? rule : CS_CHECKERS_RULE_NONE);
    assert_search_agrees(&position);
}

#define BLACK_IN "www5/www5/ww1w4/8/8/5bbb/5bbb/5bbb"
#define WHITE_IN "www5/www5/www5/8/8/4b1bb/5bbb/5bbb"
#define BOTH_IN "www5/www5/www5/8/8/5bbb/5bbb/5bbb"

static void test_target_filled(void)
{
    const CsCheckersRule rule = CS_CHECKERS_RULE_TARGET_FILLED;

    check_ending(CS_CHECKERS_CLASSIC, BLACK_IN " w 90", CS_CHECKERS_BLACK_WINS, rule);
    check_ending(CS_CHECKERS_CLASSIC, WHITE_IN " b 91", CS_CHECKERS_WHITE_WINS, rule);
    check_ending(CS_CHECKERS_CLASSIC, WHITE_IN " b 121", CS_CHECKERS_WHITE_WINS, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, BLACK_IN " w 35", CS_CHECKERS_UNDECIDED, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, BLACK_IN " b 36", CS_CHECKERS_BLACK_WINS, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, WHITE_IN " b 36", CS_CHECKERS_WHITE_WINS, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, BOTH_IN " b 36", CS_CHECKERS_DRAW, rule);
}

#define BLACK_HOME "b7/3www2/3www2/3www2/2bbb3/2bbb3/2bb4/8"
#define WHITE_HOME "8/3ww3/3www2/3www2/2bbb3/2bbb3/2bbb3/7w"
#define BOTH_HOME "b7/3ww3/3www2/3www2/2bbb3/2bbb3/2bb4/7w"

static void test_still_at_home(void)
{
    const CsCheckersRule rule = CS_CHECKERS_RULE_STILL_AT_HOME;

    check_ending(CS_CHECKERS_UGOLKI_3X3, BLACK_HOME " b 40", CS_CHECKERS_UNDECIDED, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, BLACK_HOME " w 40", CS_CHECKERS_UNDECIDED, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, BLACK_HOME " b 41", CS_CHECKERS_WHITE_WINS, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, WHITE_HOME " b 60", CS_CHECKERS_BLACK_WINS, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, BOTH_HOME " b 41", CS_CHECKERS_DRAW, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, BOTH_HOME " b 81", CS_CHECKERS_DRAW, rule);
    check_ending(CS_CHECKERS_CLASSIC, BLACK_HOME " b 41", CS_CHECKERS_UNDECIDED, rule);
}

#define LEVEL "8/3www2/3www2/3www2/2bbb3/2bbb3/2bbb3/8"
#define BLACK_AHEAD "8/3www2/3www2/3www2/2bbb3/2bbb3/2bb4/4b3"
#define WHITE_AHEAD "3w4/4ww2/3www2/3www2/2bbb3/2bbb3/2bbb3/8"

static void test_last_move(void)
{
    const CsCheckersRule rule = CS_CHECKERS_RULE_LAST_MOVE;

    check_ending(CS_CHECKERS_CLASSIC, BLACK_AHEAD " w 120", CS_CHECKERS_UNDECIDED, rule);
    check_ending(CS_CHECKERS_CLASSIC, BLACK_AHEAD " b 121", CS_CHECKERS_BLACK_WINS, rule);
    check_ending(CS_CHECKERS_CLASSIC, WHITE_AHEAD " b 121", CS_CHECKERS_WHITE_WINS, rule);
    check_ending(CS_CHECKERS_CLASSIC, LEVEL " b 121", CS_CHECKERS_DRAW, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, BLACK_AHEAD " w 80", CS_CHECKERS_UNDECIDED, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, BLACK_AHEAD " b 81", CS_CHECKERS_BLACK_WINS, rule);
    check_ending(CS_CHECKERS_UGOLKI_3X3, LEVEL " b 81", CS_CHECKERS_DRAW, rule);
    /* Parking a piece at home keeps the other side out, and loses. */
    check_ending(CS_CHECKERS_CLASSIC, "bww5/www5/wwww4/8/8/6bb/5bbb/5bbb b 121",
                 CS_CHECKERS_WHITE_WINS, rule);
}

/* White copies until the game ends, or for twenty moves. Returns the number of the last. */
static int copy_moves(CsCheckersPosition position, int own_idea_at, CsCheckersRule expected)
{
    CsCheckersCourse course;

    cs_checkers_course_init(&course, &position);
    CsCheckersNode node = cs_checkers_node(&course, &position);
    while (position.ply < 40 && !cs_checkers_is_over(&position)) {
        /* Each side steps out and back. White's own idea is another way out, and back again. */
        bool other = position.ply == 2 * own_idea_at - 1 || position.ply == 2 * own_idea_at + 1;
        int out = square_from_text(other ? "d6" : "c5");
        int in = square_from_text("c6");
        CsCheckersMove move =
            position.ply / 2 % 2 == 0 ? cs_checkers_move(in, out) : cs_checkers_move(out, in);
        CsCheckersNode before = node;

        cs_checkers_node_play(&course, &before, move, &node);
        cs_checkers_play(&position, cs_checkers_reorient(move, position.ply));
        g_assert_cmpint(node.copies, ==, cs_checkers_node(&course, &position).copies);
        assert_search_agrees(&position);
    }
    g_assert_cmpint(cs_checkers_result(&position).rule, ==, expected);
    return position.ply / 2;
}

static void test_no_copying(void)
{
    CsCheckersPosition position = cs_checkers_start(CS_CHECKERS_UGOLKI_3X3);

    copy_moves(position, 99, CS_CHECKERS_RULE_NONE);
    position.no_copying = true;
    g_assert_cmpint(copy_moves(position, 99, CS_CHECKERS_RULE_COPIED), ==, 10);
    g_assert_cmpint(copy_moves(position, 9, CS_CHECKERS_RULE_COPIED), ==, 19);
    position.variant = CS_CHECKERS_CLASSIC;
    copy_moves(position, 99, CS_CHECKERS_RULE_NONE);
}

static void test_search_agrees(gconstpointer data)
{
    CsRandom random = { 4 };

    for (int sample = 0; sample < 3000; sample++) {
        CsCheckersPosition position = scattered(GPOINTER_TO_INT(data), &random);
        if (sample % 4 == 0)
            position.ply = 2 * cs_checkers_rules(position.variant)->last_move;
        assert_search_agrees(&position);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each_variant("/checkers/result/steps-left", test_steps_left);
    add_for_each_variant("/checkers/result/search-agrees", test_search_agrees);
    g_test_add_func("/checkers/result/target-filled", test_target_filled);
    g_test_add_func("/checkers/result/still-at-home", test_still_at_home);
    g_test_add_func("/checkers/result/last-move", test_last_move);
    g_test_add_func("/checkers/result/no-copying", test_no_copying);
    return g_test_run();
}
