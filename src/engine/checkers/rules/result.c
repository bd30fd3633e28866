#include "engine/checkers/rules/result.h"

#include "engine/checkers/rules/steps.h"

static CsCheckersResult decide(CsCheckersRule rule, bool for_black, bool for_white)
{
    if (for_black == for_white)
        return (CsCheckersResult){ CS_CHECKERS_DRAW, rule };
    return (CsCheckersResult){ for_black ? CS_CHECKERS_BLACK_WINS : CS_CHECKERS_WHITE_WINS, rule };
}

CsCheckersResult cs_checkers_result(const CsCheckersPosition *position)
{
    const CsCheckersResult undecided = { CS_CHECKERS_UNDECIDED, CS_CHECKERS_RULE_NONE };
    const CsCheckersRules *rules = cs_checkers_rules(position->variant);
    CsCheckersSquares black = position->pieces[CS_CHECKERS_BLACK];
    CsCheckersSquares white = position->pieces[CS_CHECKERS_WHITE];
    CsCheckersSquares black_home = cs_checkers_home(position->variant, CS_CHECKERS_BLACK);
    CsCheckersSquares white_home = cs_checkers_home(position->variant, CS_CHECKERS_WHITE);

    if (rules->white_replies && cs_checkers_side_to_move(position) == CS_CHECKERS_WHITE)
        return undecided;

    if (black == white_home || white == black_home)
        return decide(CS_CHECKERS_RULE_TARGET_FILLED, black == white_home, white == black_home);

    if (cs_checkers_forbids_copying(position) && position->copies >= CS_CHECKERS_LOSING_COPIES)
        return (CsCheckersResult){ CS_CHECKERS_BLACK_WINS, CS_CHECKERS_RULE_COPIED };

    bool black_at_home = (black & black_home) != 0;
    bool white_at_home = (white & white_home) != 0;
    if (cs_checkers_home_is_closed(rules, position->ply) && (black_at_home || white_at_home))
        return decide(CS_CHECKERS_RULE_STILL_AT_HOME, white_at_home, black_at_home);

    if (position->ply >= 2 * rules->last_move) {
        int black_lead = cs_checkers_steps_left(position, CS_CHECKERS_WHITE) -
                         cs_checkers_steps_left(position, CS_CHECKERS_BLACK);
        return decide(CS_CHECKERS_RULE_LAST_MOVE, black_lead >= 0, black_lead <= 0);
    }
    return undecided;
}
