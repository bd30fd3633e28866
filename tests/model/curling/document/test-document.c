#include "formats/error.h"
#include "model/curling/documents.h"
#include "model/curling/list/list.h"
#include "model/curling/replace-board.h"

static void set_board(CsDocument *document, const char *rows, guint gesture)
{
    CsBoard board = cs_test_board(rows);

    replace_board(document, &board, gesture);
}

static void test_list_edits_are_undone(void)
{
    static const char *const states[] = { "SG S.G S..G", "SG SG S.G S..G", "SG S.G S..G SG",
                                          "SG S.G S..G", "S..G SG S.G" };
    g_autoptr(CsDocument) document = document_of(states[0]);
    CsPuzzle *first = cs_document_get_current_puzzle(document);

    g_assert_true(cs_document_insert(document, &first, 1, NULL));
    cs_document_set_current(document, 1);
    cs_list_move(document, 3);
    g_assert_cmpuint(cs_document_get_current(document), ==, 3);
    cs_document_remove_chosen(document);
    g_assert_cmpuint(cs_document_get_current(document), ==, 2);
    cs_document_set_current(document, 2);
    cs_list_move(document, 0);

    for (gsize i = G_N_ELEMENTS(states); i-- > 0; cs_document_undo(document))
        assert_boards(document, states[i]);
    g_assert_false(cs_document_is_modified(document));
    for (gsize i = 0; i < G_N_ELEMENTS(states); i++, cs_document_redo(document))
        assert_boards(document, states[i]);
    g_assert_false(cs_document_can_redo(document));
}

static void test_last_puzzle_can_go(void)
{
    g_autoptr(CsDocument) document = document_of("SG");

    cs_document_remove_chosen(document);
    g_assert_null(cs_document_get_current_puzzle(document));
    cs_document_undo(document);
    assert_boards(document, "SG");
}

static void test_undo_shows_the_puzzle_that_it_changes(void)
{
    g_autoptr(CsDocument) document = document_of("S.G S..G");

    set_board(document, "S#G", 0);
    cs_document_set_current(document, 1);
    cs_document_undo(document);
    g_assert_cmpuint(cs_document_get_current(document), ==, 0);
}

static void test_gesture_is_one_step(void)
{
    g_autoptr(CsDocument) document = document_of("S..G");
    guint gesture = cs_document_new_gesture(document);

    set_board(document, "S#.G", gesture);
    set_board(document, "S##G", gesture);
    cs_document_undo(document);
    assert_boards(document, "S..G");
    g_assert_false(cs_document_can_undo(document));
}

static void test_gesture_that_returns_is_no_step(void)
{
    g_autoptr(CsDocument) document = document_of("S..G");
    guint gesture = cs_document_new_gesture(document);

    set_board(document, ".S.G", gesture);
    set_board(document, "S..G", gesture);
    g_assert_false(cs_document_can_undo(document));
    g_assert_false(cs_document_is_modified(document));
}

static void test_collection_texts_are_undone(void)
{
    g_autoptr(CsDocument) document = document_of("SG");
    guint typing = cs_document_new_gesture(document);

    cs_document_set_text(document, CS_TEXT_DEDICATION, "For", typing);
    cs_document_set_text(document, CS_TEXT_DEDICATION, "For Mum", typing);
    cs_document_set_text(document, CS_TEXT_CLOSING, "Well done", 0);

    g_autoptr(CsCollection) saved = cs_document_snapshot(document);

    g_assert_cmpstr(saved->dedication, ==, "For Mum");
    g_assert_cmpstr(saved->closing, ==, "Well done");
    cs_document_undo(document);
    g_assert_cmpstr(cs_document_get_text(document, CS_TEXT_DEDICATION), ==, "For Mum");
    g_assert_null(cs_document_get_text(document, CS_TEXT_CLOSING));
    cs_document_undo(document);
    g_assert_null(cs_document_get_text(document, CS_TEXT_DEDICATION));
    g_assert_false(cs_document_is_modified(document));
}

static void test_modified_follows_the_saved_revision(void)
{
    g_autoptr(CsDocument) document = document_of("S..G");
    guint gesture = cs_document_new_gesture(document);

    cs_document_set_text(document, CS_TEXT_TITLE, "Warm", gesture);
    cs_document_mark_saved(document, cs_document_get_revision(document));
    g_assert_false(cs_document_is_modified(document));

    cs_document_set_text(document, CS_TEXT_TITLE, "Warm-ups", gesture);
    g_assert_true(cs_document_is_modified(document));
    cs_document_undo(document);
    g_assert_null(cs_document_get_title(document));
    g_assert_true(cs_document_is_modified(document));
}

static void test_read_only_ignores_edits(void)
{
    g_autoptr(CsDocument) document = cs_document_new();

    cs_document_reset(document, collection_of("S.G SG"), CS_DOCUMENT_SAVED);
    cs_document_set_editable(document, FALSE);
    set_board(document, "S#G", 0);
    cs_document_set_current(document, 0);
    cs_list_move(document, 1);
    cs_document_remove_chosen(document);
    assert_boards(document, "S.G SG");
    g_assert_false(cs_document_is_modified(document));
}

static void test_full_collection_refuses_more(void)
{
    g_autoptr(CsDocument) document = cs_document_new();
    g_autoptr(GError) error = NULL;
    CsCollection *collection = collection_of("SG");
    CsPuzzle *puzzle = collection->puzzles->pdata[0];

    while (collection->puzzles->len < CS_MAX_PUZZLES - 1)
        g_ptr_array_add(collection->puzzles, cs_puzzle_ref(puzzle));
    cs_document_reset(document, collection, CS_DOCUMENT_SAVED);

    g_assert_true(cs_document_insert(document, &puzzle, 1, &error));
    g_assert_false(cs_document_insert(document, &puzzle, 1, &error));
    g_assert_error(error, CS_FORMAT_ERROR, CS_FORMAT_ERROR_TOO_LARGE);
    g_assert_cmpuint(cs_document_count(document), ==, CS_MAX_PUZZLES);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/list-edits-are-undone", test_list_edits_are_undone);
    g_test_add_func("/document/last-puzzle-can-go", test_last_puzzle_can_go);
    g_test_add_func("/document/undo-shows-the-puzzle-that-it-changes",
                    test_undo_shows_the_puzzle_that_it_changes);
    g_test_add_func("/document/gesture-is-one-step", test_gesture_is_one_step);
    g_test_add_func("/document/gesture-that-returns-is-no-step",
                    test_gesture_that_returns_is_no_step);
    g_test_add_func("/document/collection-texts-are-undone", test_collection_texts_are_undone);
    g_test_add_func("/document/modified-follows-the-saved-revision",
                    test_modified_follows_the_saved_revision);
    g_test_add_func("/document/read-only-ignores-edits", test_read_only_ignores_edits);
    g_test_add_func("/document/full-collection-refuses-more", test_full_collection_refuses_more);
    return g_test_run();
}
