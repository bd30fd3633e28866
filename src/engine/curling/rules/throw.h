/* The rules of curling: what a throw does, and paths made of throws. */
#pragma once

#include "engine/curling/rules/board.h"

enum {
    CS_DEFAULT_LIMIT = 10,
    CS_MAX_THROWS = 255,
};

typedef enum {
    CS_UP,
    CS_DOWN,
    CS_LEFT,
    CS_RIGHT,
} CsDirection;

enum {
    CS_DIRECTION_COUNT = 4,
};

typedef enum {
    CS_THROW_BLOCKED, /* a block touches the stone, so the throw is not allowed */
    CS_THROW_HIT,     /* the stone stops before a block, which breaks */
    CS_THROW_GOAL,
    CS_THROW_LOST, /* the stone leaves the board */
} CsThrowOutcome;

typedef struct {
    CsThrowOutcome outcome;
    CsDirection direction;
    CsPoint from;
    CsPoint to;    /* where the stone stops; when lost, the first point off the board */
    CsPoint block; /* the block that breaks, or CS_NOWHERE */
} CsThrow;

typedef struct {
    uint8_t length;
    uint8_t directions[CS_MAX_THROWS]; /* each a CsDirection */
} CsPath;

static inline CsPoint cs_point_step(CsPoint point, CsDirection direction)
{
    point.x += (direction == CS_RIGHT) - (direction == CS_LEFT);
    point.y += (direction == CS_DOWN) - (direction == CS_UP);
    return point;
}

/* What a throw from the board's start would do. */
static inline CsThrow cs_board_aim(const CsBoard *board, CsDirection direction)
{
    CsThrow throw = { CS_THROW_BLOCKED, direction, board->start, board->start, CS_NOWHERE };

    for (;;) {
        CsPoint next = cs_point_step(throw.to, direction);
        bool on_board = cs_board_contains(board, next);

        if (on_board && cs_board_has_block(board, next)) {
            if (!cs_point_equal(throw.to, throw.from)) {
                throw.outcome = CS_THROW_HIT;
                throw.block = next;
            }
            return throw;
        }
        throw.to = next;
        if (!on_board || cs_point_equal(next, board->goal)) {
            throw.outcome = on_board ? CS_THROW_GOAL : CS_THROW_LOST;
            return throw;
        }
    }
}

/* As cs_board_throw(), for a throw that has been aimed on this board. */
static inline void cs_board_follow(CsBoard *board, const CsThrow *throw)
{
    if (throw->outcome == CS_THROW_HIT) {
        board->blocks[throw->block.y] ^= UINT64_C(1) << throw->block.x;
        board->start = throw->to;
    }
}

/* Makes the throw. After a hit the block is gone and the start is where the stone stopped, so the
 * board is the puzzle that remains. Any other outcome leaves the board as it was. */
CsThrow cs_board_throw(CsBoard *board, CsDirection direction);

/* Whether every throw is allowed and the last, and only the last, reaches the goal. */
bool cs_path_solves(const CsPath *path, const CsBoard *board);

/* Writes the path as the letters U, D, L and R. */
void cs_path_spell(const CsPath *path, char text[CS_MAX_THROWS + 1]);
