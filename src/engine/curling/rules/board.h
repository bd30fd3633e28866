/* A curling board: a plain value that is copied by assignment. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    CS_BOARD_MAX_SIDE = 64,
    CS_BOARD_MIN_CELLS = 2,
};

/* The values are the digits of judge text. */
typedef enum {
    CS_CELL_ICE,
    CS_CELL_BLOCK,
    CS_CELL_START,
    CS_CELL_GOAL,
} CsCell;

/* Column and row, counted from 0 at the top left. */
typedef struct {
    int x;
    int y;
} CsPoint;

#define CS_NOWHERE ((CsPoint){ -1, -1 })

typedef struct {
    int x;
    int y;
    int width;
    int height;
} CsRect;

typedef struct {
    int width;
    int height;
    CsPoint start; /* CS_NOWHERE in a draft, like the goal; neither is ever on a block */
    CsPoint goal;
    uint64_t blocks[CS_BOARD_MAX_SIDE]; /* bit x of blocks[y]; zero outside the board */
} CsBoard;

static inline bool cs_point_equal(CsPoint a, CsPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool cs_rect_contains(CsRect rect, CsPoint point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline CsRect cs_board_bounds(const CsBoard *board)
{
    return (CsRect){ 0, 0, board->width, board->height };
}

static inline bool cs_board_contains(const CsBoard *board, CsPoint point)
{
    return cs_rect_contains(cs_board_bounds(board), point);
}

/* The point must be on the board. */
static inline bool cs_board_has_block(const CsBoard *board, CsPoint point)
{
    return (board->blocks[point.y] >> point.x) & 1; // NOLINT(clang-analyzer-core.BitwiseShift)
}

bool cs_board_size_is_valid(int width, int height);

/* All ice, with no start and no goal. */
void cs_board_init(CsBoard *board, int width, int height);

CsCell cs_board_get(const CsBoard *board, CsPoint point);

/* Replaces what is at the point. Placing the start or the goal moves it from where it was. */
void cs_board_set(CsBoard *board, CsPoint point, CsCell cell);

/* Whether it has both a start and a goal. */
bool cs_board_is_complete(const CsBoard *board);

bool cs_board_equal(const CsBoard *a, const CsBoard *b);

/* The cells that hold a block on only one of two boards of the same size. */
int cs_board_count_changed_blocks(const CsBoard *a, const CsBoard *b);
