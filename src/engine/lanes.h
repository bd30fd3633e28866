/* Vectors of the width of the path that is being compiled: see vectors.h. */
#pragma once

#include "engine/vectors.h"

#include <stdbool.h>
#include <stdint.h>

#if CS_VECTOR_BYTES > 16
#include <immintrin.h>
#endif

typedef uint64_t CsLanes __attribute__((vector_size(CS_VECTOR_BYTES)));
typedef uint8_t CsBytes __attribute__((vector_size(CS_VECTOR_BYTES)));

static inline bool cs_lanes_any(CsLanes lanes)
{
#if CS_VECTOR_BYTES == 64
    return _mm512_test_epi64_mask((__m512i)lanes, (__m512i)lanes) != 0;
#elif CS_VECTOR_BYTES == 32
    return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
#else
    return (lanes[0] | lanes[1]) != 0;
#endif
}

/* A byte for each of the low bits: 255 if it is set, or else 0. */
static inline CsBytes cs_bytes_from_bits(uint64_t bits)
{
#if CS_VECTOR_BYTES == 64
    return (CsBytes)_mm512_movm_epi8(bits);
#else
    const uint64_t every_byte = UINT64_C(0x0101010101010101);
#if CS_VECTOR_BYTES == 32
    const CsBytes own_bit = (CsBytes)((CsLanes){ 0 } + UINT64_C(0x8040201008040201));
    CsBytes copies = (CsBytes)_mm256_shuffle_epi8(_mm256_set1_epi32((int)bits),
                                                  (__m256i)((CsLanes){ 0, 1, 2, 3 } * every_byte));
#else
    /* Byte by byte: this path also runs where a word's first byte is its highest. */
    const CsBytes own_bit = { 1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128 };
    CsBytes copies =
        (CsBytes)(CsLanes){ (bits & 255) * every_byte, (bits >> 8 & 255) * every_byte };
#endif
    return (CsBytes)((copies & own_bit) == own_bit);
#endif
}
