/* What a booklet or a web page tells of a puzzle, once it has been solved. */
#pragma once

#include "engine/curling/rules/throw.h"

typedef struct {
    CsPath path;    /* the best solution within the limit; empty if none is known */
    bool is_rated;  /* the path is proven shortest, and the difficulty worked out */
    int difficulty; /* from 0 to 100 */
} CsAnswerKey;
