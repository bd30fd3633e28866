/* The transposition table: lower bounds that the search has proven, by position.
 *
 * Threads share it without locks. An entry's two words are tied together, so one that is read while
 * half written matches no position. Every entry is a true statement, so losing one costs time and
 * never changes an answer. */
#pragma once

#include "engine/curling/solving/key.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

enum {
    CS_TABLE_BUCKET = 4, /* a cache line */
    /* From the top, an entry's `data` holds the key's place, the effort and the bound. */
    CS_TABLE_BOUND_BITS = 10,
    CS_TABLE_EFFORT_BITS = 4,
    CS_TABLE_DATA_BITS = CS_TABLE_BOUND_BITS + CS_TABLE_EFFORT_BITS,
};

typedef struct {
    _Atomic uint64_t data;
    _Atomic uint64_t seal; /* the key's check ^ data */
} CsEntry;

/* Zeroed, it is ready for cs_table_reset(). */
typedef struct {
    CsEntry *entries;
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

static inline uint64_t cs_entry_data(const CsEntry *entry)
{
    return atomic_load_explicit(&entry->data, memory_order_relaxed);
}

/* The bound that the entry holds for the position, or 0. */
static inline int cs_entry_bound(const CsEntry *entry, CsKey key)
{
    uint64_t data = cs_entry_data(entry);
    uint64_t check = atomic_load_explicit(&entry->seal, memory_order_relaxed) ^ data;
    uint64_t difference = (check ^ key.check) | (data ^ key.place) >> CS_TABLE_DATA_BITS;

    return (int)(data % (1 << CS_TABLE_BOUND_BITS)) & -(difference == 0);
}

static inline void cs_entry_set(CsEntry *entry, CsKey key, int bound, int effort)
{
    uint64_t data = key.place >> CS_TABLE_DATA_BITS << CS_TABLE_DATA_BITS |
                    (uint64_t)(effort << CS_TABLE_BOUND_BITS | bound);

    atomic_store_explicit(&entry->data, data, memory_order_relaxed);
    atomic_store_explicit(&entry->seal, key.check ^ data, memory_order_relaxed);
}

static inline CsEntry *cs_table_bucket(const CsTable *table, uint64_t place)
{
    return &table->entries[(place >> table->shift) * CS_TABLE_BUCKET];
}

/* The bound stored for the position, or 0. */
static inline int cs_table_find(const CsTable *table, CsKey key)
{
    const CsEntry *bucket = cs_table_bucket(table, key.place);
    int found = 0;

    for (int i = 0; i < CS_TABLE_BUCKET; i++) {
        int bound = cs_entry_bound(&bucket[i], key);

        found = bound > found ? bound : found;
    }
    return found;
}

/* Replaces the position's own entry, or else the one that took the fewest nodes to prove. */
static inline void cs_table_store(CsTable *table, CsKey key, int bound, uint64_t nodes)
{
    const int max_effort = (1 << CS_TABLE_EFFORT_BITS) - 1;
    CsEntry *bucket = cs_table_bucket(table, key.place);
    int effort = 64 - __builtin_clzll(nodes);
    uint64_t least = UINT64_MAX;

    for (int i = 0; i < CS_TABLE_BUCKET; i++) {
        uint64_t data = cs_entry_data(&bucket[i]);
        bool is_own = (data ^ key.place) >> CS_TABLE_DATA_BITS == 0;
        uint64_t worth = is_own ? 0 : data % (1 << CS_TABLE_DATA_BITS) + 1;
        uint64_t ranked = worth * CS_TABLE_BUCKET + i;

        least = ranked < least ? ranked : least;
    }
    cs_entry_set(&bucket[least % CS_TABLE_BUCKET], key, bound,
                 effort < max_effort ? effort : max_effort);
}
