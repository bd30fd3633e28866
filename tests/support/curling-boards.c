#include "support/curling-boards.h"

#include "engine/curling/analysis/difficulty.h"

#include <string.h>

CsBoard cs_test_board(const char *rows)
{
    static const char symbols[] = ".#SG";
    g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
    CsBoard board;

    cs_board_init(&board, (int)strlen(lines[0]), (int)g_strv_length(lines));
    for (int y = 0; y < board.height; y++) {
        g_assert_cmpint(strlen(lines[y]), ==, board.width);
        for (int x = 0; x < board.width; x++)
            cs_board_set(&board, (CsPoint){ x, y }, strchr(symbols, lines[y][x]) - symbols);
    }
    return board;
}

CsBoard cs_test_scatter(CsRandom *random, int width, int height, int density)
{
    int cells = width * height;
    int start = cs_random_below(random, cells);
    int goal = (start + 1 + cs_random_below(random, cells - 1)) % cells;
    CsBoard board;

    cs_board_init(&board, width, height);
    for (int i = 0; i < cells; i++) {
        if (cs_random_below(random, 100) < density)
            cs_board_set(&board, (CsPoint){ i % width, i / width }, CS_CELL_BLOCK);
    }
    cs_board_set(&board, (CsPoint){ start % width, start / width }, CS_CELL_START);
    cs_board_set(&board, (CsPoint){ goal % width, goal / width }, CS_CELL_GOAL);
    return board;
}

CsBoard cs_test_random_board(CsRandom *random, int max_side)
{
    int width = 1 + cs_random_below(random, max_side);
    int height = 1 + cs_random_below(random, max_side);

    return cs_test_scatter(random, width, width * height == 1 ? 2 : height,
                           10 + cs_random_below(random, 70));
}

static CsPoint random_point(CsRandom *random, const CsBoard *board)
{
    int cell = cs_random_below(random, board->width * board->height);

    return (CsPoint){ cell % board->width, cell / board->width };
}

static void draw_outline(CsBoard *board, CsPoint a, CsPoint b, CsRandom *random)
{
    for (int y = MIN(a.y, b.y); y <= MAX(a.y, b.y); y++) {
        for (int x = MIN(a.x, b.x); x <= MAX(a.x, b.x); x++) {
            if ((x == a.x || x == b.x || y == a.y || y == b.y) && cs_random_below(random, 20) > 0)
                cs_board_set(board, (CsPoint){ x, y }, CS_CELL_BLOCK);
        }
    }
}

CsBoard cs_test_walled_board(CsRandom *random, int max_side)
{
    int width = max_side - cs_random_below(random, max_side / 2);
    CsBoard board;

    cs_board_init(&board, width, max_side - cs_random_below(random, max_side / 2));
    if (cs_random_below(random, 4) > 0)
        draw_outline(&board, (CsPoint){ 0, 0 }, (CsPoint){ width - 1, board.height - 1 }, random);
    for (int count = 1 + cs_random_below(random, 3); count > 0; count--) {
        CsPoint corner = random_point(random, &board);

        draw_outline(&board, corner, random_point(random, &board), random);
    }
    while (!cs_board_is_complete(&board)) {
        cs_board_set(&board, random_point(random, &board), CS_CELL_START);
        cs_board_set(&board, random_point(random, &board), CS_CELL_GOAL);
    }
    return board;
}

CsSolver *cs_test_solver(void)
{
    return cs_solver_new(1, CS_SOLVER_DEFAULT_MEMORY);
}

CsSolveResult cs_test_solve(CsSolver *solver, const CsBoard *board, int limit)
{
    return cs_solver_solve(solver, board, limit, CS_NEVER_STOP, (CsSolveProgress){ 0 });
}

static bool count_down(void *polls)
{
    return atomic_fetch_sub((atomic_int *)polls, 1) <= 0;
}

CsStop cs_test_stop_after(atomic_int *polls)
{
    return (CsStop){ count_down, polls };
}

void cs_assert_same_path(const CsPath *a, const CsPath *b)
{
    g_assert_cmpmem(a->directions, a->length, b->directions, b->length);
}

int cs_test_rate(CsSolver *solver, const CsBoard *board, int throws)
{
    CsStudy study;

    g_assert_true(cs_study_board(solver, board, throws, &study, CS_NEVER_STOP));
    return study.difficulty;
}
