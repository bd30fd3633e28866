/* Saving the document, and asking before unsaved changes go. */
#include "config.h"

#include "app/curling/page-private.h"

#include "app/activity.h"
#include "app/notify.h"
#include "app/recent.h"
#include "app/save-questions.h"

#include <glib/gi18n.h>

/* Each step below owns the task, and either finishes it or hands it to the next step. */

#define FILE_KEY "file"
#define ACTIVITY_KEY "activity"

static void choose_file(GTask *task);
static void write_file(GTask *task, gboolean force);

static CsCurlingPage *page_of(GTask *task)
{
    return g_task_get_source_object(task);
}

static GFile *file_of(GTask *task)
{
    return g_object_get_data(G_OBJECT(task), FILE_KEY);
}

static void finish(GTask *task, gboolean go_on)
{
    g_task_return_boolean(task, go_on);
    g_object_unref(task);
}

gboolean cs_curling_page_finish(GAsyncResult *result)
{
    return g_task_propagate_boolean(G_TASK(result), NULL);
}

static void on_conflict_answered(GObject *page, GAsyncResult *result, gpointer task)
{
    const char *answer = cs_compat_ask_finish(result);

    if (g_str_equal(answer, "overwrite"))
        write_file(task, TRUE);
    else if (g_str_equal(answer, "save-as"))
        choose_file(task);
    else
        finish(task, FALSE);
}

static void on_written(GObject *storage, GAsyncResult *result, gpointer task)
{
    GtkWidget *page = GTK_WIDGET(page_of(task));
    g_autoptr(GError) error = NULL;
    CsActivity *activity = g_object_steal_data(task, ACTIVITY_KEY);

    if (cs_storage_save_finish(CS_STORAGE(storage), result, &error)) {
        cs_recent_add(file_of(task));
        /* Edits made while it was being written are still unsaved. */
        finish(task, !cs_document_is_modified(page_of(task)->document));
    } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG) &&
               gtk_widget_get_root(page) != NULL) {
        cs_ask_about_conflict_async(page, file_of(task), on_conflict_answered, task);
    } else {
        cs_notify_failure(page, _("Could Not Save"), error);
        finish(task, FALSE);
    }
    cs_activity_end_writing(activity, error == NULL);
}

static void write_file(GTask *task, gboolean force)
{
    CsActivity *activity = cs_activity_begin_writing(GTK_WIDGET(page_of(task)), _("Saving…"));

    g_object_set_data(G_OBJECT(task), ACTIVITY_KEY, activity);
    cs_storage_save_async(page_of(task)->storage, file_of(task), force,
                          cs_activity_get_cancellable(activity), on_written, task);
}

static void save_to(GTask *task, GFile *file)
{
    g_object_set_data_full(G_OBJECT(task), FILE_KEY, g_object_ref(file), g_object_unref);
    write_file(task, FALSE);
}

static void on_file_chosen(GObject *page, GAsyncResult *result, gpointer task)
{
    g_autoptr(GFile) file = cs_compat_choose_file_finish(result);

    if (file != NULL)
        save_to(task, file);
    else
        finish(task, FALSE);
}

static void choose_file(GTask *task)
{
    static const char *const suffixes[] = { "curling", NULL };
    CsStorage *storage = page_of(task)->storage;
    g_autofree char *name = cs_storage_suggest_name(storage, ".curling");
    g_autoptr(GFile) folder = cs_storage_suggest_folder(storage);
    CsFileRequest request = { _("Save As"), name, folder, _("Curling Collections"), suffixes };

    cs_compat_choose_file_async(GTK_WIDGET(page_of(task)), &request, on_file_chosen, task);
}

static void save(GTask *task, gboolean must_choose)
{
    GFile *target = cs_storage_get_target(page_of(task)->storage);

    if (must_choose || target == NULL)
        choose_file(task);
    else
        save_to(task, target);
}

void cs_curling_page_save_async(CsCurlingPage *self, gboolean must_choose,
                                GAsyncReadyCallback callback, gpointer data)
{
    save(g_task_new(self, NULL, callback, data), must_choose);
}

static void on_leaving_answered(GObject *page, GAsyncResult *result, gpointer task)
{
    const char *answer = cs_compat_ask_finish(result);

    if (g_str_equal(answer, "save"))
        save(task, FALSE);
    else
        finish(task, g_str_equal(answer, "discard"));
}

static void ask_if_modified(GTask *task)
{
    CsCurlingPage *self = page_of(task);

    if (!cs_document_is_modified(self->document)) {
        finish(task, TRUE);
        return;
    }

    g_autofree char *name = cs_storage_get_name(self->storage);
    g_autofree char *body =
        g_strdup_printf(_("“%s” has changes that will be lost unless you save them."), name);

    cs_ask_about_unsaved_async(GTK_WIDGET(self), _("Save Changes?"), body, on_leaving_answered,
                               task);
}

static void on_writes_over(GObject *page, GAsyncResult *result, gpointer task)
{
    if (cs_activity_wait_finish(result) && gtk_widget_get_root(GTK_WIDGET(page)) != NULL)
        ask_if_modified(task);
    else
        finish(task, FALSE);
}

/* A save that is under way may leave nothing to ask about. */
void cs_curling_page_confirm_leaving_async(CsCurlingPage *self, GAsyncReadyCallback callback,
                                           gpointer data)
{
    GTask *task = g_task_new(self, NULL, callback, data);

    if (cs_storage_is_saving(self->storage))
        cs_activity_wait_async(GTK_WIDGET(self), on_writes_over, task);
    else
        ask_if_modified(task);
}
