#include "engine/curling/making/climb.h"

#include "engine/curling/analysis/trail.h"

enum {
    MAX_WORK_UNITS = 300,
    /* Setting up a solve costs about a node for this many cells, for each throw of the limit... */
    CELLS_PER_NODE = 128,
    /* ...and this much more, however small the board. */
    SETUP_WORK = 64,
    MAX_LISTED = 16,
    /* How far past the target a board's answer may be, for it to be worth climbing down from. */
    MAX_OVERSHOOT = 2,
    DETOUR_THROWS = 4,
    PROGRESS_STEPS = 200,

    /* What appeals to a player, beside the rating's points. */
    APPEAL_PER_KIND = 150,
    APPEAL_OF_CLEARING = 250,
    APPEAL_PER_REPEAT = -60,
    APPEAL_PER_DIG = -900,
    APPEAL_PER_DOUBLING = -500,
};

static CsImpression impression_of(const CsTrial *trial, const CsIdeas *ideas)
{
    const CsPath *path = &trial->line.path;
    CsImpression impression = { .points = ideas->points, .appeal = ideas->points };

    for (int kind = 0; kind < CS_IDEA_KIND_COUNT; kind++)
        impression.appeal += cs_ideas_count(ideas, kind) > 0 ? APPEAL_PER_KIND : 0;
    impression.clears = cs_ideas_count(ideas, CS_IDEA_CLEARING) > 0;
    if (impression.clears)
        impression.appeal += APPEAL_OF_CLEARING;
    for (int i = 1, run = 1; i < path->length; i++) {
        run = path->directions[i] == path->directions[i - 1] ? run + 1 : 1;
        if (run > 1)
            impression.appeal += run == 2 ? APPEAL_PER_REPEAT : APPEAL_PER_DIG;
        impression.digs |= run > 2;
    }
    impression.appeal += APPEAL_PER_DOUBLING * cs_highest_bit(2 * trial->solutions - 1);
    return impression;
}

CsImpression cs_trial_glance(const CsTrial *trial)
{
    CsIdeas ideas;

    cs_ideas_find(&trial->board, &trial->line, &ideas);
    return impression_of(trial, &ideas);
}

CsImpression cs_trial_impression(const CsTrial *trial)
{
    CsStudy study;

    cs_study_line(&trial->board, &trial->line, &study);
    CsImpression impression = impression_of(trial, &study.ideas);

    impression.difficulty = study.difficulty;
    impression.work = study.maze.positions;
    return impression;
}

static int count_cells(const CsCells *cells)
{
    int count = 0;

    for (int y = 0; y < CS_BOARD_MAX_SIDE; y++)
        count += cells->rows[y] != 0 ? __builtin_popcountll(cells->rows[y]) : 0;
    return count;
}

uint64_t cs_climb_patience(const CsCells *free)
{
    return (uint64_t)cs_min(count_cells(free), MAX_WORK_UNITS) * CS_WORK_UNIT;
}

void cs_climb_report(CsClimb *climb, double fraction)
{
    if (climb->progress.report == NULL || fraction < climb->reported + 1.0 / PROGRESS_STEPS)
        return;
    climb->reported = fraction < 1 ? fraction : 1; /* the last step may overspend */
    climb->progress.report(climb->reported, climb->progress.data);
}

bool cs_climb_may_go_on(CsClimb *climb)
{
    climb->stopped = climb->stopped || cs_stop_requested(climb->stop);
    return !climb->stopped && climb->work < climb->max_work;
}

CsGenerateStatus cs_climb_failure(CsClimb *climb)
{
    return climb->stopped || cs_stop_requested(climb->stop) ? CS_GENERATE_STOPPED
                                                            : CS_GENERATE_GAVE_UP;
}

CsPoint cs_climb_pick(CsClimb *climb, const CsCells *cells)
{
    int count = count_cells(cells);

    if (count == 0)
        return CS_NOWHERE;
    int index = cs_random_below(&climb->random, count);
    int y = 0;

    for (; index >= __builtin_popcountll(cells->rows[y]); y++)
        index -= __builtin_popcountll(cells->rows[y]);
    uint64_t row = cells->rows[y];

    for (; index > 0; index--)
        row &= row - 1;
    return (CsPoint){ cs_lowest_bit(row), y };
}

static void charge_setup(CsClimb *climb, const CsBoard *board, int limit)
{
    climb->work += SETUP_WORK + board->width * board->height * limit / CELLS_PER_NODE;
}

/* The board's answer, or 0 if it is too hard or more than `most_off` from the target. */
static int judge_throws(CsClimb *climb, CsTrial *trial, int most_off)
{
    const CsTarget *target = &climb->target;
    int limit = cs_min(target->max_throws + cs_min(most_off, MAX_OVERSHOOT), CS_MAX_THROWS);
    CsSolveResult result =
        cs_solver_try_solve(climb->solver, &trial->board, limit, climb->trial_nodes, climb->stop);
    int throws = result.path.length;

    charge_setup(climb, &trial->board, limit);
    climb->work += result.nodes;
    trial->throws_off = cs_max(0, cs_max(target->min_throws - throws, throws - target->max_throws));
    return result.status == CS_SOLVE_SOLVED && trial->throws_off <= most_off ? throws : 0;
}

