/* Claims about the race itself, and about the rules that end it. */
#include "engine/checkers/coach/claims.h"

#include "engine/checkers/rules/result.h"
#include "engine/checkers/rules/steps.h"

enum {
    COPIES_TO_WORRY = CS_CHECKERS_LOSING_COPIES - 3,
    MOVES_TO_WORRY = 6, /* that are left to spare for leaving home */
    STRAGGLING = 6,     /* steps behind the foremost piece */
    SHORTEST_SHOWN = 4, /* moves of a line that is its own evidence */
};

static int steps_after(const CsCheckersComparison *comparison, CsCheckersBranch branch, int moves)
{
    return cs_checkers_steps_left(cs_checkers_position_in(comparison, branch, moves),
                                  comparison->side);
}

CsCheckersReason cs_checkers_check_finishes(const CsCheckersComparison *comparison)
{
    if (steps_after(comparison, CS_CHECKERS_BETTER, 1) > 0)
        return CS_CHECKERS_NO_REASON;
    return (CsCheckersReason){ .claim = CS_CHECKERS_CLAIM_FINISHES };
}

CsCheckersReason cs_checkers_check_stops_copying(const CsCheckersComparison *comparison)
{
    const CsCheckersPosition *start = &comparison->start;

    if (!cs_checkers_forbids_copying(start) || start->copies < COPIES_TO_WORRY ||
        cs_checkers_position_in(comparison, CS_CHECKERS_BETTER, 1)->copies > 0)
        return CS_CHECKERS_NO_REASON;
    return (CsCheckersReason){ CS_CHECKERS_CLAIM_STOPS_COPYING, .figure = start->copies };
}

CsCheckersReason cs_checkers_check_copies(const CsCheckersComparison *comparison)
{
    if (cs_checkers_result(cs_checkers_position_in(comparison, CS_CHECKERS_WORSE, 1)).rule !=
        CS_CHECKERS_RULE_COPIED)
        return CS_CHECKERS_NO_REASON;
    return (CsCheckersReason){ .claim = CS_CHECKERS_CLAIM_COPIES };
}

CsCheckersReason cs_checkers_check_leaves_home(const CsCheckersComparison *comparison)
{
    const CsCheckersPosition *start = &comparison->start;
    CsCheckersSquares home = cs_checkers_home(start->variant, comparison->side);
    CsCheckersSquares pieces = cs_checkers_at_home(start, comparison->side);
    int due = cs_checkers_rules(start->variant)->leave_home_move;
    int needed = cs_checkers_steps_out(pieces, home);
    int left = due - cs_checkers_move_number(start) + 1;
    CsCheckersSquares after = cs_checkers_at_home(
        cs_checkers_position_in(comparison, CS_CHECKERS_BETTER, 1), comparison->side);

    if (left <= 0 || left - needed > MOVES_TO_WORRY || cs_checkers_steps_out(after, home) >= needed)
        return CS_CHECKERS_NO_REASON;
    return (CsCheckersReason){ CS_CHECKERS_CLAIM_LEAVES_HOME, .pieces = pieces, .figure = due };
}

CsCheckersReason cs_checkers_check_stays_home(const CsCheckersComparison *comparison)
{
    CsCheckersSide side = comparison->side;
    int moves = comparison->lines[CS_CHECKERS_WORSE].count;
    const CsCheckersPosition *end = cs_checkers_position_in(comparison, CS_CHECKERS_WORSE, moves);
    CsCheckersResult result = cs_checkers_result(end);

    if (result.rule != CS_CHECKERS_RULE_STILL_AT_HOME || result.outcome == CS_CHECKERS_DRAW ||
        cs_checkers_at_home(end, side) == 0 ||
        cs_checkers_at_home(cs_checkers_position_in(comparison, CS_CHECKERS_BETTER, moves), side) !=
            0)
        return CS_CHECKERS_NO_REASON;
    return (CsCheckersReason){ CS_CHECKERS_CLAIM_STAYS_HOME, .branch = CS_CHECKERS_WORSE,
                               .moment = moves, .pieces = cs_checkers_at_home(end, side),
                               .figure = end->ply / 2 };
}

/* The squares of a side's last so many ranks, and those of its last so many files. */
static CsCheckersSquares far_edges(CsCheckersSide side, int ranks, int files)
{
    CsCheckersSquares squares = 0;

    for (int square = 0; square < CS_CHECKERS_SQUARES; square++) {
        if (cs_checkers_row(square) < ranks || cs_checkers_column(square) < files)
            squares |= cs_checkers_only(square);
    }
    return side == CS_CHECKERS_BLACK ? cs_checkers_turned(squares) : squares;
}

/* No forward move leaves the far edges. So if they hold more pieces than target squares, one has to
 * come back. */
