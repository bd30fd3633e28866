#include "config.h"

#include "app/curling/list/list-actions.h"

#include "app/curling/list/transfer.h"
#include "app/messages/prompts.h"
#include "app/widgets/commands.h"
#include "model/connect.h"
#include "model/curling/list/list.h"
#include "model/curling/list/sorting.h"

#include <glib/gi18n.h>

static void put_on_clipboard(CsDocument *document)
{
    cs_transfer_copy(gdk_display_get_clipboard(gdk_display_get_default()), document);
}

static void cut(CsDocument *document)
{
    put_on_clipboard(document);
    cs_document_remove_chosen(document);
}

static void copy(CsCurlingSession *session)
{
    CsDocument *document = cs_curling_session_get_document(session);
    int count = (int)cs_document_get_chosen(document)->len;
    g_autofree char *message =
        g_strdup_printf(ngettext("Copied %'d puzzle", "Copied %'d puzzles", count), count);

    put_on_clipboard(document);
    cs_prompter_tell(cs_stored_get_prompter(CS_STORED(session)), message);
}

/* The toast's button is good only until anything else changes. */
static void offer_undo(GtkWidget *widget, const char *title, int count)
{
    g_autofree char *message =
        count == 1
            ? g_strdup_printf(_("Deleted “%s”"), title)
            : g_strdup_printf(ngettext("Deleted %'d puzzle", "Deleted %'d puzzles", count), count);

    cs_prompter_offer(cs_prompter_of(widget), message, _("_Undo"), "curling.undo-delete");
}

void cs_list_actions_add(GActionMap *actions, CsCurlingSession *session, GtkWidget *widget)
{
    CsDocument *document = cs_curling_session_get_document(session);
    const CsCondition editable = { document, "editable" };
    const CsCondition has_puzzles = { document, "has-puzzles" };
    const CsCondition has_previous = { document, "has-previous" };
    const CsCondition has_next = { document, "has-next" };
    const CsCommand commands[] = {
        { "add-puzzle", G_CALLBACK(cs_list_add), session, .when = editable },
        { "duplicate-puzzle", G_CALLBACK(cs_list_duplicate), session, editable,
          .and_when = has_puzzles },
        { "delete-puzzle", G_CALLBACK(cs_document_remove_chosen), document, editable,
          .and_when = has_puzzles },
        { "undo-delete", G_CALLBACK(cs_document_undo), document, editable,
          .and_when = { document, "just-deleted" } },
        { "move-puzzle-up", G_CALLBACK(cs_list_move_up), document, editable,
          .and_when = has_previous },
        { "move-puzzle-down", G_CALLBACK(cs_list_move_down), document, editable,
          .and_when = has_next },
        { "cut-puzzles", G_CALLBACK(cut), document, editable, .and_when = has_puzzles },
        { "copy-puzzles", G_CALLBACK(copy), session, .when = has_puzzles },
        { "import", G_CALLBACK(cs_list_import), session, .when = editable },
        { "sort", G_CALLBACK(cs_sorting_start), session, editable, has_puzzles,
          .choices = CS_TYPE_SORT_KEY },
        { "previous-puzzle", G_CALLBACK(cs_document_go_back), document, .when = has_previous },
        { "next-puzzle", G_CALLBACK(cs_document_go_forward), document, .when = has_next },
    };

    cs_commands_add(actions, commands, G_N_ELEMENTS(commands));
    cs_connect(document, "deleted", offer_undo, widget);
}
