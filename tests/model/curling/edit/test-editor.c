#include "model/curling/documents.h"
#include "model/curling/edit/editor.h"

typedef struct {
    const char *name;
    const char *before;
    CsTool tool;
    int n_points;
    CsPoint points[3];
    const char *after;
} StrokeCase;

static const StrokeCase strokes[] = {
    { "click-paints", "S..G", CS_TOOL_BLOCK, 1, { { 1, 0 } }, "S#.G" },
    { "click-on-block-removes-it", "S#.G", CS_TOOL_BLOCK, 1, { { 1, 0 } }, "S..G" },
    { "drag-from-block-paints", "S#.G", CS_TOOL_BLOCK, 2, { { 1, 0 }, { 2, 0 } }, "S##G" },
    { "quick-drag-leaves-no-gaps",
      "S../.../G..",
      CS_TOOL_BLOCK,
      2,
      { { 2, 0 }, { 2, 2 } },
      "S.#/..#/G.#" },
    { "paint-spares-markers", ".S.G.", CS_TOOL_BLOCK, 2, { { 0, 0 }, { 9, 0 } }, "#S#G#" },
    { "ice-erases", "S##G", CS_TOOL_ICE, 2, { { 1, 0 }, { 3, 0 } }, "S..G" },
    { "ice-click-removes-marker", "S..G", CS_TOOL_ICE, 1, { { 3, 0 } }, "S..." },
    { "eraser-removes-pressed-marker", "S#.G", CS_TOOL_ERASER, 2, { { 0, 0 }, { 3, 0 } }, "...G" },
    { "start-tool-moves-start", "S#.G", CS_TOOL_START, 1, { { 1, 0 } }, ".S.G" },
    { "goal-tool-completes-draft", "S...", CS_TOOL_GOAL, 1, { { 2, 0 } }, "S.G." },
    { "dragged-start-spares-blocks",
      "S#.G",
      CS_TOOL_BLOCK,
      3,
      { { 0, 0 }, { 1, 0 }, { 2, 0 } },
      ".#SG" },
    { "start-stops-short-of-goal",
      "S..G",
      CS_TOOL_BLOCK,
      3,
      { { 0, 0 }, { 2, 0 }, { 3, 0 } },
      "..SG" },
    { "dragged-goal-stays-on-board", "SG..", CS_TOOL_ICE, 2, { { 1, 0 }, { 70, -5 } }, "S..G" },
};

static void stroke(CsEditor *editor, CsTool tool, const CsPoint *points, int n_points)
{
    cs_editor_press(editor, tool, points[0]);
    for (int i = 1; i < n_points; i++)
        cs_editor_drag(editor, points[i]);
    cs_editor_release(editor);
}

static void assert_one_step(CsDocument *document, const char *after, const char *before)
{
    assert_boards(document, after);
    cs_document_undo(document);
    assert_boards(document, before);
    g_assert_false(cs_document_can_undo(document));
}

static void check_stroke(gconstpointer data)
{
    const StrokeCase *test = data;
    g_autoptr(CsDocument) document = document_of(test->before);
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    stroke(editor, test->tool, test->points, test->n_points);
    assert_one_step(document, test->after, test->before);
}

