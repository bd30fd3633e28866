#include "support/checkers-games.h"

#include "engine/checkers/opponent/simple.h"
#include "engine/checkers/rules/notation.h"

enum {
    MAX_ATTEMPTS = 20000,
};

static void append(CsCheckersGame *game, CsCheckersPosition *position, CsCheckersMove move)
{
    g_assert_true(cs_checkers_is_legal(position, move));
    cs_checkers_play(position, move);
    game->moves[game->move_count++] = move;
    game->shown++;
}

CsCheckersMove cs_test_random_move(const CsCheckersPosition *position, CsRandom *random)
{
    CsCheckersMoveList list;

    cs_checkers_list_moves(position, &list);
    return list.moves[cs_random_below(random, list.count)];
}

CsCheckersGame *cs_test_game(CsCheckersVariant variant, const char *moves)
{
    CsCheckersGame *game = cs_checkers_game_new(&(CsCheckersSetup){ .variant = variant });
    CsCheckersPosition position = cs_checkers_start(variant);
    g_auto(GStrv) words = g_strsplit(moves, " ", -1);

    for (int i = 0; words[i] != NULL; i++) {
        CsCheckersMove move = CS_CHECKERS_PASS;

        g_assert_cmpint(cs_checkers_read_move(&position, words[i], &move), ==, CS_CHECKERS_MOVE_OK);
        append(game, &position, move);
    }
    return game;
}

CsCheckersGame *cs_test_finished_game(CsCheckersVariant variant, CsCheckersOutcome outcome,
                                      CsCheckersRule rule)
{
    CsRandom random = { 1 };

    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        g_autoptr(CsCheckersGame) game = cs_test_game(variant, "");
        CsCheckersPosition position = cs_checkers_start(variant);
        /* From careful to aimless, for each side, so that every ending turns up. */
        int wandering[] = { 1 << cs_random_below(&random, 6), 1 << cs_random_below(&random, 6) };

        while (!cs_checkers_is_over(&position)) {
            bool wanders = cs_random_below(&random, 32) < wandering[position.ply % 2];
            append(game, &position,
                   wanders ? cs_test_random_move(&position, &random)
                           : cs_checkers_simple_move(&position));
        }
        if (cs_checkers_result(&position).outcome == outcome &&
            cs_checkers_result(&position).rule == rule)
            return g_steal_pointer(&game);
    }
    g_assert_not_reached();
}

CsCheckersGame *cs_test_blocked_game(void)
{
    /* White walls Black's home in, while Black steps out to c5 and back. The last to arrive is the
     * one that takes c5. */
    static const char *const routes[] = {
        "f3 e3 d3 c3 b3 a3 a4 a5",    "f2 e2 d2 c2 b2 b3 b4 b5", "g3 g4 g5 g6 g7 g8 f8 e8 d8",
        "h3 h4 h5 h6 h7 g7 f7 e7 d7", "g2 g3 g4 g5 g6 f6 e6 d6", "f1 e1 d1 c1 c2 c3 c4",
    };
    g_autoptr(GString) moves = g_string_new(NULL);
    int count = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(routes); i++) {
        g_auto(GStrv) squares = g_strsplit(routes[i], " ", -1);

        for (int step = 1; squares[step] != NULL; step++)
            g_string_append_printf(moves, "%s %s%s ", count++ % 2 == 0 ? "c6c5" : "c5c6",
                                   squares[step - 1], squares[step]);
    }
    g_string_append(moves, "c5c6 c4c5");
    return cs_test_game(CS_CHECKERS_CLASSIC, moves->str);
}
