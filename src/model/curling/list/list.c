#include "config.h"

#include "model/curling/list/list.h"

#include "model/curling/document/starter.h"
#include "model/opened.h"

#include <glib/gi18n.h>
#include <string.h>

static CsPrompter *prompter_of(gpointer session)
{
    return cs_stored_get_prompter(session);
}

static GPtrArray *new_run(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)cs_puzzle_unref);
}

static guint last_chosen(CsDocument *document)
{
    const GArray *chosen = cs_document_get_chosen(document);

    return g_array_index(chosen, guint, chosen->len - 1);
}

static gboolean insert(CsCurlingSession *session, GPtrArray *puzzles, const char *failure)
{
    g_autoptr(GError) error = NULL;

    if (cs_document_insert(cs_curling_session_get_document(session), (CsPuzzle **)puzzles->pdata,
                           puzzles->len, &error))
        return TRUE;
    cs_prompter_report(prompter_of(session), failure, error);
    return FALSE;
}

void cs_list_add(CsCurlingSession *session)
{
    g_autoptr(GPtrArray) blank = new_run();

    g_ptr_array_add(blank, cs_starter_blank_puzzle());
    insert(session, blank, _("Could Not Add the Puzzle"));
}

/* "Kite" for "Kite (2)". */
static char *stem_of(const char *title)
{
    const char *mark = g_strrstr(title, " (");
    gsize digits = mark ? strspn(mark + 2, "0123456789") : 0;

    return digits > 0 && g_str_equal(mark + 2 + digits, ")")
               ? g_strndup(title, (gsize)(mark - title))
               : g_strdup(title);
}

/* The last numbers are kept by stem, so that many copies of one title don't each count from 2. */
static char *number_title(const char *title, GHashTable *taken, GHashTable *last_numbers)
{
    char *stem = stem_of(title);
    int number = MAX(GPOINTER_TO_INT(g_hash_table_lookup(last_numbers, stem)), 1);
    char *numbered = NULL;

    do {
        g_free(numbered);
        numbered = g_strdup_printf("%s (%d)", stem, ++number);
    } while (g_hash_table_contains(taken, numbered));
    g_hash_table_insert(last_numbers, stem, GINT_TO_POINTER(number));
    return numbered;
}

void cs_list_duplicate(CsCurlingSession *session)
{
    CsDocument *document = cs_curling_session_get_document(session);
    const GArray *chosen = cs_document_get_chosen(document);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) last_numbers =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) copies = new_run();

    for (guint i = 0; i < cs_document_count(document); i++) {
        if (cs_document_get_puzzle(document, i)->title != NULL)
            g_hash_table_add(taken, cs_document_get_puzzle(document, i)->title);
    }
    for (guint i = 0; i < chosen->len; i++) {
        CsPuzzle *copy =
            cs_puzzle_copy(cs_document_get_puzzle(document, g_array_index(chosen, guint, i)));

        /* One with no title goes by its number, which is its own already. */
        if (copy->title != NULL && *copy->title != '\0') {
            g_autofree char *title = copy->title;

            copy->title = number_title(title, taken, last_numbers);
        }
        g_ptr_array_add(copies, copy);
    }
    cs_document_set_placeholder(document, NULL);
    insert(session, copies, _("Could Not Add the Puzzle"));
}

GPtrArray *cs_list_take_along(CsDocument *document)
{
    const GArray *chosen = cs_document_get_chosen(document);
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new();

    for (guint i = 0; i < chosen->len; i++)
        g_ptr_array_add(puzzles, cs_document_get_puzzle(document, g_array_index(chosen, guint, i)));
    return cs_puzzles_credited(puzzles, cs_document_get_author(document));
}

