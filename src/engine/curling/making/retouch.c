#include "engine/curling/making/retouch.h"

#include <string.h>

enum {
    /* In merit. A change has to earn about a point of rating, and twice that if it touches the
     * drawing. One that fills a gap or a corner of it has to earn a whole grade. */
    COST_PER_RATING_OFF = 100,
    COST_PER_CHANGE = 90,
    COST_OF_CORNER_TOUCH = 40,
    COST_OF_SIDE_TOUCH = 120,
    COST_OF_FILL = 2000,
    /* Off the target, which the walk has to cross where there is little room. */
    COST_PER_THROW_OFF = 300,
    COST_OF_SURPLUS = 300,
    APPEAL_DIVISOR = 4,
    MOST_APPEAL = 250, /* after that division */
    /* A step at first may lose up to so much merit, and at last none. */
    SLACK = 700,
    /* One step in so many does each of these. */
    UNDO_ODDS = 4,
    DETOUR_ODDS = 3,
    MOVE_END_ODDS = 4,
    /* What a step costs even if it needs no solving. */
    STEP_WORK = 32,
    MISSES_PER_CONCESSION = 6,
};

CsRetouch cs_retouch_of(CsClimb *climb, const CsBoard *original)
{
    CsRetouch retouch = { climb, original, .max_changes = CS_MAX_CHANGES };

    for (int y = 0; y < original->height; y++)
        retouch.drawing.rows[y] = original->blocks[y] & ~climb->free.rows[y];
    return retouch;
}

CsCells cs_retouch_changes(const CsRetouch *retouch, const CsBoard *board)
{
    CsCells cells = { 0 };

    for (int y = 0; y < board->height; y++)
        cells.rows[y] = board->blocks[y] ^ retouch->original->blocks[y];
    return cells;
}

static bool holds_block(const CsBoard *board, CsPoint point)
{
    return cs_board_contains(board, point) && cs_board_has_block(board, point);
}

static bool is_drawn(const CsRetouch *retouch, CsPoint point)
{
    return cs_board_contains(retouch->original, point) && cs_cells_has(&retouch->drawing, point);
}

/* With the drawing on one side and any block on another, it fills a gap or a corner. */
static int cost_of_touching(const CsRetouch *retouch, const CsBoard *board, CsPoint added)
{
    int drawn_sides = 0;
    int sides = 0;
    bool drawn_corner = false;

    for (int i = 0; i < CS_DIRECTION_COUNT; i++) {
        CsPoint side = cs_point_step(added, i);
        CsPoint corner = { added.x + (i & 1 ? 1 : -1), added.y + (i & 2 ? 1 : -1) };

        drawn_sides += is_drawn(retouch, side);
        sides += holds_block(board, side);
        drawn_corner |= is_drawn(retouch, corner);
    }
    if (drawn_sides == 0)
        return drawn_corner ? COST_OF_CORNER_TOUCH : 0;
    return sides > 1 ? COST_OF_FILL : COST_OF_SIDE_TOUCH;
}

typedef struct {
    int cost;
    bool fills;
} Harm;

/* A block and its twin count as one. */
static Harm harm_of(const CsRetouch *retouch, const CsBoard *board)
{
    Harm harm = { 0 };

    for (int y = 0; y < board->height; y++) {
        for (uint64_t row = board->blocks[y] ^ retouch->original->blocks[y]; row; row &= row - 1) {
            CsPoint point = { cs_lowest_bit(row), y };
            int touch =
                cs_board_has_block(board, point) ? cost_of_touching(retouch, board, point) : 0;

            harm.cost += COST_PER_CHANGE + touch;
            harm.fills |= touch == COST_OF_FILL;
        }
    }
    if (retouch->climb->symmetry != CS_SYMMETRY_NONE)
        harm.cost /= 2;
    return harm;
}

/* Takes the blocks that are joined to the point, side by side, out of the set. */
static void erase_part(CsCells *blocks, CsPoint point, int height)
{
    CsCells part = { 0 };

    cs_cells_add(&part, point);
    for (bool grew = true; grew;) {
        grew = false;
        for (int y = 0; y < height; y++) {
            uint64_t near =
                part.rows[cs_max(y - 1, 0)] | part.rows[y] | part.rows[cs_min(y + 1, height - 1)];
            uint64_t row = blocks->rows[y];
            uint64_t found = cs_spread_left(near & row, row) | cs_spread_right(near & row, row);

            part.rows[y] |= found;
            blocks->rows[y] &= ~found;
            grew |= found != 0;
        }
    }
}

static int count_drawn_parts(const CsRetouch *retouch, const CsBoard *board)
{
    CsCells blocks;
    int parts = 0;

    memcpy(blocks.rows, board->blocks, sizeof blocks.rows);
    for (int y = 0; y < board->height; y++) {
        for (uint64_t row; (row = blocks.rows[y] & retouch->drawing.rows[y]) != 0; parts++)
            erase_part(&blocks, (CsPoint){ cs_lowest_bit(row), y }, board->height);
    }
    return parts;
}

