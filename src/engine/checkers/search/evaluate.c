#include "engine/checkers/search/evaluate.h"

#include "engine/checkers/rules/steps.h"

enum {
    /* Breaking a rule counts as losing by at least the length of a piece's journey. */
    STEPS_FOR_A_FOUL = 10,
};

/* Since the margin counts, the loser keeps running and the winner doesn't dawdle. */
static int final_score(const CsCheckersCourse *course, int lead)
{
    if (lead == 0)
        return 0;
    int sign = lead > 0 ? 1 : -1;
    return sign * CS_CHECKERS_NARROWEST_WIN + (lead - sign) * course->score_per_step;
}

static int home_rule_lead(const CsCheckersNode *node, bool mover_at_home, bool waiter_at_home)
{
    if (mover_at_home == waiter_at_home)
        return 0;
    int sign = waiter_at_home ? 1 : -1;
    int winners_lead = sign * (node->waiter.steps - node->mover.steps);
    return sign * (winners_lead > STEPS_FOR_A_FOUL ? winners_lead : STEPS_FOR_A_FOUL);
}

bool cs_checkers_score_ending(const CsCheckersCourse *course, const CsCheckersNode *node,
                              int *score)
{
    if (course->rules.white_replies && node->ply % 2 == 1)
        return false;

    bool mover_at_home = (node->mover.own & course->rules.home) != 0;
    bool waiter_at_home = (node->waiter.own & course->rules.home) != 0;
    int lead;
    if (node->mover.steps == 0 || node->waiter.steps == 0) {
        /* Only a position that was set up has both filled in classic; that too is a draw. */
        lead = node->waiter.steps - node->mover.steps;
    } else if (node->copies >= CS_CHECKERS_LOSING_COPIES) {
        lead = STEPS_FOR_A_FOUL;
    } else if (cs_checkers_home_is_closed(&course->rules, node->ply) &&
               (mover_at_home || waiter_at_home)) {
        lead = home_rule_lead(node, mover_at_home, waiter_at_home);
    } else if (node->ply >= course->last_ply) {
        lead = cs_checkers_steps_between(node->waiter.own, course->target) -
               cs_checkers_steps_between(node->mover.own, course->target);
    } else {
        return false;
    }
    *score = final_score(course, lead);
    return true;
}

bool cs_checkers_score_race(const CsCheckersCourse *course, const CsCheckersNode *node, int *score)
{
    if (course->rules.jumps || (cs_checkers_ahead_of(node->mover.own) & node->mover.rivals))
        return false;

    /* When level, the mover gets in first and leaves the other a step short. */
    int mover_steps = cs_checkers_steps_between(node->mover.own, course->target);
    int waiter_steps = cs_checkers_steps_between(node->waiter.own, course->target);
    int lead = waiter_steps - mover_steps;
    int plies = lead >= 0 ? 2 * mover_steps - 1 : 2 * waiter_steps;
    bool finishes = node->ply + plies <= course->last_ply;
    bool extra_move = finishes ? lead >= 0 : node->ply % 2 == 1;
    *score = final_score(course, lead + extra_move);
    return true;
}

int cs_checkers_score_lead(const CsCheckersCourse *course, const CsCheckersNode *node)
{
    /* Having the move is worth half of one. */
    return (node->waiter.steps - node->mover.steps) * course->score_per_step +
           CS_CHECKERS_SCORE_PER_MOVE / 2;
}

int cs_checkers_evaluate(const CsCheckersCourse *course, const CsCheckersNetwork *network,
                         const CsCheckersNode *node)
{
    int score;
    if (cs_checkers_score_ending(course, node, &score) ||
        cs_checkers_score_race(course, node, &score))
        return score;

    score = cs_checkers_score_lead(course, node) +
            CS_FOR_PATH(course->vectors, cs_checkers_network_run)(network, course, node);
    if (score > CS_CHECKERS_MAX_SCORE)
        return CS_CHECKERS_MAX_SCORE;
    return score < -CS_CHECKERS_MAX_SCORE ? -CS_CHECKERS_MAX_SCORE : score;
}
