/* The variants of corner checkers. Each is one row of rules, and no code asks for one by name. */
#pragma once

#include "engine/checkers/rules/squares.h"

typedef enum {
    CS_CHECKERS_CLASSIC,
    CS_CHECKERS_UGOLKI_3X3,
    CS_CHECKERS_UGOLKI_3X4,
    CS_CHECKERS_UGOLKI_TRIANGLE,
    CS_CHECKERS_UGOLKI_4X4,
    CS_CHECKERS_UGOLKI_DIAGONAL,
} CsCheckersVariant;

enum {
    CS_CHECKERS_VARIANTS = CS_CHECKERS_UGOLKI_DIAGONAL + 1,
    CS_CHECKERS_MAX_PIECES = 16, /* of one side */
    CS_CHECKERS_MAX_PLIES = 240, /* in the longest game of any variant */
};

typedef struct {
    const char *name;       /* in files and in the protocol, such as "ugolki-3x4" */
    CsCheckersSquares home; /* Black's: one byte a row, rank 8 lowest */
    bool jumps;
    bool diagonals;         /* steps and jumps go in eight directions */
    bool offers_no_copying; /* a game may be played with that rule */
    bool white_replies;     /* the game is judged only after White's move */
    int leave_home_move;    /* a piece at home loses from this move on; 0 for no such rule */
    int last_move;          /* the game is scored once both sides have made it */
    int pace;               /* not a rule: about how many steps ten good moves gain */
    bool in_first_version;  /* nor this: a file of version 1 may name it */
} CsCheckersRules;

const CsCheckersRules *cs_checkers_rules(CsCheckersVariant variant);

/* The first that has jumps, or that has none: the two that a newcomer chooses between. */
CsCheckersVariant cs_checkers_usual_variant(bool jumps);

bool cs_checkers_variant_from_name(const char *name, CsCheckersVariant *variant);

static inline const char *cs_checkers_variant_name(CsCheckersVariant variant)
{
    return cs_checkers_rules(variant)->name;
}

/* Whether a piece at home loses, once this many plies have been played. */
static inline bool cs_checkers_home_is_closed(const CsCheckersRules *rules, int ply)
{
    return rules->leave_home_move > 0 && ply >= 2 * rules->leave_home_move;
}
