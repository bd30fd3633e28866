#include "engine/checkers/coach/review.h"

#include "engine/checkers/rules/result.h"
#include "engine/checkers/rules/steps.h"

#include <math.h>

enum {
    /* Scores that differ by less are within the search's own error. */
    SEARCH_ERROR = 30,
    /* A turning point costs about a whole move, or more. */
    LEAST_LOSS = 90,
    /* A score from which a game can still be saved. */
    REAL_CHANCE = -CS_CHECKERS_NARROWEST_WIN / 2,
    /* One from which it hardly can. */
    LITTLE_CHANCE = -CS_CHECKERS_NARROWEST_WIN * 5 / 6,
    /* People give chances back, so a score settles less in their games than in the AI's. */
    HUMAN_DOUBT = 3,
    WASTE_INTEREST = 3,
    MAX_SECOND_LOOKS = 10,
    /* A chance for the same piece, missed again within this many plies, is the same lesson. */
    SAME_LESSON_PLIES = 6,
};

/* Less than this is a slip in a game that was settled already. */
static const double least_weight = 0.02;

typedef struct {
    CsCheckersPlayer *player;
    CsStop stop;
    const CsCheckersMove *moves;
    int count;
    CsCheckersSide side;
    CsCheckersPosition positions[CS_CHECKERS_MAX_PLIES + 1];
    /* The first judgements, with hindsight. A move that is not a suspect has no loss. */
    CsCheckersJudgement suspects[CS_CHECKERS_MAX_PLIES];
    int looks;
    int found;
    CsCheckersTurningPoint *points;
} Review;

double cs_checkers_chance(int score)
{
    return 1 / (1 + exp(-(double)score / CS_CHECKERS_SCORE_PER_LOGIT));
}

static int loss(CsCheckersJudgement judgement)
{
    return judgement.best_score - judgement.played_score;
}

bool cs_checkers_is_as_good(CsCheckersJudgement judgement)
{
    return loss(judgement) < SEARCH_ERROR;
}

/* How much the move mattered: 0 unless it can be a turning point. */
static double weight(CsCheckersJudgement judgement)
{
    double lost = cs_checkers_chance(judgement.best_score / HUMAN_DOUBT) -
                  cs_checkers_chance(judgement.played_score / HUMAN_DOUBT);
    return loss(judgement) >= LEAST_LOSS && lost >= least_weight ? lost : 0;
}

static bool gains_nothing(const Review *review, int ply)
{
    return cs_checkers_gain(&review->positions[ply], review->moves[ply]) <= 0;
}

/* A wasted move costs against any opponent. A missed trap costs only against one who sees it. */
static double interest(const Review *review, int ply)
{
    return weight(review->suspects[ply]) * (gains_nothing(review, ply) ? WASTE_INTEREST : 1);
}

/* Either it threw a real chance away, or it wasted all the steps that were missing at the end. */
static bool loses_game(const Review *review, int ply, CsCheckersJudgement judgement)
{
    if (weight(judgement) == 0)
        return false;
    if (judgement.best_score >= REAL_CHANCE && judgement.played_score <= LITTLE_CHANCE)
        return true;

    const CsCheckersPosition *position = &review->positions[ply];
    int wasted =
        cs_checkers_gain(position, judgement.best) - cs_checkers_gain(position, review->moves[ply]);
    return gains_nothing(review, ply) &&
           wasted >= cs_checkers_steps_left(&review->positions[review->count], review->side);
}

static bool is_known_lesson(const Review *review, int ply, CsCheckersMove better)
{
    for (int i = 0; i < review->found; i++) {
        const CsCheckersTurningPoint *point = &review->points[i];
        if (abs(point->ply - ply) <= SAME_LESSON_PLIES && point->judgement.best.from == better.from)
            return true;
    }
    return false;
}

