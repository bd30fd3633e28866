/* The player's results. Whatever is accepted must take a new result, and read back with it. */
#include "formats/curling/records.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(CsRecords) records = cs_records_new();
    g_autoptr(CsRecords) again = cs_records_new();
    g_autoptr(GBytes) written = NULL;
    GBytes *needless = NULL;

    cs_records_add_result(records, "key", (CsRecord){ 1, TRUE });
    if (!cs_records_exchange(records, bytes, &written, &error)) {
        cs_fuzz_check_error(error);
        return 0;
    }

    cs_records_exchange(again, written != NULL ? written : bytes, &needless, &error);
    g_assert_no_error(error);
    g_assert_null(needless);
    g_assert_cmpint(((CsRecord *)g_hash_table_lookup(again->results, "key"))->throws, ==, 1);
    g_assert_false(cs_records_merge(again, records));
    return 0;
}