bool cs_climb_judge(CsClimb *climb, CsTrial *trial, const CsTrial *rival)
{
    int throws = judge_throws(climb, trial, rival != NULL ? rival->throws_off : CS_MAX_THROWS);

    if (throws == 0)
        return false;

    /* Fewer solutions are a step towards a longer answer too: there are fewer left to spoil. */
    bool wants_fewer = trial->throws_off > 0 || climb->target.unique;
    bool tied = rival != NULL && trial->throws_off == rival->throws_off;
    int most_surplus = tied ? rival->surplus : CS_MAX_COUNTED;
    int wanted = wants_fewer ? cs_min(most_surplus + 2, CS_MAX_COUNTED) : MAX_LISTED;
    CsPath paths[MAX_LISTED];

    charge_setup(climb, &trial->board, throws);
    trial->solutions =
        cs_solver_try_list(climb->solver, &trial->board, throws, wanted, paths, MAX_LISTED,
                           climb->trial_nodes, &climb->work, climb->stop);
    if (trial->solutions == CS_COUNT_STOPPED)
        return false;
    int listed = cs_min(trial->solutions, MAX_LISTED);

    trial->line = cs_line_of_paths(paths, listed);
    trial->other = paths[listed - 1];
    trial->surplus = wants_fewer ? trial->solutions - 1 : 0;
    return trial->surplus <= most_surplus;
}

bool cs_climb_judge_variant(CsClimb *climb, CsTrial *trial, const CsTrial *rival)
{
    int throws = rival->line.path.length;
    CsPath paths[MAX_LISTED];

    if (rival->solutions >= MAX_LISTED)
        return cs_climb_judge(climb, trial, rival);
    charge_setup(climb, &trial->board, throws);
    trial->solutions =
        cs_solver_try_list(climb->solver, &trial->board, throws, rival->solutions + 1, paths,
                           MAX_LISTED, climb->trial_nodes, &climb->work, climb->stop);
    if (trial->solutions < 1 || trial->solutions > rival->solutions)
        return false;
    for (int i = 0; i < trial->solutions; i++) {
        if (paths[i].length < throws)
            return false;
    }
    trial->line = cs_line_of_paths(paths, trial->solutions);
    trial->other = paths[trial->solutions - 1];
    trial->throws_off = trial->surplus = 0;
    return true;
}

/* Toggles a free cell that is among `cells` but not among `spared`, if there is one. */
static void toggle_one_of(CsClimb *climb, CsBoard *board, CsCells cells, const CsCells *spared)
{
    for (int y = 0; y < board->height; y++)
        cells.rows[y] &= climb->free.rows[y] & ~spared->rows[y];
    CsPoint point = cs_climb_pick(climb, &cells);

    if (point.x >= 0)
        cs_symmetry_toggle(climb->symmetry, board, point);
}

/* A change on the trail spoils the present solution, so that a longer one may take over. A change
 * elsewhere spoils its rivals or opens new ways, which the first kind then needs. */
CsBoard cs_climb_mutate(CsClimb *climb, const CsTrial *trial)
{
    enum {
        ON_TRAIL,
        ANYWHERE,
        BOTH,
        ON_OTHER_TRAIL,
    };
    static const CsCells none = { 0 };
    int kind =
        cs_random_below(&climb->random, trial->solutions > 1 ? ON_OTHER_TRAIL + 2 : BOTH + 1);
    CsBoard board = trial->board;
    CsCells trail = kind != ANYWHERE ? cs_path_trail(&trial->line.path, &board) : none;

    if (kind >= ON_OTHER_TRAIL)
        toggle_one_of(climb, &board, cs_path_trail(&trial->other, &board), &trail);
    if (kind == ON_TRAIL || kind == BOTH)
        toggle_one_of(climb, &board, trail, &none);
    if (kind == ANYWHERE || kind == BOTH)
        toggle_one_of(climb, &board, climb->free, &none);
    return board;
}

/* A way round takes several blocks at once, each where the last throw leads, which random toggles
 * rarely hit on. */
void cs_climb_lay_detour(CsClimb *climb, const CsTrial *trial, CsBoard *board)
{
    const CsPath *path = &trial->line.path;
    int kept = cs_random_below(&climb->random, path->length);
    CsBoard game = *board;

    for (int i = 0; i < kept; i++)
        cs_board_throw(&game, path->directions[i]);
    for (int throws = 1 + cs_random_below(&climb->random, DETOUR_THROWS); throws > 0; throws--) {
        CsThrow aim = cs_board_aim(&game, cs_random_below(&climb->random, CS_DIRECTION_COUNT));
        int distance = cs_point_distance(aim.from, aim.to);
        CsPoint point = aim.from;

        if (distance < 2)
            continue;
        for (int steps = 2 + cs_random_below(&climb->random, distance - 1); steps > 0; steps--)
            point = cs_point_step(point, aim.direction);
        if (cs_board_contains(board, point) && cs_cells_has(&climb->free, point) &&
            !cs_board_has_block(board, point) && cs_symmetry_toggle(climb->symmetry, board, point))
            cs_board_set(&game, point, CS_CELL_BLOCK);
        cs_board_throw(&game, aim.direction);
    }
}