bool cs_retouch_spares_drawing(const CsRetouch *retouch, const CsBoard *board,
                               CsConcession concession)
{
    return (concession == CS_CONCEDES_ALL || !harm_of(retouch, board).fills) &&
           count_drawn_parts(retouch, board) >= count_drawn_parts(retouch, retouch->original);
}

/* On a small board the work runs out before the misses add up. */
CsConcession cs_retouch_concession(const CsRetouch *retouch, int misses)
{
    int by_work = (int)((CS_CONCEDES_ALL + 1) * retouch->climb->work / retouch->climb->max_work);

    return cs_min(cs_max(misses / MISSES_PER_CONCESSION, by_work), CS_CONCEDES_ALL);
}

static int merit_of(const CsRetouch *retouch, const CsTrial *trial)
{
    CsImpression impression = cs_trial_impression(trial);
    int off =
        cs_max(retouch->aim.min - impression.difficulty, impression.difficulty - retouch->aim.max);

    retouch->climb->work += impression.work;
    return (impression.appeal - impression.points) / APPEAL_DIVISOR -
           COST_PER_RATING_OFF * cs_max(0, off) - harm_of(retouch, &trial->board).cost -
           COST_PER_THROW_OFF * trial->throws_off - (trial->surplus > 0 ? COST_OF_SURPLUS : 0);
}

/* Puts a cell's block back as it was, and its twin's. */
static void restore(const CsRetouch *retouch, CsBoard *board, CsPoint point)
{
    const CsPoint pair[] = { point, cs_symmetry_twin(retouch->climb->symmetry, board, point) };

    for (int i = 0; i < 2; i++) {
        if (cs_board_has_block(board, pair[i]) != cs_board_has_block(retouch->original, pair[i]))
            cs_board_toggle(board, pair[i]);
    }
}

static void undo_a_change(const CsRetouch *retouch, CsBoard *board)
{
    CsCells changes = cs_retouch_changes(retouch, board);
    CsPoint point = cs_climb_pick(retouch->climb, &changes);

    if (point.x >= 0)
        restore(retouch, board, point);
}

static bool one_in(CsClimb *climb, int odds)
{
    return cs_random_below(&climb->random, odds) == 0;
}

static void move_an_end(const CsRetouch *retouch, CsBoard *board)
{
    bool start = one_in(retouch->climb, 2);
    CsPoint point = cs_climb_pick(retouch->climb, start ? retouch->starts : retouch->goals);

    if (cs_board_get(board, point) == CS_CELL_ICE)
        cs_board_set(board, point, start ? CS_CELL_START : CS_CELL_GOAL);
}

static CsBoard step_from(const CsRetouch *retouch, const CsTrial *trial)
{
    CsClimb *climb = retouch->climb;
    CsBoard board = trial->board;

    if (retouch->starts != NULL && one_in(climb, MOVE_END_ODDS)) {
        move_an_end(retouch, &board);
        return board;
    }
    bool detours = one_in(climb, DETOUR_ODDS);

    if (!detours || one_in(climb, 2))
        board = cs_climb_mutate(climb, trial);
    while (one_in(climb, UNDO_ODDS))
        undo_a_change(retouch, &board);
    if (detours)
        cs_climb_lay_detour(climb, trial, &board);
    return board;
}

static void undo_needless_changes(const CsRetouch *retouch, CsTrial *best, int best_merit)
{
    CsCells changes = cs_retouch_changes(retouch, &best->board);

    for (int y = 0; y < best->board.height; y++) {
        for (uint64_t row = changes.rows[y]; row != 0; row &= row - 1) {
            CsTrial trial = { .board = best->board };

            restore(retouch, &trial.board, (CsPoint){ cs_lowest_bit(row), y });
            if (!cs_climb_judge(retouch->climb, &trial, best))
                continue;
            int merit = merit_of(retouch, &trial);

            if (merit > best_merit) {
                *best = trial;
                best_merit = merit;
            }
        }
    }
}

void cs_retouch_anneal(const CsRetouch *retouch, uint64_t work, CsTrial *best)
{
    CsClimb *climb = retouch->climb;
    uint64_t until = climb->work + work;
    CsTrial current = *best;
    int best_merit = merit_of(retouch, best);
    int current_merit = best_merit;

    for (; climb->work < until && cs_climb_may_go_on(climb); climb->work += STEP_WORK) {
        int slack = (int)(SLACK * (until - climb->work) / work);
        int least = current_merit - cs_random_below(&climb->random, 1 + slack);
        CsTrial trial = { .board = step_from(retouch, &current) };

        /* Many steps cost more than any rating would earn, and need no solving. */
        if (MOST_APPEAL - harm_of(retouch, &trial.board).cost < least ||
            cs_board_equal(&trial.board, &current.board) ||
            cs_board_count_changed_blocks(&trial.board, retouch->original) > retouch->max_changes ||
            !cs_climb_judge(climb, &trial, NULL))
            continue;
        int merit = merit_of(retouch, &trial);

        if (cs_trial_is_on_target(&trial) && (merit > best_merit || !cs_trial_is_on_target(best))) {
            *best = trial;
            best_merit = merit;
        }
        if (merit >= least) {
            current = trial;
            current_merit = merit;
        }
    }
    undo_needless_changes(retouch, best, best_merit);
}
