/* Work on a list of puzzles: choosing, moving, copying, importing and sorting. */
#include "model/desk.h"

#include "model/curling/list/list.h"
#include "model/curling/list/sorting.h"

#include <string.h>

/* Each puzzle is "S.G" with a title. */
static Window *fill(Desk *desk, const char *titles)
{
    g_auto(GStrv) words = g_strsplit(titles, ",", -1);
    CsCollection *collection = cs_collection_new();
    CsBoard board = cs_test_board("S.G");

    for (char **title = words; *title != NULL; title++) {
        CsPuzzle *puzzle = cs_puzzle_new(&board);

        puzzle->title = **title != '\0' ? g_strdup(*title) : NULL;
        g_ptr_array_add(collection->puzzles, puzzle);
    }
    cs_document_reset(desk->windows->document, collection, CS_DOCUMENT_SAVED);
    return desk->windows;
}

/* A star marks each chosen one. */
static void assert_titles(CsDocument *document, const char *expected)
{
    g_autoptr(GString) titles = g_string_new(NULL);

    for (guint i = 0; i < cs_document_count(document); i++) {
        g_autoptr(CsEntry) entry = g_list_model_get_item(G_LIST_MODEL(document), i);
        const char *title = cs_entry_get_puzzle(entry)->title;

        g_string_append_printf(titles, "%s%s%s", i > 0 ? "," : "",
                               cs_document_is_chosen(document, i) ? "*" : "", title ? title : "");
    }
    g_assert_cmpstr(titles->str, ==, expected);
}

static void choose(CsDocument *document, const char *digits)
{
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(guint));

    for (; *digits != '\0'; digits++)
        g_array_append_vals(positions, &(guint){ (guint)(*digits - '0') }, 1);
    cs_document_choose(document, positions, cs_document_get_current(document));
}

static void sort(Window *window, CsSortKey key)
{
    g_clear_pointer(&window->user->told, g_free);
    cs_sorting_start(window->session, key);
    RUN_UNTIL(window->user->told != NULL);
}

static void test_several_move_and_go_as_one_step(void)
{
    g_autoptr(Desk) desk = desk_start();
    CsDocument *document = fill(desk, "a,b,c,d,e")->document;

    choose(document, "13");
    choose(document, "");
    cs_list_move_up(document);
    assert_titles(document, "*b,*d,a,c,e");
    cs_list_move_up(document);
    cs_list_move(document, 3);
    assert_titles(document, "a,c,*b,*d,e");
    choose(document, "024");
    cs_document_remove_chosen(document);
    assert_titles(document, "*c,d");
    for (int steps = 3; steps > 0; steps--)
        cs_document_undo(document);
    assert_titles(document, "a,*b,c,d,e");
    g_assert_false(cs_document_can_undo(document));
}

static void test_a_duplicate_has_a_title_of_its_own(void)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = fill(desk, "Kite,Kite (2),,Week (one)");

    choose(window->document, "0123");
    cs_list_duplicate(window->session);
    assert_titles(window->document, "Kite,Kite (2),,Week (one),*Kite (3),Kite (4),,Week (one) (2)");
}

static void test_the_sample_gives_way_until_it_is_touched(void)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk->windows;
    g_autoptr(CsCollection) made = collection_of("SG GS");
    CsPuzzle *sample = cs_document_get_current_puzzle(window->document);

    cs_document_set_text(window->document, CS_TEXT_TITLE, "Mine", 0);
    cs_document_set_text(window->document, CS_TEXT_AUTHOR, "Ada", 0);
    g_assert_true(cs_document_insert(window->document, (CsPuzzle **)made->puzzles->pdata, 2, NULL));
    assert_boards(window->document, "SG GS");
    cs_document_undo(window->document);
    g_assert_true(cs_document_get_current_puzzle(window->document) == sample);
    g_assert_cmpstr(cs_document_get_author(window->document), ==, "Ada");

    cs_list_add(window->session);
    g_assert_cmpuint(cs_document_count(window->document), ==, 1);
    cs_document_undo(window->document);
    edit(window, "S#G");
    cs_list_add(window->session);
    g_assert_cmpuint(cs_document_count(window->document), ==, 2);
}

