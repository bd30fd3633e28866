/* How the table, the memo and the beam tell positions apart. */
#pragma once

#include "engine/random.h"

#include <stdbool.h>

/* Two hashes. The top of `place` says where to look. Then all of `check` and 29 or more other
 * bits of `place` must agree, which for different positions happens less than once in 10^27
 * lookups. */
typedef struct {
    uint64_t place;
    uint64_t check;
} CsKey;

static inline CsKey cs_key_of_gap(int cell)
{
    uint64_t bits = cs_scramble(1 + cell);

    return (CsKey){ bits, cs_scramble(bits) };
}

/* The key of two sets of gaps together. The order makes no difference. */
static inline CsKey cs_key_join(CsKey a, CsKey b)
{
    return (CsKey){ a.place ^ b.place, a.check ^ b.check };
}

static inline CsKey cs_key_with_stone(CsKey gaps, int cell)
{
    uint64_t bits = (uint64_t)(1 + cell) * UINT64_C(0x9E3779B97F4A7C15);

    return cs_key_join(gaps, (CsKey){ bits, bits });
}

static inline bool cs_key_equal(CsKey a, CsKey b)
{
    return a.place == b.place && a.check == b.check;
}
