/* What the solver is measured against. It shares no search or rule with the engine.
 *
 * Usage: curling-baseline plain LIMIT          each board's answer by the plain search
 *        curling-baseline toggles LIMIT        the same with each block in turn added or removed
 *        curling-baseline ida LIMIT MAX_NODES  the answer by IDA*, or ?, and the seconds it took
 * It reads judge text, with white space between all numbers. */
#include "bench/drivers/curling-baselines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The next number, or 0 at the end. */
static int read_number(void)
{
    int number = 0;
    int c = getchar_unlocked();

    while (c != EOF && c < '0')
        c = getchar_unlocked();
    for (; c >= '0'; c = getchar_unlocked())
        number = number * 10 + c - '0';
    return number;
}

static bool read_grid(Grid *grid)
{
    int width = read_number();
    int height = read_number();

    if (!cs_board_size_is_valid(width, height))
        return false;
    memset(grid->cells, OFF_BOARD, (size_t)(height + 2) * STRIDE);
    grid->height = height;
    for (int y = 1; y <= height; y++) {
        for (int at = y * STRIDE + 1; at <= y * STRIDE + width; at++) {
            int cell = read_number();

            grid->start = cell == CS_CELL_START ? at : grid->start;
            grid->goal = cell == CS_CELL_GOAL ? at : grid->goal;
            grid->cells[at] = cell == CS_CELL_START ? CS_CELL_ICE : cell;
        }
    }
    return true;
}

static void print_toggles(Grid *grid, int limit)
{
    for (int at = STRIDE; at < (grid->height + 1) * STRIDE; at++) {
        if (at == grid->start || grid->cells[at] > CS_CELL_BLOCK)
            continue;
        grid->cells[at] ^= CS_CELL_BLOCK;
        printf("%d\n", plain_solve(grid, limit));
        grid->cells[at] ^= CS_CELL_BLOCK;
    }
}

static void print_ida(Grid *grid, int limit, long max_nodes)
{
    clock_t began = clock();
    int answer = ida_solve(grid, limit, max_nodes);
    double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;

    if (answer == GAVE_UP)
        printf("? %f\n", seconds);
    else
        printf("%d %f\n", answer, seconds);
}

int main(int argc, char **argv)
{
    static Grid grid;

    if (argc < 3 || argc != (strcmp(argv[1], "ida") == 0 ? 4 : 3))
        return EXIT_FAILURE;
    int limit = (int)strtol(argv[2], NULL, 10);

    while (read_grid(&grid)) {
        if (argc == 4)
            print_ida(&grid, limit, strtol(argv[3], NULL, 10));
        else if (strcmp(argv[1], "toggles") == 0)
            print_toggles(&grid, limit);
        else
            printf("%d\n", plain_solve(&grid, limit));
    }
    return EXIT_SUCCESS;
}
