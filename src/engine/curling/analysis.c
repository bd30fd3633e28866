/* A survey answers most cells at once where it can. Each cell that is left is solved as a board of
 * its own, the easy ones first, so that one hard cell doesn't hold up the rest. */
#include "engine/curling/analysis.h"

#include "engine/curling/solver-private.h"
#include "engine/curling/survey.h"
#include "engine/curling/trail.h"

#define UNLIMITED 0

/* The nodes that a cell gets in each round: about a millisecond, a thirtieth of a second, all. */
static const uint64_t round_nodes[] = { 1 << 14, 1 << 19, UNLIMITED };

typedef struct Analysis Analysis;

struct Analysis {
    CsSolver *solver;
    const CsBoard *board;
    int limit;
    CsAnswerGrid *grid;
    CsStop stop;
    CsGridProgress progress;
    /* Changes a copy of the board for a cell. Returns the length of a solution that it is known to
     * have, or CS_ANSWER_NONE. */
    int (*vary)(const Analysis *analysis, CsBoard *board, CsPoint point);
    int answer;    /* of the unchanged board */
    CsCells trail; /* of its solution */
};

static void report(const Analysis *analysis)
{
    if (analysis->progress.report != NULL)
        analysis->progress.report(analysis->grid, analysis->progress.data);
}

static int solve_cell(const Analysis *analysis, CsPoint point, uint64_t max_nodes)
{
    CsBoard board = *analysis->board;
    int known = analysis->vary(analysis, &board, point);
    int limit = known == CS_ANSWER_NONE ? analysis->limit : known - 1;
    CsSolveResult result = { .status = CS_SOLVE_UNSOLVABLE };

    if (limit > 0 && max_nodes == UNLIMITED)
        result = cs_solver_solve(analysis->solver, &board, limit, analysis->stop,
                                 (CsSolveProgress){ 0 });
    else if (limit > 0)
        result = cs_solver_try_solve(analysis->solver, &board, limit, max_nodes, analysis->stop);

    if (result.status == CS_SOLVE_STOPPED)
        return CS_ANSWER_PENDING;
    return result.status == CS_SOLVE_SOLVED ? result.path.length : known;
}

static bool solve_round(const Analysis *analysis, uint64_t max_nodes)
{
    for (int y = 0; y < analysis->board->height; y++) {
        for (int x = 0; x < analysis->board->width; x++) {
            int16_t *cell = &analysis->grid->cells[y][x];

            if (*cell != CS_ANSWER_PENDING)
                continue;
            if (cs_stop_requested(analysis->stop))
                return false;
            *cell = (int16_t)solve_cell(analysis, (CsPoint){ x, y }, max_nodes);
            if (*cell != CS_ANSWER_PENDING)
                report(analysis);
            else if (max_nodes == UNLIMITED)
                return false;
        }
    }
    return true;
}

static bool solve_pending(const Analysis *analysis)
{
    report(analysis);
    for (size_t i = 0; i < sizeof round_nodes / sizeof *round_nodes; i++) {
        if (!solve_round(analysis, round_nodes[i]))
            return false;
    }
    return true;
}

static int toggle_cell(const Analysis *analysis, CsBoard *board, CsPoint point)
{
    cs_board_toggle(board, point);
    return cs_cells_has(&analysis->trail, point) ? CS_ANSWER_NONE : analysis->answer;
}

/* Off its trail the board's own solution still works, so only a shorter one can change the answer,
 * and that one has to meet the toggled cell: which is what the survey looks for. */
static int surveyed_toggle(const Analysis *analysis, CsPoint point)
{
    int shorter = analysis->grid->cells[point.y][point.x];

    if (shorter != CS_ANSWER_NONE)
        return shorter;
    return cs_cells_has(&analysis->trail, point) ? CS_ANSWER_PENDING : analysis->answer;
}

bool cs_analyze_toggles(CsSolver *solver, const CsBoard *board, int limit, CsAnswerGrid *grid,
                        CsStop stop, CsGridProgress progress)
{
    CsSolveResult result = cs_solver_solve(solver, board, limit, stop, (CsSolveProgress){ 0 });
    bool solved = result.status == CS_SOLVE_SOLVED;
    Analysis analysis = {
        .solver = solver,
        .board = board,
        .limit = limit,
        .grid = grid,
        .stop = stop,
        .progress = progress,
        .vary = toggle_cell,
        .answer = solved ? result.path.length : CS_ANSWER_NONE,
        .trail = cs_path_trail(&result.path, board),
    };
    bool stopped = result.status == CS_SOLVE_STOPPED;
    bool surveyed = !stopped && cs_survey_toggles(solver, board,
                                                  solved ? analysis.answer - 1 : limit, grid, stop);

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            int answer = CS_ANSWER_NOT_APPLICABLE;

            if (cs_board_can_toggle(board, point))
                answer = surveyed ? surveyed_toggle(&analysis, point) : CS_ANSWER_PENDING;
            grid->cells[point.y][point.x] = (int16_t)answer;
        }
    }
    return !stopped && solve_pending(&analysis);
}

static int move_goal(const Analysis *analysis, CsBoard *board, CsPoint point)
{
    board->goal = point;
    return CS_ANSWER_NONE;
}

bool cs_analyze_goals(CsSolver *solver, const CsBoard *board, int limit, CsAnswerGrid *grid,
                      CsStop stop, CsGridProgress progress)
{
    Analysis analysis = {
        .solver = solver,
        .board = board,
        .limit = limit,
        .grid = grid,
        .stop = stop,
        .progress = progress,
        .vary = move_goal,
    };
    bool surveyed = cs_survey_goals(board, limit, grid, stop);

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            if (cs_point_equal(point, board->start) || cs_board_has_block(board, point))
                grid->cells[point.y][point.x] = CS_ANSWER_NOT_APPLICABLE;
            else if (!surveyed)
                grid->cells[point.y][point.x] = CS_ANSWER_PENDING;
        }
    }
    return solve_pending(&analysis);
}
