/* Claims about pieces that stand in each other's way, where there are no jumps. There every move
 * gains a step or loses one, so two lines can differ only by the steps back in them. */
#include "engine/checkers/coach/claims.h"

#include "engine/checkers/rules/steps.h"

enum {
    /* Dearer than any number of forward steps. */
    STEP_BACK = CS_CHECKERS_SQUARES,
    NO_WAY = STEP_BACK * CS_CHECKERS_SQUARES,
};

/* What it costs a side's piece to reach the target from each square, if its rivals stand still. Its
 * own pieces are taken to make way, and so are rivals that have yet to leave that target. */
typedef struct {
    int cost[CS_CHECKERS_SQUARES];
    int next[CS_CHECKERS_SQUARES];
} Ways;

static Ways ways_of(const CsCheckersPosition *position, CsCheckersSide side)
{
    CsCheckersSquares target = cs_checkers_target(position->variant, side);
    CsCheckersSquares open = ~position->pieces[cs_checkers_opponent(side)];
    Ways ways = { 0 };

    for (int square = 0; square < CS_CHECKERS_SQUARES; square++)
        ways.cost[square] = cs_checkers_has(target, square) ? 0 : NO_WAY;
    for (CsCheckersSquares changed = target; changed != 0;) {
        int to = cs_checkers_take_first(&changed);

        for (CsCheckersSquares rest = cs_checkers_neighbours(cs_checkers_only(to)) & open; rest;) {
            int from = cs_checkers_take_first(&rest);
            bool back = cs_checkers_progress(side, to) < cs_checkers_progress(side, from);
            int cost = ways.cost[to] + (back ? STEP_BACK : 1);

            if (cost < ways.cost[from]) {
                ways.cost[from] = cost;
                ways.next[from] = to;
                changed |= cs_checkers_only(from);
            }
        }
    }
    return ways;
}

static int steps_back(const Ways *ways, int square)
{
    return ways->cost[square] / STEP_BACK;
}

/* The piece on `from`, and its way round that begins with a step to `first`. */
static CsCheckersReason way_round(const Ways *ways, CsCheckersClaim claim, int from, int first)
{
    CsCheckersReason reason = { claim, .path = { 2, { from, first } },
                                .pieces = cs_checkers_only(from),
                                .figure = steps_back(ways, from) };

    for (int at = first; ways->cost[at] > 0; at = ways->next[at])
        reason.path.squares[reason.path.count++] = ways->next[at];
    return reason;
}

/* Whether the move is a step back that a blocked piece can't do without. */
static CsCheckersReason check_detour(const CsCheckersPosition *position, CsCheckersMove move,
                                     CsCheckersClaim claim)
{
    Ways ways = ways_of(position, cs_checkers_side_to_move(position));

    if (cs_checkers_move_is_pass(move) || ways.cost[move.from] == NO_WAY ||
        steps_back(&ways, move.to) >= steps_back(&ways, move.from))
        return CS_CHECKERS_NO_REASON;
    return way_round(&ways, claim, move.from, move.to);
}

/* Counts the steps that cut a side's steps left. */
static int forward_steps(const CsCheckersPosition *position, CsCheckersSide side)
{
    CsCheckersPosition turn = cs_checkers_turn_of(position, side);
    CsCheckersMoveList list;
    int count = 0;

    cs_checkers_list_moves(&turn, &list);
    for (int i = 0; i < list.count; i++)
        count += cs_checkers_gain(&turn, list.moves[i]) > 0;
    return count;
}

CsCheckersReason cs_checkers_check_runs(const CsCheckersComparison *comparison)
{
    const CsCheckersPosition *start = &comparison->start;

    if (!cs_checkers_have_passed(start) ||
        cs_checkers_gain_in(comparison, CS_CHECKERS_BETTER, 0) <= 0)
        return CS_CHECKERS_NO_REASON;
    return (CsCheckersReason){
        CS_CHECKERS_CLAIM_RUNS,
        .figure = cs_checkers_steps_left(start, comparison->side),
        .other_figure = cs_checkers_steps_left(start, cs_checkers_opponent(comparison->side)),
    };
}

/* The rival's ways before the move of one line, after it, and after the other line's. */
typedef struct {
    CsCheckersSquares pieces;
    Ways before, after, otherwise;
} RivalWays;

static RivalWays rival_ways(const CsCheckersComparison *comparison, CsCheckersBranch branch)
{
    CsCheckersSide rival = cs_checkers_opponent(comparison->side);
    CsCheckersBranch other = cs_checkers_other_branch(branch);

    return (RivalWays){
        .pieces = comparison->start.pieces[rival],
        .before = ways_of(&comparison->start, rival),
        .after = ways_of(cs_checkers_position_in(comparison, branch, 1), rival),
        .otherwise = ways_of(cs_checkers_position_in(comparison, other, 1), rival),
    };
}

