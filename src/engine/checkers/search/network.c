/* This is half of a search's time, so it is compiled for each vector path. */
#include "engine/checkers/search/network.h"

#include "engine/lanes.h"

#include <string.h>

typedef int16_t Units __attribute__((vector_size(CS_VECTOR_BYTES)));

enum {
    UNITS_PER_PART = sizeof(Units) / sizeof(int16_t),
    PARTS = CS_CHECKERS_FIRST_LAYER / UNITS_PER_PART,
};

CS_ALWAYS_INLINE Units load_part(const int16_t weights[CS_CHECKERS_FIRST_LAYER], size_t part)
{
    Units units;

    memcpy(&units, &weights[part * UNITS_PER_PART], sizeof units);
    return units;
}

CS_ALWAYS_INLINE void add_input(Units first[PARTS], const CsCheckersNetwork *network, size_t input)
{
#pragma GCC unroll 8
    for (size_t part = 0; part < PARTS; part++)
        first[part] += load_part(network->first[input], part);
}

/* 0, 1 or 2 for each square from the given one on. */
CS_ALWAYS_INLINE CsBytes faced_from(CsCheckersFacing facing, int square)
{
    return -cs_bytes_from_bits(facing.any >> square) - cs_bytes_from_bits(facing.notable >> square);
}

CS_ALWAYS_INLINE void add_pieces(Units first[PARTS], const CsCheckersNetwork *network,
                                 const CsCheckersCourse *course, const CsCheckersView *view,
                                 size_t first_input)
{
    CsCheckersOutlook faced = cs_checkers_outlook(course, view);
    uint8_t outlooks[CS_CHECKERS_SQUARES];

#pragma GCC unroll 4
    for (int square = 0; square < CS_CHECKERS_SQUARES; square += CS_VECTOR_BYTES) {
        CsBytes down = faced_from(faced.down, square);
        CsBytes both = down + down + down + faced_from(faced.right, square);

        memcpy(&outlooks[square], &both, sizeof both);
    }
    for (CsCheckersSquares rest = view->own; rest;) {
        size_t square = (unsigned)cs_checkers_take_first(&rest);

        add_input(first, network, first_input + square * CS_CHECKERS_OUTLOOKS + outlooks[square]);
    }
}

#if CS_VECTOR_BYTES == 16

/* Compilers know a dot product when they see one, on any processor. */
CS_ALWAYS_INLINE void run_second_layer(const CsCheckersNetwork *network, const Units first[PARTS],
                                       int32_t second[CS_CHECKERS_SECOND_LAYER])
{
    int16_t values[CS_CHECKERS_FIRST_LAYER];

    memcpy(values, first, sizeof values);
    for (int unit = 0; unit < CS_CHECKERS_SECOND_LAYER; unit++) {
        int32_t sum = 0;

        for (int i = 0; i < CS_CHECKERS_FIRST_LAYER; i++)
            sum += values[i] * network->second[unit][i];
        second[unit] = sum;
    }
}

#else

typedef int32_t Sums __attribute__((vector_size(CS_VECTOR_BYTES)));

#if CS_VECTOR_BYTES == 32
#define MULTIPLY_AND_ADD_PAIRS(a, b) (Sums) _mm256_madd_epi16((__m256i)(a), (__m256i)(b))
#define EVERY_OTHER_FROM(n) (n), (n) + 2, (n) + 4, (n) + 6, (n) + 8, (n) + 10, (n) + 12, (n) + 14
#else
#define MULTIPLY_AND_ADD_PAIRS(a, b) (Sums) _mm512_madd_epi16((__m512i)(a), (__m512i)(b))
#define EVERY_OTHER_FROM(n)                                                                        \
    (n), (n) + 2, (n) + 4, (n) + 6, (n) + 8, (n) + 10, (n) + 12, (n) + 14, (n) + 16, (n) + 18,     \
        (n) + 20, (n) + 22, (n) + 24, (n) + 26, (n) + 28, (n) + 30
#endif

/* Each unit gets a vector of partial sums. Neighbours are then added all along the row of vectors,
 * which halves it each time, until a unit has a single lane. */
CS_ALWAYS_INLINE void run_second_layer(const CsCheckersNetwork *network, const Units first[PARTS],
                                       int32_t second[CS_CHECKERS_SECOND_LAYER])
{
    const size_t bytes = CS_CHECKERS_SECOND_LAYER * sizeof *second;
    Sums sums[CS_CHECKERS_SECOND_LAYER];

#pragma GCC unroll 16
    for (int unit = 0; unit < CS_CHECKERS_SECOND_LAYER; unit++) {
        sums[unit] = (Sums){ 0 };
#pragma GCC unroll 4
        for (size_t part = 0; part < PARTS; part++)
            sums[unit] +=
                MULTIPLY_AND_ADD_PAIRS(first[part], load_part(network->second[unit], part));
    }
#pragma GCC unroll 4
    for (size_t count = CS_CHECKERS_SECOND_LAYER; count * sizeof(Sums) > bytes; count /= 2) {
#pragma GCC unroll 8
        for (size_t i = 0; i < count; i += 2)
            sums[i / 2] = __builtin_shufflevector(sums[i], sums[i + 1], EVERY_OTHER_FROM(0)) +
                          __builtin_shufflevector(sums[i], sums[i + 1], EVERY_OTHER_FROM(1));
    }
    memcpy(second, sums, bytes);
}

#endif

int CS_FOR_THIS_PATH(cs_checkers_network_run)(const CsCheckersNetwork *network,
                                              const CsCheckersCourse *course,
                                              const CsCheckersNode *node)
{
    const int64_t one = CS_CHECKERS_WEIGHT_ONE;
    Units first[PARTS] = { { 0 } };
    int32_t second[CS_CHECKERS_SECOND_LAYER];
    int64_t output = 0;

    add_input(first, network, cs_checkers_lead_input(node));
    add_input(first, network, cs_checkers_stage_input(node));
    add_pieces(first, network, course, &node->mover, CS_CHECKERS_FIRST_MOVER_INPUT);
    add_pieces(first, network, course, &node->waiter, CS_CHECKERS_FIRST_WAITER_INPUT);
    /* A comparison gives a mask, so this clears the sums that are negative. */
#pragma GCC unroll 8
    for (size_t part = 0; part < PARTS; part++)
        first[part] &= first[part] > 0;

    run_second_layer(network, first, second);
    for (int unit = 0; unit < CS_CHECKERS_SECOND_LAYER; unit++) {
        int32_t sum = second[unit] + network->second_bias[unit] * CS_CHECKERS_WEIGHT_ONE;

        output += (int64_t)(sum > 0 ? sum : 0) * network->output[unit];
    }
    return (int)(output * CS_CHECKERS_SCORE_PER_LOGIT / (one * one * one));
}
