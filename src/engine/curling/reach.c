#include "engine/curling/reach.h"

typedef struct {
    const CsBoard *board;
    CsCells open;  /* ice, and blocks that can be hit */
    CsCells stops; /* where the stone can rest */
    CsCells swept; /* where it can slide */
    bool grew;
} Reach;

static void add(Reach *reach, uint64_t *row, uint64_t cells)
{
    reach->grew |= (cells & ~*row) != 0;
    *row |= cells;
}

static void throw_along_rows(Reach *reach)
{
    for (int y = 0; y < reach->board->height; y++) {
        uint64_t open = reach->open.rows[y];
        uint64_t blocks = reach->board->blocks[y];
        uint64_t right = cs_spread_right(reach->stops.rows[y] << 1 & open, open);
        uint64_t left = cs_spread_left(reach->stops.rows[y] >> 1 & open, open);

        reach->swept.rows[y] |= left | right;
        add(reach, &reach->stops.rows[y], (right & blocks >> 1) | (left & blocks << 1));
        add(reach, &reach->open.rows[y], (right << 1 | left >> 1) & blocks);
    }
}

static void throw_along_columns(Reach *reach, int first_row, int step)
{
    uint64_t sliding = 0;

    for (int y = first_row + step; y >= 0 && y < reach->board->height; y += step) {
        uint64_t hits = sliding & reach->board->blocks[y];

        sliding = (sliding | reach->stops.rows[y - step]) & reach->open.rows[y];
        reach->swept.rows[y] |= sliding;
        add(reach, &reach->stops.rows[y - step], hits);
        add(reach, &reach->open.rows[y], hits);
    }
}

bool cs_goal_may_be_reached(const CsBoard *board)
{
    Reach reach = { .board = board, .grew = true };

    for (int y = 0; y < board->height; y++)
        reach.open.rows[y] = ~board->blocks[y] & cs_low_bits(board->width);
    cs_cells_add(&reach.stops, board->start);
    while (reach.grew && !cs_cells_has(&reach.swept, board->goal)) {
        reach.grew = false;
        throw_along_rows(&reach);
        throw_along_columns(&reach, 0, 1);
        throw_along_columns(&reach, board->height - 1, -1);
    }
    return cs_cells_has(&reach.swept, board->goal);
}
