#include "engine/curling/climb.h"

#include "engine/curling/solver-private.h"
#include "engine/curling/trail.h"

enum {
    /* The work after which a climb gives up, in nodes or their like: several seconds at most. */
    MAX_WORK = 300000000,
    MAX_WORK_PER_CELL = 1000000,
    /* Setting up a solve costs about a node for this many cells, for each throw of the limit... */
    CELLS_PER_NODE = 32,
    /* ...and this much more, however small the board. */
    SETUP_WORK = 64,
    /* Beyond this many solutions, boards count as equally far from having one. */
    MAX_COUNTED = 4096,
    /* How far past the target a board's answer may be, for it to be worth climbing down from. */
    MAX_OVERSHOOT = 2,
    PROGRESS_STEPS = 200,
};

void cs_climb_report(CsClimb *climb, double fraction)
{
    if (climb->progress.report == NULL || fraction < climb->reported + 1.0 / PROGRESS_STEPS)
        return;
    climb->reported = fraction;
    climb->progress.report(fraction, climb->progress.data);
}

bool cs_climb_may_go_on(CsClimb *climb)
{
    uint64_t by_area = (uint64_t)climb->area.width * climb->area.height * MAX_WORK_PER_CELL;
    uint64_t max_work = by_area < MAX_WORK ? by_area : MAX_WORK;

    climb->stopped = climb->stopped || cs_stop_requested(climb->stop);
    if (climb->stopped || climb->work >= max_work)
        return false;
    cs_climb_report(climb, (double)climb->work / (double)max_work);
    return true;
}

CsGenerateStatus cs_climb_failure(const CsClimb *climb)
{
    return climb->stopped ? CS_GENERATE_STOPPED : CS_GENERATE_GAVE_UP;
}

CsPoint cs_climb_random_point(CsClimb *climb)
{
    /* Two statements, since C leaves the order of an initialiser's calls open. */
    int x = climb->area.x + cs_random_below(&climb->random, climb->area.width);
    int y = climb->area.y + cs_random_below(&climb->random, climb->area.height);

    return (CsPoint){ x, y };
}

static void charge_setup(CsClimb *climb, const CsBoard *board, int limit)
{
    climb->work += SETUP_WORK + board->width * board->height * limit / CELLS_PER_NODE;
}

static bool judge_throws(CsClimb *climb, CsTrial *trial, int most_off)
{
    const CsTarget *target = &climb->target;
    int limit = cs_min(target->max_throws + cs_min(most_off, MAX_OVERSHOOT), CS_MAX_THROWS);
    CsSolveResult result =
        cs_solver_try_solve(climb->solver, &trial->board, limit, climb->trial_nodes, climb->stop);
    int throws = result.path.length;

    charge_setup(climb, &trial->board, limit);
    climb->work += result.nodes;
    trial->path = result.path;
    trial->throws_off = cs_max(0, cs_max(target->min_throws - throws, throws - target->max_throws));
    return result.status == CS_SOLVE_SOLVED && trial->throws_off <= most_off;
}

bool cs_climb_judge(CsClimb *climb, CsTrial *trial, const CsTrial *rival)
{
    if (!judge_throws(climb, trial, rival != NULL ? rival->throws_off : CS_MAX_THROWS))
        return false;
    trial->solutions = 1;
    if (trial->throws_off == 0 && !climb->target.unique)
        return true;

    /* Fewer solutions are a step towards a longer answer too: there are fewer left to spoil. */
    bool tied = rival != NULL && trial->throws_off == rival->throws_off;
    int most = tied ? rival->solutions : MAX_COUNTED;

    charge_setup(climb, &trial->board, trial->path.length);
    trial->solutions = cs_solver_try_count(climb->solver, &trial->board, trial->path.length,
                                           cs_min(most + 1, MAX_COUNTED), climb->trial_nodes,
                                           &climb->work, climb->stop);
    return trial->solutions != CS_COUNT_STOPPED && trial->solutions <= most;
}

/* A cell of the area that the trial's solution depends on, or any cell of it if there is none. */
static CsPoint random_point_on_trail(CsClimb *climb, const CsTrial *trial)
{
    CsCells trail = cs_path_trail(&trial->path, &trial->board);
    CsRect area = climb->area;
    CsPoint chosen = cs_climb_random_point(climb);
    int seen = 0;

    for (int y = area.y; y < area.y + area.height; y++) {
        uint64_t cells = trail.rows[y] & cs_low_bits(area.width) << area.x;

        for (; cells != 0; cells &= cells - 1) {
            if (cs_random_below(&climb->random, ++seen) == 0)
                chosen = (CsPoint){ cs_lowest_bit(cells), y };
        }
    }
    return chosen;
}

static void toggle_if_allowed(CsBoard *board, CsPoint point)
{
    if (cs_board_can_toggle(board, point))
        cs_board_toggle(board, point);
}

/* A change on the trail spoils the present solution, so that a longer one may take over. A change
 * elsewhere spoils its rivals or opens new ways, which the first kind then needs. */
CsBoard cs_climb_mutate(CsClimb *climb, const CsTrial *trial)
{
    enum {
        ON_TRAIL,
        ANYWHERE,
        BOTH,
        KIND_COUNT,
    };
    int kind = cs_random_below(&climb->random, KIND_COUNT);
    CsBoard board = trial->board;

    if (kind != ANYWHERE)
        toggle_if_allowed(&board, random_point_on_trail(climb, trial));
    if (kind != ON_TRAIL)
        toggle_if_allowed(&board, cs_climb_random_point(climb));
    return board;
}
