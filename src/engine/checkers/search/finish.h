/* The quickest way in, once the sides have passed each other in a variant with jumps.
 * It is a puzzle for one, so a search that keeps many positions at each move sees to its end, where
 * alpha-beta would spend itself on the rival's replies. */
#pragma once

#include "engine/checkers/search/node.h"

typedef struct {
    int moves;            /* to fill the target; 0 if no way was found */
    CsCheckersMove first; /* as the mover sees it */
    uint64_t nodes;
} CsCheckersFinish;

/* Searches ever more widely while the nodes last, and returns the shortest way found. */
CsCheckersFinish cs_checkers_plan_finish(const CsCheckersCourse *course, const CsCheckersNode *node,
                                         uint64_t max_nodes, CsStop stop);
