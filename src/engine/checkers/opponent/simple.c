#include "engine/checkers/opponent/simple.h"

#include "engine/checkers/opponent/plain.h"
#include "engine/checkers/rules/steps.h"

/* The rule is told for White. Black follows it on a board turned round, so it reads backwards. */
CsCheckersMove cs_checkers_simple_move(const CsCheckersPosition *position)
{
    CsCheckersSide side = cs_checkers_side_to_move(position);
    bool jumps = cs_checkers_rules(position->variant)->jumps;
    CsCheckersMoveList list;

    cs_checkers_plain_moves(position, CS_CHECKERS_ROTE, &list);
    CsCheckersMove best = list.moves[side == CS_CHECKERS_WHITE ? 0 : list.count - 1];
    for (int i = 1; jumps && i < list.count; i++) {
        CsCheckersMove move = list.moves[side == CS_CHECKERS_WHITE ? i : list.count - 1 - i];
        int more = cs_checkers_gain(position, move) - cs_checkers_gain(position, best);
        if (more > 0 || (more == 0 && cs_checkers_progress(side, move.from) <
                                          cs_checkers_progress(side, best.from)))
            best = move;
    }
    return best;
}
