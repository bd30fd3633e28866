#include "engine/curling/bounds.h"

#include <string.h>

enum {
    /* The most throws that the easier game loses before it goes through a gap. */
    MAX_DELAY = 2,
    /* An empty row above and below the board spares the loops a test at the edges. */
    PADDED_ROWS = CS_BOARD_MAX_SIDE + 2,
};

typedef uint64_t Rows[PADDED_ROWS];

/* Everything in the easier game that wins within some number of throws. It grows a throw at a time,
 * a whole row in each operation. Row y of the board is at index y + 1. */
typedef struct {
    int height;
    const CsReach *reach;
    Rows blocks;
    Rows ice;
    Rows goal;
    Rows standing;                               /* the stone rests here */
    Rows sliding[CS_DIRECTION_COUNT];            /* it is here, in the middle of a throw */
    Rows hitting[CS_DIRECTION_COUNT];            /* it has just hit this block */
    Rows delayed[CS_DIRECTION_COUNT][MAX_DELAY]; /* hits that will win in 1 and 2 more throws */
    Rows gaps;                                   /* blocks through which it slides in any way */
} Wave;

static void wave_init(Wave *wave, const CsBoard *board, const CsReach *reach)
{
    memset(wave, 0, sizeof *wave);
    wave->height = board->height;
    wave->reach = reach;
    wave->goal[board->goal.y + 1] = cs_bit(board->goal.x);
    for (int y = 0; y < board->height; y++) {
        wave->blocks[y + 1] = board->blocks[y];
        wave->ice[y + 1] = ~board->blocks[y] & cs_low_bits(board->width);
    }
}

/* A sliding stone wins if it is on the goal, or the next cell is a winning hit or winning ice. */
static void extend_slides(Wave *wave)
{
    uint64_t from_above = 0;
    uint64_t from_below = 0;

    for (int y = 1; y <= wave->height; y++) {
        wave->sliding[CS_UP][y] = wave->goal[y] | wave->hitting[CS_UP][y - 1] | from_above;
        from_above = wave->sliding[CS_UP][y] & wave->ice[y];
    }
    for (int y = wave->height; y >= 1; y--) {
        wave->sliding[CS_DOWN][y] = wave->goal[y] | wave->hitting[CS_DOWN][y + 1] | from_below;
        from_below = wave->sliding[CS_DOWN][y] & wave->ice[y];
    }
    for (int y = 1; y <= wave->height; y++) {
        wave->sliding[CS_LEFT][y] =
            cs_spread_right(wave->goal[y] | wave->hitting[CS_LEFT][y] << 1, wave->ice[y] << 1);
        wave->sliding[CS_RIGHT][y] =
            cs_spread_left(wave->goal[y] | wave->hitting[CS_RIGHT][y] >> 1, wave->ice[y] >> 1);
    }
}

static void keep_slides_within_reach(Wave *wave)
{
    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        for (int y = 1; y <= wave->height; y++)
            wave->sliding[direction][y] &= wave->reach->entered[direction].rows[y - 1];
    }
}

/* A resting stone wins if it can be thrown on to ice where a sliding one does. */
static void extend_standing(Wave *wave)
{
    for (int y = 1; y <= wave->height; y++) {
        uint64_t cells = (wave->sliding[CS_UP][y - 1] & wave->ice[y - 1]) |
                         (wave->sliding[CS_DOWN][y + 1] & wave->ice[y + 1]) |
                         (wave->sliding[CS_LEFT][y] & wave->ice[y]) << 1 |
                         (wave->sliding[CS_RIGHT][y] & wave->ice[y]) >> 1;

        wave->standing[y] = cells & (wave->ice[y] | wave->blocks[y]);
    }
}

/* The cells of row y that are one step in the direction from a winning place to rest. */
static inline uint64_t ahead_of_standing(const Wave *wave, int y, CsDirection direction)
{
    switch (direction) {
    case CS_UP:
        return wave->standing[y + 1];
    case CS_DOWN:
        return wave->standing[y - 1];
    case CS_LEFT:
        return wave->standing[y] >> 1;
    default:
        return wave->standing[y] << 1;
    }
}

/* A hit wins if the stone wins from where it stops, or through the block after its delay. Returns
 * the blocks of row y for which that is new. */
static inline uint64_t extend_hits(Wave *wave, int y, CsDirection direction)
{
    int opposite = (int)direction ^ 1;
    int across = (int)direction ^ 2;
    Rows *delayed = wave->delayed[direction];
    uint64_t before = wave->hitting[direction][y];

    wave->hitting[direction][y] = wave->blocks[y] & (ahead_of_standing(wave, y, direction) |
                                                     wave->sliding[direction][y] | delayed[0][y]);
    delayed[0][y] = delayed[1][y] | wave->sliding[opposite][y];
    delayed[1][y] = wave->sliding[across][y] | wave->sliding[across ^ 1][y];
    return wave->hitting[direction][y] & ~before;
}

/* Adds a throw to the wave, and writes down what it reaches. Returns whether there was anything. */
static bool advance(Wave *wave, CsBounds *bounds, int throws)
{
    uint64_t any = 0;

    extend_slides(wave);
    if (wave->reach != NULL)
        keep_slides_within_reach(wave);
    extend_standing(wave);
    for (int y = 1; y <= wave->height; y++) {
        int first_cell = cs_cell_at((CsPoint){ 0, y - 1 });
        uint64_t gaps = 0;

        for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
            uint64_t hits = extend_hits(wave, y, direction);

            any |= hits;
            for (; hits != 0; hits &= hits - 1)
                bounds->after_hit[first_cell + cs_lowest_bit(hits)][direction] = throws;
            gaps |= wave->sliding[direction][y];
        }
        gaps &= wave->blocks[y] & ~wave->gaps[y];
        wave->gaps[y] |= gaps;
        for (; gaps != 0; gaps &= gaps - 1)
            bounds->through_gap[first_cell + cs_lowest_bit(gaps)] = throws;
    }
    return any != 0;
}

static void clear_bounds(CsBounds *bounds, const CsBoard *board)
{
    for (int y = 0; y < board->height; y++) {
        int first_cell = cs_cell_at((CsPoint){ 0, y });

        for (int cell = first_cell; cell < first_cell + board->width; cell++) {
            bounds->through_gap[cell] = CS_BEYOND;
            for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++)
                bounds->after_hit[cell][direction] = CS_BEYOND;
        }
    }
    memset(bounds->after_hit[cs_cell_at(board->goal)], 0, sizeof bounds->after_hit[0]);
    bounds->from_start = CS_BEYOND;
}

void cs_bounds_compute(CsBounds *bounds, const CsBoard *board, int limit, const CsReach *reach)
{
    Wave wave;
    int idle = 0;

    wave_init(&wave, board, reach);
    clear_bounds(bounds, board);
    for (int throws = 1; throws <= limit && idle <= MAX_DELAY; throws++) {
        idle = advance(&wave, bounds, throws) ? 0 : idle + 1;
        if (wave.standing[board->start.y + 1] & cs_bit(board->start.x))
            bounds->from_start = cs_min(bounds->from_start, throws);
    }
    bounds->exhaustive = idle > MAX_DELAY;
}
