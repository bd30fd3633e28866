#include "engine/curling/solving/reach.h"

typedef struct {
    const CsBoard *board;
    CsCells *entered;
    CsCells open;  /* ice, and blocks that can be hit */
    CsCells stops; /* where the stone can rest */
    bool grew;
} Flood;

static void add(Flood *flood, uint64_t *row, uint64_t cells)
{
    flood->grew |= (cells & ~*row) != 0;
    *row |= cells;
}

static void throw_along_rows(Flood *flood)
{
    for (int y = 0; y < flood->board->height; y++) {
        uint64_t open = flood->open.rows[y];
        uint64_t blocks = flood->board->blocks[y];
        uint64_t right = cs_spread_right(flood->stops.rows[y] << 1 & open, open);
        uint64_t left = cs_spread_left(flood->stops.rows[y] >> 1 & open, open);

        flood->entered[CS_RIGHT].rows[y] = right;
        flood->entered[CS_LEFT].rows[y] = left;
        add(flood, &flood->stops.rows[y], (right & blocks >> 1) | (left & blocks << 1));
        add(flood, &flood->open.rows[y], (right << 1 | left >> 1) & blocks);
    }
}

static void throw_along_columns(Flood *flood, CsDirection direction)
{
    int height = flood->board->height;
    int step = direction == CS_DOWN ? 1 : -1;
    uint64_t sliding = 0;

    for (int y = direction == CS_DOWN ? 1 : height - 2; y >= 0 && y < height; y += step) {
        uint64_t hits = sliding & flood->board->blocks[y];

        add(flood, &flood->stops.rows[y - step], hits);
        add(flood, &flood->open.rows[y], hits);
        sliding = (sliding | flood->stops.rows[y - step]) & flood->open.rows[y];
        flood->entered[direction].rows[y] = sliding;
    }
}

void cs_reach_compute(CsReach *reach, const CsBoard *board)
{
    Flood flood = { .board = board, .entered = reach->entered, .grew = true };

    *reach = (CsReach){ 0 };
    for (int y = 0; y < board->height; y++)
        flood.open.rows[y] = ~board->blocks[y] & cs_low_bits(board->width);
    cs_cells_add(&flood.stops, board->start);
    while (flood.grew) {
        flood.grew = false;
        throw_along_rows(&flood);
        throw_along_columns(&flood, CS_DOWN);
        throw_along_columns(&flood, CS_UP);
    }
}
