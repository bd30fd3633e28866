#include "model/desk.h"
#include "model/curling/replace-board.h"

static void add_window(Desk *desk)
{
    g_assert_cmpint(desk->count, <, G_N_ELEMENTS(desk->windows));

    Window *window = &desk->windows[desk->count++];

    window->user = cs_scripted_user_new();
    window->session = g_object_ref(cs_workspace_add(desk->workspace, CS_PROMPTER(window->user)));
    window->stored = CS_STORED(window->session);
    window->document = cs_curling_session_get_document(window->session);
}

Desk *desk_start(void)
{
    return desk_start_after(NULL);
}

Desk *desk_start_after(const char *const *earlier_uris)
{
    Desk *desk = g_new0(Desk, 1);

    desk->workspace = cs_workspace_new();
    cs_workspace_recover(desk->workspace, earlier_uris);
    g_signal_connect_swapped(desk->workspace, "window-wanted", G_CALLBACK(add_window), desk);
    add_window(desk);
    return desk;
}

void desk_end(Desk *desk)
{
    gpointer workspace = desk->workspace;

    g_object_add_weak_pointer(workspace, &workspace);
    g_object_unref(workspace);
    for (int i = 0; i < desk->count; i++)
        g_assert_cmpuint(desk->windows[i].user->script.length, ==, 0);
    cs_autosave_finish_all();
    RUN_UNTIL(workspace == NULL);
    for (int i = 0; i < desk->count; i++) {
        g_object_unref(desk->windows[i].session);
        g_object_unref(desk->windows[i].user);
    }
    cs_autosave_finish_all();
    g_free(desk);
}

Window *desk_open(Desk *desk, GFile *file)
{
    Window *window = desk->windows;
    guint64 before = cs_document_get_revision(window->document);

    cs_workspace_open(desk->workspace, window->session, file);
    RUN_UNTIL(cs_document_get_revision(window->document) != before);
    g_assert_true(cs_stored_has_file(window->stored, file));
    return window;
}

gboolean desk_close(Desk *desk, Window *window)
{
    g_autoptr(GAsyncResult) result = NULL;

    cs_workspace_close_async(desk->workspace, window->session, cs_keep_result, &result);
    RUN_UNTIL(result != NULL);
    return cs_workspace_close_finish(result);
}

void edit(Window *window, const char *rows)
{
    CsBoard board = cs_test_board(rows);

    cs_curling_session_set_mode(window->session, CS_MODE_EDIT);
    replace_board(window->document, &board, 0);
}

GFile *put_file(const char *name, const char *text)
{
    GFile *file = cs_user_data_file(name);
    g_autoptr(GFile) folder = g_file_get_parent(file);

    g_assert_no_errno(g_mkdir_with_parents(g_file_peek_path(folder), 0700));
    if (text != NULL)
        g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    return file;
}

void assert_file(GFile *file, const char *expected)
{
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(g_file_peek_path(file), &text, NULL, NULL));
    g_assert_cmpstr(text, ==, expected);
}

int count_drafts(void)
{
    g_autoptr(GFile) folder = cs_user_data_file("drafts");
    int count = 0;

    cs_autosave_finish_all();

    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(folder), 0, NULL);

    while (listing != NULL && g_dir_read_name(listing) != NULL)
        count++;
    return count;
}
