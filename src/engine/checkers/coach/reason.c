#include "engine/checkers/coach/reason.h"

#include "engine/checkers/coach/claims.h"
#include "engine/checkers/rules/steps.h"

enum {
    /* How far the lines are played, in plies. */
    NEAR = 6,
    FAR = 16,
    FARTHEST = 60, /* without jumps, a trap can be thirty moves off */
    /* Evidence that is further off than this rests on too much play, and is too long to watch. */
    LONGEST_SHOWN = 40,

    /* Two lines differ by chance too. A hint cites them only if a search with this many times their
     * nodes finds the other move worse by at least this score. */
    SECOND_OPINION = 25,
    REAL_DIFFERENCE = 30,
};

typedef enum {
    WITH_STEPS = 1,
    WITH_JUMPS = 2,
    ALWAYS = WITH_STEPS | WITH_JUMPS,
} Scope;

/* A check, and what it needs before it is worth making. */
typedef struct {
    CsCheckersCheck *check;
    Scope scope;
    int plies;
    bool must_part; /* the better line has to end ahead, and not by chance */
} Attempt;

/* Both lists begin with what is surest and plainest to see. */
static const Attempt for_hints[] = {
    { cs_checkers_check_finishes, ALWAYS, NEAR, false },
    { cs_checkers_check_stops_copying, WITH_JUMPS, NEAR, false },
    { cs_checkers_check_leaves_home, WITH_JUMPS, NEAR, false },
    { cs_checkers_check_longest_chain, WITH_JUMPS, NEAR, false },
    { cs_checkers_check_rivals_ladder, WITH_JUMPS, NEAR, false },
    { cs_checkers_check_builds_ladder, WITH_JUMPS, NEAR, false },
    { cs_checkers_check_runs, WITH_STEPS, NEAR, false },
    { cs_checkers_check_blocks, WITH_STEPS, NEAR, false },
    { cs_checkers_check_goes_round, WITH_STEPS, NEAR, false },
    { cs_checkers_check_faces, WITH_STEPS, NEAR, false },
    { cs_checkers_check_leads_in, WITH_JUMPS, FAR, false },
    { cs_checkers_check_later_ladder, WITH_JUMPS, FAR, true },
    { cs_checkers_check_later_block, WITH_STEPS, FAR, true },
    { cs_checkers_check_brings_up, WITH_JUMPS, FAR, false },
    { cs_checkers_check_frees_steps, WITH_STEPS, FAR, false },
    { cs_checkers_check_leads, ALWAYS, FAR, true },
    { cs_checkers_check_gains_most, WITH_JUMPS, FAR, false },
    { cs_checkers_check_margin, ALWAYS, FAR, false },
    { 0 },
};

static const Attempt for_mistakes[] = {
    { cs_checkers_check_finishes, ALWAYS, NEAR, false },
    { cs_checkers_check_copies, WITH_JUMPS, NEAR, false },
    { cs_checkers_check_stays_home, WITH_JUMPS, NEAR, false },
    { cs_checkers_check_wastes, ALWAYS, NEAR, false },
    { cs_checkers_check_costliest_ladder, WITH_JUMPS, NEAR, false },
    { cs_checkers_check_stays_home, WITH_JUMPS, FAR, false },
    { cs_checkers_check_strands, WITH_JUMPS, FAR, true },
    { cs_checkers_check_later_ladder, WITH_JUMPS, FAR, true },
    { cs_checkers_check_leads, WITH_JUMPS, FAR, true },
    { cs_checkers_check_blocks, WITH_STEPS, FARTHEST, true },
    { cs_checkers_check_releases, WITH_STEPS, FARTHEST, true },
    { cs_checkers_check_later_block, WITH_STEPS, FARTHEST, true },
    { cs_checkers_check_faces, WITH_STEPS, FARTHEST, true },
    { cs_checkers_check_leads, ALWAYS, FARTHEST, true },
    { 0 },
};

typedef struct {
    CsCheckersPlayer *player;
    uint64_t nodes;
    CsStop stop;
    bool judged; /* whether a search has compared the two moves, */
    bool differ; /* and found the worse one worse */
    CsCheckersComparison comparison;
} Inquiry;

