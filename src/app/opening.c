#include "config.h"

#include "app/opening.h"

#include "app/activity.h"
#include "app/curling/page.h"
#include "app/notify.h"
#include "model/connect.h"
#include "model/curling/recovery.h"

#include <glib/gi18n.h>

#define LATEST_REQUEST "cs-latest-request"

typedef struct {
    CsActivity *activity;
    gboolean anywhere;
    guint position;
} Request;

static CsCurlingPage *curling_page_of(CsWindow *window)
{
    return CS_CURLING_PAGE(cs_window_get_page(window, "curling"));
}

static CsWindow *present(CsWindow *window)
{
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

CsWindow *cs_present_window(GtkApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    return present(window ? CS_WINDOW(window) : cs_window_new(application));
}

static gboolean is_vacant(CsWindow *window)
{
    return g_object_get_data(G_OBJECT(window), LATEST_REQUEST) == NULL &&
           cs_curling_page_is_vacant(curling_page_of(window));
}

/* The window that has the file; with no file, a vacant one. */
static CsWindow *find_window(GtkApplication *application, GFile *file)
{
    for (GList *link = gtk_application_get_windows(application); link != NULL; link = link->next) {
        CsCurlingPage *page = CS_IS_WINDOW(link->data) ? curling_page_of(link->data) : NULL;

        if (page != NULL && (file ? cs_curling_page_has_file(page, file) : is_vacant(link->data)))
            return link->data;
    }
    return NULL;
}

static CsWindow *present_vacant_window(GtkApplication *application)
{
    CsWindow *vacant = find_window(application, NULL);

    return present(vacant ? vacant : cs_window_new(application));
}

static void place(CsWindow *window, CsLoadedFile *loaded, const Request *request)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    CsWindow *holder = find_window(application, loaded->file);

    if (loaded->kind == CS_FILE_CHECKERS) {
        cs_page_open(cs_window_show_page(window, "checkers"), loaded);
    } else if (holder != NULL && (holder != window || request->anywhere)) {
        cs_window_show_page(present(holder), "curling");
        if (request->position > 0)
            cs_document_set_current(cs_curling_page_get_document(curling_page_of(holder)),
                                    request->position);
    } else {
        CsPage *page = cs_window_show_page(
            request->anywhere ? present_vacant_window(application) : window, "curling");

        cs_curling_page_open_at(CS_CURLING_PAGE(page), loaded, request->position);
    }
}

static void on_loaded(GObject *window, GAsyncResult *result, gpointer data)
{
    g_autofree Request *request = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(CsLoadedFile) loaded = cs_load_finish(result, &error);

    if (g_object_get_data(window, LATEST_REQUEST) == cs_activity_get_cancellable(request->activity))
        g_object_set_data(window, LATEST_REQUEST, NULL);
    cs_activity_end(request->activity);
    if (loaded == NULL)
        cs_notify_failure(GTK_WIDGET(window), _("Could Not Open the File"), error);
    else if (gtk_window_get_application(GTK_WINDOW(window)) != NULL)
        place(CS_WINDOW(window), loaded, request);
}

static GCancellable *load(CsWindow *window, GFile *file, gboolean anywhere, guint position)
{
    Request *request = g_new(Request, 1);

    *request = (Request){ cs_activity_begin(GTK_WIDGET(curling_page_of(window)), _("Opening…")),
                          anywhere, position };
    cs_load_async(window, file, cs_activity_get_cancellable(request->activity), on_loaded, request);
    return cs_activity_get_cancellable(request->activity);
}

void cs_open_here(CsWindow *window, GFile *file, guint position)
{
    g_return_if_fail(CS_IS_WINDOW(window) && G_IS_FILE(file));

    GCancellable *request = load(window, file, FALSE, position);

    g_cancellable_cancel(g_object_get_data(G_OBJECT(window), LATEST_REQUEST));
    g_object_set_data_full(G_OBJECT(window), LATEST_REQUEST, g_object_ref(request), g_object_unref);
    cs_curling_page_cancel_opening(curling_page_of(window));
    cs_connect(cs_curling_page_get_document(curling_page_of(window)), "reset", g_cancellable_cancel,
               request);
}

void cs_open_anywhere(GtkApplication *application, GFile *file, guint position)
{
    g_return_if_fail(GTK_IS_APPLICATION(application) && G_IS_FILE(file));

    load(cs_present_window(application), file, TRUE, position);
}

static void restore(GtkApplication *application, const CsRecovered *recovered)
{
    CsDraft *draft = recovered->draft;

    if (draft->modified) {
        CsCurlingPage *page = curling_page_of(present_vacant_window(application));

        cs_storage_restore(cs_curling_page_get_storage(page), recovered->file, draft);
        cs_notify(GTK_WIDGET(page), _("Your unsaved work is back"));
    } else if (draft->uri != NULL) {
        g_autoptr(GFile) file = g_file_new_for_uri(draft->uri);

        cs_open_anywhere(application, file, (guint)draft->current);
    }
}

static void on_drafts_found(GObject *source, GAsyncResult *result, gpointer data)
{
    GtkApplication *application = GTK_APPLICATION(source);
    g_autoptr(GTask) task = data;
    g_autoptr(GPtrArray) found = cs_recovery_find_finish(result);
    g_autoptr(GPtrArray) problems = g_ptr_array_new();

    for (guint i = 0; i < found->len; i++) {
        const CsRecovered *recovered = found->pdata[i];

        if (recovered->draft != NULL)
            restore(application, recovered);
        else
            g_ptr_array_add(problems, recovered->error->message);
    }
    if (problems->len > 0)
        cs_notify_warnings(GTK_WIDGET(cs_present_window(application)),
                           _("Could Not Restore a Document"), problems);
    g_task_return_boolean(task, TRUE);
}

void cs_open_drafts(GtkApplication *application, GAsyncReadyCallback callback, gpointer data)
{
    cs_recovery_find_async(application, on_drafts_found,
                           g_task_new(application, NULL, callback, data));
}
