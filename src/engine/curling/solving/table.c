#include "engine/curling/solving/table.h"

#include "engine/memory.h"

#include <string.h>

enum {
    FIRST_BUCKET_BITS = 7,
    CACHE_LINE = 64,
    GROWTH_BITS = 2,
};

static CsEntry *allocate_entries(size_t count)
{
    size_t bytes = count * sizeof(CsEntry);
    void *entries = aligned_alloc(bytes >= CS_HUGE_PAGE ? CS_HUGE_PAGE : CACHE_LINE, bytes);

    if (entries != NULL && bytes >= CS_HUGE_PAGE)
        cs_prefer_huge_pages(entries, bytes);
    return entries;
}

void cs_table_reset(CsTable *table)
{
    table->size = (size_t)CS_TABLE_BUCKET << FIRST_BUCKET_BITS;
    table->shift = 64 - FIRST_BUCKET_BITS;
    if (table->entries == NULL) {
        table->entries = allocate_entries(table->size);
        if (table->entries == NULL)
            abort();
        table->allocated = table->size;
    }
    memset(table->entries, 0, table->size * sizeof *table->entries);
}

/* A bucket is chosen by a key's top bits, so each one splits into neighbours further on. Going
 * from the last to the first therefore works in place too. */
static void split_buckets(const CsTable *old, const CsTable *grown)
{
    size_t ratio = grown->size / old->size;

    for (size_t first = old->size; first > 0;) {
        CsEntry entries[CS_TABLE_BUCKET];

        first -= CS_TABLE_BUCKET;
        memcpy(entries, &old->entries[first], sizeof entries);
        memset(&grown->entries[first * ratio], 0, ratio * sizeof entries);
        for (int i = 0; i < CS_TABLE_BUCKET; i++) {
            uint64_t data = cs_entry_data(&entries[i]);

            if (data != 0)
                memcpy(&cs_table_bucket(grown, data)[i], &entries[i], sizeof entries[i]);
        }
    }
}

bool cs_table_grow(CsTable *table, size_t max_bytes)
{
    CsTable grown = *table;

    grown.size <<= GROWTH_BITS;
    grown.shift -= GROWTH_BITS;
    /* The old entries and the new are both in memory for a moment. */
    if ((table->size + grown.size) * sizeof *grown.entries > max_bytes)
        return false;
    if (grown.size > grown.allocated) {
        grown.entries = allocate_entries(grown.size);
        if (grown.entries == NULL)
            return false;
        grown.allocated = grown.size;
    }
    split_buckets(table, &grown);
    if (grown.entries != table->entries)
        free(table->entries);
    *table = grown;
    return true;
}

void cs_table_clear(CsTable *table)
{
    free(table->entries);
    *table = (CsTable){ 0 };
}
