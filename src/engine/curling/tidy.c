#include "engine/curling/tidy.h"

#include "engine/curling/bits.h"

typedef struct {
    CsSolver *solver;
    CsStop stop;
    bool stopped;
    int throws; /* 0 without a solution */
    int solutions;
} Tidy;

/* The answer within the limit, or 0. */
static int solve(Tidy *tidy, const CsBoard *board, int limit)
{
    CsSolveResult result =
        cs_solver_solve(tidy->solver, board, limit, tidy->stop, (CsSolveProgress){ 0 });

    tidy->stopped |= result.status == CS_SOLVE_STOPPED;
    return result.status == CS_SOLVE_SOLVED ? result.path.length : 0;
}

static int count(Tidy *tidy, const CsBoard *board)
{
    int solutions = cs_solver_count(tidy->solver, board, tidy->throws, NULL, 0, tidy->stop);

    tidy->stopped |= solutions == CS_COUNT_STOPPED || cs_stop_requested(tidy->stop);
    return solutions;
}

static Tidy tidy_begin(CsSolver *solver, const CsBoard *board, int limit, CsStop stop)
{
    Tidy tidy = { .solver = solver, .stop = stop };

    tidy.throws = solve(&tidy, board, limit);
    if (tidy.throws > 0)
        tidy.solutions = count(&tidy, board);
    return tidy;
}

static bool is_clutter(Tidy *tidy, const CsBoard *board, CsPoint point)
{
    if (tidy->stopped || tidy->throws == 0 || !cs_board_has_block(board, point))
        return false;
    CsBoard without = *board;

    cs_board_toggle(&without, point);
    if (tidy->throws > 1 && solve(tidy, &without, tidy->throws - 1) > 0)
        return false;
    return !tidy->stopped && count(tidy, &without) == tidy->solutions;
}

bool cs_clutter_find(CsSolver *solver, const CsBoard *board, int limit, CsClutter *clutter,
                     CsStop stop)
{
    Tidy tidy = tidy_begin(solver, board, limit, stop);

    *clutter = (CsClutter){ 0 };
    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            if (is_clutter(&tidy, board, point)) {
                clutter->rows[point.y] |= cs_bit(point.x);
                clutter->count++;
            }
        }
    }
    return !tidy.stopped;
}

static int sweep(Tidy *tidy, CsBoard *board)
{
    int removed = 0;

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            if (is_clutter(tidy, board, point)) {
                cs_board_toggle(board, point);
                removed++;
            }
        }
    }
    return removed;
}

int cs_clutter_remove(CsSolver *solver, CsBoard *board, int limit, CsStop stop)
{
    Tidy tidy = tidy_begin(solver, board, limit, stop);
    CsBoard tidied = *board;
    int total = 0;

    /* One block's going can make clutter of another that was passed over. */
    for (int removed = 1; removed > 0; total += removed)
        removed = sweep(&tidy, &tidied);
    if (tidy.stopped)
        return CS_COUNT_STOPPED;
    *board = tidied;
    return total;
}
