#include "engine/checkers/positions.h"

static void test_round_trip(gconstpointer data)
{
    CsRandom random = { 5 };

    for (int sample = 0; sample < 200; sample++) {
        CsCheckersPosition position = scattered(GPOINTER_TO_INT(data), &random);
        CsCheckersPosition again = from_fen(position.variant, cs_checkers_fen_text(&position).text);
        g_assert_true(cs_checkers_position_equal(&position, &again));

        CsCheckersMoveList list;
        position.ply %= 2 * cs_checkers_rules(CS_CHECKERS_UGOLKI_3X3)->leave_home_move;
        cs_checkers_list_moves(&position, &list);
        for (int i = 0; i < list.count; i++) {
            CsCheckersMoveText text = cs_checkers_move_text(list.moves[i]);
            g_assert_true(
                cs_checkers_move_equal(move_from_text(&position, text.text), list.moves[i]));
        }
    }
}

#define START "bbb5/bbb5/bbb5/8/8/5www/5www/5www"

static void test_bad_fens(void)
{
    static const struct {
        const char *text;
        CsCheckersFenError error;
    } cases[] = {
        { "", CS_CHECKERS_FEN_BAD_BOARD },
        { "bbb5/bbb5/bbb5/8/8/5www/5www b 1", CS_CHECKERS_FEN_BAD_BOARD },
        { "bbb6/bbb5/bbb5/8/8/5www/5www/5www b 1", CS_CHECKERS_FEN_BAD_BOARD },
        { "bbb4/bbb5/bbb5/8/8/5www/5www/5www b 1", CS_CHECKERS_FEN_BAD_BOARD },
        { "bbx5/bbb5/bbb5/8/8/5www/5www/5www b 1", CS_CHECKERS_FEN_BAD_BOARD },
        { START "w b 1", CS_CHECKERS_FEN_BAD_BOARD },
        { START "/8 b 1", CS_CHECKERS_FEN_BAD_BOARD },
        { "bbbb4/bbb5/bbb5/8/8/5www/5www/5www b 1", CS_CHECKERS_FEN_BAD_PIECE_COUNT },
        { "bbb5/bbb5/bbb5/8/8/5www/5www/6ww b 1", CS_CHECKERS_FEN_BAD_PIECE_COUNT },
        { START, CS_CHECKERS_FEN_BAD_SIDE },
        { START " x 1", CS_CHECKERS_FEN_BAD_SIDE },
        { START " black 1", CS_CHECKERS_FEN_BAD_SIDE },
        { START " b", CS_CHECKERS_FEN_BAD_MOVE_NUMBER },
        { START " b 0", CS_CHECKERS_FEN_BAD_MOVE_NUMBER },
        { START " b -1", CS_CHECKERS_FEN_BAD_MOVE_NUMBER },
        { START " b 1x", CS_CHECKERS_FEN_BAD_MOVE_NUMBER },
        { START " w 121", CS_CHECKERS_FEN_BAD_MOVE_NUMBER },
        { START " b 4294967297", CS_CHECKERS_FEN_BAD_MOVE_NUMBER },
    };
    CsCheckersPosition position = cs_checkers_start(CS_CHECKERS_CLASSIC);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].text);
        g_assert_cmpint(cs_checkers_read_fen(CS_CHECKERS_CLASSIC, cases[i].text, &position), ==,
                        cases[i].error);
        g_assert_cmpstr(cs_checkers_fen_text(&position).text, ==, START " b 1");
    }
}

static void test_bad_moves(void)
{
    static const struct {
        const char *text;
        CsCheckersMoveError error;
    } cases[] = {
        { "", CS_CHECKERS_MOVE_MALFORMED },        { "c6c", CS_CHECKERS_MOVE_MALFORMED },
        { "c6c5x", CS_CHECKERS_MOVE_MALFORMED },   { "c6i5", CS_CHECKERS_MOVE_MALFORMED },
        { "c9c5", CS_CHECKERS_MOVE_MALFORMED },    { "f3f4", CS_CHECKERS_MOVE_NO_OWN_PIECE },
        { "d4d5", CS_CHECKERS_MOVE_NO_OWN_PIECE }, { "c7c5", CS_CHECKERS_MOVE_UNREACHABLE },
        { "a8a8", CS_CHECKERS_MOVE_UNREACHABLE },  { "0000", CS_CHECKERS_MOVE_CANNOT_PASS },
    };
    CsCheckersPosition position = cs_checkers_start(CS_CHECKERS_CLASSIC);
    CsCheckersMove move;

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s", cases[i].text);
        g_assert_cmpint(cs_checkers_read_move(&position, cases[i].text, &move), ==, cases[i].error);
    }
    position.ply = CS_CHECKERS_MAX_PLIES;
    g_assert_cmpint(cs_checkers_read_move(&position, "c6c5", &move), ==,
                    CS_CHECKERS_MOVE_GAME_OVER);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each_variant("/checkers/notation/round-trip", test_round_trip);
    g_test_add_func("/checkers/notation/bad-fens", test_bad_fens);
    g_test_add_func("/checkers/notation/bad-moves", test_bad_moves);
    return g_test_run();
}
