#include "config.h"

#include "model/saving.h"

#include "formats/file.h"

#include <glib/gi18n.h>
#include <string.h>

/* What the user set out to do. Each step below either finishes it or hands it to the next. */
typedef struct {
    GTask *task;
    CsStored *stored; /* the task's source */
    const CsStoredClass *kind;
    const CsFileType *type;
    CsContent export; /* zeroed when the document itself is saved */
    GFile *file;
    CsOperation *operation;
} Errand;

static void choose_file(Errand *errand);
static void save(Errand *errand);
static void write_file(Errand *errand, gboolean force);

static void free_errand(gpointer data)
{
    Errand *errand = data;

    if (errand->export.free_state != NULL)
        errand->export.free_state(errand->export.state);
    g_clear_object(&errand->file);
    g_free(errand);
}

static Errand *begin(CsStored *stored, GAsyncReadyCallback callback, gpointer data)
{
    Errand *errand = g_new(Errand, 1);
    const CsStoredClass *kind = CS_STORED_GET_CLASS(stored);

    *errand =
        (Errand){ g_task_new(stored, NULL, callback, data), stored, kind, .type = kind->type };
    g_task_set_task_data(errand->task, errand, free_errand);
    return errand;
}

static void finish(Errand *errand, gboolean go_on)
{
    g_autoptr(GTask) task = errand->task;

    g_task_return_boolean(task, go_on);
}

gboolean cs_saving_finish(GAsyncResult *result)
{
    return g_task_propagate_boolean(G_TASK(result), NULL);
}

GFile *cs_saving_get_file(GAsyncResult *result)
{
    return ((const Errand *)g_task_get_task_data(G_TASK(result)))->file;
}

static gboolean is_export(const Errand *errand)
{
    return errand->export.serialize != NULL;
}

static void on_answered(GObject *source, GAsyncResult *result, gpointer errand)
{
    const char *answer = cs_prompter_ask_finish(result);

    if (g_str_equal(answer, "save"))
        save(errand);
    else if (g_str_equal(answer, "save-as"))
        choose_file(errand);
    else if (g_str_equal(answer, "overwrite"))
        write_file(errand, TRUE);
    else
        finish(errand, g_str_equal(answer, "discard"));
}

static void ask(Errand *errand, const char *heading, const char *body, const char *const *answers)
{
    cs_prompter_ask_async(cs_stored_get_prompter(errand->stored), heading, body, answers,
                          on_answered, errand);
}

static void offer_another_place(Errand *errand, const char *cause)
{
    ask(errand, is_export(errand) ? _("Could Not Export") : _(errand->kind->failure_heading), cause,
        (const char *[]){ "close", "save-as", NULL });
}

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    Errand *errand = data;
    CsOperation *operation = errand->operation;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = cs_file_display_name(errand->file);
    g_autofree char *conflict = g_strdup_printf(
        _("Another program has changed “%s”. Overwriting it loses those changes."), name);

    if (is_export(errand) ? cs_save_finish(result, NULL, &error)
                          : cs_stored_write_finish(result, &error))
        /* Edits made while it was being written are still unsaved. */
        finish(errand, is_export(errand) || !cs_stored_is_modified(errand->stored));
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        finish(errand, FALSE);
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        ask(errand, _("The File Has Changed"), conflict,
            (const char *[]){ "cancel", "overwrite", "save-as", NULL });
    else
        offer_another_place(errand, error->message);
    cs_operation_end_writing(operation, error == NULL);
}

static void write_file(Errand *errand, gboolean force)
{
    errand->operation =
        cs_operation_begin_writing(cs_stored_get_operations(errand->stored),
                                   is_export(errand) ? _("Exporting…") : _("Saving…"));

    GCancellable *cancellable = cs_operation_get_cancellable(errand->operation);

    if (is_export(errand))
        cs_save_async(NULL, errand->file, NULL,
                      (CsContent){ errand->export.serialize, errand->export.state, NULL },
                      cancellable, on_written, errand);
    else
        cs_stored_write_async(errand->stored, errand->file, force, cancellable, on_written, errand);
}

static void on_file_chosen(GObject *source, GAsyncResult *result, gpointer data)
{
    Errand *errand = data;
    g_autoptr(GFile) file = cs_prompter_choose_finish(result);
    gboolean imported = cs_stored_get_source(errand->stored)->imported;
    gboolean is_source = file != NULL && cs_stored_has_file(errand->stored, file);
    g_autofree char *refusal = g_strdup_printf(
        _("“%s” is the text that these puzzles came from, and a collection would replace it. "
          "Choose another name."),
        cs_stored_get_name(errand->stored));

    g_set_object(&errand->file, file);
    if (file == NULL)
        finish(errand, FALSE);
    else if (is_source && imported && !is_export(errand))
        offer_another_place(errand, refusal);
    else if (is_source && !imported && is_export(errand))
        offer_another_place(
            errand, _("That would replace the collection that is open. Choose another name."));
    else
        write_file(errand, FALSE);
}

static void choose_file(Errand *errand)
{
    GFile *file = cs_stored_get_users_file(errand->stored);
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
    g_autofree char *stem = g_strdup(cs_stored_get_name(errand->stored));
    char *dot = strrchr(stem, '.');

    if (file != NULL && dot != NULL && dot != stem)
        *dot = '\0';

    g_autofree char *name =
        g_strconcat(g_strdelimit(stem, "/\r\n", '-'), ".", errand->type->suffixes[0], NULL);

    cs_prompter_choose_async(cs_stored_get_prompter(errand->stored), errand->type, name, folder,
                             on_file_chosen, errand);
}

static void save(Errand *errand)
{
    g_set_object(&errand->file, cs_stored_get_users_file(errand->stored));
    if (errand->file == NULL || cs_stored_get_source(errand->stored)->imported)
        choose_file(errand);
    else
        write_file(errand, FALSE);
}

void cs_saving_save(CsStored *stored)
{
    save(begin(stored, NULL, NULL));
}

void cs_saving_save_as(CsStored *stored)
{
    choose_file(begin(stored, NULL, NULL));
}

void cs_saving_export_async(CsStored *stored, const CsFileType *type, CsContent content,
                            GAsyncReadyCallback callback, gpointer data)
{
    Errand *errand = begin(stored, callback, data);

    errand->type = type;
    errand->export = content;
    choose_file(errand);
}

static void on_writes_over(GObject *source, GAsyncResult *result, gpointer data)
{
    Errand *errand = data;
    const CsStoredClass *kind = errand->kind;
    /* A write that failed has an alert to be read. */
    gboolean written = cs_operations_wait_finish(result);

    if (!written || !cs_stored_is_modified(errand->stored)) {
        finish(errand, written);
        return;
    }

    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless you save them."),
                        cs_stored_get_name(errand->stored));

    cs_prompter_present(cs_stored_get_prompter(errand->stored), kind->tab);
    ask(errand, _(kind->unsaved_heading), kind->unsaved_body ? _(kind->unsaved_body) : body,
        (const char *[]){ "cancel", "discard", "save", NULL });
}

void cs_saving_leave_async(CsStored *stored, GAsyncReadyCallback callback, gpointer data)
{
    cs_operations_wait_async(cs_stored_get_operations(stored), on_writes_over,
                             begin(stored, callback, data));
}
