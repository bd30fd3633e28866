/* One thread's latest proofs, for a hard board.
 *
 * Most proofs are small, and are wanted again soon or never. Here they stay in the core's own
 * cache. That leaves the table to the costly ones, so it is smaller and seldom written, and threads
 * don't keep taking its cache lines from each other. */
#pragma once

#include "engine/curling/solving/table.h"

enum {
    CS_MEMO_BITS = 14, /* 256 KiB */
    /* A proof of fewer nodes than this is kept out of the table. */
    CS_MEMO_SMALL_PROOF = 8,
};

/* Zeroed, it is empty. */
typedef struct {
    CsEntry entries[1 << CS_MEMO_BITS];
} CsMemo;

static inline CsEntry *cs_memo_slot(CsMemo *memo, CsKey key)
{
    return &memo->entries[key.place >> (64 - CS_MEMO_BITS)];
}

/* The bound stored for the position, or 0. */
static inline int cs_memo_find(CsMemo *memo, CsKey key)
{
    return cs_entry_bound(cs_memo_slot(memo, key), key);
}

static inline void cs_memo_store(CsMemo *memo, CsKey key, int bound)
{
    cs_entry_set(cs_memo_slot(memo, key), key, bound, 0);
}
