/* Fits the network's weights to scored positions, by gradient descent in floating point. */
#pragma once

#include "engine/checkers/search/weights.h"
#include "engine/random.h"

#include <math.h>

typedef struct {
    uint16_t inputs[CS_CHECKERS_MAX_ACTIVE_INPUTS];
    int count;
    int lead_score; /* the part of the evaluation that the network adds to */
    float chance;   /* what the evaluation should come to, as a chance of winning */
} Sample;

/* The weights as one list, in the order of the struct. */
typedef union {
    CsCheckersNetwork network;
    int16_t all[CS_CHECKERS_WEIGHTS];
} Rounded;

typedef struct Fit Fit;

static inline float chance_of(float score)
{
    return 1 / (1 + expf(-score / CS_CHECKERS_SCORE_PER_LOGIT));
}

/* Starts from a network, or from small random weights if that is NULL. Free it with free(). */
Fit *fit_new(const Rounded *start, CsRandom *random);

/* Learns from samples drawn at random. Returns the root mean square error in chance. */
double fit_samples(Fit *fit, const Sample *samples, int count, int draws, float rate,
                   CsRandom *random);

/* Rounds the weights to the engine's fixed point. */
void fit_export(const Fit *fit, Rounded *rounded);
