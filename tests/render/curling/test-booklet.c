/* How a booklet is paged and stopped. What the files hold is read back in tests/cli. */
#include "render/curling/booklet.h"
#include "support/curling-boards.h"

static void add_puzzles(CsCollection *collection, int count, int side)
{
    CsRandom random = { 3 };

    for (int i = 0; i < count; i++) {
        CsBoard board = cs_test_scatter(&random, side, side, 20);
        g_ptr_array_add(collection->puzzles, cs_puzzle_new(&board));
    }
}

static int count_pages(const CsCollection *collection, gboolean with_solutions)
{
    g_autofree CsAnswerKey *keys = g_new0(CsAnswerKey, collection->puzzles->len + 1);
    g_autoptr(CsBooklet) booklet =
        cs_booklet_new(collection, keys, with_solutions, CS_A4_WIDTH, CS_A4_HEIGHT);

    return cs_booklet_get_page_count(booklet);
}

static void test_paging(void)
{
    g_autoptr(CsCollection) collection = cs_collection_new();

    g_assert_cmpint(count_pages(collection, TRUE), ==, 1);

    /* Four small puzzles to a page, and six of their solutions. */
    add_puzzles(collection, 12, 6);
    g_assert_cmpint(count_pages(collection, FALSE), ==, 3);
    g_assert_cmpint(count_pages(collection, TRUE), ==, 3 + 2);

    /* A large board has a page to itself, and so has a long note. */
    add_puzzles(collection, 1, 21);
    add_puzzles(collection, 2, 6);
    g_assert_cmpint(count_pages(collection, FALSE), ==, 5);
    ((CsPuzzle *)collection->puzzles->pdata[14])->notes = g_strnfill(1000, 'x');
    g_assert_cmpint(count_pages(collection, FALSE), ==, 6);
}

static void test_long_messages_get_pages(void)
{
    g_autoptr(CsCollection) collection = cs_collection_new();

    add_puzzles(collection, 4, 6);
    collection->dedication = g_strdup("For Ada,\nwho is thirty");
    collection->closing = g_strdup("Well done!");
    g_assert_cmpint(count_pages(collection, FALSE), ==, 1);
    g_free(collection->dedication);
    collection->dedication = g_strnfill(1000, 'x');
    g_assert_cmpint(count_pages(collection, FALSE), ==, 2);
    g_free(collection->closing);
    collection->closing = g_strdup("A\nverse\nof\nfive\nlines");
    g_assert_cmpint(count_pages(collection, FALSE), ==, 3);
}

static void cancel_after_two(int pages_done, int page_count, gpointer cancellable)
{
    g_assert_cmpint(page_count, ==, 10);
    g_assert_cmpint(pages_done, <=, 2);
    if (pages_done == 2)
        g_cancellable_cancel(cancellable);
}

static void test_cancelling(void)
{
    g_autoptr(CsCollection) collection = cs_collection_new();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;

    add_puzzles(collection, 40, 4);

    g_autofree CsAnswerKey *keys = g_new0(CsAnswerKey, 40);
    g_autoptr(CsBooklet) booklet =
        cs_booklet_new(collection, keys, false, CS_A4_HEIGHT, CS_A4_WIDTH);
    g_autoptr(GBytes) pdf =
        cs_booklet_render_pdf(booklet, cancellable, cancel_after_two, cancellable, &error);
    g_assert_null(pdf);
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/booklet/paging", test_paging);
    g_test_add_func("/booklet/long-messages-get-pages", test_long_messages_get_pages);
    g_test_add_func("/booklet/cancelling", test_cancelling);
    return g_test_run();
}
