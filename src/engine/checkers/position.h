/* The variants of corner checkers, and a position: a plain value that is copied by assignment. */
#pragma once

#include "engine/checkers/squares.h"

typedef enum {
    CS_CHECKERS_BLACK, /* starts in the a8 corner and moves first */
    CS_CHECKERS_WHITE,
} CsCheckersSide;

typedef enum {
    CS_CHECKERS_CLASSIC,
    CS_CHECKERS_UGOLKI_3X3,
    CS_CHECKERS_UGOLKI_3X4,
    CS_CHECKERS_UGOLKI_TRIANGLE,
} CsCheckersVariant;

enum {
    CS_CHECKERS_VARIANTS = CS_CHECKERS_UGOLKI_TRIANGLE + 1,
    CS_CHECKERS_MAX_PIECES = 12,      /* of one side */
    CS_CHECKERS_MAX_PLIES = 240,      /* in the longest game of any variant */
    CS_CHECKERS_LEAVE_HOME_MOVE = 40, /* in Ugolki, a piece at home loses from this move on */
};

typedef struct {
    CsCheckersSquares pieces[2]; /* by CsCheckersSide */
    CsCheckersVariant variant;
    int ply; /* moves made so far by both sides together, passes included */
} CsCheckersPosition;

/* The name used in files and in the protocol, such as "ugolki-3x4". */
const char *cs_checkers_variant_name(CsCheckersVariant variant);
bool cs_checkers_variant_from_name(const char *name, CsCheckersVariant *variant);

/* The game is scored once both sides have made the move with this number. */
int cs_checkers_last_move(CsCheckersVariant variant);

/* Where a side starts, and what it must fill: the other's home. */
CsCheckersSquares cs_checkers_home(CsCheckersVariant variant, CsCheckersSide side);
CsCheckersSquares cs_checkers_target(CsCheckersVariant variant, CsCheckersSide side);

CsCheckersPosition cs_checkers_start(CsCheckersVariant variant);

bool cs_checkers_position_equal(const CsCheckersPosition *a, const CsCheckersPosition *b);

/* Ugolki has jumps and the rule about leaving home. */
static inline bool cs_checkers_is_ugolki(CsCheckersVariant variant)
{
    return variant != CS_CHECKERS_CLASSIC;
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

static inline CsCheckersSquares cs_checkers_occupied(const CsCheckersPosition *position)
{
    return position->pieces[CS_CHECKERS_BLACK] | position->pieces[CS_CHECKERS_WHITE];
}