static bool really_part(Inquiry *inquiry)
{
    const CsCheckersComparison *comparison = &inquiry->comparison;

    if (comparison->parting > 0 && !inquiry->judged) {
        CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT,
                                      .max_nodes = inquiry->nodes * SECOND_OPINION,
                                      .stop = inquiry->stop };
        CsCheckersJudgement judgement =
            cs_checkers_player_judge(inquiry->player, &comparison->start,
                                     comparison->lines[CS_CHECKERS_WORSE].moves[0], &request);

        inquiry->judged = true;
        inquiry->differ = judgement.best_score - judgement.played_score >= REAL_DIFFERENCE;
    }
    return comparison->parting > 0 && inquiry->differ;
}

/* How much of the lines it takes to see the evidence. */
static int plies_to_show(const CsCheckersReason *reason)
{
    switch (reason->claim) {
    case CS_CHECKERS_CLAIM_LATER_LADDER:
    case CS_CHECKERS_CLAIM_LATER_BLOCK:
    case CS_CHECKERS_CLAIM_RUNS_OUT:
        return reason->moment + 1;
    case CS_CHECKERS_CLAIM_STAYS_HOME:
    case CS_CHECKERS_CLAIM_LEADS_IN:
    case CS_CHECKERS_CLAIM_LEADS:
        return reason->moment;
    default:
        return NEAR;
    }
}

static CsCheckersReason inquire(Inquiry *inquiry, const Attempt *attempts)
{
    CsCheckersComparison *comparison = &inquiry->comparison;
    Scope scope = cs_checkers_rules(comparison->start.variant)->jumps ? WITH_JUMPS : WITH_STEPS;
    CsCheckersReason reason = CS_CHECKERS_NO_REASON;
    int played = 0;

    for (const Attempt *attempt = attempts;
         attempt->check != NULL && reason.claim == CS_CHECKERS_CLAIM_NONE; attempt++) {
        if ((attempt->scope & scope) == 0)
            continue;
        if (attempt->plies > played) {
            played = attempt->plies;
            cs_checkers_comparison_extend(comparison, played, inquiry->player, inquiry->nodes,
                                          inquiry->stop);
        }
        if (!attempt->must_part || really_part(inquiry))
            reason = attempt->check(comparison);
        if (plies_to_show(&reason) > LONGEST_SHOWN)
            reason = CS_CHECKERS_NO_REASON;
    }

    int shown = plies_to_show(&reason);
    reason.position = comparison->start;
    for (CsCheckersBranch branch = CS_CHECKERS_BETTER; branch <= CS_CHECKERS_WORSE; branch++) {
        reason.lines[branch] = comparison->lines[branch];
        if (reason.lines[branch].count > shown)
            reason.lines[branch].count = shown;
    }
    return reason;
}

/* The move that gains most besides this one, or this one if there is no other. Among equals it is
 * that of the foremost piece, which people like to push. */
static CsCheckersMove most_tempting(const CsCheckersPosition *position, CsCheckersMove hint)
{
    CsCheckersSide side = cs_checkers_side_to_move(position);
    CsCheckersMove tempting = hint;
    CsCheckersMoveList list;
    int most = -CS_CHECKERS_SQUARES;

    cs_checkers_list_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        CsCheckersMove move = list.moves[i];

        /* No move gains more than its length. */
        if (cs_checkers_distance(move.from, move.to) < most || cs_checkers_move_equal(move, hint))
            continue;

        int gain = cs_checkers_gain(position, move);
        if (gain > most || (gain == most && cs_checkers_progress(side, move.from) >
                                                cs_checkers_progress(side, tempting.from))) {
            most = gain;
            tempting = move;
        }
    }
    return tempting;
}

CsCheckersReason cs_checkers_reason_for(CsCheckersPlayer *player,
                                        const CsCheckersPosition *position, CsCheckersMove hint,
                                        uint64_t nodes, CsStop stop)
{
    Inquiry inquiry = { .player = player, .nodes = nodes, .stop = stop };
    CsCheckersMove other = most_tempting(position, hint);

    if (cs_checkers_move_equal(other, hint))
        return (CsCheckersReason){ .position = *position, .lines = { { 1, { hint } } } };
    cs_checkers_comparison_init(&inquiry.comparison, position, hint, other);
    return inquire(&inquiry, for_hints);
}

CsCheckersReason cs_checkers_reason_against(CsCheckersPlayer *player,
                                            const CsCheckersPosition *position,
                                            CsCheckersMove played, CsCheckersMove better,
                                            uint64_t nodes, CsStop stop)
{
    Inquiry inquiry = { player, nodes, stop, .judged = true, .differ = true };

    cs_checkers_comparison_init(&inquiry.comparison, position, better, played);
    return inquire(&inquiry, for_mistakes);
}
