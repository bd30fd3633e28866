/* Make Harder and Make Unique: short climbs from the given board, at first allowed one change and
 * then more and more, so that the result stays as near to it as they can manage. */
#include "engine/curling/generator.h"

#include "engine/curling/climb.h"
#include "engine/curling/difficulty.h"
#include "engine/curling/solver-private.h"

enum {
    /* A board that takes more nodes than this to solve is too hard to try thousands of changes on.
     */
    MAX_ORIGINAL_NODES = 1 << 22,
    /* A changed board may take this many nodes, plus a few times what the original took. */
    MIN_TRIAL_NODES = 1 << 14,
    TRIAL_NODES_FACTOR = 4,
    MAX_CHANGES = 16,
    CLIMBS_PER_CHANGE = 4,
    /* Trials in one climb, for each change that it is allowed and each throw of the solution. */
    TRIALS_PER_CHANGE_AND_THROW = 8,
    /* "Harder" is a step, not a different puzzle. */
    MAX_ADDED_THROWS = 4,
    /* What Make Harder may spend on a more difficult board: cells, and work (about 50 ms). */
    POLISH_CHANGES = 4,
    POLISH_WORK = 2000000,
    DETOUR_THROWS = 4,
    /* A changed cell has to earn this much difficulty, and a turn in the path counts as this much.
     */
    RATING_PER_CHANGE = 2,
    RATING_PER_TURN = 3,
};

static bool climb_nearby(CsClimb *climb, const CsTrial *original, int max_changes, CsTrial *best)
{
    int trials = TRIALS_PER_CHANGE_AND_THROW * max_changes * original->path.length;

    *best = *original;
    while (!cs_trial_is_on_target(best) && trials-- > 0 && cs_climb_may_go_on(climb)) {
        CsTrial trial = { .board = cs_climb_mutate(climb, best) };
        int changes = cs_board_count_changed_blocks(&trial.board, &original->board);

        if (changes > max_changes || !cs_climb_judge(climb, &trial, best))
            continue;
        /* A change that gains nothing may prepare one that does, but they get half the room. */
        if (trial.throws_off < best->throws_off || trial.solutions < best->solutions ||
            changes <= max_changes / 2)
            *best = trial;
    }
    return cs_trial_is_on_target(best);
}

static int merit(const CsTrial *trial, const CsBoard *original)
{
    int turns = 0;

    for (int i = 1; i < trial->path.length; i++)
        turns += trial->path.directions[i] != trial->path.directions[i - 1];
    return cs_difficulty_of_path(&trial->board, &trial->path) + RATING_PER_TURN * turns -
           RATING_PER_CHANGE * cs_board_count_changed_blocks(&trial->board, original);
}

/* Undoes each change with even odds, which makes room for others. */
static void undo_some_changes(CsClimb *climb, const CsBoard *original, CsBoard *board)
{
    for (int y = 0; y < board->height; y++)
        board->blocks[y] ^=
            (board->blocks[y] ^ original->blocks[y]) & cs_random_next(&climb->random);
}

/* A way round takes several blocks at once, each where the last throw leads, which random toggles
 * rarely hit on. So this plays a few random throws, and puts a block in the way of each. */
static void lay_detour(CsClimb *climb, CsBoard *board)
{
    CsBoard game = *board;

    for (int throws = 1 + cs_random_below(&climb->random, DETOUR_THROWS); throws > 0; throws--) {
        CsThrow aim = cs_board_aim(&game, cs_random_below(&climb->random, CS_DIRECTION_COUNT));
        int distance = cs_point_distance(aim.from, aim.to);
        CsPoint point = aim.from;

        if (distance < 2)
            continue;
        for (int steps = 2 + cs_random_below(&climb->random, distance - 1); steps > 0; steps--)
            point = cs_point_step(point, aim.direction);
        if (cs_rect_contains(climb->area, point) && cs_board_get(board, point) == CS_CELL_ICE) {
            cs_board_toggle(board, point);
            cs_board_toggle(&game, point);
        }
        cs_board_throw(&game, aim.direction);
    }
}

/* The least change that adds a throw is often one more block to dig through, which is no harder.
 * This wanders among the boards that are on target with a few cells more, and keeps the best. */
static void polish(CsClimb *climb, const CsBoard *original, CsTrial *best)
{
    int max_changes =
        cs_min(cs_board_count_changed_blocks(&best->board, original) + POLISH_CHANGES, MAX_CHANGES);
    uint64_t until = climb->work + POLISH_WORK;
    CsTrial current = *best;

    while (climb->work < until && cs_climb_may_go_on(climb)) {
        CsTrial trial = { .board = cs_climb_mutate(climb, &current) };

        if (cs_random_below(&climb->random, 2) == 0)
            undo_some_changes(climb, original, &trial.board);
        if (cs_random_below(&climb->random, 2) == 0)
            lay_detour(climb, &trial.board);
        if (cs_board_count_changed_blocks(&trial.board, original) > max_changes ||
            !cs_climb_judge(climb, &trial, best))
            continue;
        current = trial;
        if (merit(&current, original) > merit(best, original))
            *best = current;
    }
}

