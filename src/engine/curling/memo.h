/* One thread's latest proofs, for a hard board.
 *
 * Most proofs are small, and are wanted again soon or never. Here they stay in the core's own
 * cache. That leaves the table to the costly ones, so it is smaller and seldom written, and threads
 * don't keep taking its cache lines from each other. */
#pragma once

#include "engine/curling/table.h"

enum {
    CS_MEMO_BITS = 15, /* 256 KiB */
    /* A proof of fewer nodes than this is kept out of the table. */
    CS_MEMO_SMALL_PROOF = 8,
};

/* Zeroed, it is empty. An entry holds the key's high bits and the bound. */
typedef struct {
    uint64_t entries[1 << CS_MEMO_BITS];
} CsMemo;

static inline uint64_t *cs_memo_slot(CsMemo *memo, uint64_t key)
{
    return &memo->entries[key % (1 << CS_MEMO_BITS)];
}

/* The bound stored for the position, or 0. */
static inline int cs_memo_find(CsMemo *memo, uint64_t key)
{
    uint64_t entry = *cs_memo_slot(memo, key);

    return (entry ^ key) >> CS_TABLE_BOUND_BITS == 0 ? (int)(entry % (1 << CS_TABLE_BOUND_BITS))
                                                     : 0;
}

static inline void cs_memo_store(CsMemo *memo, uint64_t key, int bound)
{
    *cs_memo_slot(memo, key) = key >> CS_TABLE_BOUND_BITS << CS_TABLE_BOUND_BITS | bound;
}
