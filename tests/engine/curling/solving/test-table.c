/* The table and the memo must never take one position for another. */
#include "engine/curling/solving/memo.h"

#include <glib.h>

static CsKey random_key(CsRandom *random)
{
    uint64_t place = cs_random_next(random);

    return (CsKey){ place, cs_random_next(random) };
}

static void test_tells_near_keys_apart(void)
{
    g_autofree CsMemo *memo = g_new0(CsMemo, 1);
    CsTable table = { 0 };
    CsKey key = random_key(&(CsRandom){ 1 });

    cs_table_reset(&table);
    cs_table_store(&table, key, 7, 100);
    cs_memo_store(memo, key, 7);
    do {
        g_assert_cmpint(cs_table_find(&table, key), ==, 7);
        g_assert_cmpint(cs_memo_find(memo, key), ==, 7);
        for (int bit = CS_TABLE_DATA_BITS; bit < 128; bit++) {
            CsKey other = key;

            *(bit < 64 ? &other.place : &other.check) ^= UINT64_C(1) << bit % 64;
            g_assert_cmpint(cs_table_find(&table, other), ==, 0);
            g_assert_cmpint(cs_memo_find(memo, other), ==, 0);
        }
    } while (cs_table_grow(&table, 4 << 20));
    g_assert_cmpuint(table.size, >, 100000);
    cs_table_clear(&table);
}

/* As another thread may see it: with one word of the old entry and one of the new. */
static void test_half_written_entry_matches_nothing(void)
{
    CsRandom random = { 2 };

    for (int i = 0; i < 100; i++) {
        CsKey key = random_key(&random);
        CsKey rival = { key.place, cs_random_next(&random) };
        CsEntry entry;
        CsEntry next;

        cs_entry_set(&entry, key, 1 + i, 0);
        cs_entry_set(&next, rival, 200, 0);
        entry.data = cs_entry_data(&next);
        g_assert_cmpint(cs_entry_bound(&entry, key), ==, 0);
        g_assert_cmpint(cs_entry_bound(&entry, rival), ==, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table/tells-near-keys-apart", test_tells_near_keys_apart);
    g_test_add_func("/table/half-written-entry-matches-nothing",
                    test_half_written_entry_matches_nothing);
    return g_test_run();
}
