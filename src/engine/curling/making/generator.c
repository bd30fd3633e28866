/* A puzzle is made in three steps: scatter blocks, climb to the order, then polish. */
#include "engine/curling/making/generator.h"

#include "engine/curling/making/climb.h"
#include "engine/curling/making/grow.h"

#include <limits.h>

enum {
    TRIAL_NODES = 1 << 13,
    /* The share of blocks on a fresh board, in percent, before the order's length adds to it. */
    MIN_DENSITY = 12,
    DENSITY_SPREAD = 10,
    DENSITY_PER_THROW_AND_CELL = 65,
    WINDING_DENSITY = 18, /* left out of that addition */
    MAX_DENSITY = 80,
    /* Keeps short orders to a try or two at placing the ends, and gives long ones hundreds. */
    END_TRIES_DIVISOR = 50,
    /* A climb starts afresh after this many trials for each throw that bring it no nearer. */
    PATIENCE_PER_THROW = 60,
    MAX_PATIENCE = 1200,
    THROWS_FOR_GROWING = 14,
    /* One trial in this many moves the start or the goal, and one in this many lays a detour. */
    MOVE_END_ODDS = 8,
    DETOUR_ODDS = 8,

    /* Boards are built, until one is not dull, for about as long as polishing takes. */
    PROSPECTING_WORK = 300000,
    POLISH_TRIALS = 1000,
    /* For a short order, a trial that takes more than its share of this counts as several. */
    POLISH_WORK = 220000,
    /* Polishing at first accepts a loss of up to so much merit, and at last none. */
    POLISH_SLACK = 300,
    /* For each point of rating outside the order, and away from the attempt's own aim. */
    MERIT_PER_RATING_OFF = -400,
    MERIT_PER_RATING_ASTRAY = -60,
    NO_AIM = -1,
    /* Beside its appeal: losing the only clearing would mean starting again. */
    MERIT_OF_CLEARING = 750,
    /* Each block beyond this share of the cells, in percent, costs merit. */
    HANDSOME_DENSITY = 28,
    MERIT_PER_CROWDING_BLOCK = -25,
    /* A dull puzzle is put aside for a fresh start, until this much work has been done. */
    FUSSY_WORK = 2 * CS_WORK_UNIT,
    /* From this many throws on, a puzzle without a clearing is dull. */
    THROWS_FOR_CLEARING = 6,
};

/* Every throw but the last breaks a block, and the first needs a cell of ice to slide over. */
int cs_order_most_throws(CsOrder order)
{
    return cs_min(order.throws.max, cs_max(1, order.width * order.height - 2));
}

CsOrderFault cs_order_check(CsOrder order)
{
    if (order.throws.min > cs_order_most_throws(order))
        return CS_ORDER_TOO_SMALL;
    if (order.difficulty.min > cs_difficulty_ceiling(cs_order_most_throws(order)))
        return CS_ORDER_TOO_DIFFICULT;
    return CS_ORDER_PLAUSIBLE;
}

static int distance_from(CsRange range, int value)
{
    return cs_max(0, cs_max(range.min - value, value - range.max));
}

static void move_end(CsClimb *climb, CsBoard *board, CsCell end)
{
    CsPoint point = cs_climb_pick(climb, &climb->free);

    if (!cs_board_can_toggle(board, point))
        return;
    if (cs_board_has_block(board, point))
        cs_symmetry_toggle(climb->symmetry, board, point);
    cs_board_set(board, point, end);
}

static int distance_between_ends(const CsBoard *board)
{
    return cs_point_distance(board->start, board->goal);
}

/* Takes the farthest apart of some random places: the longer the order, the more of them. */
static void place_ends(CsClimb *climb, CsBoard *board, int throws)
{
    int tries = 1 + throws * throws / END_TRIES_DIVISOR;

    while (!cs_board_is_complete(board))
        move_end(climb, board, board->start.x < 0 ? CS_CELL_START : CS_CELL_GOAL);
    for (int i = 1; i < tries; i++) {
        CsBoard moved = *board;

        move_end(climb, &moved, i % 2 ? CS_CELL_START : CS_CELL_GOAL);
        if (distance_between_ends(&moved) > distance_between_ends(board))
            *board = moved;
    }
}

/* The share of blocks at which a random board would need the throws is about the throws for each
 * cell of the way. Somewhat less is taken, so that the climb has to make the way wind. */
