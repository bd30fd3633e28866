/* The board as a mistaken program holds it, and what that program thinks a throw does. */
#pragma once

#include "engine/curling/teaching/mistake.h"

enum {
    CS_WRONG_MARGIN = 2, /* room for a border of blocks, and the outside beyond it */
    CS_WRONG_STRIDE = CS_CONTEST_MAX_SIDE + 2 * CS_WRONG_MARGIN,
    CS_WRONG_CELLS = CS_WRONG_STRIDE * CS_WRONG_STRIDE,
    CS_WRONG_OUTSIDE = CS_CELL_GOAL + 1, /* beside the values of CsCell */
    CS_WRONG_NOWHERE = 0,                /* a corner that no stone reaches */
};

/* Places are indices into `cells`. */
typedef struct {
    CsMistake mistake;
    int width;
    int height;
    int start;
    int goal;
    bool start_is_restored;
    uint8_t cells[CS_WRONG_CELLS];
} CsWrongBoard;

typedef struct {
    CsThrowOutcome outcome;
    int stop;   /* after a hit; otherwise the last ice of the slide */
    int broken; /* after a hit, where it may be CS_WRONG_NOWHERE; otherwise what ended the slide */
} CsWrongThrow;

/* Reads boards[index] after those before it. All must be within the contest's limits. */
void cs_wrong_board_read(CsWrongBoard *self, const CsMistake *mistake, const CsBoard *boards,
                         int index);

int cs_wrong_place_step(int place, CsDirection direction);
int cs_wrong_place_transpose(int place);

/* Does nothing if the place is more than `border` cells outside the board. */
void cs_wrong_board_put_block(CsWrongBoard *self, int place, int border);

/* After so many throws, of which the last went in the direction `last`, or -1. */
CsWrongThrow cs_wrong_board_aim(const CsWrongBoard *self, int from, CsDirection direction,
                                int throws, int last);
