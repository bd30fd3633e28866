/* Squares, moves and positions as text. Readers change nothing unless they succeed. */
#pragma once

#include "engine/checkers/rules/moves.h"

/* Each holds a string; being values, they need no buffer: `cs_checkers_move_text(move).text`. */
typedef struct {
    char text[sizeof "c6"];
} CsCheckersSquareText;

typedef struct {
    char text[sizeof "c6c5"];
} CsCheckersMoveText;

typedef struct {
    char text[CS_CHECKERS_SQUARES + sizeof "/////// b 2147483647"];
} CsCheckersFenText;

/* Why a move was refused. The words for the user are the caller's, since it can translate. */
typedef enum {
    CS_CHECKERS_MOVE_OK,
    CS_CHECKERS_MOVE_MALFORMED,    /* neither two squares nor "0000" */
    CS_CHECKERS_MOVE_GAME_OVER,    /* the game had ended before it */
    CS_CHECKERS_MOVE_NO_OWN_PIECE, /* the side to move has no piece on the first square */
    CS_CHECKERS_MOVE_UNREACHABLE,  /* that piece can't go to the last square */
    CS_CHECKERS_MOVE_CANNOT_PASS,  /* a pass by a side that has a move */
} CsCheckersMoveError;

typedef enum {
    CS_CHECKERS_FEN_OK,
    CS_CHECKERS_FEN_BAD_BOARD,       /* not eight ranks of eight squares, in b, w and 1 to 8 */
    CS_CHECKERS_FEN_BAD_PIECE_COUNT, /* a side has more or fewer pieces than the variant gives */
    CS_CHECKERS_FEN_BAD_SIDE,
    CS_CHECKERS_FEN_BAD_MOVE_NUMBER, /* not a number from 1 to just after the last move */
} CsCheckersFenError;

CsCheckersSquareText cs_checkers_square_text(int square);

/* "c6c5", or "0000" for a pass. */
CsCheckersMoveText cs_checkers_move_text(CsCheckersMove move);

/* Reads a move and checks that it may be played in the position. */
CsCheckersMoveError cs_checkers_read_move(const CsCheckersPosition *position, const char *text,
                                          CsCheckersMove *move);

/* "bbb5/bbb5/bbb5/8/8/5www/5www/5www b 1": rank 8 first, the side to move, the move number. */
CsCheckersFenText cs_checkers_fen_text(const CsCheckersPosition *position);

CsCheckersFenError cs_checkers_read_fen(CsCheckersVariant variant, const char *text,
                                        CsCheckersPosition *position);
