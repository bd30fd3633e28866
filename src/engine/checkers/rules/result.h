/* How a game ends. */
#pragma once

#include "engine/checkers/rules/position.h"

typedef enum {
    CS_CHECKERS_UNDECIDED,
    CS_CHECKERS_BLACK_WINS,
    CS_CHECKERS_WHITE_WINS,
    CS_CHECKERS_DRAW,
} CsCheckersOutcome;

/* In a draw, the rule holds for both sides alike. */
typedef enum {
    CS_CHECKERS_RULE_NONE,
    CS_CHECKERS_RULE_TARGET_FILLED, /* the winner has filled its target */
    CS_CHECKERS_RULE_COPIED,        /* White has copied Black for too long, and loses */
    CS_CHECKERS_RULE_STILL_AT_HOME, /* the loser has a piece at home when it should have left */
    CS_CHECKERS_RULE_LAST_MOVE,     /* the winner has fewer steps left after the last move */
} CsCheckersRule;

typedef struct {
    CsCheckersOutcome outcome;
    CsCheckersRule rule;
} CsCheckersResult;

CsCheckersResult cs_checkers_result(const CsCheckersPosition *position);

static inline bool cs_checkers_is_over(const CsCheckersPosition *position)
{
    return cs_checkers_result(position).outcome != CS_CHECKERS_UNDECIDED;
}
