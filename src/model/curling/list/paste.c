#include "config.h"

#include "model/curling/list/paste.h"

#include "model/connect.h"
#include "model/curling/document/read-job.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    CsOperation *operation;
    CsPoint cursor;
} Paste;

static CsEditor *editor_of(CsCurlingSession *session)
{
    return cs_edit_mode_get_editor(cs_curling_session_get_edit_mode(session));
}

static CsPrompter *prompter_of(CsCurlingSession *session)
{
    return cs_stored_get_prompter(CS_STORED(session));
}

static gboolean has_selection(CsCurlingSession *session)
{
    return cs_editor_get_selection(editor_of(session)).width > 0;
}

static void lay_piece(CsCurlingSession *session, const CsBoard *piece, CsPoint cursor)
{
    CsRect selection = cs_editor_get_selection(editor_of(session));

    cs_editor_paste(editor_of(session), piece,
                    has_selection(session) ? (CsPoint){ selection.x, selection.y } : cursor);
}

static gboolean is_piece(CsCurlingSession *session, const CsReading *reading)
{
    return reading->kind == CS_SOURCE_BARE_GRID &&
           cs_document_count(cs_curling_session_get_document(session)) > 0 &&
           (reading->first_draft > 0 || has_selection(session));
}

static gboolean add_puzzles(CsCurlingSession *session, const GPtrArray *found, const char *author)
{
    g_autoptr(GPtrArray) puzzles = cs_puzzles_credited(found, author);
    g_autoptr(GError) error = NULL;
    int count = (int)puzzles->len;
    g_autofree char *message =
        g_strdup_printf(ngettext("Pasted %d puzzle", "Pasted %d puzzles", count), count);

    if (count > 0 && !cs_document_insert(cs_curling_session_get_document(session),
                                         (CsPuzzle **)puzzles->pdata, puzzles->len, &error)) {
        cs_prompter_report(prompter_of(session), _("Could Not Paste"), error);
        return FALSE;
    }
    cs_prompter_tell(prompter_of(session), message);
    return TRUE;
}

gboolean cs_paste_puzzles(CsCurlingSession *session, GPtrArray *puzzles)
{
    if (has_selection(session))
        return FALSE;
    if (cs_document_is_editable(cs_curling_session_get_document(session)))
        add_puzzles(session, puzzles, NULL);
    return TRUE;
}

static void on_read(GObject *source, GAsyncResult *result, gpointer data)
{
    CsCurlingSession *session = CS_CURLING_SESSION(source);
    g_autofree Paste *paste = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(CsReading) reading = cs_read_finish(result, &error);

    cs_operation_end(paste->operation);
    if (reading == NULL)
        cs_prompter_report(prompter_of(session), _("Could Not Paste"), error);
    else if (is_piece(session, reading))
        lay_piece(session, &((CsPuzzle *)reading->collection->puzzles->pdata[0])->board,
                  paste->cursor);
    else if (add_puzzles(session, reading->collection->puzzles, reading->collection->author))
        cs_prompter_warn(prompter_of(session), _("Pasted With Warnings"), reading->warnings);
}

/* One cell can be copied, but is too small for the reader to take as a board. */
static gboolean read_single_cell(const char *text, CsBoard *piece)
{
    static const char *const grids[] = { ".\n", "#\n", "S\n", "G\n" }; /* in the order of CsCell */

    for (gsize cell = 0; cell < G_N_ELEMENTS(grids); cell++) {
        if (g_str_equal(text, grids[cell])) {
            cs_board_init(piece, 1, 1);
            cs_board_set(piece, (CsPoint){ 0, 0 }, (CsCell)cell);
            return TRUE;
        }
    }
    return FALSE;
}

void cs_paste_text(CsCurlingSession *session, const char *text, CsPoint cursor)
{
    CsDocument *document = cs_curling_session_get_document(session);
    CsBoard cell;

    if (!cs_document_is_editable(document))
        return;
    if (text == NULL) {
        cs_prompter_tell(prompter_of(session), _("The clipboard holds no text"));
    } else if (read_single_cell(text, &cell)) {
        lay_piece(session, &cell, cursor);
    } else {
        g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
        Paste paste = { cs_document_begin_edit(document, _("Pasting…")), cursor };
        GCancellable *cancellable = cs_operation_get_cancellable(paste.operation);

        /* It was meant for this puzzle. */
        cs_connect(cs_curling_session_get_edit_mode(session), "notify::entry", g_cancellable_cancel,
                   cancellable);
        cs_read_async(session, bytes, _("Clipboard"), cancellable, on_read,
                      g_memdup2(&paste, sizeof paste));
    }
}
