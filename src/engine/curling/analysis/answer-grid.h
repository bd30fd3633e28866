/* An answer for each cell of a board. */
#pragma once

#include "engine/curling/rules/board.h"

/* What a cell of a CsAnswerGrid holds when it is not a number of throws. */
enum {
    CS_ANSWER_NONE = -1,           /* proven to have no solution at any length */
    CS_ANSWER_NOT_APPLICABLE = -2, /* the change can't be made on this cell */
    CS_ANSWER_PENDING = -3,        /* not known yet */
    CS_ANSWER_BEYOND = -4,         /* none within the horizon; there may be a longer one */
};

typedef struct {
    int16_t cells[CS_BOARD_MAX_SIDE][CS_BOARD_MAX_SIDE]; /* [y][x] */
    int16_t unchanged;                                   /* the board's own answer */
    int16_t unchanged_at_least;                          /* while that is pending */
    int16_t horizon; /* every answer up to this is given as a number */
} CsAnswerGrid;

/* A cell of a zeroed grid is not. */
static inline bool cs_answer_is_known(int answer)
{
    return answer > 0 || answer == CS_ANSWER_NONE || answer == CS_ANSWER_BEYOND;
}
