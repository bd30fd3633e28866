/* A position: a plain value that is copied by assignment. */
#pragma once

#include "engine/checkers/rules/variant.h"

typedef enum {
    CS_CHECKERS_BLACK, /* starts in the a8 corner and moves first */
    CS_CHECKERS_WHITE,
} CsCheckersSide;

enum {
    CS_CHECKERS_LOSING_COPIES = 10,
};

typedef struct {
    CsCheckersSquares pieces[2]; /* by CsCheckersSide */
    CsCheckersVariant variant;
    int ply;         /* moves made so far by both sides together, passes included */
    bool no_copying; /* that rule is wanted; it holds only where the variant offers it */
    int copies;      /* White's moves in a row that have left the same position when turned round */
} CsCheckersPosition;

/* Where a side starts, and what it must fill: the other's home. */
CsCheckersSquares cs_checkers_home(CsCheckersVariant variant, CsCheckersSide side);
CsCheckersSquares cs_checkers_target(CsCheckersVariant variant, CsCheckersSide side);

CsCheckersPosition cs_checkers_start(CsCheckersVariant variant);

/* Whether the same pieces stand at the same ply of the same variant. */
bool cs_checkers_position_equal(const CsCheckersPosition *a, const CsCheckersPosition *b);

static inline bool cs_checkers_forbids_copying(const CsCheckersPosition *position)
{
    return position->no_copying && cs_checkers_rules(position->variant)->offers_no_copying;
}

static inline CsCheckersSide cs_checkers_opponent(CsCheckersSide side)
{
    return side == CS_CHECKERS_BLACK ? CS_CHECKERS_WHITE : CS_CHECKERS_BLACK;
}

static inline CsCheckersSide cs_checkers_side_to_move(const CsCheckersPosition *position)
{
    return position->ply % 2 == 0 ? CS_CHECKERS_BLACK : CS_CHECKERS_WHITE;
}

/* The number of the move about to be made, from 1. Black's move and White's reply share one. */
static inline int cs_checkers_move_number(const CsCheckersPosition *position)
{
    return position->ply / 2 + 1;
}

/* How far a square is from the corner where a side starts: from 0 to 14. */
static inline int cs_checkers_progress(CsCheckersSide side, int square)
{
    return cs_checkers_distance(square, side == CS_CHECKERS_BLACK ? 0 : CS_CHECKERS_SQUARES - 1);
}

static inline CsCheckersSquares cs_checkers_occupied(const CsCheckersPosition *position)
{
    return position->pieces[CS_CHECKERS_BLACK] | position->pieces[CS_CHECKERS_WHITE];
}

static inline CsCheckersSquares cs_checkers_at_home(const CsCheckersPosition *position,
                                                    CsCheckersSide side)
{
    return position->pieces[side] & cs_checkers_home(position->variant, side);
}

/* Whether no piece has a rival ahead of it any more, so that the rest is a race. */
static inline bool cs_checkers_have_passed(const CsCheckersPosition *position)
{
    return !(cs_checkers_ahead_of(position->pieces[CS_CHECKERS_BLACK]) &
             position->pieces[CS_CHECKERS_WHITE]);
}
