#include "model/checkers/play/plan.h"

#include <string.h>

static void add(CsCheckersPlan *plan, CsCheckersMove move, int goal)
{
    plan->turns[plan->length].move = move;
    plan->turns[plan->length++].goal = goal;
}

bool cs_checkers_plan_add_move(CsCheckersPlan *plan, CsCheckersMove move)
{
    if (plan->length == CS_CHECKERS_MAX_PLANNED)
        return false;
    add(plan, move, CS_CHECKERS_NO_SQUARE);
    return true;
}

bool cs_checkers_plan_add_walk(CsCheckersPlan *plan, const CsCheckersPath *walk)
{
    if (plan->length + walk->count - 1 > CS_CHECKERS_MAX_PLANNED)
        return false;
    for (int i = 1; i < walk->count; i++)
        add(plan, cs_checkers_move(walk->squares[i - 1], walk->squares[i]),
            walk->squares[walk->count - 1]);
    return true;
}

CsCheckersMove cs_checkers_plan_take(CsCheckersPlan *plan)
{
    CsCheckersMove move = plan->turns[0].move;

    plan->length--;
    memmove(plan->turns, plan->turns + 1, (size_t)plan->length * sizeof plan->turns[0]);
    return move;
}

static void shift_piece(CsCheckersPosition *position, CsCheckersMove move)
{
    position->pieces[cs_checkers_side_to_move(position)] ^= cs_checkers_move_squares(move);
}

void cs_checkers_plan_apply(const CsCheckersPlan *plan, CsCheckersPosition *position)
{
    for (int i = 0; i < plan->length; i++)
        shift_piece(position, plan->turns[i].move);
}

static CsCheckersPath walk_from(const CsCheckersPlan *plan, int turn)
{
    CsCheckersPath walk = { 0 };

    if (turn == plan->length || plan->turns[turn].goal == CS_CHECKERS_NO_SQUARE)
        return walk;
    walk.squares[walk.count++] = plan->turns[turn].move.from;
    do {
        walk.squares[walk.count++] = plan->turns[turn].move.to;
    } while (plan->turns[turn].move.to != plan->turns[turn].goal && ++turn < plan->length);
    return walk;
}

/* Adds what has become of the move or the walk that begins at this turn of the old plan, and makes
 * it. Returns how many turns it had there, or 0 if it must be given up. */
static int carry_over(const CsCheckersPlan *old, int turn, CsCheckersPosition *position,
                      CsCheckersPlan *plan)
{
    CsCheckersMove move = old->turns[turn].move;
    int steps = walk_from(old, turn).count - 1;

    if (steps < 0) {
        if (!cs_checkers_is_legal(position, move))
            return 0;
        cs_checkers_plan_add_move(plan, move);
        shift_piece(position, move);
        return 1;
    }

    CsCheckersPath walk = cs_checkers_walk(position, move.from, old->turns[turn].goal);
    if (cs_checkers_destinations(position, move.from) == 0 || walk.count == 0 ||
        walk.count - 1 > steps)
        return 0;
    cs_checkers_plan_add_walk(plan, &walk);
    shift_piece(position, cs_checkers_move(move.from, old->turns[turn].goal));
    return steps;
}

bool cs_checkers_plan_mend(CsCheckersPlan *plan, CsCheckersPosition position)
{
    CsCheckersPlan mended = { 0 };

    for (int turn = 0; turn < plan->length;) {
        int turns = carry_over(plan, turn, &position, &mended);

        if (turns == 0)
            return false;
        turn += turns;
    }
    *plan = mended;
    return true;
}

CsCheckersPath cs_checkers_plan_walk(const CsCheckersPlan *plan)
{
    return walk_from(plan, 0);
}
