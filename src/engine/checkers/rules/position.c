#include "engine/checkers/rules/position.h"

CsCheckersSquares cs_checkers_home(CsCheckersVariant variant, CsCheckersSide side)
{
    CsCheckersSquares home = cs_checkers_rules(variant)->home;
    return side == CS_CHECKERS_BLACK ? home : cs_checkers_turned(home);
}

CsCheckersSquares cs_checkers_target(CsCheckersVariant variant, CsCheckersSide side)
{
    return cs_checkers_home(variant, cs_checkers_opponent(side));
}

CsCheckersPosition cs_checkers_start(CsCheckersVariant variant)
{
    return (CsCheckersPosition){
        .pieces = { cs_checkers_home(variant, CS_CHECKERS_BLACK),
                    cs_checkers_home(variant, CS_CHECKERS_WHITE) },
        .variant = variant,
    };
}

bool cs_checkers_position_equal(const CsCheckersPosition *a, const CsCheckersPosition *b)
{
    return a->pieces[CS_CHECKERS_BLACK] == b->pieces[CS_CHECKERS_BLACK] &&
           a->pieces[CS_CHECKERS_WHITE] == b->pieces[CS_CHECKERS_WHITE] &&
           a->variant == b->variant && a->ply == b->ply;
}
