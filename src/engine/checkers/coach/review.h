/* The few moves of a game that a player can learn most from. */
#pragma once

#include "engine/checkers/coach/reason.h"
#include "engine/checkers/opponent/player.h"

enum {
    /* The budget for judging each move of a game. */
    CS_CHECKERS_REVIEW_NODES = 100000,
    /* A turning point is named only if a search with this budget bears it out. */
    CS_CHECKERS_SECOND_LOOK_NODES = 5 * CS_CHECKERS_REVIEW_NODES,
    CS_CHECKERS_MAX_TURNING_POINTS = 3,
};

typedef struct {
    int ply; /* the move's index in the game */
    CsCheckersMove played;
    CsCheckersJudgement judgement; /* of the second look */
    CsCheckersReason reason;
    bool decisive; /* the game was lost, and the player was never ahead after this move */
} CsCheckersTurningPoint;

/* The chance of winning that a score stands for, from 0 to 1. */
double cs_checkers_chance(int score);

/* Whether the move played is the best, or differs from it by less than the search can tell. */
bool cs_checkers_is_as_good(CsCheckersJudgement judgement);

/* Into the order of the game. */
void cs_checkers_sort_turning_points(CsCheckersTurningPoint *points, int count);

/* Takes a game's moves, each with its judgement, and fills in one side's turning points in the
 * order of the game. Returns how many there are, or 0 if it was stopped. */
int cs_checkers_turning_points(CsCheckersPlayer *player, const CsCheckersPosition *start,
                               const CsCheckersMove *moves, const CsCheckersJudgement *judgements,
                               int count, CsCheckersSide side, CsStop stop,
                               CsCheckersTurningPoint points[CS_CHECKERS_MAX_TURNING_POINTS]);
