#include "fuzz/fuzz.h"

#include "formats/curling/writer.h"

#include <string.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer fixes the signature */
int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    return 0;
}

void cs_fuzz_check_error(const GError *error)
{
    g_assert_nonnull(error);
    g_assert_cmpstr(error->message, !=, "");
    g_assert_true(g_utf8_validate(error->message, -1, NULL));
}

static CsReading *read_back(GBytes *bytes, CsSourceKind kind, guint count)
{
    g_autoptr(GError) error = NULL;
    CsReading *reading = cs_read_puzzles(bytes, NULL, NULL, &error);

    g_assert_no_error(error);
    g_assert_cmpint(reading->kind, ==, kind);
    g_assert_cmpuint(reading->warnings->len, ==, 0);
    g_assert_cmpuint(reading->collection->puzzles->len, ==, count);
    return reading;
}

static void check_collection(const CsCollection *collection)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = cs_write_collection(collection, NULL, &error);
    g_assert_no_error(error);

    g_autoptr(CsReading) again = read_back(bytes, CS_SOURCE_COLLECTION, collection->puzzles->len);
    g_assert_cmpstr(again->collection->title, ==, collection->title);
    g_assert_cmpstr(again->collection->author, ==, collection->author);
    g_assert_cmpstr(again->collection->dedication, ==, collection->dedication);
    g_assert_cmpstr(again->collection->closing, ==, collection->closing);
    g_assert_cmpstr(again->collection->unknown, ==, collection->unknown);
    for (guint i = 0; i < collection->puzzles->len; i++) {
        const CsPuzzle *before = collection->puzzles->pdata[i];
        const CsPuzzle *after = again->collection->puzzles->pdata[i];

        g_assert_true(cs_board_equal(&after->board, &before->board));
        g_assert_cmpint(after->limit, ==, before->limit);
        g_assert_cmpstr(after->title, ==, before->title);
        g_assert_cmpstr(after->author, ==, before->author);
        g_assert_cmpstr(after->notes, ==, before->notes);
        g_assert_cmpstr(after->unknown, ==, before->unknown);
    }
}

static void check_judge_text(const CsReading *reading)
{
    const GPtrArray *puzzles = reading->collection->puzzles;
    g_autoptr(GBytes) bytes = cs_write_judge_text(reading->collection, NULL, NULL, NULL);

    g_assert_cmpint(bytes != NULL, ==, cs_reading_check_complete(reading, NULL));
    if (bytes == NULL)
        return;

    g_autoptr(CsReading) again = read_back(bytes, CS_SOURCE_JUDGE_TEXT, puzzles->len);
    for (guint i = 0; i < puzzles->len; i++) {
        const CsPuzzle *before = puzzles->pdata[i];
        const CsPuzzle *after = again->collection->puzzles->pdata[i];

        g_assert_true(cs_board_equal(&after->board, &before->board));
    }
}

static void check_grid(const CsPuzzle *puzzle)
{
    g_autofree char *text = cs_write_grid(&puzzle->board);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(CsReading) again = read_back(bytes, CS_SOURCE_BARE_GRID, 1);
    const CsPuzzle *after = again->collection->puzzles->pdata[0];

    g_assert_true(cs_board_equal(&after->board, &puzzle->board));
}

void cs_fuzz_puzzles(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(CsReading) reading = cs_read_puzzles(bytes, "input", NULL, &error);

    if (reading == NULL) {
        cs_fuzz_check_error(error);
        return;
    }

    g_assert_no_error(error);
    check_collection(reading->collection);
    check_judge_text(reading);
    if (reading->collection->puzzles->len > 0)
        check_grid(reading->collection->puzzles->pdata[0]);
}
