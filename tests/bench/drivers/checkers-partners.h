/* Opponents to measure the checkers AI against. They share its rules and none of its judgement. */
#pragma once

#include "engine/checkers/rules/moves.h"
#include "engine/random.h"

/* What a partner knows on its turn. */
typedef struct {
    CsCheckersPosition position;
    CsCheckersMove own_last; /* a pass before its first */
    CsCheckersMove rivals_last;
    CsRandom *random;
} Turn;

typedef struct Partner Partner;

/* NULL if there is none of that name. docs/internals/performance.md says how each plays. */
const Partner *partner_find(const char *name);

CsCheckersMove partner_move(const Partner *partner, const Turn *turn);