static CsBoard scatter(CsClimb *climb, int width, int height)
{
    int throws = climb->target.min_throws;
    CsBoard board;

    cs_board_init(&board, width, height);
    place_ends(climb, &board, throws);

    int way = cs_max(distance_between_ends(&board), (width + height) * 3 / 4);
    int density = MIN_DENSITY + cs_random_below(&climb->random, DENSITY_SPREAD) +
                  cs_max(0, DENSITY_PER_THROW_AND_CELL * throws / way - WINDING_DENSITY);

    for (CsPoint point = { 0, 0 }; point.y < height; point.y++) {
        for (point.x = 0; point.x < width; point.x++) {
            if (cs_cell_at(point) <= cs_cell_at(cs_symmetry_twin(climb->symmetry, &board, point)) &&
                cs_random_below(&climb->random, 100) < cs_min(density, MAX_DENSITY))
                cs_symmetry_toggle(climb->symmetry, &board, point);
        }
    }
    return board;
}

static CsBoard mutate(CsClimb *climb, const CsTrial *trial)
{
    if (cs_random_below(&climb->random, MOVE_END_ODDS) != 0)
        return cs_climb_mutate(climb, trial);
    CsBoard board = trial->board;

    move_end(climb, &board, cs_random_below(&climb->random, 2) ? CS_CELL_START : CS_CELL_GOAL);
    return board;
}

static bool may_go_on(CsClimb *climb)
{
    if (!cs_climb_may_go_on(climb))
        return false;
    cs_climb_report(climb, (double)climb->work / (double)climb->max_work);
    return true;
}

static bool climb_to_target(CsClimb *climb, CsTrial *best)
{
    int throws = climb->target.min_throws;
    int idle = 0;

    while (!cs_trial_is_on_target(best)) {
        if (++idle > cs_min(PATIENCE_PER_THROW * throws, MAX_PATIENCE) || !may_go_on(climb))
            return false;
        CsTrial trial = { .board = mutate(climb, best) };

        if (!cs_climb_judge(climb, &trial, best))
            continue;
        if (cs_trial_is_nearer(&trial, best))
            idle = 0;
        *best = trial;
        cs_climb_report(climb, (double)(throws - best->throws_off) / (throws + 1));
    }
    return true;
}

static int merit(CsClimb *climb, const CsOrder *order, int aim, const CsTrial *trial)
{
    CsImpression impression = aim == NO_AIM ? cs_trial_glance(trial) : cs_trial_impression(trial);
    int crowding = cs_board_count_blocks(&trial->board) -
                   order->width * order->height * HANDSOME_DENSITY / 100;
    int merit = impression.appeal + MERIT_OF_CLEARING * impression.clears +
                MERIT_PER_CROWDING_BLOCK * cs_max(0, crowding);

    climb->work += impression.work;
    if (aim == NO_AIM)
        return merit;
    return merit + MERIT_PER_RATING_OFF * distance_from(order->difficulty, impression.difficulty) +
           MERIT_PER_RATING_ASTRAY * abs(impression.difficulty - aim);
}

/* The climb tends to end on a tunnel. This wanders among the boards that are on target, ever less
 * willing to step down, and keeps the one that gives the player most to see. */
static void polish(CsClimb *climb, const CsOrder *order, int aim, CsTrial *best)
{
    bool is_long = best->line.path.length >= THROWS_FOR_GROWING;
    CsTrial current = *best;
    int current_merit = merit(climb, order, aim, best);
    int best_merit = current_merit;

    for (int left = POLISH_WORK; left > 0 && may_go_on(climb);) {
        int slack = cs_random_below(&climb->random, 1 + POLISH_SLACK * left / POLISH_WORK);
        uint64_t work_before = climb->work;
        CsTrial trial = { .board = mutate(climb, &current) };

        if (cs_random_below(&climb->random, DETOUR_ODDS) == 0)
            cs_climb_lay_detour(climb, &current, &trial.board);
        bool is_on_target = cs_climb_judge_variant(climb, &trial, &current);
        int work = is_long ? 0 : (int)(climb->work - work_before);

        left -= cs_max(POLISH_WORK / POLISH_TRIALS, work);
        if (!is_on_target)
            continue;
        int trial_merit = merit(climb, order, aim, &trial);

        if (trial_merit + slack < current_merit)
            continue;
        current = trial;
        current_merit = trial_merit;
        if (current_merit > best_merit) {
            *best = current;
            best_merit = current_merit;
        }
    }
}

static bool climb_from_scatter(CsClimb *climb, const CsOrder *order, CsTrial *trial)
{
    do
        trial->board = scatter(climb, order->width, order->height);
    while (!cs_climb_judge(climb, trial, NULL) && may_go_on(climb));
    return may_go_on(climb) && climb_to_target(climb, trial);
}

