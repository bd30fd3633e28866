#include "engine/checkers/player.h"

#include "engine/checkers/simple.h"
#include "engine/checkers/steps.h"
#include "engine/random.h"

#include <stdlib.h>
#include <string.h>

struct CsCheckersPlayer {
    int threads;
};

static const char *const level_names[] = { "simple", "easy", "medium", "hard", "expert" };

CsCheckersPlayer *cs_checkers_player_new(int hash_mib, int threads)
{
    return calloc(1, sizeof(CsCheckersPlayer));
}

void cs_checkers_player_free(CsCheckersPlayer *player)
{
    free(player);
}

static int lead_after(const CsCheckersPosition *position, CsCheckersMove move)
{
    CsCheckersSide side = cs_checkers_side_to_move(position);
    CsCheckersPosition next = *position;
    cs_checkers_play(&next, move);
    return CS_CHECKERS_SCORE_PER_MOVE * (cs_checkers_steps_left(&next, cs_checkers_opponent(side)) -
                                         cs_checkers_steps_left(&next, side));
}

CsCheckersChoice cs_checkers_player_choose(CsCheckersPlayer *player,
                                           const CsCheckersPosition *position,
                                           const CsCheckersRequest *request)
{
    CsCheckersMove best = cs_checkers_simple_move(position);
    CsRandom random = { request->seed + (uint64_t)position->ply };
    CsCheckersMoveList list;

    cs_checkers_list_moves(position, &list);
    for (int i = 0; i < list.count && request->level != CS_CHECKERS_SIMPLE; i++) {
        if (lead_after(position, list.moves[i]) + cs_random_below(&random, 2) >
            lead_after(position, best))
            best = list.moves[i];
    }
    return (CsCheckersChoice){ best, lead_after(position, best), 1, 1, 1, { best } };
}

CsCheckersVerdict cs_checkers_player_judge(CsCheckersPlayer *player,
                                           const CsCheckersPosition *position,
                                           CsCheckersMove played, const CsCheckersRequest *request)
{
    CsCheckersChoice choice = cs_checkers_player_choose(player, position, request);
    int score = lead_after(position, played);
    if (score >= choice.score)
        return (CsCheckersVerdict){ played, score, score };
    return (CsCheckersVerdict){ choice.move, choice.score, score };
}

const char *cs_checkers_level_name(CsCheckersLevel level)
{
    return level_names[level];
}

bool cs_checkers_level_from_name(const char *name, CsCheckersLevel *level)
{
    for (int i = 0; i < CS_CHECKERS_LEVELS; i++) {
        if (strcmp(name, level_names[i]) == 0) {
            *level = (CsCheckersLevel)i;
            return true;
        }
    }
    return false;
}
