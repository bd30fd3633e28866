/* Claims about chains of jumps. A chain counts only if one of the lines really takes it, and a move
 * gets the credit or the blame only if the chain comes or goes with it. */
#include "engine/checkers/coach/claims.h"

#include "engine/checkers/rules/steps.h"

enum {
    LEAST_CHAIN_GAIN = 3,
    CLEAR_DIFFERENCE = 2, /* steps, which one jump gains */
    REPLY = 1,
    FOLLOW_UP = 2,
    EXCHANGE = 4, /* two moves each */
    /* A chain that comes later than this owes little to the first move. */
    LATEST_CHAIN = 6,
};

static bool is_open(const CsCheckersPosition *position, CsCheckersSide side, CsCheckersMove chain)
{
    CsCheckersPosition turn = cs_checkers_turn_of(position, side);
    return cs_checkers_is_legal(&turn, chain);
}

static bool is_open_after(const CsCheckersComparison *comparison, CsCheckersBranch branch,
                          CsCheckersSide side, CsCheckersMove chain)
{
    return is_open(cs_checkers_position_in(comparison, branch, 1), side, chain);
}

static bool is_jump(const CsCheckersPosition *position, CsCheckersMove move)
{
    return !cs_checkers_has(
        cs_checkers_step_ends(cs_checkers_rules(position->variant), cs_checkers_only(move.from)),
        move.to);
}

/* How much more a move of one line gains than the same move of the other. */
static int surplus(const CsCheckersComparison *comparison, CsCheckersBranch branch, int index)
{
    return cs_checkers_gain_in(comparison, branch, index) -
           cs_checkers_gain_in(comparison, cs_checkers_other_branch(branch), index);
}

/* A move of a line, as the board stands at a moment when it is legal, if it is a real chain. */
static CsCheckersReason chain_at(const CsCheckersComparison *comparison, CsCheckersClaim claim,
                                 CsCheckersBranch branch, int index, int moment)
{
    CsCheckersReason reason = {
        claim,
        .branch = branch,
        .moment = moment,
        .path = cs_checkers_path(cs_checkers_position_in(comparison, branch, moment),
                                 cs_checkers_move_in(comparison, branch, index)),
        .figure = cs_checkers_gain_in(comparison, branch, index),
    };

    return reason.path.count > 2 && reason.figure >= LEAST_CHAIN_GAIN ? reason
                                                                      : CS_CHECKERS_NO_REASON;
}

/* In a hint, the worse move is the one that gains most of all the others. */
CsCheckersReason cs_checkers_check_gains_most(const CsCheckersComparison *comparison)
{
    int gain = cs_checkers_gain_in(comparison, CS_CHECKERS_BETTER, 0);

    if (gain < CLEAR_DIFFERENCE || surplus(comparison, CS_CHECKERS_BETTER, 0) < 0 ||
        !is_jump(&comparison->start, cs_checkers_move_in(comparison, CS_CHECKERS_BETTER, 0)))
        return CS_CHECKERS_NO_REASON;
    return (CsCheckersReason){ CS_CHECKERS_CLAIM_GAINS_MOST, .figure = gain };
}

CsCheckersReason cs_checkers_check_longest_chain(const CsCheckersComparison *comparison)
{
    return chain_at(comparison, CS_CHECKERS_CLAIM_GAINS_MOST, CS_CHECKERS_BETTER, 0, 0).figure > 0
               ? cs_checkers_check_gains_most(comparison)
               : CS_CHECKERS_NO_REASON;
}

static CsCheckersReason check_gains_more(const CsCheckersComparison *comparison)
{
    CsCheckersMove move = cs_checkers_move_in(comparison, CS_CHECKERS_BETTER, 0);

    /* A chain that is only put off has not been missed. */
    if (!is_jump(&comparison->start, move) ||
        cs_checkers_gain_in(comparison, CS_CHECKERS_WORSE, 0) <= 0 ||
        cs_checkers_move_equal(move, cs_checkers_move_in(comparison, CS_CHECKERS_WORSE, FOLLOW_UP)))
        return CS_CHECKERS_NO_REASON;
    return (CsCheckersReason){
        CS_CHECKERS_CLAIM_GAINS_MORE,
        .figure = cs_checkers_gain_in(comparison, CS_CHECKERS_BETTER, 0),
        .other_figure = cs_checkers_gain_in(comparison, CS_CHECKERS_WORSE, 0),
    };
}

CsCheckersReason cs_checkers_check_builds_ladder(const CsCheckersComparison *comparison)
{
    CsCheckersMove chain = cs_checkers_move_in(comparison, CS_CHECKERS_BETTER, FOLLOW_UP);

    /* A piece that moves twice may only be taking in two turns a way that it could take in one. */
    CsCheckersMove first = cs_checkers_move_in(comparison, CS_CHECKERS_BETTER, 0);
    CsCheckersMove whole = chain.from == first.to ? cs_checkers_move(first.from, chain.to) : chain;

    if (is_open(&comparison->start, comparison->side, whole) ||
        !is_open_after(comparison, CS_CHECKERS_BETTER, comparison->side, chain))
        return CS_CHECKERS_NO_REASON;
    return chain_at(comparison, CS_CHECKERS_CLAIM_BUILDS_LADDER, CS_CHECKERS_BETTER, FOLLOW_UP, 1);
}

