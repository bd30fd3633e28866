#include "model/curling/edit/tidying.h"
#include "model/desk.h"

static void tidy(Window *window, const char *expected)
{
    cs_tidying_start(window->session);
    RUN_UNTIL(g_strcmp0(window->user->told, expected) == 0);
}

static void test_is_one_step_that_spares_locks(void)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk->windows;
    CsEditor *editor = cs_edit_mode_get_editor(cs_curling_session_get_edit_mode(window->session));

    edit(window, "S..G#/#...#");
    cs_editor_press(editor, CS_TOOL_LOCK, (CsPoint){ 0, 1 });
    cs_editor_release(editor);
    tidy(window, "Removed 2 blocks");
    assert_boards(window->document, "S..G./#....");
    tidy(window, "There is nothing to tidy");
    cs_document_undo(window->document);
    assert_boards(window->document, "S..G#/#...#");
}

static void test_leaves_a_puzzle_that_has_changed(void)
{
    g_autoptr(Desk) desk = desk_start();
    Window *window = desk->windows;

    edit(window, "S.G#");
    cs_tidying_start(window->session);
    edit(window, "#G.S");
    RUN_UNTIL(window->user->told != NULL);
    assert_boards(window->document, "#G.S");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/tidying/is-one-step-that-spares-locks", test_is_one_step_that_spares_locks);
    g_test_add_func("/tidying/leaves-a-puzzle-that-has-changed",
                    test_leaves_a_puzzle_that_has_changed);
    return g_test_run();
}
