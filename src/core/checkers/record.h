/* A finished game, as the player's history keeps it. */
#pragma once

#include "core/checkers/game.h"

enum {
    CS_CHECKERS_MAX_MISTAKES = 6, /* three for each of two people */
};

/* The start of the year 9999, so that the date can be shown in every time zone. */
#define CS_CHECKERS_LATEST_TIME G_GINT64_CONSTANT(253370764800)

typedef struct {
    CsCheckersGame *game;
    gint64 time; /* when it ended, in seconds since 1970 */
    bool counts; /* toward the player's record and strength */
    /* It was kept by version 1.1, which deleted the oldest games. So if its level was matched,
     * that level is a better witness of the strength than the games before it. */
    bool sets_strength;
    bool reviewed;
    int mistake_count;
    int mistakes[CS_CHECKERS_MAX_MISTAKES]; /* the review's turning points, as moves from 0 */
} CsCheckersRecord;

/* Whether a turning point can be at this place in the moves: a person made it, and had a choice. */
static inline bool cs_checkers_can_be_mistake(const CsCheckersGame *game, int move)
{
    return move >= 0 && move < game->move_count && !game->setup.seats[move % 2].computer &&
           !cs_checkers_move_is_pass(game->moves[move]);
}

static inline CsCheckersRecord *cs_checkers_record_copy(const CsCheckersRecord *record)
{
    CsCheckersRecord *copy = g_memdup2(record, sizeof *record);

    copy->game = cs_checkers_game_copy(record->game);
    return copy;
}

static inline void cs_checkers_record_free(CsCheckersRecord *record)
{
    g_clear_pointer(&record->game, cs_checkers_game_free);
    g_free(record);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsCheckersRecord, cs_checkers_record_free)
