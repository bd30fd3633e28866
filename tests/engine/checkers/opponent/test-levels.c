/* How the levels behave over whole games. Their strength is the benchmark's business. */
#include "engine/checkers/opponent/player.h"
#include "engine/checkers/positions.h"
#include "engine/checkers/rules/result.h"
#include "engine/checkers/rules/steps.h"

#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsCheckersPlayer, cs_checkers_player_free)

enum {
    NODE_CEILING = 1000, /* keeps Hard and Expert quick */
};

static const CsCheckersLevel some_levels[] = { CS_CHECKERS_WEAKEST, CS_CHECKERS_EASY,
                                               CS_CHECKERS_HARD, CS_CHECKERS_EXPERT };

typedef struct {
    CsCheckersPosition end;
    CsCheckersMove moves[CS_CHECKERS_MAX_PLIES];
    int retreats[2]; /* moves that added to a side's steps left */
} Game;

static Game play_game(CsCheckersPosition start, CsCheckersLevel black, CsCheckersLevel white,
                      uint64_t seed)
{
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, 1);
    Game game = { .end = start };

    while (!cs_checkers_is_over(&game.end)) {
        CsCheckersSide side = cs_checkers_side_to_move(&game.end);
        CsCheckersRequest request = {
            .level = side == CS_CHECKERS_BLACK ? black : white,
            .seed = seed,
            .max_nodes = NODE_CEILING,
        };
        CsCheckersMove move = cs_checkers_player_choose(player, &game.end, &request).move;
        int before = cs_checkers_steps_left(&game.end, side);

        g_assert_true(cs_checkers_is_legal(&game.end, move));
        game.moves[game.end.ply] = move;
        cs_checkers_play(&game.end, move);
        game.retreats[side] += cs_checkers_steps_left(&game.end, side) > before;
    }
    g_test_message("%s", cs_checkers_fen_text(&game.end).text);
    return game;
}

static void test_leave_home_and_vary(gconstpointer data)
{
    CsCheckersPosition start = cs_checkers_start(GPOINTER_TO_INT(data));
    CsCheckersSquares home = cs_checkers_home(start.variant, CS_CHECKERS_BLACK);

    for (gsize i = 0; i < G_N_ELEMENTS(some_levels); i++) {
        Game first = play_game(start, some_levels[i], CS_CHECKERS_SIMPLE, 0);
        /* The weakest is slow enough to be caught on a crowded board. */
        if (some_levels[i] > CS_CHECKERS_WEAKEST)
            g_assert_cmphex(first.end.pieces[CS_CHECKERS_BLACK] & home, ==, 0);

        /* Expert's seed only breaks near ties, and a short game may have none. */
        if (some_levels[i] == CS_CHECKERS_EXPERT && cs_checkers_rules(start.variant)->jumps)
            continue;
        Game second = play_game(start, some_levels[i], CS_CHECKERS_SIMPLE, 1);
        g_assert_cmpint(memcmp(first.moves, second.moves, sizeof first.moves), !=, 0);
    }
}

/* The two crowded boards, on which these strengths have the least time to spare. */
static void test_weak_strengths_do_not_forfeit(void)
{
    int forfeits = 0;

    for (int seed = 0; seed < 12; seed++) {
        Game game =
            play_game(cs_checkers_start(seed % 3 ? CS_CHECKERS_UGOLKI_4X4 : CS_CHECKERS_UGOLKI_3X4),
                      1 + seed % 2, 1 + seed / 4, (uint64_t)seed);
        forfeits += cs_checkers_result(&game.end).rule == CS_CHECKERS_RULE_STILL_AT_HOME;
    }
    g_assert_cmpint(forfeits, <=, 1);
}

/* The stronger reach the rival's doors early, where the two sides can jam. */
static void test_crowded_board_does_not_jam(void)
{
    int forfeits = 0;

    for (int seed = 0; seed < 20; seed++) {
        CsCheckersLevel level = CS_CHECKERS_MEDIUM + seed % 2;
        Game game =
            play_game(cs_checkers_start(CS_CHECKERS_UGOLKI_4X4), level, level, (uint64_t)seed);
        forfeits += cs_checkers_result(&game.end).rule == CS_CHECKERS_RULE_STILL_AT_HOME;
    }
    g_assert_cmpint(forfeits, <=, 1);
}

/* Simple runs its front pieces in first, which can wall a slow side in. */
static void test_no_dragging(void)
{
    for (CsCheckersLevel level = CS_CHECKERS_WEAKEST; level < CS_CHECKERS_MEDIUM; level++) {
        Game game = play_game(cs_checkers_start(CS_CHECKERS_CLASSIC), CS_CHECKERS_SIMPLE, level, 1);
        g_assert_cmpint(cs_checkers_result(&game.end).rule, ==, CS_CHECKERS_RULE_TARGET_FILLED);
        g_assert_cmpint(game.retreats[CS_CHECKERS_WHITE], <=, 5);
    }
}

static int count_choices(const CsCheckersPosition *position, CsCheckersLevel level,
                         const char *text)
{
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, 1);
    int count = 0;

    for (uint64_t seed = 0; seed < 20; seed++) {
        CsCheckersRequest request = { .level = level, .seed = seed, .max_nodes = 200 };
        count += cs_checkers_move_equal(cs_checkers_player_choose(player, position, &request).move,
                                        move_from_text(position, text));
    }
    return count;
}

static void test_weak_strengths_miss_chains(void)
{
    CsCheckersPosition position =
        from_fen(CS_CHECKERS_UGOLKI_3X3, "www5/www5/ww6/w7/8/5bbb/1bb1b3/1b4bb b 20");

    g_assert_cmpint(count_choices(&position, CS_CHECKERS_WEAKEST, "b2f2"), ==, 0);
    g_assert_cmpint(count_choices(&position, CS_CHECKERS_MEDIUM, "b2f2"), >, 0);
}

