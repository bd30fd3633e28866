/* Preloaded, so that a leak's report names each function on the way to it. The system's libraries
 * have no frame pointers, and AddressSanitizer's other way to walk a stack, through these two
 * functions of the C runtime, is too slow to take on every allocation. libunwind has a cache. */

#include <libunwind.h>
#include <stdint.h>

#define EXPORT __attribute__((visibility("default")))

enum {
    MOST_FRAMES = 32,
    GO_ON = 0,
    END_OF_STACK = 5,
};

EXPORT int walk_stack(int (*visit)(void *frame, void *data),
                      void *data) __asm__("_Unwind_Backtrace");
EXPORT uintptr_t address_of(void *frame) __asm__("_Unwind_GetIP");

int walk_stack(int (*visit)(void *frame, void *data), void *data)
{
    void *frames[MOST_FRAMES];
    int count = unw_backtrace(frames, MOST_FRAMES);

    for (int i = 1; i < count && visit(frames[i], data) == GO_ON; i++)
        continue;
    return END_OF_STACK;
}

uintptr_t address_of(void *frame)
{
    return (uintptr_t)frame;
}
