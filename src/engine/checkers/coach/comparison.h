/* Two moves, played on side by side. */
#pragma once

#include "engine/checkers/coach/evidence.h"
#include "engine/checkers/opponent/player.h"

typedef struct {
    CsCheckersPosition start;
    CsCheckersSide side; /* whose moves they are */
    CsCheckersLine lines[2];
    CsCheckersPosition positions[2][CS_CHECKERS_MAX_PLIES + 1];
    int length; /* of the shorter line */
    /* From this many moves on, the better line stays ahead. 0 if it does not end ahead. */
    int parting;
} CsCheckersComparison;

void cs_checkers_comparison_init(CsCheckersComparison *comparison,
                                 const CsCheckersPosition *position, CsCheckersMove better,
                                 CsCheckersMove worse);

/* Plays on until each line has this many moves, or its game is over. */
void cs_checkers_comparison_extend(CsCheckersComparison *comparison, int length,
                                   CsCheckersPlayer *player, uint64_t nodes, CsStop stop);

/* By how many steps the mover stands better in the better line, after this many moves of each. */
int cs_checkers_comparison_margin(const CsCheckersComparison *comparison, int moves);

static inline CsCheckersBranch cs_checkers_other_branch(CsCheckersBranch branch)
{
    return branch == CS_CHECKERS_BETTER ? CS_CHECKERS_WORSE : CS_CHECKERS_BETTER;
}

/* Past the end of a line, its position stays and its moves are passes. */
static inline const CsCheckersPosition *cs_checkers_position_in(const CsCheckersComparison *in,
                                                                CsCheckersBranch branch, int moves)
{
    int count = in->lines[branch].count;
    return &in->positions[branch][moves < count ? moves : count];
}

static inline CsCheckersMove cs_checkers_move_in(const CsCheckersComparison *in,
                                                 CsCheckersBranch branch, int index)
{
    return index < in->lines[branch].count ? in->lines[branch].moves[index] : CS_CHECKERS_PASS;
}

int cs_checkers_gain_in(const CsCheckersComparison *in, CsCheckersBranch branch, int index);

/* The board as it stands, were it this side's turn. */
static inline CsCheckersPosition cs_checkers_turn_of(const CsCheckersPosition *position,
                                                     CsCheckersSide side)
{
    CsCheckersPosition turn = *position;
    turn.ply += cs_checkers_side_to_move(position) != side;
    return turn;
}
