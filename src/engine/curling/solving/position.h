/* A board in the middle of a search, laid out so that a throw takes a few instructions. */
#pragma once

#include "engine/curling/solving/bounds.h"
#include "engine/curling/solving/key.h"

/* What stops the stone, by row and again by column. The goal is in it as if it were a block. */
typedef struct {
    uint64_t rows[CS_BOARD_MAX_SIDE];
    uint64_t columns[CS_BOARD_MAX_SIDE];
} CsObstacles;

/* The rest of a position, small enough to pass by value. */
typedef struct {
    CsKey gaps; /* the set of broken blocks */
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

/* The steps to the first obstacle in the direction, or 0 if there is none. */
CS_ALWAYS_INLINE int cs_obstacles_distance(const CsObstacles *obstacles, int from,
                                           CsDirection direction)
{
    CsPoint point = cs_cell_point(from);
    bool vertical = direction == CS_UP || direction == CS_DOWN;
    int along = vertical ? point.y : point.x;
    uint64_t line = vertical ? obstacles->columns[point.x] : obstacles->rows[point.y];

    /* The stone's own cell is empty, and is shifted to the end from which the bits are counted. */
    if (direction == CS_DOWN || direction == CS_RIGHT)
        return (int)(cs_trailing_zeros(line >> along) % CS_BOARD_MAX_SIDE);
    return (int)(cs_leading_zeros(line << (63 - along)) % CS_BOARD_MAX_SIDE);
}

/* The first obstacle in the direction, or CS_NO_CELL. */
CS_ALWAYS_INLINE int cs_obstacles_find(const CsObstacles *obstacles, int from,
                                       CsDirection direction)
{
    int distance = cs_obstacles_distance(obstacles, from, direction);

    return distance == 0 ? CS_NO_CELL : from + distance * cs_cell_step(direction);
}

static inline CsPosition cs_position_at_start(const CsBoard *board)
{
    return (CsPosition){ .stone = cs_cell_at(board->start), .through_gaps = CS_BEYOND_BYTE };
}

/* Equal for positions with the same stone and gaps, in whatever order the blocks broke. */
static inline CsKey cs_position_key(CsPosition position)
{
    return cs_key_with_stone(position.gaps, position.stone);
}

/* Adds a gap to the position. The caller toggles the obstacle. */
static inline CsPosition cs_position_with_gap(CsPosition position, const CsBounds *bounds, int cell)
{
    position.gaps = cs_key_join(position.gaps, cs_key_of_gap(cell));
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
        .needs = cs_min(bounds->after_hit[direction][block], position.through_gaps),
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
