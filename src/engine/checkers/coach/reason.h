/* Why one move is better than another. Both are played on, with a search of this many nodes for
 * each move, and the reason is the first claim that those two lines bear out. The moves must be
 * legal. A reason means nothing if its work was stopped. */
#pragma once

#include "engine/checkers/coach/evidence.h"
#include "engine/checkers/opponent/player.h"

enum {
    CS_CHECKERS_LINE_NODES = 4000,
};

/* For a hint, beside the other move that gains most. */
CsCheckersReason cs_checkers_reason_for(CsCheckersPlayer *player,
                                        const CsCheckersPosition *position, CsCheckersMove hint,
                                        uint64_t nodes, CsStop stop);

/* Against a move that a search has found worse than another. */
CsCheckersReason cs_checkers_reason_against(CsCheckersPlayer *player,
                                            const CsCheckersPosition *position,
                                            CsCheckersMove played, CsCheckersMove better,
                                            uint64_t nodes, CsStop stop);
