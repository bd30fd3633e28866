/* A board in the middle of a search, laid out so that a throw takes a few instructions. */
#pragma once

#include "engine/curling/bounds.h"
#include "engine/random.h"

/* What stops the stone, by row and again by column. The goal is in it as if it were a block. */
typedef struct {
    uint64_t rows[CS_BOARD_MAX_SIDE];
    uint64_t columns[CS_BOARD_MAX_SIDE];
} CsObstacles;

/* The rest of a position, small enough to pass by value. */
typedef struct {
    uint64_t gaps_hash; /* of the set of broken blocks */
    int stone;
    int through_gaps; /* the least bound of any broken block */
} CsPosition;

typedef struct {
    CsPosition next;
    CsDirection direction;
    int block;
    int needs; /* a lower bound on the throws after this one; 0 if it reaches the goal */
} CsMove;

void cs_obstacles_init(CsObstacles *obstacles, const CsBoard *board);

/* Breaks a block, or puts it back. */
static inline void cs_obstacles_toggle(CsObstacles *obstacles, int cell)
{
    CsPoint point = cs_cell_point(cell);

    obstacles->rows[point.y] ^= cs_bit(point.x);
    obstacles->columns[point.x] ^= cs_bit(point.y);
}

/* The first obstacle in the direction, or CS_NO_CELL. */
static inline int cs_obstacles_find(const CsObstacles *obstacles, int from, CsDirection direction)
{
    CsPoint point = cs_cell_point(from);
    bool vertical = direction == CS_UP || direction == CS_DOWN;
    bool forwards = direction == CS_DOWN || direction == CS_RIGHT;
    int along = vertical ? point.y : point.x;
    uint64_t line = vertical ? obstacles->columns[point.x] : obstacles->rows[point.y];
    uint64_t ahead = line & (forwards ? ~UINT64_C(1) << along : cs_bit(along) - 1);

    if (ahead == 0)
        return CS_NO_CELL;
    int found = forwards ? cs_lowest_bit(ahead) : cs_highest_bit(ahead);

    return from + (found - along) * (vertical ? CS_BOARD_MAX_SIDE : 1);
}

static inline CsPosition cs_position_at_start(const CsBoard *board)
{
    return (CsPosition){ .stone = cs_cell_at(board->start), .through_gaps = CS_BEYOND };
}

/* Equal for positions with the same stone and gaps, in whatever order the blocks broke. */
static inline uint64_t cs_position_key(CsPosition position)
{
    return position.gaps_hash ^ cs_scramble(CS_MAX_CELLS + 1 + position.stone);
}

/* Adds a gap to the position. The caller toggles the obstacle. */
static inline CsPosition cs_position_with_gap(CsPosition position, const CsBounds *bounds, int cell)
{
    position.gaps_hash ^= cs_scramble(1 + cell);
    position.through_gaps = cs_min(position.through_gaps, bounds->through_gap[cell]);
    return position;
}

/* The throw that ends at an obstacle. */
static inline CsMove cs_position_hit(CsPosition position, const CsBounds *bounds, int block,
                                     CsDirection direction)
{
    CsMove move = {
        .next = cs_position_with_gap(position, bounds, block),
        .direction = direction,
        .block = block,
        .needs = cs_min(bounds->after_hit[block][direction], position.through_gaps),
    };

    move.next.stone = block - cs_cell_step(direction);
    return move;
}

/* Returns false if the throw is not allowed or loses the stone. */
static inline bool cs_position_throw(CsPosition position, const CsObstacles *obstacles,
                                     const CsBounds *bounds, CsDirection direction, CsMove *move)
{
    int block = cs_obstacles_find(obstacles, position.stone, direction);

    if (block == CS_NO_CELL)
        return false;
    *move = cs_position_hit(position, bounds, block, direction);
    return move->next.stone != position.stone || move->needs == 0;
}