static void append(CsCurlingSession *session, const CsReading *reading)
{
    CsDocument *document = cs_curling_session_get_document(session);
    const CsCollection *found = reading->collection;
    int count = (int)found->puzzles->len;
    g_autoptr(GPtrArray) puzzles = cs_puzzles_credited(found->puzzles, found->author);
    g_autofree char *message =
        g_strdup_printf(ngettext("Imported %'d puzzle", "Imported %'d puzzles", count), count);

    cs_document_set_current(document, cs_document_count(document) - 1);
    if (count > 0 && !insert(session, puzzles, _("Could Not Import the File")))
        return;
    cs_prompter_tell(prompter_of(session), message);
    cs_prompter_warn(prompter_of(session), _("Opened With Warnings"), reading->warnings);
}

static void on_import_read(GObject *session, GAsyncResult *result, gpointer operation)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CsOpened) opened = cs_opened_read_finish(result, &error);

    cs_operation_end(operation);
    if (opened != NULL && opened->reading != NULL) {
        append(CS_CURLING_SESSION(session), opened->reading);
        return;
    }
    if (opened != NULL)
        cs_fail(&error, CS_FORMAT_ERROR_WRONG_KIND, _("It holds a game of checkers, not puzzles."));
    cs_prompter_report(prompter_of(session), _("Could Not Import the File"), error);
}

static void on_import_chosen(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(CsCurlingSession) session = data;
    g_autoptr(GFile) file = cs_prompter_choose_finish(result);

    if (file == NULL)
        return;

    CsOperation *operation =
        cs_document_begin_edit(cs_curling_session_get_document(session), _("Opening…"));

    cs_opened_read_async(session, file, cs_operation_get_cancellable(operation), on_import_read,
                         operation);
}

void cs_list_import(CsCurlingSession *session)
{
    static const CsFileType type = {
        N_("Import Puzzles"),
        N_("Puzzles"),
        { "curling", "json", "txt", "in", "csv", "html", "htm" },
        { "application/x-cornerstone-curling" },
    };

    cs_prompter_choose_async(prompter_of(session), &type, NULL, NULL, on_import_chosen,
                             g_object_ref(session));
}

static void add_from(GPtrArray *run, CsDocument *document, guint first, guint end, gboolean chosen)
{
    for (guint i = first; i < end; i++) {
        if (cs_document_is_chosen(document, i) == chosen)
            g_ptr_array_add(run, cs_puzzle_ref(cs_document_get_puzzle(document, i)));
    }
}

void cs_list_move(CsDocument *document, guint onto)
{
    if (onto >= cs_document_count(document) || cs_document_is_chosen(document, onto))
        return;

    const GArray *chosen = cs_document_get_chosen(document);
    guint count = chosen->len;
    guint first = MIN(g_array_index(chosen, guint, 0), onto);
    guint end = MAX(last_chosen(document), onto) + 1;
    guint gap = onto == first ? onto : onto + 1;
    guint rank = 0; /* of the current puzzle among the chosen */
    GPtrArray *run = new_run();
    GArray *block = g_array_new(FALSE, FALSE, sizeof(guint));

    while (g_array_index(chosen, guint, rank) != cs_document_get_current(document))
        rank++;
    add_from(run, document, first, gap, FALSE);

    guint start = first + run->len;

    add_from(run, document, first, end, TRUE);
    add_from(run, document, gap, end, FALSE);
    for (guint position = start; position < start + count; position++)
        g_array_append_val(block, position);
    cs_document_splice(document, first, end - first, run, start + rank);
    cs_document_choose(document, block, start + rank);
}

void cs_list_move_up(CsDocument *document)
{
    cs_list_move(document, g_array_index(cs_document_get_chosen(document), guint, 0) - 1);
}

void cs_list_move_down(CsDocument *document)
{
    cs_list_move(document, last_chosen(document) + 1);
}

void cs_list_drop(CsCurlingSession *session, guint onto, CsDocument *from, gboolean move)
{
    CsDocument *document = cs_curling_session_get_document(session);

    if (cs_document_count(from) == 0)
        return;

    g_autoptr(GPtrArray) puzzles = cs_list_take_along(from);

    cs_document_set_current(document, onto);
    if (insert(session, puzzles, _("Could Not Add the Puzzle")) && move)
        cs_document_remove_chosen(from);
}
