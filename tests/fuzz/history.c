/* A game in the checkers history, and what is worked out from it. */
#include "fuzz/fuzz.h"

#include "formats/checkers/record-json.h"
#include "formats/checkers/record-packed.h"
#include "model/checkers/words.h"

/* The same bytes, taken for a game of the cache. */
static void check_packed(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GVariant) packed = g_variant_ref_sink(
        g_variant_new_from_bytes(G_VARIANT_TYPE(CS_CHECKERS_PACKED_TYPE), bytes, FALSE));
    g_autoptr(CsCheckersRecord) record = cs_checkers_record_unpack(packed);

    if (record != NULL)
        g_free(cs_checkers_describe_record(record));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(CsCheckersRecord) record = cs_checkers_record_read(bytes, "fuzz", &error);

    check_packed(data, size);
    if (record == NULL) {
        cs_fuzz_check_error(error);
        return 0;
    }

    g_autoptr(GBytes) written = cs_checkers_record_write(record, &error);
    g_assert_no_error(error);

    g_autoptr(CsCheckersRecord) read = cs_checkers_record_read(written, "fuzz", &error);
    g_assert_no_error(error);

    g_autoptr(GVariant) packed = g_variant_ref_sink(cs_checkers_record_pack(read));
    g_autoptr(CsCheckersRecord) again = cs_checkers_record_unpack(packed);
    g_assert_true(cs_checkers_game_equal(record->game, again->game));
    g_assert_cmpint(record->time, ==, again->time);
    g_assert_true(record->counts == again->counts && record->reviewed == again->reviewed);
    g_assert_cmpmem(record->mistakes, sizeof record->mistakes, again->mistakes,
                    sizeof again->mistakes);

    CsCheckersTotals totals = CS_CHECKERS_NEWCOMER;
    g_autofree char *details = cs_checkers_describe_record(record);
    cs_checkers_totals_add(&totals, record);
    g_assert_cmpint(totals.strength.value, >=, CS_CHECKERS_WEAKEST);
    g_assert_cmpint(totals.strength.value, <=, CS_CHECKERS_EXPERT);
    g_assert_cmpstr(details, !=, "");
    return 0;
}