static void test_puzzles_keep_everything_in_another_window(void)
{
    g_autoptr(Desk) desk = desk_start();
    CsDocument *from = fill(desk, "a,b,c")->document;
    g_autoptr(CsCurlingSession) other = cs_curling_session_new(
        cs_play_game_get_records(cs_curling_session_get_game(desk->windows->session)));
    CsDocument *to = cs_curling_session_get_document(other);

    cs_document_set_text(from, CS_TEXT_AUTHOR, "Ada", 0);
    choose(from, "02");
    cs_list_drop(other, 0, from, FALSE);
    assert_titles(to, "*a,c");
    g_assert_cmpstr(cs_document_get_puzzle(to, 1)->author, ==, "Ada");
    choose(from, "1");
    cs_list_drop(other, 0, from, TRUE);
    assert_titles(to, "a,*b,c");
    assert_titles(from, "a,*c");
}

static void test_import_appends_or_says_why_not(void)
{
    g_autoptr(GFile) text = put_file("a.txt", "2 1\n2 3\n2 1\n3 2\n0 0\n");
    g_autoptr(GFile) game = put_file("a.checkers", GAME);
    g_autoptr(Desk) desk = desk_start();
    Window *window = fill(desk, "a,b");

    cs_scripted_user_will(window->user, g_file_peek_path(game), NULL);
    cs_list_import(window->session);
    cs_scripted_user_expect(window->user, "Import Puzzles|Could Not Import the File|");
    cs_scripted_user_will(window->user, g_file_peek_path(text), NULL);
    cs_list_import(window->session);
    RUN_UNTIL(window->user->told != NULL);
    assert_boards(window->document, "S.G S.G SG GS");
    cs_document_undo(window->document);
    g_assert_false(cs_stored_is_modified(window->stored));
}

static void test_sorting(void)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = fill(desk, "Week 10,,Week 2,week 3,ace");

    sort(window, CS_SORT_TITLE);
    assert_titles(window->document, "ace,Week 2,week 3,*Week 10,");
    sort(window, CS_SORT_SIZE);
    g_assert_nonnull(strstr(window->user->told, "already"));
    sort(window, CS_SORT_REVERSE);
    assert_titles(window->document, ",*Week 10,week 3,Week 2,ace");

    cs_document_reset(window->document, collection_of("S.. S./.G S.#/.../.G. S.....G"),
                      CS_DOCUMENT_SAVED);
    for (CsSortKey key = CS_SORT_DIFFICULTY; key <= CS_SORT_THROWS; key++) {
        sort(window, key);
        assert_boards(window->document, "S.....G S.#/.../.G. S.. S./.G");
        cs_document_undo(window->document);
    }
    sort(window, CS_SORT_SIZE);
    assert_boards(window->document, "S.. S./.G S.....G S.#/.../.G.");
}

static void test_an_edit_meanwhile_is_not_sorted_away(void)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = fill(desk, "b,a");

    cs_sorting_start(window->session, CS_SORT_TITLE);
    cs_document_remove_chosen(window->document);
    RUN_UNTIL(window->user->told != NULL);
    assert_titles(window->document, "*a");
}

static void test_a_full_collection_refuses_a_drop_and_loses_nothing(void)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk->windows;
    CsCollection *full = collection_of("S.G");
    g_autoptr(CsDocument) from = document_of("SG");

    while (full->puzzles->len < CS_MAX_PUZZLES)
        g_ptr_array_add(full->puzzles, cs_puzzle_ref(full->puzzles->pdata[0]));
    cs_document_reset(window->document, full, CS_DOCUMENT_SAVED);
    cs_list_drop(window->session, 0, from, TRUE);
    cs_scripted_user_expect(window->user, "Could Not Add the Puzzle|");
    assert_boards(from, "SG");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/list/several-move-and-go-as-one-step", test_several_move_and_go_as_one_step);
    g_test_add_func("/list/a-duplicate-has-a-title-of-its-own",
                    test_a_duplicate_has_a_title_of_its_own);
    g_test_add_func("/list/the-sample-gives-way-until-it-is-touched",
                    test_the_sample_gives_way_until_it_is_touched);
    g_test_add_func("/list/puzzles-keep-everything-in-another-window",
                    test_puzzles_keep_everything_in_another_window);
    g_test_add_func("/list/import-appends-or-says-why-not", test_import_appends_or_says_why_not);
    g_test_add_func("/list/sorting", test_sorting);
    g_test_add_func("/list/an-edit-meanwhile-is-not-sorted-away",
                    test_an_edit_meanwhile_is_not_sorted_away);
    g_test_add_func("/list/a-full-collection-refuses-a-drop-and-loses-nothing",
                    test_a_full_collection_refuses_a_drop_and_loses_nothing);
    return g_test_run();
}
