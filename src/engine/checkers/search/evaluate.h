/* What a node is worth to the side to move, on the scale of score.h. */
#pragma once

#include "engine/checkers/search/network.h"
#include "engine/checkers/search/score.h"

/* Returns whether the game is over, and if so gives the score. */
bool cs_checkers_score_ending(const CsCheckersCourse *course, const CsCheckersNode *node,
                              int *score);

/* Returns whether the sides have passed each other in classic, and if so gives the score of both
 * running straight in. Only turning back to block could change that. */
bool cs_checkers_score_race(const CsCheckersCourse *course, const CsCheckersNode *node, int *score);

/* The part of the evaluation that comes from the steps left alone. */
int cs_checkers_score_lead(const CsCheckersCourse *course, const CsCheckersNode *node);

/* Takes any node: an ending, a race, or one that needs the lead and the network. */
int cs_checkers_evaluate(const CsCheckersCourse *course, const CsCheckersNetwork *network,
                         const CsCheckersNode *node);
