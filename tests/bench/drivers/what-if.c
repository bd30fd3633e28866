/* What If with twins, against the plain search on each different board that a click can give. Both
 * take turns on one thread and are timed in processor time, and every answer is compared. */
#include "bench/drivers/curling-baselines.h"
#include "engine/curling/analysis/analysis.h"
#include "engine/random.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    BOARDS = 40,
    FEWEST_THROWS = 9,
};

/* A symmetric board that needs nine or ten throws. */
static CsBoard find_board(CsSolver *solver, CsRandom *random, int side, CsSymmetry symmetry)
{
    for (;;) {
        int density = 15 + cs_random_below(random, 30);
        CsBoard board;

        cs_board_init(&board, side, side);
        board.start = (CsPoint){ cs_random_below(random, side), cs_random_below(random, side) };
        board.goal = (CsPoint){ cs_random_below(random, side), cs_random_below(random, side) };
        for (CsPoint point = { 0, 0 }; point.y < side; point.y++) {
            for (point.x = 0; point.x < side / 2; point.x++) {
                if (cs_random_below(random, 100) < density)
                    cs_symmetry_toggle(symmetry, &board, point);
            }
        }
        if (!cs_point_equal(board.start, board.goal) &&
            cs_solver_solve(solver, &board, CS_DEFAULT_LIMIT, (CsStop){ 0 }, (CsSolveProgress){ 0 })
                    .path.length >= FEWEST_THROWS)
            return board;
    }
}

static int place_of(CsPoint point)
{
    return (point.y + 1) * STRIDE + point.x + 1;
}

static void load_grid(Grid *grid, const CsBoard *board)
{
    memset(grid->cells, OFF_BOARD, sizeof grid->cells);
    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++)
            grid->cells[place_of(point)] = cs_board_get(board, point);
    }
    grid->start = place_of(board->start);
    grid->goal = place_of(board->goal);
    grid->cells[grid->start] = CS_CELL_ICE;
}

static void flip_pair(Grid *grid, CsPoint point, CsPoint twin)
{
    grid->cells[place_of(point)] ^= CS_CELL_BLOCK;
    grid->cells[place_of(twin)] ^= CS_CELL_BLOCK;
}

/* The left half holds one cell of each pair. Returns how many answers differ. */
static int solve_plainly(const CsBoard *board, CsSymmetry symmetry, const CsAnswerGrid *answers)
{
    static Grid grid;
    int wrong = 0;

    load_grid(&grid, board);
    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width / 2; point.x++) {
            CsPoint twin = cs_symmetry_twin(symmetry, board, point);
            int answer = answers->cells[point.y][point.x];

            if (!cs_board_can_toggle(board, point) || !cs_board_can_toggle(board, twin))
                continue;
            flip_pair(&grid, point, twin);
            wrong += plain_solve(&grid, answers->horizon) !=
                         (answer > 0 && answer <= answers->horizon ? answer : -1) ||
                     answer != answers->cells[twin.y][twin.x];
            flip_pair(&grid, point, twin);
        }
    }
    return wrong;
}

static int measure(CsSolver *solver, int side, bool looks_further)
{
    CsRandom random = { (uint64_t)side };
    clock_t ours = 0;
    clock_t plain = 0;
    int wrong = 0;

    for (int i = 0; i < BOARDS; i++) {
        CsGridQuestion question = { CS_DEFAULT_LIMIT, looks_further,
                                    .symmetry = i % 2 ? CS_SYMMETRY_TURN : CS_SYMMETRY_MIRROR };
        CsBoard board = find_board(solver, &random, side, question.symmetry);
        CsAnswerGrid answers;

        ours -= clock();
        cs_analyze_toggles(solver, &board, &question, &answers, (CsStop){ 0 },
                           (CsGridProgress){ 0 });
        ours += clock();
        plain -= clock();
        wrong += solve_plainly(&board, question.symmetry, &answers);
        plain += clock();
    }
    printf("| %d × %d, %s | %.2f ms | %.0f times as fast | %d |\n", side, side,
           looks_further ? "as in the window" : "only to the limit of 10",
           1000.0 * (double)ours / CLOCKS_PER_SEC / BOARDS, (double)plain / (double)ours, wrong);
    return wrong;
}

int main(void)
{
    CsSolver *solver = cs_solver_new(1, CS_SOLVER_DEFAULT_MEMORY);
    int wrong = 0;

    printf("| What If with twins | A board | Against the plain search | Wrong |\n"
           "| --- | --- | --- | --- |\n");
    for (int side = 20; side >= 10; side -= 10)
        wrong += measure(solver, side, true) + measure(solver, side, false);
    cs_solver_free(solver);
    return wrong > 0;
}
