/* The way that a piece takes across the board, and what keeps it from a square. */
#pragma once

#include "engine/checkers/rules/moves.h"

/* The squares that a piece stands on in turn, the first and the last included. */
typedef struct {
    int count;
    int squares[CS_CHECKERS_SQUARES];
} CsCheckersPath;

/* Why a move is illegal. The words for the user are the caller's, since it can translate. */
typedef enum {
    CS_CHECKERS_OBSTACLE_NONE,
    CS_CHECKERS_OBSTACLE_NO_PIECE,
    CS_CHECKERS_OBSTACLE_RIVALS_PIECE,
    CS_CHECKERS_OBSTACLE_OCCUPIED,
    CS_CHECKERS_OBSTACLE_DIAGONAL,        /* a diagonal step or jump, in a variant without them */
    CS_CHECKERS_OBSTACLE_NO_JUMPS,        /* a jump, in a variant without them */
    CS_CHECKERS_OBSTACLE_TOO_FAR,         /* more than a step, in a variant without jumps */
    CS_CHECKERS_OBSTACLE_NOTHING_TO_JUMP, /* two squares in a line, with no piece between */
    CS_CHECKERS_OBSTACLE_NO_CHAIN,        /* farther off, where no chain of jumps leads */
} CsCheckersObstacle;

/* The route of a legal move with the fewest hops, in the position before it. Empty for a pass. */
CsCheckersPath cs_checkers_path(const CsCheckersPosition *position, CsCheckersMove move);

/* Where one more jump can take the piece that began its turn on `from` and has come to `at`. The
 * position is the one before the move, so `from` is never among them. */
CsCheckersSquares cs_checkers_next_hops(const CsCheckersPosition *position, int from, int at);

/* A shortest walk by single steps over empty squares. Empty if there is none. It heads straight for
 * its end, which for longest leaves it a second way round a piece that steps in front. */
CsCheckersPath cs_checkers_walk(const CsCheckersPosition *position, int from, int to);

/* Takes any two squares on the board. */
CsCheckersObstacle cs_checkers_obstacle(const CsCheckersPosition *position, CsCheckersMove move);
