/* Checks what the engine tells a player, on games of the first player named.
 *
 * points  Does each turning point hold with five times the nodes of the search that named it?
 * slips   One step back turns a game that was won into a loss. Does the review name it?
 * offers  Is the first result that is called beyond doubt the one that the game comes to?
 */
#include "bench/drivers/checkers-games.h"
#include "engine/checkers/coach/review.h"
#include "engine/checkers/opponent/foregone.h"

#include <glib.h>

typedef struct {
    CsCheckersPlayer *player;
    CsCheckersPosition start;
    Contestant players[2];
    int games;
} Trial;

/* Returns the side of the first player. */
static CsCheckersSide play(const Trial *trial, int number, Game *game)
{
    int side = number % 2;
    game_play(game, trial->start, &trial->players[side], &trial->players[1 - side], 0,
              (uint64_t)number);
    return (CsCheckersSide)side;
}

static CsCheckersOutcome outcome_of(const Game *game)
{
    return cs_checkers_result(&game->positions[game->count]).outcome;
}

static bool was_won_by(const Game *game, CsCheckersSide side)
{
    return outcome_of(game) ==
           (side == CS_CHECKERS_BLACK ? CS_CHECKERS_BLACK_WINS : CS_CHECKERS_WHITE_WINS);
}

static CsCheckersJudgement judge(CsCheckersPlayer *player, const Game *game, int ply, int nodes)
{
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT, .max_nodes = (uint64_t)nodes };
    return cs_checkers_player_judge(player, &game->positions[ply], game->moves[ply], &request);
}

static int review(CsCheckersPlayer *player, const Game *game, CsCheckersSide side,
                  CsCheckersTurningPoint *points)
{
    CsCheckersJudgement judgements[CS_CHECKERS_MAX_PLIES];

    for (int ply = 0; ply < game->count; ply++)
        judgements[ply] = judge(player, game, ply, CS_CHECKERS_REVIEW_NODES);
    return cs_checkers_turning_points(player, &game->positions[0], game->moves, judgements,
                                      game->count, side, (CsStop){ 0 }, points);
}

static void check_points(Trial *trial)
{
    CsCheckersTurningPoint points[CS_CHECKERS_MAX_TURNING_POINTS];
    int named = 0;
    int held = 0;
    int explained = 0;
    Game game;

    for (int number = 0; number < trial->games; number++) {
        CsCheckersSide side = play(trial, number, &game);
        int count = review(trial->player, &game, side, points);
        named += count;
        for (int i = 0; i < count; i++) {
            held += !cs_checkers_is_as_good(
                judge(trial->player, &game, points[i].ply, 5 * CS_CHECKERS_SECOND_LOOK_NODES));
            explained += points[i].reason.claim != CS_CHECKERS_CLAIM_LEADS;
        }
    }
    g_print("named %d held %d explained %d\n", named, held, explained);
}

static void check_slips(Trial *trial)
{
    CsCheckersTurningPoint points[CS_CHECKERS_MAX_TURNING_POINTS];
    CsRandom random = { 1 };
    int slips = 0;
    int named = 0;
    int decisive = 0;
    Game game;

    for (int number = 0; slips < trial->games && number < 100 * trial->games; number++) {
        trial->players[0].slip = 0;
        CsCheckersSide side = play(trial, number, &game);
        if (!was_won_by(&game, side))
            continue;
        trial->players[0].slip = 2 + cs_random_below(&random, game.count / 2 - 2);
        play(trial, number, &game);
        if (!was_won_by(&game, cs_checkers_opponent(side)))
            continue;

        slips++;
        for (int i = review(trial->player, &game, side, points) - 1; i >= 0; i--) {
            bool is_slip = points[i].ply / 2 + 1 == trial->players[0].slip;
            named += is_slip;
            decisive += is_slip && points[i].decisive;
        }
    }
    g_print("slips %d named %d decisive %d\n", slips, named, decisive);
}

static void check_offers(Trial *trial)
{
    CsCheckersEnding ending;
    int offers = 0;
    int right = 0;
    int saved = 0;
    Game game;

    for (int number = 0; number < trial->games; number++) {
        int ply = play(trial, number, &game);
        while (ply < game.count &&
               !cs_checkers_foregone(trial->player, &game.positions[ply], (CsStop){ 0 }, &ending))
            ply += 2;
        if (ply < game.count) {
            offers++;
            right += ending.outcome == outcome_of(&game);
            saved += (game.count - ply + 1) / 2;
        }
    }
    g_print("offers %d right %d saved %d\n", offers, right, saved);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(Trial *trial);
    } checks[] = { { "points", check_points },
                   { "slips", check_slips },
                   { "offers", check_offers } };
    CsCheckersVariant variant;
    guint64 games = 0;

    for (gsize i = 0; argc == 6 && i < G_N_ELEMENTS(checks); i++) {
        if (!g_str_equal(argv[1], checks[i].name) ||
            !cs_checkers_variant_from_name(argv[2], &variant) ||
            !g_ascii_string_to_unsigned(argv[5], 10, 1, G_MAXINT16, &games, NULL))
            continue;
        Trial trial = {
            cs_checkers_player_new(CS_CHECKERS_DEFAULT_HASH_MIB, 1),
            cs_checkers_start(variant),
            { contestant_from_text(argv[3]), contestant_from_text(argv[4]) },
            (int)games,
        };
        checks[i].run(&trial);
        cs_checkers_player_free(trial.player);
        return EXIT_SUCCESS;
    }
    g_printerr("usage: checkers-review points|slips|offers VARIANT PLAYER PLAYER GAMES\n");
    return EXIT_FAILURE;
}
