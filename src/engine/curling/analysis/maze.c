/* Whoever takes a wrong turn learns that it is wrong only by playing it out, as far as the throws
 * that the solution has left. So each position down that way counts, once, at the odds that the
 * turn is tried before a right one. The odds are mild on purpose: players differ in what tempts
 * them, but all of them pay for the size of what they walk into. */
#include "engine/curling/analysis/maze.h"

#include "engine/curling/solving/position.h"
#include "engine/memory.h"

/* In parts of a try, by where a wrong throw ends beside the right one that ends nearest the goal.
 */
enum {
    ODDS_IF_NEARER = 3,
    ODDS_IF_AS_NEAR = 2,
    ODDS_IF_FARTHER = 1,
};

enum {
    FIRST_SLOTS = 1 << 9,
    GROWTH = 8,
};

/* A set of positions' keys, never more than half full. An empty slot is 0. */
typedef struct {
    uint64_t *slots;
    int size;
    int count;
} Visited;

typedef struct {
    CsObstacles obstacles;
    int goal;
    int odds; /* of the wrong turn that is being followed */
    Visited visited;
    CsMaze *maze;
} Walk;

static uint64_t *find_slot(const Visited *visited, uint64_t key)
{
    unsigned mask = visited->size - 1;
    unsigned index = (key >> 32) & mask;

    while (visited->slots[index] != 0 && visited->slots[index] != key)
        index = (index + 1) & mask;
    return &visited->slots[index];
}

static void grow(Visited *visited)
{
    Visited old = *visited;

    visited->size = cs_max(FIRST_SLOTS, GROWTH * old.size);
    visited->slots = cs_allocate_zeroed(visited->size, sizeof *visited->slots);
    for (int i = 0; i < old.size; i++) {
        if (old.slots[i] != 0)
            *find_slot(visited, old.slots[i]) = old.slots[i];
    }
    free(old.slots);
}

/* Returns whether the position is new. */
static bool visit(Visited *visited, CsKey gaps, int stone)
{
    uint64_t key = cs_key_with_stone(gaps, stone).place | 1;

    if (2 * visited->count >= visited->size)
        grow(visited);
    uint64_t *slot = find_slot(visited, key);

    if (*slot == key)
        return false;
    *slot = key;
    visited->count++;
    return true;
}

/* The block that a throw would break, or CS_NO_CELL. */
CS_ALWAYS_INLINE int aim(const Walk *walk, int stone, CsDirection direction)
{
    int distance = cs_obstacles_distance(&walk->obstacles, stone, direction);
    int obstacle = stone + distance * cs_cell_step(direction);

    return distance > 1 && obstacle != walk->goal ? obstacle : CS_NO_CELL;
}

/* Makes the throw that breaks the block, and every way on from there. The last of the throws that
 * are left is never made, since anyone can see that it doesn't win. */
static void follow(Walk *walk, CsKey gaps, int block, CsDirection direction, int left)
{
    int stone = block - cs_cell_step(direction);
    int size_before = walk->maze->size;

    gaps = cs_key_join(gaps, cs_key_of_gap(block));
    if (walk->maze->size >= CS_MAX_MAZE || !visit(&walk->visited, gaps, stone))
        return;
    walk->maze->size += walk->odds;
    if (left > 2) {
        cs_obstacles_toggle(&walk->obstacles, block);
        CS_FOR_EACH_DIRECTION(onwards)
        {
            int next = aim(walk, stone, onwards);

            if (next != CS_NO_CELL)
                follow(walk, gaps, next, onwards, left - 1);
        }
        cs_obstacles_toggle(&walk->obstacles, block);
    }
    walk->maze->behind[block] += walk->maze->size - size_before;
}

/* Whether the throw repeats the last one, or is the first of three alike. */
static bool is_digging(const CsPath *path, int index)
{
    const uint8_t *throw = &path->directions[index];

    return (index > 0 && throw [-1] == throw[0]) ||
           (index + 2 < path->length && throw[1] == throw[0] && throw[2] == throw[0]);
}

/* Follows the wrong turns at one throw of the line. The likeliest go first, so that a position that
 * two of them lead to counts the same whichever way round the board lies. */
static void follow_wrong_turns(Walk *walk, CsKey gaps, int stone, const CsLine *line, int index)
{
    unsigned right = line->right[index];
    int blocks[CS_DIRECTION_COUNT];
    int distances[CS_DIRECTION_COUNT] = { 0 };
    int to_beat = CS_MAX_CELLS;

    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        blocks[direction] = aim(walk, stone, direction);
        if (blocks[direction] == CS_NO_CELL)
            continue;
        distances[direction] = cs_point_distance(
            cs_cell_point(blocks[direction] - cs_cell_step(direction)), cs_cell_point(walk->goal));
        if (right & cs_bit(direction))
            to_beat = cs_min(to_beat, distances[direction]);
    }
    /* Nobody turns away from digging straight towards the goal. */
    bool digs = is_digging(&line->path, index) &&
                distances[line->path.directions[index]] <
                    cs_point_distance(cs_cell_point(stone), cs_cell_point(walk->goal));

    for (int odds = ODDS_IF_NEARER; odds >= (digs ? ODDS_IF_AS_NEAR : ODDS_IF_FARTHER); odds--) {
        walk->odds = cs_max(1, odds / __builtin_popcount(right));
        for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
            if (blocks[direction] == CS_NO_CELL || (right & cs_bit(direction)))
                continue;
            if (odds == ODDS_IF_AS_NEAR + (distances[direction] < to_beat) -
                            (distances[direction] > to_beat))
                follow(walk, gaps, blocks[direction], direction, line->path.length - index);
        }
    }
}

void cs_maze_measure(const CsBoard *board, const CsLine *line, CsMaze *maze)
{
    Walk walk = { .goal = cs_cell_at(board->goal), .maze = maze };
    int stone = cs_cell_at(board->start);
    CsKey gaps = { 0 };

    *maze = (CsMaze){ 0 };
    cs_obstacles_init(&walk.obstacles, board);
    for (int i = 0; i < line->path.length - 1; i++) {
        CsDirection direction = line->path.directions[i];
        int block = aim(&walk, stone, direction);

        follow_wrong_turns(&walk, gaps, stone, line, i);
        cs_obstacles_toggle(&walk.obstacles, block);
        gaps = cs_key_join(gaps, cs_key_of_gap(block));
        stone = block - cs_cell_step(direction);
    }
    maze->size = cs_min(maze->size, CS_MAX_MAZE);
    maze->positions = walk.visited.count;
    free(walk.visited.slots);
}

int cs_maze_ceiling(int throws)
{
    int size = 0;

    /* With four throws from everywhere, all positions but the line's own are wrong. */
    for (int made = 1, positions = 1; made < throws && size < CS_MAX_MAZE; made++) {
        positions *= CS_DIRECTION_COUNT;
        size += ODDS_IF_NEARER * (positions - 1);
    }
    return cs_min(size, CS_MAX_MAZE);
}
