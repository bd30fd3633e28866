#include "engine/checkers/search/table.h"

#include "engine/memory.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* There are no locks. `check` is the key XOR the entry, so if two threads write a slot at once and
 * leave a word each, it matches no key. */
typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t entry;
} Slot;

/* The first slot keeps the deepest result, which cost most; the second takes the rest. */
typedef struct {
    Slot slots[2];
} Bucket;

struct CsCheckersTable {
    char *memory;
    Bucket *buckets; /* from its first huge page on */
    size_t count;
    uint16_t generation; /* entries of any other are treated as absent; never 0 */
};

typedef union {
    CsCheckersEntry entry;
    uint64_t word;
} Packed;

_Static_assert(sizeof(CsCheckersEntry) == sizeof(uint64_t), "an entry must fill one word");

CsCheckersTable *cs_checkers_table_new(int mib)
{
    CsCheckersTable *table = malloc(sizeof *table);
    if (table == NULL)
        return NULL;

    table->count = (size_t)mib * ((1 << 20) / sizeof(Bucket));
    table->generation = 1;
    /* Not aligned_alloc(), whose memory would have to be cleared before it is needed. */
    table->memory = calloc(table->count * sizeof(Bucket) + CS_HUGE_PAGE, 1);
    if (table->memory == NULL) {
        free(table);
        return NULL;
    }
    table->buckets = (Bucket *)(table->memory + -(uintptr_t)table->memory % CS_HUGE_PAGE);
    cs_prefer_huge_pages(table->buckets, table->count * sizeof(Bucket));
    return table;
}

void cs_checkers_table_free(CsCheckersTable *table)
{
    if (table != NULL)
        free(table->memory);
    free(table);
}

void cs_checkers_table_forget(CsCheckersTable *table)
{
    if (++table->generation == 0) {
        memset(table->buckets, 0, table->count * sizeof(Bucket));
        table->generation = 1;
    }
}

static Slot *slots_for(const CsCheckersTable *table, uint64_t key)
{
    /* Scales the top half of the key to the number of buckets, without dividing. */
    return table->buckets[((key >> 32) * table->count) >> 32].slots;
}

static Packed load(const Slot *slot)
{
    return (Packed){ .word = atomic_load_explicit(&slot->entry, memory_order_relaxed) };
}

void cs_checkers_table_prefetch(const CsCheckersTable *table, uint64_t key)
{
    __builtin_prefetch(slots_for(table, key));
}

bool cs_checkers_table_find(const CsCheckersTable *table, uint64_t key, CsCheckersEntry *entry)
{
    const Slot *slots = slots_for(table, key);

    for (int i = 0; i < 2; i++) {
        Packed found = load(&slots[i]);
        uint64_t check = atomic_load_explicit(&slots[i].check, memory_order_relaxed);
        if ((check ^ found.word) == key && found.entry.generation == table->generation) {
            *entry = found.entry;
            return true;
        }
    }
    return false;
}

void cs_checkers_table_store(CsCheckersTable *table, uint64_t key, CsCheckersEntry entry)
{
    Slot *slot = slots_for(table, key);
    CsCheckersEntry kept = load(slot).entry;
    if (kept.generation == table->generation && kept.depth > entry.depth)
        slot++;

    entry.generation = table->generation;
    Packed packed = { .entry = entry };
    atomic_store_explicit(&slot->entry, packed.word, memory_order_relaxed);
    atomic_store_explicit(&slot->check, key ^ packed.word, memory_order_relaxed);
}
