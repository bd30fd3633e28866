/* The transposition table: lower bounds that the search has proven, by position.
 *
 * An entry is one word, read and written whole, so threads share the table without locks. Every
 * entry is a true statement, so losing one costs time and never changes an answer. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CS_TABLE_BUCKET = 4,
    /* From the top, an entry holds the key's high bits, the effort and the bound. */
    CS_TABLE_BOUND_BITS = 10,
    CS_TABLE_EFFORT_BITS = 4,
    CS_TABLE_DATA_BITS = CS_TABLE_BOUND_BITS + CS_TABLE_EFFORT_BITS,
};

/* Zeroed, it is ready for cs_table_reset(). */
typedef struct {
    _Atomic uint64_t *entries;
    size_t size;      /* entries in use, a power of two */
    size_t allocated; /* kept from board to board */
    int shift;        /* takes a key to its bucket */
} CsTable;

/* Empties the table and makes it small, which is cheap enough to do for every board. */
void cs_table_reset(CsTable *table);

/* Enlarges the table, keeping what it holds. Returns false if there is no room. */
bool cs_table_grow(CsTable *table, size_t max_bytes);

/* Frees the memory. The table can be reset and used again. */
void cs_table_clear(CsTable *table);

static inline _Atomic uint64_t *cs_table_bucket(const CsTable *table, uint64_t key)
{
    return &table->entries[(key >> table->shift) * CS_TABLE_BUCKET];
}

/* The bound stored for the position, or 0. */
static inline int cs_table_find(const CsTable *table, uint64_t key)
{
    _Atomic uint64_t *bucket = cs_table_bucket(table, key);
    uint64_t found = 0;

    for (int i = 0; i < CS_TABLE_BUCKET; i++) {
        uint64_t entry = atomic_load_explicit(&bucket[i], memory_order_relaxed);

        found = (entry ^ key) >> CS_TABLE_DATA_BITS == 0 ? entry : found;
    }
    return (int)(found % (1 << CS_TABLE_BOUND_BITS));
}

/* Replaces the position's own entry, or else the one that took the fewest nodes to prove. */
static inline void cs_table_store(CsTable *table, uint64_t key, int bound, uint64_t nodes)
{
    const uint64_t data_mask = (1 << CS_TABLE_DATA_BITS) - 1;
    const uint64_t max_effort = (1 << CS_TABLE_EFFORT_BITS) - 1;
    _Atomic uint64_t *bucket = cs_table_bucket(table, key);
    uint64_t effort = 64 - __builtin_clzll(nodes);
    uint64_t least = UINT64_MAX;

    for (int i = 0; i < CS_TABLE_BUCKET; i++) {
        uint64_t entry = atomic_load_explicit(&bucket[i], memory_order_relaxed);
        uint64_t worth = (entry ^ key) >> CS_TABLE_DATA_BITS == 0 ? 0 : (entry & data_mask) + 1;
        uint64_t ranked = worth * CS_TABLE_BUCKET + i;

        least = ranked < least ? ranked : least;
    }
    effort = effort < max_effort ? effort : max_effort;
    atomic_store_explicit(&bucket[least % CS_TABLE_BUCKET],
                          (key & ~data_mask) | effort << CS_TABLE_BOUND_BITS | bound,
                          memory_order_relaxed);
}