/* Returns whether the move was taken as a turning point. Either way it is a suspect no longer. */
static bool look_again(Review *review, int ply)
{
    const CsCheckersPosition *position = &review->positions[ply];
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT,
                                  .max_nodes = CS_CHECKERS_SECOND_LOOK_NODES,
                                  .stop = review->stop };
    CsCheckersMove played = review->moves[ply];
    CsCheckersJudgement judgement =
        cs_checkers_player_judge(review->player, position, played, &request);

    review->looks++;
    review->suspects[ply] = (CsCheckersJudgement){ 0 };
    if (weight(judgement) == 0 || is_known_lesson(review, ply, judgement.best))
        return false;

    /* A mistake that can't be shown teaches nothing, and may be none. */
    CsCheckersReason reason = cs_checkers_reason_against(
        review->player, position, played, judgement.best, CS_CHECKERS_LINE_NODES, review->stop);
    if (reason.claim == CS_CHECKERS_CLAIM_NONE)
        return false;
    review->points[review->found++] =
        (CsCheckersTurningPoint){ ply, played, judgement, reason, false };
    return true;
}

static bool may_look(const Review *review)
{
    return review->found < CS_CHECKERS_MAX_TURNING_POINTS && review->looks < MAX_SECOND_LOOKS &&
           !cs_stop_requested(review->stop);
}

/* Goes back from the end to the last move that could have lost the game. No move lost it if the
 * player was ahead again afterwards. */
static void find_decisive_move(Review *review)
{
    for (int ply = review->count - 1; ply >= 0 && may_look(review); ply--) {
        bool was_ahead = review->suspects[ply].best_score > 0;

        if (loses_game(review, ply, review->suspects[ply]) && look_again(review, ply)) {
            CsCheckersTurningPoint *point = &review->points[review->found - 1];

            point->decisive = loses_game(review, ply, point->judgement);
            if (point->decisive)
                return;
        }
        if (was_ahead)
            return;
    }
}

static void find_weightiest_moves(Review *review)
{
    while (may_look(review)) {
        int worst = 0;
        for (int ply = 1; ply < review->count; ply++) {
            if (interest(review, ply) > interest(review, worst))
                worst = ply;
        }
        if (weight(review->suspects[worst]) == 0)
            return;
        look_again(review, worst);
    }
}

/* A game that stops short was resigned, and the last score says who was losing. */
static bool was_lost(const Review *review, const CsCheckersJudgement *judgements)
{
    CsCheckersSide side = review->side;
    const CsCheckersPosition *end = &review->positions[review->count];
    CsCheckersOutcome outcome = cs_checkers_result(end).outcome;
    int score = judgements[review->count - 1].played_score;

    if (outcome == CS_CHECKERS_UNDECIDED)
        return (cs_checkers_side_to_move(end) == side ? -score : score) < REAL_CHANCE;
    return outcome == (side == CS_CHECKERS_BLACK ? CS_CHECKERS_WHITE_WINS : CS_CHECKERS_BLACK_WINS);
}

static int by_ply(const void *a, const void *b)
{
    return ((const CsCheckersTurningPoint *)a)->ply - ((const CsCheckersTurningPoint *)b)->ply;
}

void cs_checkers_sort_turning_points(CsCheckersTurningPoint *points, int count)
{
    qsort(points, (size_t)count, sizeof *points, by_ply);
}

int cs_checkers_turning_points(CsCheckersPlayer *player, const CsCheckersPosition *start,
                               const CsCheckersMove *moves, const CsCheckersJudgement *judgements,
                               int count, CsCheckersSide side, CsStop stop,
                               CsCheckersTurningPoint points[CS_CHECKERS_MAX_TURNING_POINTS])
{
    Review review = { player, stop, moves, count, side, { *start }, .points = points };

    for (int ply = 0; ply < count; ply++) {
        review.positions[ply + 1] = cs_checkers_after(&review.positions[ply], moves[ply]);
        if (cs_checkers_side_to_move(&review.positions[ply]) != side)
            continue;
        /* The search of the reply may have seen a cost that was too far off a ply earlier. */
        review.suspects[ply] = judgements[ply];
        if (ply + 1 < count && -judgements[ply + 1].best_score < judgements[ply].played_score)
            review.suspects[ply].played_score = -judgements[ply + 1].best_score;
    }
    if (count > 0 && was_lost(&review, judgements))
        find_decisive_move(&review);
    find_weightiest_moves(&review);

    cs_checkers_sort_turning_points(points, review.found);
    return cs_stop_requested(stop) ? 0 : review.found;
}