/* By ranks and files e2e1 gains, yet it leaves no piece an easy way to f2. */
static void test_weak_strengths_step_into_knots(void)
{
    CsCheckersPosition position =
        from_fen(CS_CHECKERS_CLASSIC, "www5/www5/ww6/w7/6bb/5bb1/4b1bb/5bb1 b 81");

    g_assert_cmpint(cs_checkers_gain(&position, move_from_text(&position, "e2e1")), ==, -1);
    g_assert_cmpint(count_choices(&position, CS_CHECKERS_WEAKEST, "e2e1"), >, 0);
    g_assert_cmpint(count_choices(&position, CS_CHECKERS_EASY, "e2e1"), ==, 0);
}

static void test_no_level_copies_to_a_loss(void)
{
    CsCheckersPosition position =
        from_fen(CS_CHECKERS_UGOLKI_3X3, "bbb5/bbb5/1b1bb3/8/8/4w1ww/5www/5www w 10");

    g_assert_cmpint(count_choices(&position, CS_CHECKERS_SIMPLE, "h3d3") +
                        count_choices(&position, CS_CHECKERS_EXPERT, "h3d3"),
                    >, 0);
    position.no_copying = true;
    position.copies = CS_CHECKERS_LOSING_COPIES - 1;
    for (CsCheckersLevel level = CS_CHECKERS_SIMPLE; level <= CS_CHECKERS_EXPERT; level++)
        g_assert_cmpint(count_choices(&position, level, "h3d3"), ==, 0);
}

/* Black is far behind, with a piece still in the corner where it could spoil White's game. */
static void test_runs_when_losing(void)
{
    CsCheckersPosition start =
        from_fen(CS_CHECKERS_CLASSIC, "b7/3www2/3www2/bb1www2/bb6/bb6/bb6/8 b 50");

    for (CsCheckersLevel level = CS_CHECKERS_EASY; level <= CS_CHECKERS_EXPERT; level++) {
        Game game = play_game(start, level, CS_CHECKERS_SIMPLE, 1);
        g_assert_cmpint(game.retreats[CS_CHECKERS_BLACK], ==, 0);
        g_assert_cmpint(cs_checkers_result(&game.end).rule, ==, CS_CHECKERS_RULE_TARGET_FILLED);
    }
}

/* Once the sides have passed each other, every level finishes from any shape without waste. */
static void test_finishes(gconstpointer data)
{
    CsCheckersVariant variant = GPOINTER_TO_INT(data);
    CsRandom random = { 9 };

    for (int sample = 0; sample < 12; sample++) {
        CsCheckersPosition start = { .variant = variant, .ply = 2 * (20 + sample) };
        int pieces = cs_checkers_count(cs_checkers_home(variant, CS_CHECKERS_BLACK));
        CsCheckersSquares *black = &start.pieces[CS_CHECKERS_BLACK];
        while (cs_checkers_count(*black) < pieces)
            *black |= cs_checkers_only(cs_checkers_square(3 + cs_random_below(&random, 5),
                                                          4 + cs_random_below(&random, 4)));
        start.pieces[CS_CHECKERS_WHITE] = cs_checkers_turned(*black);

        /* Not the weakest, which ties itself in knots. */
        CsCheckersLevel level = some_levels[1 + sample % (G_N_ELEMENTS(some_levels) - 1)];
        Game game = play_game(start, level, level, sample);
        g_assert_cmpint(cs_checkers_result(&game.end).rule, ==, CS_CHECKERS_RULE_TARGET_FILLED);
        g_assert_cmpint(game.end.ply - start.ply, <=,
                        2 * cs_checkers_steps_left(&start, CS_CHECKERS_BLACK));
    }
}

/* Counted by rows and columns alone, Black seems two steps from done and every step seems to lose.
 */
static void test_finishes_from_a_knot(void)
{
    CsCheckersPosition start =
        from_fen(CS_CHECKERS_CLASSIC, "www5/www5/8/w7/w6b/w5bb/5bbb/4bbb1 b 90");

    for (CsCheckersLevel level = CS_CHECKERS_SIMPLE; level <= CS_CHECKERS_EXPERT; level++) {
        if (cs_checkers_level_style(level, cs_checkers_rules(start.variant)).oversight > 0)
            continue;
        Game game = play_game(start, level, CS_CHECKERS_SIMPLE, 1);
        g_assert_cmpint(cs_checkers_result(&game.end).outcome, ==, CS_CHECKERS_BLACK_WINS);
        g_assert_cmpint(game.end.ply - start.ply, ==, 2 * 6 - 1);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each_variant("/checkers/levels/leave-home-and-vary", test_leave_home_and_vary);
    add_for_each_variant("/checkers/levels/finishes", test_finishes);
    g_test_add_func("/checkers/levels/runs-when-losing", test_runs_when_losing);
    g_test_add_func("/checkers/levels/finishes-from-a-knot", test_finishes_from_a_knot);
    g_test_add_func("/checkers/levels/no-forfeits", test_weak_strengths_do_not_forfeit);
    g_test_add_func("/checkers/levels/no-jams", test_crowded_board_does_not_jam);
    g_test_add_func("/checkers/levels/no-dragging", test_no_dragging);
    g_test_add_func("/checkers/levels/weak-strengths-miss-chains", test_weak_strengths_miss_chains);
    g_test_add_func("/checkers/levels/no-level-copies-to-a-loss", test_no_level_copies_to_a_loss);
    g_test_add_func("/checkers/levels/weak-strengths-step-into-knots",
                    test_weak_strengths_step_into_knots);
    return g_test_run();
}
