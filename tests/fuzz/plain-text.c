/* Judge text and bare grids, in any encoding. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cs_fuzz_puzzles(data, size);
    return 0;
}
