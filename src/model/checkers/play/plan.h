/* Moves that wait for one side's turns: those made ahead, and the steps of a walk. */
#pragma once

#include "engine/checkers/rules/path.h"

enum {
    CS_CHECKERS_NO_SQUARE = -1,
    CS_CHECKERS_MAX_PLANNED = 48, /* the longest walk, with room to spare */
};

/* Zeroed, it is empty. Each position below has the plan's side to move. */
typedef struct {
    int length;
    struct {
        CsCheckersMove move;
        int goal; /* of the walk that it is a step of, or CS_CHECKERS_NO_SQUARE */
    } turns[CS_CHECKERS_MAX_PLANNED];
} CsCheckersPlan;

/* Both return false, and add nothing, if there is no room. */
bool cs_checkers_plan_add_move(CsCheckersPlan *plan, CsCheckersMove move);
bool cs_checkers_plan_add_walk(CsCheckersPlan *plan, const CsCheckersPath *walk);

CsCheckersMove cs_checkers_plan_take(CsCheckersPlan *plan);

/* Makes all its moves, while the other side stands still. */
void cs_checkers_plan_apply(const CsCheckersPlan *plan, CsCheckersPosition *position);

/* Fits it to a board that has changed: each walk takes the way that is now the shortest.
 * Returns false, and leaves it as it was, if a move is no longer legal or a
 * walk would take longer. */
bool cs_checkers_plan_mend(CsCheckersPlan *plan, CsCheckersPosition position);

/* What is left of the walk under way. Empty if the next move is not a step of one. */
CsCheckersPath cs_checkers_plan_walk(const CsCheckersPlan *plan);
