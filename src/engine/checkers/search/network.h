/* A small neural network that says what a position is worth beyond the steps left: blocks, spare
 * tempo, ladders to jump along. It works in whole numbers, so every machine gets the same answer.
 */
#pragma once

#include "engine/checkers/search/inputs.h"

enum {
    CS_CHECKERS_FIRST_LAYER = 64,
    CS_CHECKERS_SECOND_LAYER = 16,
    CS_CHECKERS_WEIGHT_ONE = 256, /* weights are in fixed point */
    /* The most that keeps the first layer's sums within 16 bits, and the second's within 32. */
    CS_CHECKERS_MAX_WEIGHT = INT16_MAX / CS_CHECKERS_MAX_ACTIVE_INPUTS,
    /* The score of an output of one, which multiplies the odds of winning by e. */
    CS_CHECKERS_SCORE_PER_LOGIT = 150,
};

/* The stage input is always there, so it also serves as the first layer's bias. */
typedef struct {
    _Alignas(64) int16_t first[CS_CHECKERS_INPUTS][CS_CHECKERS_FIRST_LAYER];
    int16_t second[CS_CHECKERS_SECOND_LAYER][CS_CHECKERS_FIRST_LAYER];
    int16_t second_bias[CS_CHECKERS_SECOND_LAYER];
    int16_t output[CS_CHECKERS_SECOND_LAYER];
} CsCheckersNetwork;

/* A score for the side to move. The game must not be over. */
typedef int CsCheckersNetworkRun(const CsCheckersNetwork *network, const CsCheckersCourse *course,
                                 const CsCheckersNode *node);

CsCheckersNetworkRun CS_FOR_EVERY_PATH(cs_checkers_network_run);
