/* Turning points, and results that are beyond doubt. */
#include "engine/checkers/coach/review.h"
#include "engine/checkers/opponent/foregone.h"
#include "engine/checkers/opponent/simple.h"
#include "engine/checkers/positions.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsCheckersPlayer, cs_checkers_player_free)

/* Both need as many steps, so Black wins by one unless it wastes a move. */
#define LEVEL_RACE "www5/www5/8/www5/5bbb/8/5bbb/5bbb b 80"

typedef struct {
    CsCheckersPosition start;
    int count;
    CsCheckersMove moves[CS_CHECKERS_MAX_PLIES];
    CsCheckersJudgement judgements[CS_CHECKERS_MAX_PLIES];
} Game;

/* Plays these moves, and then Simple's to the end. */
static void play_and_judge(CsCheckersPlayer *player, const char *fen, const char *moves, Game *game)
{
    g_auto(GStrv) given = g_strsplit(moves, " ", -1);
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT, .max_nodes = 2000 };
    CsCheckersPosition position = from_fen(CS_CHECKERS_CLASSIC, fen);

    game->start = position;
    for (game->count = 0; !cs_checkers_is_over(&position); game->count++) {
        CsCheckersMove move = game->count < (int)g_strv_length(given)
                                  ? move_from_text(&position, given[game->count])
                                  : cs_checkers_simple_move(&position);
        game->moves[game->count] = move;
        game->judgements[game->count] = cs_checkers_player_judge(player, &position, move, &request);
        cs_checkers_play(&position, move);
    }
}

static int review(CsCheckersPlayer *player, const Game *game, CsCheckersSide side, CsStop stop,
                  CsCheckersTurningPoint *points)
{
    return cs_checkers_turning_points(player, &game->start, game->moves, game->judgements,
                                      game->count, side, stop, points);
}

static bool always(void *data)
{
    return true;
}

static void test_move_that_lost(void)
{
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, 1);
    CsCheckersTurningPoint points[CS_CHECKERS_MAX_TURNING_POINTS];
    Game game;

    /* Black throws the game away, gets it back, and throws it away again. */
    play_and_judge(player, LEVEL_RACE, "f4e4 c5d5 g4g3 a5a6 h4h5", &game);
    g_assert_cmpint(review(player, &game, CS_CHECKERS_BLACK, (CsStop){ 0 }, points), ==, 2);
    for (int i = 0; i < 2; i++) {
        g_assert_cmpint(points[i].ply, ==, 4 * i);
        g_assert_cmpint(points[i].reason.claim, ==, CS_CHECKERS_CLAIM_GOES_BACK);
        g_assert_cmpint(points[i].decisive, ==, i == 1);
    }

    g_assert_cmpint(review(player, &game, CS_CHECKERS_WHITE, (CsStop){ 0 }, points), ==, 1);
    g_assert_cmpint(points[0].ply, ==, 1);
    g_assert_false(points[0].decisive);
    g_assert_cmpint(review(player, &game, CS_CHECKERS_BLACK, (CsStop){ always, NULL }, points), ==,
                    0);
}

static void test_no_move_lost_a_game_that_came_back(void)
{
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, 1);
    CsCheckersTurningPoint points[CS_CHECKERS_MAX_TURNING_POINTS];
    Game game;

    play_and_judge(player, LEVEL_RACE, "f4e4", &game);
    g_assert_cmpint(review(player, &game, CS_CHECKERS_BLACK, (CsStop){ 0 }, points), ==, 1);
    g_assert_true(points[0].decisive);

    /* Black is ahead again at its third move, and then loses by degrees. */
    game.judgements[4].best_score = game.judgements[4].played_score = 1;
    game.judgements[5].best_score = -1;
    g_assert_cmpint(review(player, &game, CS_CHECKERS_BLACK, (CsStop){ 0 }, points), ==, 1);
    g_assert_false(points[0].decisive);
}

static void test_second_look_clears_a_sound_move(void)
{
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, 1);
    CsCheckersTurningPoint points[CS_CHECKERS_MAX_TURNING_POINTS];
    Game game;

    play_and_judge(player, LEVEL_RACE, "", &game);
    game.judgements[2].played_score = -CS_CHECKERS_DECISIVE_SCORE;
    g_assert_cmpint(review(player, &game, CS_CHECKERS_BLACK, (CsStop){ 0 }, points), ==, 0);
}

static void check_foregone(CsCheckersVariant variant, const char *fen, CsCheckersOutcome expected)
{
    g_autoptr(CsCheckersPlayer) player = cs_checkers_player_new(1, 1);
    CsCheckersPosition position = from_fen(variant, fen);
    CsCheckersEnding ending;

    g_test_message("%s", fen);
    g_assert_false(cs_checkers_foregone(player, &position, (CsStop){ always, NULL }, &ending));
    g_assert_cmpint(cs_checkers_foregone(player, &position, (CsStop){ 0 }, &ending), ==,
                    expected != CS_CHECKERS_UNDECIDED);
    if (expected == CS_CHECKERS_UNDECIDED)
        return;
    for (int i = 0; i < ending.count; i++) {
        g_assert_false(cs_checkers_is_over(&position));
        g_assert_true(cs_checkers_is_legal(&position, ending.moves[i]));
        cs_checkers_play(&position, ending.moves[i]);
    }
    g_assert_cmpint(ending.outcome, ==, expected);
    g_assert_cmpint(cs_checkers_result(&position).outcome, ==, expected);
}

static void test_foregone(void)
{
    check_foregone(CS_CHECKERS_CLASSIC, "bbb5/bbb5/bbb5/8/8/5www/5www/5www b 1",
                   CS_CHECKERS_UNDECIDED);
    check_foregone(CS_CHECKERS_CLASSIC, LEVEL_RACE, CS_CHECKERS_BLACK_WINS);
    /* With jumps, the same race can still be run well or badly. */
    check_foregone(CS_CHECKERS_UGOLKI_3X3, "8/www5/www5/www5/5bbb/5bbb/5bbb/8 b 30",
                   CS_CHECKERS_UNDECIDED);
    /* White can only wait, for the last move or for the home rule. */
    check_foregone(CS_CHECKERS_CLASSIC, "bww5/www5/wwww4/8/8/6bb/5bbb/5bbb b 95",
                   CS_CHECKERS_WHITE_WINS);
    check_foregone(CS_CHECKERS_UGOLKI_3X3, "bww5/www5/wwww4/8/8/6bb/5bbb/5bbb b 30",
                   CS_CHECKERS_WHITE_WINS);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/checkers/review/move-that-lost", test_move_that_lost);
    g_test_add_func("/checkers/review/game-came-back", test_no_move_lost_a_game_that_came_back);
    g_test_add_func("/checkers/review/second-look", test_second_look_clears_a_sound_move);
    g_test_add_func("/checkers/review/foregone", test_foregone);
    return g_test_run();
}
