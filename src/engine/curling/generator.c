/* A puzzle is made in three steps: scatter blocks, climb to the order, then polish. */
#include "engine/curling/generator.h"

#include "engine/curling/bits.h"
#include "engine/curling/climb.h"
#include "engine/curling/difficulty.h"

enum {
    TRIAL_NODES = 1 << 13,
    /* The share of blocks on a fresh board, in percent, before the order's length adds to it. */
    MIN_DENSITY = 12,
    DENSITY_SPREAD = 16,
    DENSITY_PER_THROW_AND_CELL = 65,
    MAX_DENSITY = 80,
    /* Keeps short orders to a try or two at placing the ends, and gives long ones hundreds. */
    END_TRIES_DIVISOR = 50,
    /* A climb starts afresh after this many trials for each throw that bring it no nearer. */
    PATIENCE_PER_THROW = 60,
    /* One trial in this many moves the start or the goal. */
    MOVE_END_ODDS = 8,
    POLISH_TRIALS = 1000,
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
static CsBoard scatter(CsClimb *climb, CsOrder order)
{
    CsBoard board;

    cs_board_init(&board, order.width, order.height);
    place_ends(climb, &board, order.throws);

    int way = cs_max(distance_between_ends(&board), (order.width + order.height) * 3 / 4);
    int density = MIN_DENSITY + cs_random_below(&climb->random, DENSITY_SPREAD) +
                  DENSITY_PER_THROW_AND_CELL * order.throws / way;

    for (CsPoint point = { 0, 0 }; point.y < board.height; point.y++) {
        for (point.x = 0; point.x < board.width; point.x++) {
            if (cs_random_below(&climb->random, 100) < cs_min(density, MAX_DENSITY) &&
                cs_board_can_toggle(&board, point))
                cs_board_toggle(&board, point);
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

/* The climb tends to end on a tunnel, so this keeps the changes that give the player more to do. */
static void polish(CsClimb *climb, CsTrial *best)
{
    int rating = cs_difficulty_of_path(&best->board, &best->path);

    for (int i = 0; i < POLISH_TRIALS && cs_climb_may_go_on(climb); i++) {
        CsTrial trial = { .board = mutate(climb, best) };

        if (cs_climb_judge(climb, &trial, best) &&
            cs_difficulty_of_path(&trial.board, &trial.path) >= rating) {
            *best = trial;
            rating = cs_difficulty_of_path(&best->board, &best->path);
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
