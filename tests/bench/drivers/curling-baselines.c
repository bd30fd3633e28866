#include "bench/drivers/curling-baselines.h"

#include "engine/random.h"

enum {
    FAR = 1000,
    TABLE_BITS = 20,
    /* With no more throws left than this, searching is quicker than asking the table. */
    TABLE_DEPTH = 3,
};

static const int steps[] = { -STRIDE, STRIDE, -1, 1 };

/* The first cell in the direction that is not ice. */
static inline int slide(const Grid *grid, int at, int step)
{
    do
        at += step;
    while (grid->cells[at] == CS_CELL_ICE);
    return at;
}

/* The fewest throws if that is less than `best`; otherwise `best`. */
static int plain_search(Grid *grid, int stone, int throws, int best)
{
    for (int way = 0; way < 4 && throws < best; way++) {
        int end = slide(grid, stone, steps[way]);

        if (end == grid->goal)
            return throws;
        if (grid->cells[end] == CS_CELL_BLOCK && end != stone + steps[way] && throws + 1 < best) {
            grid->cells[end] = CS_CELL_ICE;
            best = plain_search(grid, end - steps[way], throws + 1, best);
            grid->cells[end] = CS_CELL_BLOCK;
        }
    }
    return best;
}

int plain_solve(Grid *grid, int limit)
{
    int best = plain_search(grid, grid->start, 1, limit + 1);

    return best <= limit ? best : -1;
}

typedef struct {
    Grid *grid;
    /* The fewest blocks between each cell and the goal. Each takes a throw to break. */
    int digs[GRID_CELLS];
    /* The fewest throws from each cell, if any block may stop the stone and any may be passed. */
    int turns[GRID_CELLS];
    uint64_t failed[1 << TABLE_BITS];
    uint64_t pass; /* keeps the keys of each pass and board apart */
    long nodes_left;
} Ida;

/* Breadth first, where ice is free and so goes to the front of the queue. */
static void count_digs(Ida *ida)
{
    static int queue[2 * GRID_CELLS];
    const Grid *grid = ida->grid;
    int *front = &queue[GRID_CELLS];
    int *back = front;

    ida->digs[ *back++ = grid->goal] = 0;
    while (front < back) {
        int at = *front++;

        for (int way = 0; way < 4; way++) {
            int next = at + steps[way];

            if (grid->cells[next] == OFF_BOARD || ida->digs[next] != FAR)
                continue;
            ida->digs[next] = ida->digs[at] + (grid->cells[at] == CS_CELL_BLOCK);
            *(grid->cells[next] == CS_CELL_BLOCK ? back++ : --front) = next;
        }
    }
}

static void count_turns(Ida *ida)
{
    static int queue[GRID_CELLS];
    const Grid *grid = ida->grid;
    int *back = queue;

    ida->turns[ *back++ = grid->goal] = 0;
    for (const int *stop = queue; stop < back; stop++) {
        for (int way = 0; way < 4; way++) {
            if (*stop != grid->goal && grid->cells[*stop - steps[way]] != CS_CELL_BLOCK)
                continue;
            for (int from = *stop + steps[way]; grid->cells[from] != OFF_BOARD;
                 from += steps[way]) {
                if (ida->turns[from] == FAR)
                    ida->turns[ *back++ = from] = ida->turns[*stop] + 1;
            }
        }
    }
}

/* `digs` is the least for the start and every broken block. */
static bool ida_search(Ida *ida, int stone, uint64_t gaps, int digs, int left)
{
    if (digs >= left || ida->turns[stone] > left || --ida->nodes_left < 0)
        return false;
    if (left > TABLE_DEPTH) {
        uint64_t key = cs_scramble(gaps + ida->pass * GRID_CELLS + stone);
        uint64_t *slot = &ida->failed[key >> (64 - TABLE_BITS)];

        if (*slot == key)
            return false;
        *slot = key;
    }
    for (int way = 0; way < 4; way++) {
        int end = slide(ida->grid, stone, steps[way]);

        if (end == ida->grid->goal)
            return true;
        if (ida->grid->cells[end] != CS_CELL_BLOCK || end == stone + steps[way])
            continue;
        ida->grid->cells[end] = CS_CELL_ICE;
        bool wins = ida_search(ida, end - steps[way], gaps ^ cs_scramble(end),
                               ida->digs[end] < digs ? ida->digs[end] : digs, left - 1);

        ida->grid->cells[end] = CS_CELL_BLOCK;
        if (wins)
            return true;
    }
    return false;
}

int ida_solve(Grid *grid, int limit, long max_nodes)
{
    static Ida ida;

    ida.grid = grid;
    ida.nodes_left = max_nodes;
    for (int at = 0; at < (grid->height + 2) * STRIDE; at++)
        ida.digs[at] = ida.turns[at] = FAR;
    count_digs(&ida);
    count_turns(&ida);
    for (int throws = 1; throws <= limit && ida.nodes_left >= 0; throws++) {
        ida.pass++;
        if (ida_search(&ida, grid->start, 0, ida.digs[grid->start], throws))
            return throws;
    }
    return ida.nodes_left < 0 ? GAVE_UP : -1;
}
