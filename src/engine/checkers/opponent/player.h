/* The computer player. */
#pragma once

#include "engine/checkers/opponent/level.h"
#include "engine/checkers/search/choice.h"
#include "engine/checkers/search/network.h"
#include "engine/checkers/search/score.h"
#include "engine/stop.h"

enum {
    CS_CHECKERS_DEFAULT_HASH_MIB = 16,
    CS_CHECKERS_MAX_HASH_MIB = 4096,
    CS_CHECKERS_MAX_THREADS = 64,
    /* A game that is as good as won needs only this fraction of the usual effort. */
    CS_CHECKERS_WON_GAME_DIVISOR = 4,
};

#define CS_CHECKERS_UNLIMITED_NODES UINT64_MAX

/* Zeroed, apart from the level, it asks for that level's normal play. */
typedef struct {
    CsCheckersLevel level;
    uint64_t seed;      /* varies the choice among moves that are about as good */
    uint64_t max_nodes; /* 0 for the level's own budget, which only Expert will go beyond */
    int max_depth;      /* in plies; 0 for no ceiling */
    CsStop stop;        /* a stopped search still gives the best move it has found */

    const CsCheckersNetwork *network; /* NULL for the variant's own */

    /* If not NULL, called on the caller's thread each time the search has gone a ply deeper. */
    void (*on_progress)(const CsCheckersChoice *so_far, void *data);
    void *progress_data;
} CsCheckersRequest;

/* A move that was played beside the best one, both scored for the mover by the same search. */
typedef struct {
    CsCheckersMove best; /* the move played, if none is better */
    int best_score;
    int played_score; /* at most best_score */
} CsCheckersJudgement;

/* It holds memory and nothing else: no search depends on an earlier one, so with one thread the
 * same position, request and hash size always give the same choice. One call at a time, from any
 * thread. */
typedef struct CsCheckersPlayer CsCheckersPlayer;

/* Only Expert uses more than one thread. Returns NULL if there is not enough memory. */
CsCheckersPlayer *cs_checkers_player_new(int hash_mib, int threads);
void cs_checkers_player_free(CsCheckersPlayer *player);

/* The game must not be over. */
CsCheckersChoice cs_checkers_player_choose(CsCheckersPlayer *player,
                                           const CsCheckersPosition *position,
                                           const CsCheckersRequest *request);

/* Judges a legal move with the request's budget and Expert's style. The game must not be over. */
CsCheckersJudgement cs_checkers_player_judge(CsCheckersPlayer *player,
                                             const CsCheckersPosition *position,
                                             CsCheckersMove played,
                                             const CsCheckersRequest *request);