static CsCheckersReason check_own_ladder(const CsCheckersComparison *comparison)
{
    CsCheckersSide side = comparison->side;
    CsCheckersMove chain = cs_checkers_move_in(comparison, CS_CHECKERS_BETTER, FOLLOW_UP);

    if (is_open_after(comparison, CS_CHECKERS_WORSE, side, chain))
        return CS_CHECKERS_NO_REASON;
    if (!is_open(&comparison->start, side, chain))
        return cs_checkers_check_builds_ladder(comparison);
    if (chain.from == cs_checkers_move_in(comparison, CS_CHECKERS_WORSE, 0).from)
        return CS_CHECKERS_NO_REASON;

    CsCheckersReason reason =
        chain_at(comparison, CS_CHECKERS_CLAIM_BREAKS_LADDER, CS_CHECKERS_BETTER, FOLLOW_UP, 0);
    return reason.figure == cs_checkers_gain(&comparison->start, chain) ? reason
                                                                        : CS_CHECKERS_NO_REASON;
}

CsCheckersReason cs_checkers_check_rivals_ladder(const CsCheckersComparison *comparison)
{
    CsCheckersSide rival = cs_checkers_opponent(comparison->side);
    CsCheckersMove chain = cs_checkers_move_in(comparison, CS_CHECKERS_WORSE, REPLY);

    if (surplus(comparison, CS_CHECKERS_WORSE, REPLY) < CLEAR_DIFFERENCE ||
        is_open_after(comparison, CS_CHECKERS_BETTER, rival, chain))
        return CS_CHECKERS_NO_REASON;
    if (is_open(&comparison->start, rival, chain))
        return chain_at(comparison, CS_CHECKERS_CLAIM_STOPS_LADDER, CS_CHECKERS_WORSE, REPLY, 0);
    return chain_at(comparison, CS_CHECKERS_CLAIM_OPENS_LADDER, CS_CHECKERS_WORSE, REPLY, 1);
}

/* Of the first three moves, the one that makes the greatest difference, if that is not won back at
 * once. */
CsCheckersReason cs_checkers_check_costliest_ladder(const CsCheckersComparison *comparison)
{
    static CsCheckersCheck *const checks[] = { check_gains_more, cs_checkers_check_rivals_ladder,
                                               check_own_ladder };
    CsCheckersReason costliest = CS_CHECKERS_NO_REASON;
    int most = CLEAR_DIFFERENCE - 1;

    if (cs_checkers_comparison_margin(comparison, EXCHANGE) <= 0)
        return costliest;
    for (int index = 0; index <= FOLLOW_UP; index++) {
        int cost =
            surplus(comparison, index == REPLY ? CS_CHECKERS_WORSE : CS_CHECKERS_BETTER, index);
        CsCheckersReason reason = checks[index](comparison);

        if (cost > most && reason.claim != CS_CHECKERS_CLAIM_NONE) {
            most = cost;
            costliest = reason;
        }
    }
    return costliest;
}

CsCheckersReason cs_checkers_check_strands(const CsCheckersComparison *comparison)
{
    CsCheckersSide side = comparison->side;
    CsCheckersMove jump = cs_checkers_move_in(comparison, CS_CHECKERS_BETTER, 0);
    CsCheckersPosition next =
        cs_checkers_turn_of(cs_checkers_position_in(comparison, CS_CHECKERS_WORSE, 1), side);

    if (comparison->parting == 0 || !is_jump(&comparison->start, jump) ||
        cs_checkers_progress(side, jump.to) <= cs_checkers_progress(side, jump.from) ||
        cs_checkers_lag(&next, side, jump.from) == 0 ||
        !cs_checkers_has(next.pieces[side], jump.from))
        return CS_CHECKERS_NO_REASON;
    for (CsCheckersSquares ends = cs_checkers_destinations(&next, jump.from); ends != 0;) {
        CsCheckersMove move = cs_checkers_move(jump.from, cs_checkers_take_first(&ends));
        if (is_jump(&next, move) &&
            cs_checkers_progress(side, move.to) > cs_checkers_progress(side, move.from))
            return CS_CHECKERS_NO_REASON;
    }
    return (CsCheckersReason){ CS_CHECKERS_CLAIM_STRANDS, .branch = CS_CHECKERS_WORSE, .moment = 1,
                               .pieces = cs_checkers_only(jump.from) };
}

/* The squares that a chain stands on or jumps over. */
static CsCheckersSquares squares_under(const CsCheckersPath *chain)
{
    CsCheckersSquares squares = 0;

    for (int i = 1; i < chain->count; i++) {
        int from = chain->squares[i - 1];
        int to = chain->squares[i];

        squares |=
            cs_checkers_only(from) | cs_checkers_only((from + to) / 2) | cs_checkers_only(to);
    }
    return squares;
}

CsCheckersReason cs_checkers_check_later_ladder(const CsCheckersComparison *comparison)
{
    int index = comparison->parting - 1;
    CsCheckersBranch branch = index % 2 == 0 ? CS_CHECKERS_BETTER : CS_CHECKERS_WORSE;

    if (index < FOLLOW_UP || index > LATEST_CHAIN ||
        surplus(comparison, branch, index) < CLEAR_DIFFERENCE)
        return CS_CHECKERS_NO_REASON;

    /* The other line must not have it too, sooner or later. */
    for (int i = 0; i < comparison->length; i++) {
        if (cs_checkers_move_equal(
                cs_checkers_move_in(comparison, cs_checkers_other_branch(branch), i),
                cs_checkers_move_in(comparison, branch, index)))
            return CS_CHECKERS_NO_REASON;
    }

    /* And the first move must have a part in it. */
    CsCheckersReason reason =
        chain_at(comparison, CS_CHECKERS_CLAIM_LATER_LADDER, branch, index, index);
    CsCheckersMove first = cs_checkers_move_in(comparison, branch, 0);
    return (squares_under(&reason.path) & cs_checkers_move_squares(first)) != 0
               ? reason
               : CS_CHECKERS_NO_REASON;
}
