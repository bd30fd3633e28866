/* Alpha-beta search below the root, on one thread. */
#pragma once

#include "engine/checkers/search/evaluate.h"
#include "engine/checkers/search/table.h"

enum {
    CS_CHECKERS_INFINITE_SCORE = CS_CHECKERS_MAX_SCORE + 1,
};

/* Fill in the first group and leave the rest zero. */
typedef struct {
    const CsCheckersCourse *course;
    const CsCheckersNetwork *network;
    CsCheckersTable *table;
    uint64_t max_nodes;
    CsStop stop;

    uint64_t nodes;
    uint64_t guesses; /* a search that adds none to these has proven its result */
    bool aborted;     /* once set, scores mean nothing and nothing is stored */
    /* How well each move has done lately: by colour, first square and last square. */
    int16_t history[2][CS_CHECKERS_SQUARES][CS_CHECKERS_SQUARES];
} CsCheckersSearch;

/* The node's score if it lies between alpha and beta; otherwise a bound on it from that side. */
int cs_checkers_search(CsCheckersSearch *search, const CsCheckersNode *node, int depth, int alpha,
                       int beta);
