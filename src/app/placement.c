#include "config.h"

#include "app/placement.h"

#include "app/activity.h"
#include "app/curling/page.h"
#include "app/notify.h"
#include "app/window.h"
#include "model/curling/recovery.h"

#include <glib/gi18n.h>

static CsCurlingPage *curling_page_of(gpointer window)
{
    return CS_CURLING_PAGE(cs_window_get_page(window, "curling"));
}

static CsWindow *present(gpointer window)
{
    gtk_window_present(window);
    return window;
}

GtkWindow *cs_placement_present(GtkApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    return GTK_WINDOW(present(window ? CS_WINDOW(window) : cs_window_new(application)));
}

static CsWindow *present_vacant_window(GtkApplication *application)
{
    for (GList *window = gtk_application_get_windows(application); window != NULL;
         window = window->next) {
        if (CS_IS_WINDOW(window->data) && cs_curling_page_is_vacant(curling_page_of(window->data)))
            return present(window->data);
    }
    return present(cs_window_new(application));
}

static CsWindow *find_window_showing(GtkApplication *application, GFile *file)
{
    for (GList *window = gtk_application_get_windows(application); window != NULL;
         window = window->next) {
        GFile *source =
            CS_IS_WINDOW(window->data)
                ? cs_storage_get_source(cs_curling_page_get_storage(curling_page_of(window->data)))
                : NULL;

        if (source != NULL && g_file_equal(source, file))
            return window->data;
    }
    return NULL;
}

static void place(GtkApplication *application, CsLoadedFile *loaded)
{
    CsWindow *showing = find_window_showing(application, loaded->file);

    if (loaded->kind == CS_FILE_CHECKERS) {
        cs_window_show_loaded(CS_WINDOW(cs_placement_present(application)), loaded);
    } else if (showing != NULL) {
        g_action_group_change_action_state(G_ACTION_GROUP(present(showing)), "tab",
                                           g_variant_new_string("curling"));
    } else {
        cs_window_show_loaded(present_vacant_window(application), loaded);
    }
}

static void on_loaded(GObject *source, GAsyncResult *result, gpointer data)
{
    GtkApplication *application = GTK_APPLICATION(source);
    g_autoptr(CsActivity) activity = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(CsLoadedFile) loaded = cs_load_finish(result, &error);
    GtkWindow *window = gtk_application_get_active_window(application);

    if (loaded != NULL)
        place(application, loaded);
    else if (window != NULL)
        cs_notify_failure(GTK_WIDGET(window), _("Could Not Open the File"), error);
}

void cs_placement_open(GtkApplication *application, GFile *file)
{
    CsActivity *activity = cs_activity_begin(
        GTK_WIDGET(curling_page_of(cs_placement_present(application))), _("Opening…"));

    cs_load_async(application, file, cs_activity_get_cancellable(activity), on_loaded, activity);
}

static void on_drafts_found(GObject *source, GAsyncResult *result, gpointer data)
{
    GtkApplication *application = GTK_APPLICATION(source);
    g_autoptr(GTask) task = data;
    g_autoptr(GPtrArray) found = cs_recovery_find_finish(result);
    g_autoptr(GPtrArray) problems = g_ptr_array_new();

    for (guint i = 0; i < found->len; i++) {
        const CsRecovered *recovered = found->pdata[i];

        if (recovered->draft == NULL) {
            g_ptr_array_add(problems, recovered->error->message);
            continue;
        }

        CsCurlingPage *page = curling_page_of(present_vacant_window(application));

        cs_storage_restore(cs_curling_page_get_storage(page), recovered->file, recovered->draft);
        if (recovered->draft->modified)
            cs_notify(GTK_WIDGET(page), _("Your unsaved work is back"));
    }
    if (problems->len > 0)
        cs_notify_warnings(GTK_WIDGET(cs_placement_present(application)),
                           _("Could Not Restore a Document"), problems);
    g_task_return_boolean(task, TRUE);
}

void cs_placement_restore(GtkApplication *application, GAsyncReadyCallback callback, gpointer data)
{
    cs_recovery_find_async(application, on_drafts_found,
                           g_task_new(application, NULL, callback, data));
}
