/* The rules once more, square by square, for the referee. It calls nothing in src. */
#pragma once

#include <stdbool.h>

enum {
    NO_WAY_ROUND = 99,
};

typedef struct {
    char cells[64]; /* 'b', 'w' or '.', from a8 to h1 */
    char homes[64]; /* the same at the start */
    bool jumps;
    bool diagonals;
    int home_closes; /* 0 if it never does */
    int ply;
    int copies;
} Board;

Board board_start(const char *variant);

char board_mover(const Board *board);
char board_rival(char side);

/* A move from a square to itself is a pass. These two don't mind whose turn it is. */
bool board_can_move(const Board *board, int from, int to);
int board_gain(const Board *board, int from, int to);

bool board_is_legal(const Board *board, int from, int to);
Board board_after(const Board *board, int from, int to);

bool board_is_step(const Board *board, int from, int to);
bool board_is_jump(const Board *board, int from, int to);

/* How far a square is from a side's own corner. */
int board_depth(char side, int square);

int board_steps_left(const Board *board, char side);
int board_count_at_home(const Board *board, char side);

/* How many of a side's moves gain at least this much. */
int board_count_moves(const Board *board, char side, int gain);

/* The fewest steps back that take a piece round its rivals to the target, or NO_WAY_ROUND. */
int board_steps_back(const Board *board, int square);
