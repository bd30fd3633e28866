/* A textbook search as the few lines that a lecturer would write on the board. */
#pragma once

#include "engine/curling/teaching/trace.h"

enum {
    CS_ALGORITHM_MOST_LINES = 9,
};

typedef struct {
    const char *text; /* in the user's language */
    int indent;
    bool is_present; /* the moment's step is this line's work */
} CsAlgorithmLine;

/* Returns how many there are. The moment may be NULL. */
int cs_algorithm_list(CsMethod method, const CsMoment *moment,
                      CsAlgorithmLine lines[CS_ALGORITHM_MOST_LINES]);
