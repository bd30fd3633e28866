#include "model/curling/documents.h"
#include "model/curling/gallery/gallery.h"
#include "support/curling-oracle.h"

#include <string.h>

static guint count(CsGallery *gallery)
{
    return g_list_model_get_n_items(cs_gallery_get_proposals(gallery));
}

static CsCandidate candidate_at(CsGallery *gallery, guint index)
{
    g_autoptr(CsProposal) proposal =
        g_list_model_get_item(cs_gallery_get_proposals(gallery), index);

    return *cs_proposal_get_candidate(proposal);
}

static void pick(CsGallery *gallery, guint index)
{
    g_autoptr(CsProposal) proposal =
        g_list_model_get_item(cs_gallery_get_proposals(gallery), index);

    cs_proposal_set_picked(proposal, TRUE);
}

static void assert_hardest_first(CsGallery *gallery)
{
    g_assert_cmpuint(count(gallery), >, 1);
    for (guint i = 1; i < count(gallery); i++)
        g_assert_cmpint(candidate_at(gallery, i - 1).difficulty, >=,
                        candidate_at(gallery, i).difficulty);
}

static void assert_trouble(CsGallery *gallery, const char *part)
{
    g_autofree char *trouble = NULL;

    RUN_UNTIL(!cs_test_flag(gallery, "busy"));
    g_object_get(gallery, "trouble", &trouble, NULL);
    g_assert_true(trouble != NULL && strstr(trouble, part) != NULL);
    g_assert_cmpuint(count(gallery), ==, 0);
}

static void test_picked_puzzles_are_one_step(void)
{
    g_autoptr(CsDocument) document = document_of("SG");
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    g_autoptr(CsGallery) gallery = cs_gallery_new(editor);
    CsOrder order = { 7, 7, { 11, 11 }, CS_ANY_DIFFICULTY, CS_SYMMETRY_MIRROR, true, 1 };

    cs_gallery_generate(gallery, &order);
    RUN_UNTIL(count(gallery) >= 2);
    pick(gallery, 1);

    order = (CsOrder){ 6, 5, { 3, 3 }, { 0, 10 }, .seed = 1 };
    cs_gallery_generate(gallery, &order);
    g_assert_cmpuint(count(gallery), ==, 1);
    RUN_UNTIL(!cs_test_flag(gallery, "busy"));
    g_assert_cmpuint(count(gallery), ==, 1 + CS_GALLERY_BATCH);
    cs_gallery_continue(gallery);
    RUN_UNTIL(count(gallery) > 1 + CS_GALLERY_BATCH);
    cs_gallery_stop(gallery);
    assert_hardest_first(gallery);
    pick(gallery, count(gallery) - 1);

    g_autofree char *outcome = cs_gallery_accept(gallery, NULL);
    const CsPuzzle *easy = cs_document_get_puzzle(document, 1);
    const CsPuzzle *hard = cs_document_get_puzzle(document, 2);
    CsBoard mirrored = cs_board_transform(&hard->board, CS_MIRROR_HORIZONTALLY);

    g_assert_cmpstr(outcome, ==, "Added 2 puzzles");
    g_assert_cmpint(cs_oracle_solve(&easy->board, easy->limit).throws, ==, 3);
    g_assert_cmpint(cs_oracle_solve(&hard->board, hard->limit).throws, ==, 11);
    g_assert_cmpint(hard->limit, ==, 13);
    g_assert_cmpint(hard->symmetry, ==, CS_SYMMETRY_MIRROR);
    g_assert_cmpint(cs_board_count_changed_blocks(&hard->board, &mirrored), ==, 0);
    cs_document_undo(document);
    assert_boards(document, "SG");
}

static void test_changes_respect_the_picture(void)
{
    const char *rows = "..#.#../.S...../#.....#/...#.../.#...#./.....G./..#.#..";
    g_autoptr(CsDocument) document = document_of(rows);
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    g_autoptr(CsGallery) gallery = cs_gallery_new(editor);
    CsBoard before = cs_test_board(rows);

    cs_editor_set_symmetry(editor, CS_SYMMETRY_MIRROR);
    cs_editor_lock_blocks(editor);
    cs_editor_select(editor, (CsRect){ 0, 1, 4, 6 });
    cs_gallery_suggest(gallery, CS_SUGGEST_HARDER, NULL, 1);
    RUN_UNTIL(count(gallery) >= 3 || !cs_test_flag(gallery, "busy"));
    g_assert_cmpuint(count(gallery), >=, 3);
    for (guint i = 0; i < count(gallery); i++) {
        CsBoard board = candidate_at(gallery, i).board;
        CsBoard mirrored = cs_board_transform(&board, CS_MIRROR_HORIZONTALLY);

        g_assert_cmpint(cs_board_count_changed_blocks(&board, &mirrored), ==, 0);
        g_assert_cmphex(board.blocks[0], ==, before.blocks[0]);
        for (int y = 0; y < board.height; y++)
            g_assert_cmphex(board.blocks[y] & before.blocks[y], ==, before.blocks[y]);
    }

    CsCandidate chosen = candidate_at(gallery, 2);

    pick(gallery, 0);
    pick(gallery, 2);
    g_free(cs_gallery_accept(gallery, NULL));
    g_assert_true(cs_board_equal(&cs_document_get_current_puzzle(document)->board, &chosen.board));
    g_assert_nonnull(cs_editor_get_locked(editor));
    cs_document_undo(document);
    assert_boards(document, rows);
}