static CsCheckersReason check_overfills(const CsCheckersComparison *comparison)
{
    CsCheckersSide side = comparison->side;
    CsCheckersMove move = cs_checkers_move_in(comparison, CS_CHECKERS_WORSE, 0);
    const CsCheckersPosition *next = cs_checkers_position_in(comparison, CS_CHECKERS_WORSE, 1);

    for (int lines = 1; lines < CS_CHECKERS_BOARD_SIDE; lines++) {
        for (int files = 0; files <= lines; files++) {
            CsCheckersSquares region = far_edges(side, lines - files, files);
            int pieces = cs_checkers_count(region & next->pieces[side]);
            int room = cs_checkers_count(region & cs_checkers_target(next->variant, side));

            if (pieces > room && cs_checkers_has(region, move.to) &&
                !cs_checkers_has(region, move.from))
                return (CsCheckersReason){ CS_CHECKERS_CLAIM_OVERFILLS,
                                           .branch = CS_CHECKERS_WORSE,
                                           .moment = 1,
                                           .region = region,
                                           .figure = pieces,
                                           .other_figure = room };
        }
    }
    return CS_CHECKERS_NO_REASON;
}

CsCheckersReason cs_checkers_check_wastes(const CsCheckersComparison *comparison)
{
    CsCheckersMove move = cs_checkers_move_in(comparison, CS_CHECKERS_WORSE, 0);
    int before = steps_after(comparison, CS_CHECKERS_WORSE, 0);
    int after = steps_after(comparison, CS_CHECKERS_WORSE, 1);

    if (after < before || steps_after(comparison, CS_CHECKERS_BETTER, 1) >= before)
        return CS_CHECKERS_NO_REASON;

    bool backwards = cs_checkers_progress(comparison->side, move.to) <
                     cs_checkers_progress(comparison->side, move.from);
    CsCheckersReason overfills = check_overfills(comparison);
    if (!backwards && overfills.claim != CS_CHECKERS_CLAIM_NONE)
        return overfills;
    return (CsCheckersReason){ backwards && after > before ? CS_CHECKERS_CLAIM_GOES_BACK
                                                           : CS_CHECKERS_CLAIM_GAINS_NOTHING,
                               .figure = after, .other_figure = before };
}

int cs_checkers_lag(const CsCheckersPosition *position, CsCheckersSide side, int square)
{
    int lag = 0;

    for (CsCheckersSquares rest = position->pieces[side]; rest != 0;) {
        int ahead = cs_checkers_progress(side, cs_checkers_take_first(&rest)) -
                    cs_checkers_progress(side, square);
        if (ahead < 0)
            return 0;
        lag = ahead > lag ? ahead : lag;
    }
    return lag;
}

CsCheckersReason cs_checkers_check_brings_up(const CsCheckersComparison *comparison)
{
    CsCheckersMove move = cs_checkers_move_in(comparison, CS_CHECKERS_BETTER, 0);
    int lag = cs_checkers_lag(&comparison->start, comparison->side, move.from);

    if (lag < STRAGGLING || cs_checkers_gain(&comparison->start, move) <= 0)
        return CS_CHECKERS_NO_REASON;
    return (CsCheckersReason){ CS_CHECKERS_CLAIM_BRINGS_UP, .figure = lag };
}

CsCheckersReason cs_checkers_check_leads_in(const CsCheckersComparison *comparison)
{
    for (int moves = 1; moves <= comparison->lines[CS_CHECKERS_BETTER].count; moves += 2) {
        if (steps_after(comparison, CS_CHECKERS_BETTER, moves) == 0)
            return (CsCheckersReason){ CS_CHECKERS_CLAIM_LEADS_IN, .moment = moves,
                                       .figure = (moves + 1) / 2 };
    }
    return CS_CHECKERS_NO_REASON;
}

static CsCheckersReason margin_after(const CsCheckersComparison *comparison, int moves)
{
    return (CsCheckersReason){ CS_CHECKERS_CLAIM_LEADS, .moment = moves,
                               .figure = cs_checkers_comparison_margin(comparison, moves) };
}

/* The lines are shown until the margin has come to what it ends at, so that it flatters neither. */
CsCheckersReason cs_checkers_check_leads(const CsCheckersComparison *comparison)
{
    int moves = comparison->length;
    int margin = cs_checkers_comparison_margin(comparison, moves);

    if (margin <= 0)
        return CS_CHECKERS_NO_REASON;
    while (moves > SHORTEST_SHOWN && cs_checkers_comparison_margin(comparison, moves - 1) == margin)
        moves--;
    return margin_after(comparison, moves);
}

/* Always holds, so that a hint tells how its lines differ even if they don't speak for it. */
CsCheckersReason cs_checkers_check_margin(const CsCheckersComparison *comparison)
{
    CsCheckersReason reason = margin_after(comparison, comparison->length);

    return reason.figure > 0 ? cs_checkers_check_leads(comparison) : reason;
}