/* The ways to reach the target, from the one that gives the best puzzles to the surest. */
static bool build(CsClimb *climb, const CsOrder *order, CsTrial *trial)
{
    int throws = climb->target.min_throws;
    bool is_long = throws >= THROWS_FOR_GROWING;
    bool has_room = throws <= order->width + order->height;

    return (is_long && has_room &&
            cs_grow(climb, order->width, order->height, CS_CELL_ICE, trial)) ||
           climb_from_scatter(climb, order, trial) ||
           (is_long && cs_grow(climb, order->width, order->height, CS_CELL_BLOCK, trial));
}

static bool is_dull(const CsTrial *trial)
{
    CsImpression glance = cs_trial_glance(trial);

    return glance.digs || (trial->line.path.length >= THROWS_FOR_CLEARING && !glance.clears);
}

/* Polishing seldom comes upon a clearing, and a board can often be built in a fiftieth of the time.
 * So boards are built until one is worth polishing. */
static bool build_promising(CsClimb *climb, const CsOrder *order, CsTrial *trial)
{
    uint64_t until = climb->work + PROSPECTING_WORK;

    if (!build(climb, order, trial))
        return false;
    for (CsTrial other; is_dull(trial) && climb->work < until && may_go_on(climb);) {
        if (build(climb, order, &other))
            *trial = other;
    }
    return true;
}

/* So that a range gives a graded pack, each attempt aims at a rating of its own. */
static int pick_aim(CsClimb *climb, CsRange difficulty)
{
    bool is_any = difficulty.min == 0 && difficulty.max == CS_MAX_DIFFICULTY;

    return is_any ? NO_AIM : cs_range_pick(difficulty, &climb->random);
}

/* One attempt, at a length from `lengths`. A miss narrows them towards those more likely to do. */
static bool attempt(CsClimb *climb, const CsOrder *order, CsRange *lengths, CsTrial *trial)
{
    int throws = cs_range_pick(*lengths, &climb->random);
    int aim = pick_aim(climb, order->difficulty);

    climb->target = (CsTarget){ throws, throws, order->unique };
    if (!build_promising(climb, order, trial)) {
        *lengths = (CsRange){ order->throws.min, cs_max(order->throws.min, throws - 1) };
        return false;
    }
    polish(climb, order, aim, trial);
    int difficulty = cs_trial_impression(trial).difficulty;

    if (difficulty < order->difficulty.min)
        *lengths = (CsRange){ throws, cs_order_most_throws(*order) };
    else if (difficulty > order->difficulty.max)
        *lengths = (CsRange){ order->throws.min, throws };
    return distance_from(order->difficulty, difficulty) == 0;
}

CsGenerateStatus cs_generate(CsSolver *solver, CsOrder order, CsCandidate *puzzle, CsStop stop,
                             CsGenerateProgress progress)
{
    CsClimb climb = {
        .solver = solver,
        .free =
            cs_freedom_of_area((CsRect){ 0, 0, order.width, order.height }, order.symmetry).cells,
        .symmetry = order.symmetry,
        .random = { cs_scramble(order.seed) },
        .trial_nodes = TRIAL_NODES,
        .stop = stop,
        .progress = progress,
    };
    CsRange lengths = { order.throws.min, cs_order_most_throws(order) };
    CsCandidate found = { 0 };
    int found_merit = INT_MIN;

    if (cs_order_check(order) != CS_ORDER_PLAUSIBLE)
        return CS_GENERATE_IMPOSSIBLE;
    climb.max_work = cs_climb_patience(&climb.free);
    while (may_go_on(&climb)) {
        CsTrial trial;
        CsCandidate candidate;

        if (!attempt(&climb, &order, &lengths, &trial) ||
            !cs_candidate_init(&candidate, solver, &trial.board, trial.line.path.length, stop) ||
            distance_from(order.difficulty, candidate.difficulty) > 0)
            continue;
        if (!is_dull(&trial)) {
            found = candidate;
            break;
        }
        int trial_merit = merit(&climb, &order, NO_AIM, &trial);

        if (trial_merit > found_merit) {
            found = candidate;
            found_merit = trial_merit;
        }
        climb.max_work = FUSSY_WORK;
    }
    /* A stop may have cut a search short, and then another run would end elsewhere. */
    if (found.path.length == 0 || cs_climb_failure(&climb) == CS_GENERATE_STOPPED)
        return cs_climb_failure(&climb);
    *puzzle = found;
    return CS_GENERATE_DONE;
}