CsCheckersReason cs_checkers_check_blocks(const CsCheckersComparison *comparison)
{
    RivalWays rival = rival_ways(comparison, CS_CHECKERS_BETTER);

    for (CsCheckersSquares rest = rival.pieces; rest != 0;) {
        int square = cs_checkers_take_first(&rest);

        if (steps_back(&rival.after, square) <= steps_back(&rival.before, square) ||
            steps_back(&rival.after, square) <= steps_back(&rival.otherwise, square))
            continue;

        CsCheckersReason reason = rival.after.cost[square] == NO_WAY
                                      ? (CsCheckersReason){ CS_CHECKERS_CLAIM_SHUTS_IN,
                                                            .pieces = cs_checkers_only(square) }
                                      : way_round(&rival.after, CS_CHECKERS_CLAIM_BLOCKS, square,
                                                  rival.after.next[square]);
        reason.moment = 1;
        return reason;
    }
    return CS_CHECKERS_NO_REASON;
}

CsCheckersReason cs_checkers_check_releases(const CsCheckersComparison *comparison)
{
    RivalWays rival = rival_ways(comparison, CS_CHECKERS_WORSE);

    for (CsCheckersSquares rest = rival.pieces; rest != 0;) {
        int square = cs_checkers_take_first(&rest);

        if (steps_back(&rival.after, square) > 0 || steps_back(&rival.before, square) == 0 ||
            steps_back(&rival.otherwise, square) == 0)
            continue;

        CsCheckersReason reason =
            way_round(&rival.after, CS_CHECKERS_CLAIM_RELEASES, square, rival.after.next[square]);
        reason.branch = CS_CHECKERS_WORSE;
        reason.moment = 1;
        return reason;
    }
    return CS_CHECKERS_NO_REASON;
}

CsCheckersReason cs_checkers_check_faces(const CsCheckersComparison *comparison)
{
    CsCheckersSide rival = cs_checkers_opponent(comparison->side);
    CsCheckersPosition turn = cs_checkers_turn_of(&comparison->start, rival);
    int to = cs_checkers_move_in(comparison, CS_CHECKERS_BETTER, 0).to;
    int left = forward_steps(cs_checkers_position_in(comparison, CS_CHECKERS_BETTER, 1), rival);

    if (to == cs_checkers_move_in(comparison, CS_CHECKERS_WORSE, 0).to)
        return CS_CHECKERS_NO_REASON;
    for (CsCheckersSquares rest = cs_checkers_neighbours(cs_checkers_only(to)) & turn.pieces[rival];
         rest != 0;) {
        int from = cs_checkers_take_first(&rest);

        if (cs_checkers_progress(rival, to) > cs_checkers_progress(rival, from) &&
            cs_checkers_gain(&turn, cs_checkers_move(from, to)) > 0)
            return (CsCheckersReason){ CS_CHECKERS_CLAIM_FACES, .moment = 1,
                                       .pieces = cs_checkers_only(from), .figure = left };
    }
    return CS_CHECKERS_NO_REASON;
}

CsCheckersReason cs_checkers_check_goes_round(const CsCheckersComparison *comparison)
{
    return check_detour(&comparison->start, cs_checkers_move_in(comparison, CS_CHECKERS_BETTER, 0),
                        CS_CHECKERS_CLAIM_GOES_ROUND);
}

CsCheckersReason cs_checkers_check_frees_steps(const CsCheckersComparison *comparison)
{
    int before = forward_steps(&comparison->start, comparison->side);
    int after =
        forward_steps(cs_checkers_position_in(comparison, CS_CHECKERS_BETTER, 1), comparison->side);

    if (after <= before || cs_checkers_gain_in(comparison, CS_CHECKERS_BETTER, 0) <= 0)
        return CS_CHECKERS_NO_REASON;
    return (CsCheckersReason){ CS_CHECKERS_CLAIM_FREES_STEPS, .figure = after,
                               .other_figure = before };
}

/* The lines part by a step back: the mover's in the worse one, or the rival's in the better. */
CsCheckersReason cs_checkers_check_later_block(const CsCheckersComparison *comparison)
{
    int index = comparison->parting - 1;

    if (index < 1)
        return CS_CHECKERS_NO_REASON;

    CsCheckersBranch branch = index % 2 == 0 ? CS_CHECKERS_WORSE : CS_CHECKERS_BETTER;
    const CsCheckersPosition *position = cs_checkers_position_in(comparison, branch, index);
    CsCheckersSide side = cs_checkers_side_to_move(position);
    CsCheckersReason reason = check_detour(position, cs_checkers_move_in(comparison, branch, index),
                                           CS_CHECKERS_CLAIM_LATER_BLOCK);

    if (reason.claim == CS_CHECKERS_CLAIM_NONE && forward_steps(position, side) == 0)
        reason = (CsCheckersReason){
            CS_CHECKERS_CLAIM_RUNS_OUT,
            .pieces = position->pieces[side] & ~cs_checkers_target(position->variant, side),
        };
    reason.branch = branch;
    reason.moment = index;
    return reason;
}
