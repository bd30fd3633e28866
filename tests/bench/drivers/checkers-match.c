/* Plays a match, and prints one line of counts for the first player. Each seed is played twice,
 * with the colours swapped. No clock is involved, so the result repeats under any load. */
#include "bench/drivers/checkers-games.h"
#include "engine/checkers/rules/result.h"
#include "engine/checkers/rules/steps.h"

#include <glib.h>

typedef struct {
    int wins;
    int draws;
    int losses;
    int dragged;  /* games that ran to the last move */
    int forfeits; /* games that the home rule ended, against either side */
    int moves;
    int retreats; /* moves that added to its steps left */
    int idle;     /* the most moves in a row that brought it no nearer than it had been */
} Tally;

static void count_game(Tally *tally, const Game *game, CsCheckersSide side)
{
    const CsCheckersPosition *end = &game->positions[game->count];
    CsCheckersOutcome outcome = cs_checkers_result(end).outcome;
    int nearest = G_MAXINT;
    int idle = 0;

    if (outcome == CS_CHECKERS_DRAW)
        tally->draws++;
    else if ((outcome == CS_CHECKERS_BLACK_WINS) == (side == CS_CHECKERS_BLACK))
        tally->wins++;
    else
        tally->losses++;
    tally->dragged += end->ply == 2 * cs_checkers_rules(end->variant)->last_move;
    tally->forfeits += cs_checkers_result(end).rule == CS_CHECKERS_RULE_STILL_AT_HOME;

    for (int ply = side; ply < game->count; ply += 2) {
        int left = cs_checkers_steps_left(&game->positions[ply + 1], side);
        idle = left < nearest ? 0 : idle + 1;
        nearest = MIN(nearest, left);
        tally->moves++;
        tally->retreats += cs_checkers_gain(&game->positions[ply], game->moves[ply]) < 0;
        tally->idle = MAX(tally->idle, idle);
    }
}

int main(int argc, char **argv)
{
    int games = 20;
    int opening = 0;
    int seed = 1;
    gboolean no_copying = FALSE;
    const GOptionEntry entries[] = {
        { "games", 0, 0, G_OPTION_ARG_INT, &games, "How many to play", "N" },
        { "opening", 0, 0, G_OPTION_ARG_INT, &opening, "Begin with random forward plies", "N" },
        { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Choose other games", "N" },
        { "no-copying", 0, 0, G_OPTION_ARG_NONE, &no_copying, "Play with that rule", NULL },
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new("VARIANT PLAYER PLAYER");
    CsCheckersVariant variant;

    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 4 ||
        !cs_checkers_variant_from_name(argv[1], &variant)) {
        g_autofree char *help = g_option_context_get_help(context, TRUE, NULL);
        g_printerr("%s", help);
        return EXIT_FAILURE;
    }

    const Contestant players[] = { contestant_from_text(argv[2]), contestant_from_text(argv[3]) };
    CsCheckersPosition start = cs_checkers_start(variant);
    Tally tally = { 0 };
    Game game;

    start.no_copying = no_copying;
    for (int number = 0; number < games; number++) {
        int side = number % 2;
        game_play(&game, start, &players[side], &players[1 - side], opening,
                  (uint64_t)seed << 32 | (uint64_t)number / 2);
        count_game(&tally, &game, (CsCheckersSide)side);
    }
    g_print("wins %d draws %d losses %d dragged %d forfeits %d moves %d retreats %d idle %d\n",
            tally.wins, tally.draws, tally.losses, tally.dragged, tally.forfeits, tally.moves,
            tally.retreats, tally.idle);
    return EXIT_SUCCESS;
}
