/* Allocation for the engine's small, bounded needs. Like GLib's, it aborts rather than fails. */
#pragma once

#include <stdlib.h>

static inline void *cs_allocate_zeroed(size_t count, size_t size)
{
    void *memory = calloc(count, size);

    if (memory == NULL)
        abort();
    return memory;
}

/* Resizes an array, or makes one from NULL. What is added is not initialised. */
static inline void *cs_reallocate(void *memory, size_t count, size_t size)
{
    void *resized = realloc(memory, count * size);

    if (resized == NULL)
        abort();
    return resized;
}

/* For one more element, in an array that grows only so. It doubles at each power of two. */
static inline void *cs_make_room(void *array, int length, size_t size)
{
    return (length & (length - 1)) == 0 ? cs_reallocate(array, 2 * length + 1, size) : array;
}

enum {
    CS_HUGE_PAGE = 2 << 20,
};

/* For a hash table that begins on a huge page. Its probes are scattered, so with small pages nearly
 * each one would also miss in the TLB. */
void cs_prefer_huge_pages(void *memory, size_t bytes);
