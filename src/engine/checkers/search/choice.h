/* What a search comes to. */
#pragma once

#include "engine/checkers/rules/moves.h"

enum {
    CS_CHECKERS_MAX_DEPTH = 100,
};

typedef struct {
    CsCheckersMove move; /* the one to play */
    int score;           /* of that move, for the side that makes it */
    int depth;           /* in plies; 0 if nothing was searched */
    uint64_t nodes;
    int line_length;
    CsCheckersMove line[CS_CHECKERS_MAX_DEPTH]; /* the play expected, beginning with `move` */
} CsCheckersChoice;
