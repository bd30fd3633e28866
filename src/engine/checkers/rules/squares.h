/* Squares of the checkers board, and sets of them as bitboards. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* A square is a number in reading order: a8 is 0, h8 is 7 and h1 is 63. */
enum {
    CS_CHECKERS_BOARD_SIDE = 8,
    CS_CHECKERS_SQUARES = 64,
};

/* Bit n stands for square n. */
typedef uint64_t CsCheckersSquares;

/* As seen with rank 8 at the top. Black runs down and right. */
typedef enum {
    CS_CHECKERS_DOWN,
    CS_CHECKERS_RIGHT,
    CS_CHECKERS_UP,
    CS_CHECKERS_LEFT,
    CS_CHECKERS_DIRECTIONS,
} CsCheckersDirection;

#define CS_CHECKERS_FILE_A UINT64_C(0x0101010101010101)
#define CS_CHECKERS_FILE_H UINT64_C(0x8080808080808080)

/* Column 0 is file a, and row 0 is rank 8. */
static inline int cs_checkers_square(int column, int row)
{
    return row * CS_CHECKERS_BOARD_SIDE + column;
}

static inline int cs_checkers_column(int square)
{
    return (int)((unsigned)square % CS_CHECKERS_BOARD_SIDE);
}

static inline int cs_checkers_row(int square)
{
    return (int)((unsigned)square / CS_CHECKERS_BOARD_SIDE);
}

/* Ranks plus files. */
static inline int cs_checkers_distance(int a, int b)
{
    return abs(cs_checkers_row(a) - cs_checkers_row(b)) +
           abs(cs_checkers_column(a) - cs_checkers_column(b));
}

/* The set that holds only this square. */
static inline CsCheckersSquares cs_checkers_only(int square)
{
    return UINT64_C(1) << square;
}

static inline bool cs_checkers_has(CsCheckersSquares squares, int square)
{
    return (squares >> square) & 1;
}

static inline int cs_checkers_count(CsCheckersSquares squares)
{
    return __builtin_popcountll(squares);
}

/* The first in reading order. The set must not be empty. */
static inline int cs_checkers_first(CsCheckersSquares squares)
{
    return __builtin_ctzll(squares);
}

/* Removes the first square from the set and returns it. */
static inline int cs_checkers_take_first(CsCheckersSquares *squares)
{
    int square = cs_checkers_first(*squares);
    *squares &= *squares - 1;
    return square;
}

/* Every square moved one step; those that would leave the board are dropped. */
static inline CsCheckersSquares cs_checkers_shift(CsCheckersSquares squares,
                                                  CsCheckersDirection direction)
{
    switch (direction) {
    case CS_CHECKERS_DOWN:
        return squares << CS_CHECKERS_BOARD_SIDE;
    case CS_CHECKERS_RIGHT:
        return (squares & ~CS_CHECKERS_FILE_H) << 1;
    case CS_CHECKERS_UP:
        return squares >> CS_CHECKERS_BOARD_SIDE;
    default:
        return (squares & ~CS_CHECKERS_FILE_A) >> 1;
    }
}

/* The same along the diagonal between this direction and the next. */
static inline CsCheckersSquares cs_checkers_slant(CsCheckersSquares squares,
                                                  CsCheckersDirection direction)
{
    return cs_checkers_shift(cs_checkers_shift(squares, direction),
                             (direction + 1) % CS_CHECKERS_DIRECTIONS);
}

/* The squares that share a side with any of these. */
static inline CsCheckersSquares cs_checkers_neighbours(CsCheckersSquares squares)
{
    return cs_checkers_shift(squares, CS_CHECKERS_DOWN) |
           cs_checkers_shift(squares, CS_CHECKERS_RIGHT) |
           cs_checkers_shift(squares, CS_CHECKERS_UP) |
           cs_checkers_shift(squares, CS_CHECKERS_LEFT);
}

/* Every square that can be reached from these by going down and right, themselves included. */
static inline CsCheckersSquares cs_checkers_ahead_of(CsCheckersSquares squares)
{
    squares |= squares << CS_CHECKERS_BOARD_SIDE;
    squares |= squares << (2 * CS_CHECKERS_BOARD_SIDE);
    squares |= squares << (4 * CS_CHECKERS_BOARD_SIDE);
    squares |= (squares << 1) & UINT64_C(0xFEFEFEFEFEFEFEFE);
    squares |= (squares << 2) & UINT64_C(0xFCFCFCFCFCFCFCFC);
    return squares | ((squares << 4) & UINT64_C(0xF0F0F0F0F0F0F0F0));
}

/* The board turned half a circle, which reverses the order of the bits. */
static inline CsCheckersSquares cs_checkers_turned(CsCheckersSquares squares)
{
    const uint64_t nibbles = UINT64_C(0x0F0F0F0F0F0F0F0F);
    const uint64_t pairs = UINT64_C(0x3333333333333333);
    const uint64_t bits = UINT64_C(0x5555555555555555);

    squares = __builtin_bswap64(squares);
    squares = ((squares >> 4) & nibbles) | ((squares & nibbles) << 4);
    squares = ((squares >> 2) & pairs) | ((squares & pairs) << 2);
    return ((squares >> 1) & bits) | ((squares & bits) << 1);
}