static void test_cancelled_stroke_leaves_nothing(void)
{
    g_autoptr(CsDocument) document = document_of("S...G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    cs_editor_press(editor, CS_TOOL_BLOCK, (CsPoint){ 1, 0 });
    g_assert_true(cs_editor_cancel_stroke(editor));
    cs_editor_drag(editor, (CsPoint){ 3, 0 });
    assert_boards(document, "S...G");
    g_assert_false(cs_document_can_undo(document));
}

static void test_stroke_ends_when_the_puzzle_changes(void)
{
    g_autoptr(CsDocument) document = document_of("S...G SG");
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    cs_editor_press(editor, CS_TOOL_START, (CsPoint){ 1, 0 });
    cs_document_set_current(document, 1);
    cs_editor_drag(editor, (CsPoint){ 3, 0 });
    assert_boards(document, ".S..G SG");
}

static void test_selection_floats_over_the_board(void)
{
    g_autoptr(CsDocument) document = document_of("S#..#.../.......G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    stroke(editor, CS_TOOL_SELECT, (CsPoint[]){ { 2, 0 }, { 0, 0 } }, 2);
    stroke(editor, CS_TOOL_SELECT, (CsPoint[]){ { 0, 0 }, { 2, 0 } }, 2);
    assert_boards(document, "..S#..../.......G");
    stroke(editor, CS_TOOL_SELECT, (CsPoint[]){ { 2, 0 }, { 30, 0 } }, 2);
    assert_boards(document, "....#S#./.......G");
    cs_editor_shift(editor, CS_DOWN);
    cs_editor_shift(editor, CS_LEFT);
    assert_boards(document, "....#.../....S#.G");
    cs_editor_clear(editor);
    assert_boards(document, "....#.../.......G");
}

static void test_moved_region_spares_markers(void)
{
    g_autoptr(CsDocument) document = document_of("###.SG.");
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    cs_editor_select(editor, (CsRect){ 0, 0, 3, 1 });
    stroke(editor, CS_TOOL_SELECT, (CsPoint[]){ { 0, 0 }, { 4, 0 } }, 2);
    assert_one_step(document, "....SG#", "###.SG.");
}

static void test_paste_grows_a_small_board(void)
{
    g_autoptr(CsDocument) document = document_of("S..G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    CsBoard part = cs_test_board("#./G#");

    cs_editor_paste(editor, &part, (CsPoint){ 1, 0 });

    CsBoard copy = cs_editor_copy(editor);

    g_assert_true(cs_board_equal(&copy, &part));
    assert_one_step(document, "S#../.G#.", "S..G");
}

static void test_transforms(void)
{
    static const char *const results[] = {
        [CS_ROTATE_LEFT] = ".G/#./S.",
        [CS_ROTATE_RIGHT] = ".S/.#/G.",
        [CS_MIRROR_HORIZONTALLY] = ".#S/G..",
        [CS_MIRROR_VERTICALLY] = "..G/S#.",
    };
    g_autoptr(CsDocument) document = document_of("S#./..G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    for (gsize transform = 0; transform < G_N_ELEMENTS(results); transform++) {
        cs_editor_transform(editor, (CsTransform)transform);
        assert_one_step(document, results[transform], "S#./..G");
    }
}

static void test_shift_wraps_round(void)
{
    static const char *const results[] = {
        [CS_UP] = ".../..G/S#.",
        [CS_DOWN] = "..G/S#./...",
        [CS_LEFT] = "#.S/.../.G.",
        [CS_RIGHT] = ".S#/.../G..",
    };
    g_autoptr(CsDocument) document = document_of("S#./.../..G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        cs_editor_shift(editor, direction);
        assert_one_step(document, results[direction], "S#./.../..G");
    }
}

static void test_resize_brings_back_what_it_cut(void)
{
    g_autoptr(CsDocument) document = document_of("S.#G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    guint gesture = cs_document_new_gesture(document);

    cs_editor_resize(editor, 2, 1, gesture);
    assert_boards(document, "S.");
    cs_editor_resize(editor, CS_BOARD_MAX_SIDE, CS_BOARD_MAX_SIDE, gesture);
    cs_editor_resize(editor, 5, 2, gesture);
    assert_one_step(document, "S.#G./.....", "S.#G");
}

static void click(CsEditor *editor, CsTool tool, int x, int y)
{
    stroke(editor, tool, &(CsPoint){ x, y }, 1);
}

static void note(GString *heard, const char *change)
{
    g_string_append_printf(heard, "%s. ", change);
}

static void test_painting_says_what_changed(void)
{
    g_autoptr(CsDocument) document = document_of("S...G/.....");
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    g_autoptr(GString) heard = g_string_new(NULL);

    g_signal_connect_swapped(editor, "painted", G_CALLBACK(note), heard);
    cs_editor_set_symmetry(editor, CS_SYMMETRY_MIRROR);
    click(editor, CS_TOOL_BLOCK, 1, 0);
    click(editor, CS_TOOL_BLOCK, 1, 0);
    click(editor, CS_TOOL_ICE, 2, 1);
    click(editor, CS_TOOL_BLOCK, 2, 1);
    click(editor, CS_TOOL_START, 1, 1);
    click(editor, CS_TOOL_LOCK, 1, 1);
    cs_editor_clear(editor);
    cs_editor_unlock(editor);
    g_assert_cmpstr(heard->str, ==,
                    "2 blocks added. 2 blocks removed. 1 block added. start in row 2, column 2. "
                    "2 cells locked. goal removed, 1 block removed. 2 cells unlocked. ");
}

static void test_a_click_lets_go_of_the_whole_board(void)
{
    g_autoptr(CsDocument) document = document_of("S..G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    cs_editor_select(editor, (CsRect){ 0, 0, 3, 1 });
    click(editor, CS_TOOL_SELECT, 1, 0);
    g_assert_cmpint(cs_editor_get_selection(editor).width, ==, 3);
    cs_editor_select_all(editor);
    click(editor, CS_TOOL_SELECT, 1, 0);
    g_assert_cmpint(cs_editor_get_selection(editor).width, ==, 0);
    assert_boards(document, "S..G");
}

static void test_a_margin_goes_all_round(void)
{
    g_autoptr(CsDocument) document = document_of("S#G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    cs_editor_lock_blocks(editor);
    cs_editor_add_margin(editor);
    assert_boards(document, "...../.S#G./.....");
    g_assert_cmphex(cs_editor_get_locked(editor)->rows[1], ==, cs_bit(2));
    cs_editor_resize(editor, 63, 62, 0);
    cs_editor_add_margin(editor);
    g_assert_cmpint(cs_editor_copy(editor).width, ==, 63);
    g_assert_cmpint(cs_editor_copy(editor).height, ==, 64);
}

static void test_resize_keeps_the_middle(void)
{
    static const struct {
        const char *before;
        CsSymmetry symmetry;
        CsPoint size;
        const char *after;
    } cases[] = {
        { "#S#/G#.", CS_SYMMETRY_MIRROR, { 5, 3 }, ".#S#./.G#../....." },
        { ".#S#./#G#.#", CS_SYMMETRY_MIRROR, { 3, 2 }, "#S#/G#." },
        { "#S#/G#.", CS_SYMMETRY_MIRROR, { 4, 2 }, "#.S#/G##." },
        { "#.S#/G##.", CS_SYMMETRY_MIRROR, { 5, 2 }, "#..S#/G###." },
        { "#.S#/G##.", CS_SYMMETRY_MIRROR, { 3, 2 }, "#S#/G#." },
        { "S#.#G/#.#.#", CS_SYMMETRY_MIRROR, { 4, 2 }, "S##G/#..#" },
        { "#S/G#", CS_SYMMETRY_TURN, { 4, 4 }, "..../.#S./.G#./...." },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(CsDocument) document = document_of(cases[i].before);
        g_autoptr(CsEditor) editor = cs_editor_new(document);

        cs_editor_set_symmetry(editor, cases[i].symmetry);
        cs_editor_lock_blocks(editor);
        cs_editor_resize(editor, cases[i].size.x, cases[i].size.y, 0);
        assert_boards(document, cases[i].after);
        g_assert_cmphex(cs_editor_get_locked(editor)->rows[0], ==,
                        cs_document_get_current_puzzle(document)->board.blocks[0]);
    }
}

static void keep_reason(CsEditor *editor, const char *reason, const char **kept)
{
    *kept = g_intern_string(reason);
}

static void test_blocks_come_and_go_with_their_twins(void)
{
    g_autoptr(CsDocument) document = document_of("S..../...../..G..");
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    const char *reason = NULL;

    g_signal_connect(editor, "refused", G_CALLBACK(keep_reason), (gpointer)&reason);
    cs_editor_set_symmetry(editor, CS_SYMMETRY_MIRROR);
    stroke(editor, CS_TOOL_BLOCK, (CsPoint[]){ { 0, 1 }, { 2, 1 } }, 2);
    assert_boards(document, "S..../#####/..G..");
    click(editor, CS_TOOL_BLOCK, 3, 1);
    assert_boards(document, "S..../#.#.#/..G..");
    g_assert_null(reason);
    click(editor, CS_TOOL_BLOCK, 4, 0);
    g_assert_cmpstr(reason, ==, "The cell’s twin holds the start or the goal");
    click(editor, CS_TOOL_START, 0, 1);
    assert_boards(document, "...../S.#../..G..");

    cs_editor_set_symmetry(editor, CS_SYMMETRY_TURN);
    click(editor, CS_TOOL_BLOCK, 0, 0);
    cs_editor_select(editor, (CsRect){ 0, 0, 1, 1 });
    cs_editor_shift(editor, CS_RIGHT);
    assert_boards(document, ".#.../S.#../..G#.");
    cs_editor_clear(editor);
    assert_boards(document, "...../S.#../..G..");
}

static void test_locked_cells_never_change(void)
{
    g_autoptr(CsDocument) document = document_of("S#.#./....G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);
    CsBoard wall = cs_test_board("#####");
    CsBoard start = cs_test_board("S.");
    const char *reason = NULL;

    g_signal_connect(editor, "refused", G_CALLBACK(keep_reason), (gpointer)&reason);
    stroke(editor, CS_TOOL_LOCK, (CsPoint[]){ { 0, 0 }, { 2, 0 } }, 2);
    click(editor, CS_TOOL_ERASER, 1, 0);
    g_assert_cmpstr(reason, ==, "A locked cell is in the way");
    click(editor, CS_TOOL_BLOCK, 2, 0);
    click(editor, CS_TOOL_GOAL, 2, 0);
    click(editor, CS_TOOL_START, 0, 1);
    cs_editor_paste(editor, &start, (CsPoint){ 0, 1 });
    assert_boards(document, "S#.#./....G");

    cs_editor_paste(editor, &wall, (CsPoint){ 0, 0 });
    assert_boards(document, "S#.##/....G");
    cs_editor_select(editor, (CsRect){ 0, 0, 4, 1 });
    cs_editor_shift(editor, CS_DOWN);
    assert_boards(document, "S#..#/...#G");
    cs_editor_select_all(editor);
    cs_editor_clear(editor);
    assert_boards(document, "S#.../.....");
}

static void test_locks_go_with_the_picture(void)
{
    g_autoptr(CsDocument) document = document_of("S#.G SG");
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    cs_editor_lock_blocks(editor);
    g_assert_cmphex(cs_editor_get_locked(editor)->rows[0], ==, 0x2);
    cs_editor_transform(editor, CS_MIRROR_HORIZONTALLY);
    cs_editor_shift(editor, CS_RIGHT);
    assert_boards(document, "SG.# SG");
    g_assert_cmphex(cs_editor_get_locked(editor)->rows[0], ==, 0x8);
    cs_editor_resize(editor, 3, 1, 0);
    g_assert_null(cs_editor_get_locked(editor));
    cs_document_undo(document);
    g_assert_nonnull(cs_editor_get_locked(editor));
    click(editor, CS_TOOL_LOCK, 3, 0);
    g_assert_null(cs_editor_get_locked(editor));
    cs_document_undo(document);
    cs_document_set_current(document, 1);
    g_assert_null(cs_editor_get_locked(editor));
}

static void test_tools_keep_to_the_selection(void)
{
    g_autoptr(CsDocument) document = document_of("S#..#/....G");
    g_autoptr(CsEditor) editor = cs_editor_new(document);

    cs_editor_select(editor, (CsRect){ 1, 0, 3, 1 });
    cs_editor_transform(editor, CS_MIRROR_HORIZONTALLY);
    assert_one_step(document, "S..##/....G", "S#..#/....G");
    cs_editor_transform(editor, CS_ROTATE_RIGHT);
    g_assert_false(cs_document_can_undo(document));

    cs_editor_select(editor, (CsRect){ 1, 0, 2, 1 });
    cs_editor_transform(editor, CS_ROTATE_LEFT);
    assert_one_step(document, "S...#/.#..G", "S#..#/....G");

    cs_editor_extend_selection(editor, (CsPoint){ 2, 1 }, (CsPoint){ 1, 1 });
    stroke(editor, CS_TOOL_BLOCK, (CsPoint[]){ { 1, 1 }, { 3, 1 }, { 3, 0 } }, 3);
    assert_boards(document, "S#..#/.##.G");
    click(editor, CS_TOOL_BLOCK, 0, 1);
    assert_boards(document, "S#..#/###.G");
    g_assert_cmpint(cs_editor_get_selection(editor).width, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(strokes); i++) {
        g_autofree char *path = g_strconcat("/editor/stroke/", strokes[i].name, NULL);

        g_test_add_data_func(path, &strokes[i], check_stroke);
    }
    g_test_add_func("/editor/cancelled-stroke-leaves-nothing",
                    test_cancelled_stroke_leaves_nothing);
    g_test_add_func("/editor/stroke-ends-when-the-puzzle-changes",
                    test_stroke_ends_when_the_puzzle_changes);
    g_test_add_func("/editor/selection-floats-over-the-board",
                    test_selection_floats_over_the_board);
    g_test_add_func("/editor/moved-region-spares-markers", test_moved_region_spares_markers);
    g_test_add_func("/editor/paste-grows-a-small-board", test_paste_grows_a_small_board);
    g_test_add_func("/editor/transforms", test_transforms);
    g_test_add_func("/editor/shift-wraps-round", test_shift_wraps_round);
    g_test_add_func("/editor/resize-brings-back-what-it-cut", test_resize_brings_back_what_it_cut);
    g_test_add_func("/editor/painting-says-what-changed", test_painting_says_what_changed);
    g_test_add_func("/editor/a-click-lets-go-of-the-whole-board",
                    test_a_click_lets_go_of_the_whole_board);
    g_test_add_func("/editor/a-margin-goes-all-round", test_a_margin_goes_all_round);
    g_test_add_func("/editor/resize-keeps-the-middle", test_resize_keeps_the_middle);
    g_test_add_func("/editor/blocks-come-and-go-with-their-twins",
                    test_blocks_come_and_go_with_their_twins);
    g_test_add_func("/editor/locked-cells-never-change", test_locked_cells_never_change);
    g_test_add_func("/editor/locks-go-with-the-picture", test_locks_go_with_the_picture);
    g_test_add_func("/editor/tools-keep-to-the-selection", test_tools_keep_to_the_selection);
    return g_test_run();
}
