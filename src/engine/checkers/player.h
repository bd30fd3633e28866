/* The computer player. */
#pragma once

#include "engine/checkers/moves.h"
#include "engine/stop.h"

/* A level is a node budget and a style, so it plays the same on any machine. */
typedef enum {
    CS_CHECKERS_SIMPLE,
    CS_CHECKERS_EASY,
    CS_CHECKERS_MEDIUM,
    CS_CHECKERS_HARD,
    CS_CHECKERS_EXPERT,
} CsCheckersLevel;

enum {
    CS_CHECKERS_LEVELS = CS_CHECKERS_EXPERT + 1,
    CS_CHECKERS_DEFAULT_HASH_MIB = 16,
    CS_CHECKERS_MAX_HASH_MIB = 4096,
    CS_CHECKERS_MAX_THREADS = 64,
    CS_CHECKERS_MAX_DEPTH = 100,
};

/* A score is the lead that the side to move can expect to finish with, in hundredths of a move:
 * +250 means winning by about two and a half moves, and 0 is even. The scale is the same for every
 * variant and for ends that the search has seen, so scores can be plotted and subtracted. Leads
 * between good players stay within a few moves.
 */
enum {
    CS_CHECKERS_SCORE_PER_MOVE = 100,
    CS_CHECKERS_MAX_SCORE = 100 * CS_CHECKERS_SCORE_PER_MOVE,
};

typedef struct {
    CsCheckersMove move; /* the one to play */
    int score;           /* of that move, for the side that makes it */
    int depth;           /* in plies; 0 if nothing was searched */
    uint64_t nodes;
    int line_length;
    CsCheckersMove line[CS_CHECKERS_MAX_DEPTH]; /* the play expected, beginning with `move` */
} CsCheckersChoice;

#define CS_CHECKERS_UNLIMITED_NODES UINT64_MAX

/* Zeroed, apart from the level, it asks for that level's normal play. */
typedef struct {
    CsCheckersLevel level;
    uint64_t seed;      /* varies the choice among moves that are about as good */
    uint64_t max_nodes; /* 0 for the level's own budget, which only Expert will go beyond */
    int max_depth;      /* in plies; 0 for no ceiling */
    CsStop stop;        /* a stopped search still gives the best move it has found */

    /* If not NULL, called on the caller's thread each time the search has gone a ply deeper. */
    void (*on_progress)(const CsCheckersChoice *so_far, void *data);
    void *progress_data;
} CsCheckersRequest;

/* A move that was played beside the best one, both scored for the mover by the same search. */
typedef struct {
    CsCheckersMove best; /* the move played, if none is better */
    int best_score;
    int played_score; /* at most best_score */
} CsCheckersVerdict;

/* It holds memory and nothing else: no search depends on an earlier one, so with one thread the
 * same position, request and hash size always give the same choice. One call at a time, from any
 * thread. */
typedef struct CsCheckersPlayer CsCheckersPlayer;

/* Returns NULL if there is not enough memory. */
CsCheckersPlayer *cs_checkers_player_new(int hash_mib, int threads);
void cs_checkers_player_free(CsCheckersPlayer *player);

/* The game must not be over. */
CsCheckersChoice cs_checkers_player_choose(CsCheckersPlayer *player,
                                           const CsCheckersPosition *position,
                                           const CsCheckersRequest *request);

/* Judges a legal move with the request's budget and Expert's style. The game must not be over. */
CsCheckersVerdict cs_checkers_player_judge(CsCheckersPlayer *player,
                                           const CsCheckersPosition *position,
                                           CsCheckersMove played, const CsCheckersRequest *request);

/* The name used in files and in the protocol, such as "medium". */
const char *cs_checkers_level_name(CsCheckersLevel level);
bool cs_checkers_level_from_name(const char *name, CsCheckersLevel *level);