static void test_best_places_for_a_draft(void)
{
    const char *rows =
        ".##...##./#..#.#..#/#...#...#/#.......#/.#.....#./..#...#../...#.#.../....#....";
    g_autoptr(CsDocument) document = document_of(rows);
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    g_autoptr(CsGallery) gallery = cs_gallery_new(editor);
    CsBoard before = cs_test_board(rows);

    cs_gallery_suggest(gallery, CS_SUGGEST_ENDS, NULL, 1);
    RUN_UNTIL(!cs_test_flag(gallery, "busy"));
    assert_hardest_first(gallery);
    pick(gallery, 0);
    g_free(cs_gallery_accept(gallery, NULL));

    const CsPuzzle *puzzle = cs_document_get_current_puzzle(document);
    int throws = cs_oracle_solve(&puzzle->board, puzzle->limit).throws;

    g_assert_cmpint(cs_board_count_changed_blocks(&puzzle->board, &before), ==, 0);
    g_assert_cmpint(throws, >=, 5);
    g_assert_cmpint(puzzle->limit, ==, MAX(throws + 2, CS_DEFAULT_LIMIT));
}

static void test_blocks_are_added_where_no_place_is_good(void)
{
    g_autoptr(CsDocument) document =
        document_of("........./..#...#../........./.#.....#./..#####../.........");
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    g_autoptr(CsGallery) gallery = cs_gallery_new(editor);
    g_autofree char *trouble = NULL;

    cs_gallery_suggest(gallery, CS_SUGGEST_ENDS, NULL, 1);
    RUN_UNTIL(count(gallery) >= 2);
    cs_gallery_stop(gallery);
    assert_hardest_first(gallery);
    g_object_get(gallery, "trouble", &trouble, NULL);
    g_assert_cmpstr(trouble, ==, "No good places were found on these blocks, so a few are added.");
}

static void test_trouble_is_named(void)
{
    g_autoptr(CsDocument) document = document_of("S..G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    g_autoptr(CsGallery) generator = cs_gallery_new(editor);
    g_autoptr(CsGallery) easier = cs_gallery_new(editor);
    g_autoptr(CsGallery) harder = cs_gallery_new(editor);

    cs_gallery_generate(generator, &(CsOrder){ 3, 3, { 50, 60 }, CS_ANY_DIFFICULTY, .seed = 1 });
    assert_trouble(generator, "No board of that size");
    cs_gallery_generate(generator, &(CsOrder){ 9, 9, { 1, 2 }, { 90, 100 }, .seed = 1 });
    assert_trouble(generator, "that difficult");
    g_assert_false(cs_test_flag(generator, "hopeful"));
    cs_gallery_suggest(easier, CS_SUGGEST_EASIER, NULL, 1);
    assert_trouble(easier, "any easier");
    cs_editor_lock(editor);
    cs_gallery_suggest(harder, CS_SUGGEST_HARDER, NULL, 1);
    assert_trouble(harder, "Unlock");
}

static void test_stale_change_is_refused(void)
{
    g_autoptr(CsDocument) document = document_of("S.#G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    g_autoptr(CsGallery) gallery = cs_gallery_new(editor);
    g_autoptr(GError) error = NULL;

    cs_gallery_suggest(gallery, CS_SUGGEST_EASIER, NULL, 1);
    RUN_UNTIL(count(gallery) >= 1);
    cs_editor_transform(editor, CS_MIRROR_HORIZONTALLY);
    pick(gallery, 0);
    g_assert_null(cs_gallery_accept(gallery, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_FAILED);
    assert_boards(document, "G#.S");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gallery/picked-puzzles-are-one-step", test_picked_puzzles_are_one_step);
    g_test_add_func("/gallery/changes-respect-the-picture", test_changes_respect_the_picture);
    g_test_add_func("/gallery/best-places-for-a-draft", test_best_places_for_a_draft);
    g_test_add_func("/gallery/blocks-are-added-where-no-place-is-good",
                    test_blocks_are_added_where_no_place_is_good);
    g_test_add_func("/gallery/trouble-is-named", test_trouble_is_named);
    g_test_add_func("/gallery/stale-change-is-refused", test_stale_change_is_refused);
    return g_test_run();
}
