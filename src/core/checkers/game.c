#include "core/checkers/game.h"

#include <string.h>

CsCheckersGame *cs_checkers_game_new(const CsCheckersSetup *setup)
{
    CsCheckersGame *game = g_new0(CsCheckersGame, 1);

    game->setup = *setup;
    game->start = cs_checkers_start(setup->variant);
    game->start.no_copying = setup->no_copying;
    return game;
}

CsCheckersGame *cs_checkers_game_copy(const CsCheckersGame *game)
{
    CsCheckersGame *copy = g_memdup2(game, sizeof *game);

    copy->unknown = g_strdup(game->unknown);
    return copy;
}

void cs_checkers_game_free(CsCheckersGame *game)
{
    g_free(game->unknown);
    g_free(game);
}

static bool seats_equal(CsCheckersSeat a, CsCheckersSeat b)
{
    return a.computer == b.computer && (!a.computer || a.level == b.level);
}

bool cs_checkers_setup_equal(const CsCheckersSetup *a, const CsCheckersSetup *b)
{
    return a->variant == b->variant && a->seed == b->seed && a->no_copying == b->no_copying &&
           a->matched == b->matched && a->retry == b->retry &&
           seats_equal(a->seats[CS_CHECKERS_BLACK], b->seats[CS_CHECKERS_BLACK]) &&
           seats_equal(a->seats[CS_CHECKERS_WHITE], b->seats[CS_CHECKERS_WHITE]);
}

bool cs_checkers_game_equal(const CsCheckersGame *a, const CsCheckersGame *b)
{
    return cs_checkers_setup_equal(&a->setup, &b->setup) && a->move_count == b->move_count &&
           memcmp(a->moves, b->moves, (size_t)a->move_count * sizeof a->moves[0]) == 0 &&
           a->resigned == b->resigned && (!a->resigned || a->resigner == b->resigner);
}

guint cs_checkers_game_hash(const CsCheckersGame *game)
{
    guint hash = game->setup.seed;

    for (int i = 0; i < game->move_count; i++)
        hash = (hash * 67 + game->moves[i].from) * 67 + game->moves[i].to;
    return hash;
}

int cs_checkers_game_turn_count(const CsCheckersGame *game)
{
    return game->move_count + (game->resigned ? 1 : 0);
}

CsCheckersPosition cs_checkers_game_position(const CsCheckersGame *game, int turns)
{
    CsCheckersPosition position = game->start;

    for (int i = 0; i < MIN(turns, game->move_count); i++)
        cs_checkers_play(&position, game->moves[i]);
    return position;
}

bool cs_checkers_game_is_over_at(const CsCheckersGame *game, int turns)
{
    if (turns != game->move_count)
        return turns > game->move_count;

    CsCheckersPosition position = cs_checkers_game_position(game, turns);
    return cs_checkers_is_over(&position);
}

bool cs_checkers_game_is_finished(const CsCheckersGame *game)
{
    return cs_checkers_game_is_over_at(game, cs_checkers_game_turn_count(game));
}

CsCheckersOutcome cs_checkers_game_outcome(const CsCheckersGame *game)
{
    CsCheckersPosition position = cs_checkers_game_position(game, game->move_count);

    if (!game->resigned)
        return cs_checkers_result(&position).outcome;
    return game->resigner == CS_CHECKERS_BLACK ? CS_CHECKERS_WHITE_WINS : CS_CHECKERS_BLACK_WINS;
}

void cs_checkers_game_cut(CsCheckersGame *game)
{
    if (game->shown <= game->move_count) {
        game->move_count = game->shown;
        game->resigned = false;
    }
}

bool cs_checkers_setup_has_computer(const CsCheckersSetup *setup)
{
    return setup->seats[CS_CHECKERS_BLACK].computer || setup->seats[CS_CHECKERS_WHITE].computer;
}
