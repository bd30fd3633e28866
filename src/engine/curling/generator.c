/* A puzzle is made in three steps: scatter blocks, climb to the order, then polish. */
#include "engine/curling/generator.h"

#include "engine/curling/bits.h"
#include "engine/curling/climb.h"

#include <stdlib.h>

enum {
    TRIAL_NODES = 1 << 13,
    /* The share of blocks on a fresh board, in percent, before the order's length adds to it. */
    MIN_DENSITY = 12,
    DENSITY_SPREAD = 16,
    MAX_DENSITY = 85,
    /* A climb starts afresh after this many trials for each throw that bring it no nearer. */
    PATIENCE_PER_THROW = 60,
    /* One trial in this many moves the start or the goal. */
    MOVE_END_ODDS = 8,
    POLISH_TRIALS = 400,
};

/* Every throw but the last breaks a block, and the first needs a cell of ice to slide over. */
static bool may_fit(CsOrder order)
{
    return order.throws == 1 || order.throws - 1 + 3 <= order.width * order.height;
}

static void move_end(CsClimb *climb, CsBoard *board, CsCell end)
{
    CsPoint point = cs_climb_random_point(climb);

    if (cs_board_can_toggle(board, point))
        cs_board_set(board, point, end);
}

static CsBoard scatter(CsClimb *climb, CsOrder order)
{
    /* Crossing a solid board takes about width + height throws, so that is the order's scale. */
    int density = MIN_DENSITY + cs_random_below(&climb->random, DENSITY_SPREAD) +
                  50 * order.throws / (order.width + order.height);
    CsBoard board;

    cs_board_init(&board, order.width, order.height);
    for (CsPoint point = { 0, 0 }; point.y < board.height; point.y++) {
        for (point.x = 0; point.x < board.width; point.x++) {
            if (cs_random_below(&climb->random, 100) < cs_min(density, MAX_DENSITY))
                cs_board_toggle(&board, point);
        }
    }
    while (!cs_board_is_complete(&board))
        move_end(climb, &board, board.start.x < 0 ? CS_CELL_START : CS_CELL_GOAL);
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

static bool climb_to_target(CsClimb *climb, CsTrial *best)
{
    int throws = climb->target.min_throws;
    int idle = 0;

    while (!cs_trial_is_on_target(best)) {
        if (++idle > PATIENCE_PER_THROW * throws || !cs_climb_may_go_on(climb))
            return false;
        CsTrial trial = { .board = mutate(climb, best) };

        if (!cs_climb_judge(climb, &trial, best))
            continue;
        if (trial.throws_off < best->throws_off || trial.solutions < best->solutions)
            idle = 0;
        *best = trial;
        cs_climb_report(climb, (double)(throws - best->throws_off) / (throws + 1));
    }
    return true;
}

/* A cheap stand-in for the difficulty: wrong throws on offer along the solution, and turns in it.
 * A throw that repeats the one before counts for nothing, which keeps tunnels out. */
static int count_choices(const CsTrial *trial)
{
    CsBoard board = trial->board;
    int choices = 0;

    for (int i = 0; i < trial->path.length; i++) {
        if (i == 0 || trial->path.directions[i] != trial->path.directions[i - 1]) {
            for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++)
                choices += cs_board_aim(&board, direction).outcome == CS_THROW_HIT;
        }
        cs_board_throw(&board, trial->path.directions[i]);
    }
    return choices;
}

static void polish(CsClimb *climb, CsTrial *best)
{
    int most = count_choices(best);

    for (int i = 0; i < POLISH_TRIALS && cs_climb_may_go_on(climb); i++) {
        CsTrial trial = { .board = mutate(climb, best) };

        if (cs_climb_judge(climb, &trial, best) && count_choices(&trial) > most) {
            *best = trial;
            most = count_choices(best);
        }
    }
}

CsGenerateStatus cs_generate(CsSolver *solver, CsOrder order, CsBoard *board, CsStop stop,
                             CsGenerateProgress progress)
{
    CsClimb climb = {
        .solver = solver,
        .target = { order.throws, order.throws, order.unique },
        .area = { 0, 0, order.width, order.height },
        .random = { cs_scramble(order.seed) },
        .trial_nodes = TRIAL_NODES,
        .stop = stop,
        .progress = progress,
    };

    if (!may_fit(order))
        return CS_GENERATE_IMPOSSIBLE;
    while (cs_climb_may_go_on(&climb)) {
        CsTrial trial = { .board = scatter(&climb, order) };

        if (!cs_climb_judge(&climb, &trial, NULL) || !climb_to_target(&climb, &trial))
            continue;
        polish(&climb, &trial);
        if (climb.stopped || cs_stop_requested(stop))
            return CS_GENERATE_STOPPED;
        *board = trial.board;
        return CS_GENERATE_DONE;
    }
    return cs_climb_failure(&climb);
}
