/* Collections. Few mutations of a whole file stay valid JSON, so the input is also tried as the
 * value of a member that this version doesn't know, where any JSON must survive a save. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GString) text = g_string_new(
        "{\"format\":\"cornerstone-curling\",\"version\":1,\"puzzles\":[{\"rows\":[\"SG\"],\"x\":");

    cs_fuzz_puzzles(data, size);
    g_string_append_len(text, (const char *)data, (gssize)size);
    g_string_append(text, "}]}");
    cs_fuzz_puzzles((const uint8_t *)text->str, text->len);
    return 0;
}
