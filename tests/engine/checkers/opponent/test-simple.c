#include "engine/checkers/opponent/simple.h"
#include "engine/checkers/positions.h"
#include "engine/checkers/rules/steps.h"

static void check_move(CsCheckersVariant variant, const char *fen, const char *expected)
{
    CsCheckersPosition position = from_fen(variant, fen);
    g_assert_cmpstr(cs_checkers_move_text(cs_checkers_simple_move(&position)).text, ==, expected);
}

static void test_rule(void)
{
    /* The first piece in reading order goes up; Black's rule is that turned round. */
    check_move(CS_CHECKERS_CLASSIC, "bbb5/bbb5/bbb5/8/8/5www/5www/5www w 1", "f3f4");
    check_move(CS_CHECKERS_CLASSIC, "bbb5/bbb5/bbb5/8/8/5www/5www/5www b 1", "c6c5");
    /* Left when it is blocked. */
    check_move(CS_CHECKERS_CLASSIC, "bbb5/bbb5/bb6/8/5b2/5www/5www/5www w 9", "f3e3");
    /* Pieces at home go first once a rival has crossed the middle. */
    check_move(CS_CHECKERS_CLASSIC, "bbb5/bbb5/bb6/3w4/3b4/6ww/5www/5www w 9", "d5d6");
    check_move(CS_CHECKERS_CLASSIC, "bbb5/bbb5/bb6/3w4/8/3b2ww/5www/5www w 9", "g3g4");
    check_move(CS_CHECKERS_CLASSIC, "bbbw4/bbbw4/bbbw4/www5/8/8/8/5www b 70", "0000");
}

static void play_simple(CsCheckersPosition *position, int moves)
{
    /* Black stands still. */
    for (int i = 0; i < moves; i++) {
        cs_checkers_play(position, cs_checkers_simple_move(position));
        position->ply++;
    }
}

static void test_goes_round(void)
{
    CsCheckersPosition position =
        from_fen(CS_CHECKERS_CLASSIC, "www5/www5/ww6/8/bb6/w1b5/6bb/4bbbb w 90");

    /* By b3, b2, c2, d2 and up. */
    play_simple(&position, 10);
    g_assert_cmpint(cs_checkers_steps_left(&position, CS_CHECKERS_WHITE), ==, 1);
}

static void test_shuts_no_rival_in(void)
{
    /* Each step forward would close the a-file, so it waits, until the last moves. */
    CsCheckersPosition position =
        from_fen(CS_CHECKERS_CLASSIC, "bww5/1ww5/1ww5/2w5/ww6/6bb/5bbb/5bbb w 90");
    CsCheckersSquares door =
        cs_checkers_only(square_from_text("a7")) | cs_checkers_only(square_from_text("a6"));

    while (cs_checkers_move_number(&position) <= 110) {
        play_simple(&position, 1);
        g_assert_cmphex(position.pieces[CS_CHECKERS_WHITE] & door, ==, 0);
    }
    play_simple(&position, 10);
    g_assert_cmphex(position.pieces[CS_CHECKERS_WHITE] & door, ==, door);
}

static void test_ugolki(void)
{
    /* The hindmost of six jumps that gain two steps; then a chain that gains four. */
    check_move(CS_CHECKERS_UGOLKI_3X3, "bbb5/bbb5/bbb5/8/8/5www/5www/5www w 1", "h2h4");
    check_move(CS_CHECKERS_UGOLKI_3X3, "bbb5/bbb5/bbb5/8/4w3/5ww1/5www/5www w 2", "g3e5");
}

/* White's moves until it is in, with Black's pieces off the board. */
static int moves_alone(CsCheckersPosition position)
{
    int moves = 0;

    position.pieces[CS_CHECKERS_BLACK] = 0;
    for (; cs_checkers_steps_left(&position, CS_CHECKERS_WHITE) > 0 && moves < 200; moves++) {
        position.ply = 1;
        CsCheckersMove move = cs_checkers_simple_move(&position);
        g_assert_true(cs_checkers_is_legal(&position, move));
        cs_checkers_play(&position, move);
    }
    return moves;
}

static void test_finishes_alone(void)
{
    CsRandom random = { 6 };

    g_assert_cmpint(moves_alone(cs_checkers_start(CS_CHECKERS_CLASSIC)), ==, 90);
    g_assert_cmpint(
        moves_alone(from_fen(CS_CHECKERS_CLASSIC, "www5/www5/ww6/w7/8/5bbb/5bbb/5bbb w 90")), ==,
        3);
    for (int sample = 0; sample < 120; sample++) {
        CsCheckersPosition position = scattered(sample % CS_CHECKERS_VARIANTS, &random);
        g_test_message("%s", cs_checkers_fen_text(&position).text);
        g_assert_cmpint(moves_alone(position), <, 200);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/checkers/simple/rule", test_rule);
    g_test_add_func("/checkers/simple/goes-round", test_goes_round);
    g_test_add_func("/checkers/simple/shuts-no-rival-in", test_shuts_no_rival_in);
    g_test_add_func("/checkers/simple/ugolki", test_ugolki);
    g_test_add_func("/checkers/simple/finishes-alone", test_finishes_alone);
    return g_test_run();
}
