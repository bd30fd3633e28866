#include "engine/random.h"

uint64_t cs_random_next(CsRandom *random)
{
    /* An odd step (2^64 over the golden ratio) visits every state once. */
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    return cs_scramble(random->state);
}

int cs_random_below(CsRandom *random, int bound)
{
    return (int)(((cs_random_next(random) >> 32) * (uint64_t)bound) >> 32);
}
