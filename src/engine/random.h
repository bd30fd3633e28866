/* A seeded generator that gives the same numbers on every machine. */
#pragma once

#include <stdint.h>

/* Seed one with `CsRandom random = { seed };`. Any seed is good. */
typedef struct {
    uint64_t state;
} CsRandom;

/* Scrambles a number, so that each bit of the input affects every bit of the result. */
static inline uint64_t cs_scramble(uint64_t bits)
{
    /* The constants are those of SplitMix64. */
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

uint64_t cs_random_next(CsRandom *random);

/* A number from 0 to bound - 1. The bound must be positive. */
int cs_random_below(CsRandom *random, int bound);
