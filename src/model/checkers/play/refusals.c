#include "config.h"

#include "model/checkers/play/refusals.h"

#include <glib/gi18n.h>

static const char *explain_obstacle(CsCheckersObstacle obstacle, bool jumps)
{
    switch (obstacle) {
    case CS_CHECKERS_OBSTACLE_RIVALS_PIECE:
        return _("That piece is your opponent’s.");
    case CS_CHECKERS_OBSTACLE_OCCUPIED:
        return jumps ? _("A piece can land only on an empty square. Nothing is captured.")
                     : _("That square is taken. Nothing is captured or jumped in Steps Only.");
    case CS_CHECKERS_OBSTACLE_DIAGONAL:
        return _("Pieces move up, down, left or right, never diagonally.");
    case CS_CHECKERS_OBSTACLE_NO_JUMPS:
        return _("Steps Only has no jumps. Go round the piece.");
    case CS_CHECKERS_OBSTACLE_NOTHING_TO_JUMP:
        return _("There is no piece in between to jump over.");
    default:
        return _("That square is too far for a step, and no chain of jumps leads there.");
    }
}

static const char *explain_refusal(const CsCheckersGrip *grip, bool jumps)
{
    switch (grip->refusal) {
    case CS_CHECKERS_REFUSAL_OBSTACLE:
        return explain_obstacle(grip->obstacle, jumps);
    case CS_CHECKERS_REFUSAL_EDGE:
        return _("The board ends there.");
    case CS_CHECKERS_REFUSAL_NO_WAY:
        return _("Other pieces close every way to that square.");
    case CS_CHECKERS_REFUSAL_ONLY_JUMPS:
        return _("After a jump, a piece can only jump on to a new square, or stop.");
    case CS_CHECKERS_REFUSAL_WAY_CHANGED:
        return _("The way has changed, so the piece has stopped.");
    case CS_CHECKERS_REFUSAL_PLAN_FULL:
        return _("Too many moves are waiting already.");
    default:
        return NULL;
    }
}

char *cs_checkers_explain_grip(const CsCheckersGrip *grip, const CsCheckersPosition *position)
{
    if (grip->refusal != CS_CHECKERS_REFUSAL_NONE)
        return g_strdup(explain_refusal(grip, cs_checkers_rules(position->variant)->jumps));
    if (grip->chain.count > 0)
        return g_strdup(_("Jump on, or choose the piece again to stop here."));
    return NULL;
}