static void undo_needless_changes(CsClimb *climb, const CsBoard *original, CsTrial *best)
{
    for (int y = 0; y < original->height; y++) {
        uint64_t changed = original->blocks[y] ^ best->board.blocks[y];

        for (; changed != 0; changed &= changed - 1) {
            CsTrial trial = { .board = best->board };

            cs_board_toggle(&trial.board, (CsPoint){ cs_lowest_bit(changed), y });
            if (cs_climb_judge(climb, &trial, best))
                *best = trial;
        }
    }
}

static CsRect clip_to_board(CsRect area, const CsBoard *board)
{
    int x = cs_max(area.x, 0);
    int y = cs_max(area.y, 0);

    return (CsRect){ x, y, cs_min(area.x + area.width, board->width) - x,
                     cs_min(area.y + area.height, board->height) - y };
}

/* Solves the board, and sets the climb's target to what the board is now. */
static CsGenerateStatus measure(CsClimb *climb, const CsBoard *board)
{
    CsSolveResult result =
        cs_solver_try_solve(climb->solver, board, CS_MAX_THROWS, MAX_ORIGINAL_NODES, climb->stop);
    uint64_t nodes = result.nodes;
    int solutions = CS_COUNT_STOPPED;

    if (result.status == CS_SOLVE_UNSOLVABLE)
        return CS_GENERATE_IMPOSSIBLE;
    if (result.status == CS_SOLVE_SOLVED)
        solutions = cs_solver_try_count(climb->solver, board, result.path.length, 2,
                                        MAX_ORIGINAL_NODES, &nodes, climb->stop);
    if (solutions == CS_COUNT_STOPPED)
        return cs_stop_requested(climb->stop) ? CS_GENERATE_STOPPED : CS_GENERATE_GAVE_UP;
    climb->target = (CsTarget){ result.path.length, result.path.length, solutions == 1 };
    climb->trial_nodes = MIN_TRIAL_NODES + TRIAL_NODES_FACTOR * nodes;
    return CS_GENERATE_DONE;
}

static CsGenerateStatus refine(CsClimb *climb, const CsBoard *board, CsTrial *best)
{
    CsTrial original = { .board = *board };
    CsClimb patient = *climb;

    if (climb->area.width <= 0 || climb->area.height <= 0)
        return CS_GENERATE_GAVE_UP;
    patient.trial_nodes = MAX_ORIGINAL_NODES;
    bool judged = cs_climb_judge(&patient, &original, NULL);

    for (int i = 0; cs_climb_may_go_on(climb) && judged && i < MAX_CHANGES * CLIMBS_PER_CHANGE;
         i++) {
        cs_climb_report(climb, (double)i / (MAX_CHANGES * CLIMBS_PER_CHANGE));
        if (climb_nearby(climb, &original, 1 + i / CLIMBS_PER_CHANGE, best)) {
            undo_needless_changes(climb, board, best);
            return CS_GENERATE_DONE;
        }
    }
    return cs_climb_failure(climb);
}

/* A stop may have cut a search short, so what was found after one is never handed over. */
static CsGenerateStatus deliver(const CsClimb *climb, const CsTrial *best, CsBoard *board)
{
    if (climb->stopped || cs_stop_requested(climb->stop))
        return CS_GENERATE_STOPPED;
    *board = best->board;
    return CS_GENERATE_DONE;
}

CsGenerateStatus cs_make_harder(CsSolver *solver, CsBoard *board, CsRect area, uint64_t seed,
                                int *throws, CsStop stop, CsGenerateProgress progress)
{
    CsClimb climb = { .solver = solver,
                      .area = clip_to_board(area, board),
                      .random = { cs_scramble(seed) },
                      .stop = stop,
                      .progress = progress };
    CsGenerateStatus status = measure(&climb, board);

    if (status != CS_GENERATE_DONE)
        return status;
    if (climb.target.min_throws == CS_MAX_THROWS)
        return CS_GENERATE_GAVE_UP;
    climb.target.min_throws++;
    climb.target.max_throws += MAX_ADDED_THROWS;
    CsTrial best = { 0 };

    status = refine(&climb, board, &best);
    if (status != CS_GENERATE_DONE)
        return status;
    polish(&climb, board, &best);
    *throws = best.path.length;
    return deliver(&climb, &best, board);
}

CsGenerateStatus cs_make_unique(CsSolver *solver, CsBoard *board, CsRect area, uint64_t seed,
                                CsStop stop, CsGenerateProgress progress)
{
    CsClimb climb = { .solver = solver,
                      .area = clip_to_board(area, board),
                      .random = { cs_scramble(seed) },
                      .stop = stop,
                      .progress = progress };
    CsGenerateStatus status = measure(&climb, board);
    CsTrial best = { 0 };

    if (status != CS_GENERATE_DONE || climb.target.unique)
        return status;
    climb.target.unique = true;
    status = refine(&climb, board, &best);
    return status == CS_GENERATE_DONE ? deliver(&climb, &best, board) : status;
}
