#include "model/curling/documents.h"

#include "formats/curling/writer.h"

CsCollection *collection_of(const char *boards)
{
    CsCollection *collection = cs_collection_new();
    g_auto(GStrv) drawinges = g_strsplit(boards, " ", -1);

    for (char **rows = drawinges; *rows != NULL; rows++) {
        CsBoard board = cs_test_board(*rows);

        g_ptr_array_add(collection->puzzles, cs_puzzle_new(&board));
    }
    return collection;
}

CsDocument *document_of(const char *boards)
{
    CsDocument *document = cs_document_new();

    cs_document_reset(document, collection_of(boards), CS_DOCUMENT_SAVED);
    return document;
}

/* Through the entries, so that the list model is checked too. */
void assert_boards(CsDocument *document, const char *expected)
{
    g_autoptr(GString) boards = g_string_new(NULL);

    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(document)); i++) {
        g_autoptr(CsEntry) entry = g_list_model_get_item(G_LIST_MODEL(document), i);
        g_autofree char *grid = cs_write_grid(&cs_entry_get_puzzle(entry)->board);

        g_assert_true(cs_entry_get_puzzle(entry) == cs_document_get_puzzle(document, i));
        g_string_append_printf(boards, "%s%s", i > 0 ? " " : "",
                               g_strdelimit(g_strchomp(grid), "\n", '/'));
    }
    g_assert_cmpstr(boards->str, ==, expected);
}

GBytes *content_of(CsDocument *document)
{
    g_autoptr(CsCollection) collection = cs_document_snapshot(document);
    g_autoptr(GError) error = NULL;
    GBytes *bytes = cs_write_collection(collection, NULL, &error);

    g_assert_no_error(error);
    return bytes;
}
