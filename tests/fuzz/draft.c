/* Drafts: what reads must write, and read back as the same bytes. */
#include "formats/curling/draft.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) input = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(CsDraft) draft = cs_draft_read(input, "draft", &error);

    if (draft == NULL) {
        cs_fuzz_check_error(error);
        return 0;
    }

    g_autoptr(GBytes) written = cs_draft_write(draft, &error);
    g_assert_no_error(error);
    g_autoptr(CsDraft) again = cs_draft_read(written, "draft", &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) rewritten = cs_draft_write(again, &error);
    g_assert_no_error(error);

    g_assert_true(g_bytes_equal(written, rewritten));
    return 0;
}
