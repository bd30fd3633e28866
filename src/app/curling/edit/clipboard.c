#include "config.h"

#include "app/curling/edit/clipboard.h"

#include "app/curling/list/transfer.h"
#include "app/messages/prompts.h"
#include "formats/curling/writer.h"
#include "model/curling/list/paste.h"

#include <glib/gi18n.h>

static CsEditor *editor_of(CsEditBoard *board)
{
    return cs_edit_mode_get_editor(cs_edit_board_get_edit_mode(board));
}

static void put_text(CsEditBoard *board)
{
    CsBoard part = cs_editor_copy(editor_of(board));
    g_autofree char *text = cs_write_grid(&part);
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(board));

    if (cs_editor_get_selection(editor_of(board)).width == 0 && cs_board_is_complete(&part))
        cs_transfer_copy_current(clipboard, cs_editor_get_document(editor_of(board)), text);
    else
        gdk_clipboard_set_text(clipboard, text);
}

void cs_clipboard_cut(CsEditBoard *board)
{
    put_text(board);
    cs_editor_clear(editor_of(board));
}

void cs_clipboard_copy(CsEditBoard *board)
{
    gboolean whole = cs_editor_get_selection(editor_of(board)).width == 0;

    put_text(board);
    cs_prompter_tell(cs_prompter_of(board),
                     whole ? _("Copied the board as text") : _("Copied the selection"));
}

static void on_text_received(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(CsEditBoard) board = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

    /* The window may have closed meanwhile. */
    if (cs_prompter_of(board) != NULL)
        cs_paste_text(cs_edit_board_get_session(board), text,
                      cs_board_view_get_cursor(cs_edit_board_get_view(board)));
}

void cs_clipboard_paste(CsEditBoard *board)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(board));
    g_autoptr(GPtrArray) puzzles = cs_transfer_get_copied(clipboard);

    if (puzzles == NULL || !cs_paste_puzzles(cs_edit_board_get_session(board), puzzles))
        gdk_clipboard_read_text_async(clipboard, NULL, on_text_received, g_object_ref(board));
}
