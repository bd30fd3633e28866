/* Games whose result is beyond doubt, and a brisk way to end them. */
#pragma once

#include "engine/checkers/opponent/player.h"
#include "engine/checkers/rules/result.h"

typedef struct {
    CsCheckersOutcome outcome;
    int count;
    CsCheckersMove moves[CS_CHECKERS_MAX_PLIES]; /* from the position to the end of the game */
} CsCheckersEnding;

/* A result is beyond doubt when the game is well on, is a pure race or has a clear leader, and
 * comes to that result even if the weakest strength takes over the winning side against Expert. If
 * so, fills in the ending. The game must not be over. Returns false if it was stopped. */
bool cs_checkers_foregone(CsCheckersPlayer *player, const CsCheckersPosition *position, CsStop stop,
                          CsCheckersEnding *ending);
