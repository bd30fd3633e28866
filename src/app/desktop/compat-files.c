#include "app/desktop/compat-files.h"

#if GTK_CHECK_VERSION(4, 10, 0)
/* When the portal refuses a dialog, the newest GTK neither falls back on its own nor ever answers.
 * The refusal is seen only on the bus. */
typedef struct {
    GTask *task;
    char *title;
    GtkWindow *window;
    GCancellable *cancel; /* ends the dialog */
    char *refusal;
} Choice;

static GList *unanswered; /* of Choice, oldest first */

static gboolean has_fallen_back(GtkWindow *window)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();

    for (GList *link = windows; link != NULL; link = link->next) {
        if (gtk_window_get_transient_for(link->data) == window &&
            g_str_equal(G_OBJECT_TYPE_NAME(link->data), "GtkFileChooserDialog") &&
            gtk_widget_get_visible(link->data))
            return TRUE;
    }
    return FALSE;
}

/* Takes a dialog's title and the cause. Another dialog may have been asked for since, and GTK
 * crashes if that one is ended before it has called the portal. */
static void on_refused(gpointer data)
{
    g_auto(GStrv) refusal = data;

    for (GList *link = unanswered; link != NULL; link = link->next) {
        Choice *choice = link->data;

        if (choice->refusal == NULL && g_str_equal(choice->title, refusal[0])) {
            if (has_fallen_back(choice->window))
                return;
            choice->refusal = g_strdup(refusal[1]);
            g_cancellable_cancel(choice->cancel);
            return;
        }
    }
}

/* On the bus's own thread. The data is a table of titles, by the serial numbers of their calls. */
static GDBusMessage *watch_portal(GDBusConnection *bus, GDBusMessage *message, gboolean incoming,
                                  gpointer titles)
{
    enum {
        LET_GTK_SEE_IT_MS = 250
    };
    const char *interface = g_dbus_message_get_interface(message);
    gpointer call = GUINT_TO_POINTER(g_dbus_message_get_reply_serial(message));
    g_autoptr(GError) error = NULL;
    char *title = NULL;

    if (!incoming && g_strcmp0(interface, "org.freedesktop.portal.FileChooser") == 0) {
        g_variant_get_child(g_dbus_message_get_body(message), 1, "s", &title);
        g_hash_table_insert(titles, GUINT_TO_POINTER(g_dbus_message_get_serial(message)), title);
    } else if (incoming && g_hash_table_contains(titles, call)) {
        if (g_dbus_message_to_gerror(message, &error)) {
            g_dbus_error_strip_remote_error(error);
            g_timeout_add_once(
                LET_GTK_SEE_IT_MS, on_refused,
                g_strdupv((char *[]){ g_hash_table_lookup(titles, call), error->message, NULL }));
        }
        g_hash_table_remove(titles, call);
    }
    return message;
}

static Choice *begin_choice(GtkWindow *window, const char *title, GTask *task)
{
    static guint watch;
    GDBusConnection *bus = g_application_get_dbus_connection(g_application_get_default());
    Choice *choice = g_new(Choice, 1);

    if (watch == 0 && bus != NULL)
        watch = g_dbus_connection_add_filter(bus, watch_portal,
                                             g_hash_table_new_full(NULL, NULL, NULL, g_free),
                                             (GDestroyNotify)g_hash_table_unref);
    *choice = (Choice){ task, g_strdup(title), g_object_ref(window), g_cancellable_new(), NULL };
    unanswered = g_list_append(unanswered, choice);
    return choice;
}

static void end_choice(Choice *choice)
{
    g_object_unref(choice->task);
    g_free(choice->title);
    g_object_unref(choice->window);
    g_object_unref(choice->cancel);
    g_free(choice->refusal);
    unanswered = g_list_remove(unanswered, choice);
    g_free(choice);
}

static void on_file_chosen(GObject *source, GAsyncResult *result, gpointer data)
{
    GtkFileDialog *dialog = GTK_FILE_DIALOG(source);
    Choice *choice = data;
    g_autoptr(GError) error = NULL;
    GFile *file = gtk_file_dialog_get_initial_name(dialog) != NULL
                      ? gtk_file_dialog_save_finish(dialog, result, &error)
                      : gtk_file_dialog_open_finish(dialog, result, &error);

    if (choice->refusal != NULL)
        g_task_return_new_error(choice->task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", choice->refusal);
    else if (g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_FAILED))
        g_task_return_error(choice->task, g_steal_pointer(&error));
    else
        g_task_return_pointer(choice->task, file, file ? g_object_unref : NULL);
    end_choice(choice);
}

static void show_chooser(GtkWindow *window, const CsFileRequest *request, GTask *task)
{
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();
    Choice *choice = begin_choice(window, request->title, task);

    gtk_file_dialog_set_title(dialog, request->title);
    gtk_file_dialog_set_filters(dialog, request->filters);
    if (request->folder != NULL)
        gtk_file_dialog_set_initial_folder(dialog, request->folder);
    if (request->save_name != NULL) {
        gtk_file_dialog_set_initial_name(dialog, request->save_name);
        gtk_file_dialog_save(dialog, window, choice->cancel, on_file_chosen, choice);
    } else {
        gtk_file_dialog_open(dialog, window, choice->cancel, on_file_chosen, choice);
    }
}
#else
static void on_chooser_response(GtkFileChooser *chooser, int response, gpointer data)
{
    g_autoptr(GTask) task = data;
    GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;

    g_task_return_pointer(task, file, file ? g_object_unref : NULL);
    g_object_unref(chooser);
}

static void show_chooser(GtkWindow *window, const CsFileRequest *request, GTask *task)
{
    GtkFileChooserAction action =
        request->save_name ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooser *chooser =
        GTK_FILE_CHOOSER(gtk_file_chooser_native_new(request->title, window, action, NULL, NULL));

    for (guint i = 0; i < g_list_model_get_n_items(request->filters); i++) {
        g_autoptr(GtkFileFilter) filter = g_list_model_get_item(request->filters, i);

        gtk_file_chooser_add_filter(chooser, filter);
    }
    if (request->folder != NULL)
        gtk_file_chooser_set_current_folder(chooser, request->folder, NULL);
    if (request->save_name != NULL)
        gtk_file_chooser_set_current_name(chooser, request->save_name);

    g_signal_connect(chooser, "response", G_CALLBACK(on_chooser_response), task);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
#endif

/* A dialog that waits to hear the portal's version. */
typedef struct {
    GtkWindow *window;
    GTask *task;
    CsFileRequest request;
    char *save_name;
} Delayed;

static void on_portal_version(GObject *bus, GAsyncResult *result, gpointer data)
{
    enum {
        KNOWS_ITS_FOLDERS = 4 /* since xdg-desktop-portal 1.17 */
    };
    g_autofree Delayed *delayed = data;
    g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
    g_autoptr(GVariant) value = NULL;
    CsFileRequest *request = &delayed->request;

    if (reply != NULL)
        g_variant_get(reply, "(v)", &value);
    if (value == NULL || g_variant_get_uint32(value) < KNOWS_ITS_FOLDERS)
        g_clear_object(&request->folder);
    request->save_name = delayed->save_name;
    show_chooser(delayed->window, request, delayed->task);
    g_object_unref(delayed->window);
    g_free(delayed->save_name);
    g_clear_object(&request->folder);
    g_object_unref(request->filters);
}

static gboolean is_lent(GFile *folder)
{
    g_autoptr(GFile) mount = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);
    g_autoptr(GFile) flatpaks = g_file_new_for_path("/run/flatpak/doc");

    return g_file_has_prefix(folder, mount) || g_file_has_prefix(folder, flatpaks);
}

/* A file that the portal has lent lies in a make-believe folder, where nothing can be saved. A new
 * portal shows the real one in its place, and an old one is better left to choose for itself. */
void cs_compat_choose_file(GtkWindow *window, const CsFileRequest *request, GTask *task)
{
    GDBusConnection *bus = g_application_get_dbus_connection(g_application_get_default());

    if (request->folder == NULL || bus == NULL || !is_lent(request->folder)) {
        show_chooser(window, request, task);
        return;
    }

    Delayed delayed = { g_object_ref(window), task, *request, g_strdup(request->save_name) };

    g_object_ref(request->folder);
    g_object_ref(request->filters);
    g_dbus_connection_call(bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                           "org.freedesktop.DBus.Properties", "Get",
                           g_variant_new("(ss)", "org.freedesktop.portal.FileChooser", "version"),
                           G_VARIANT_TYPE("(v)"), G_DBUS_CALL_FLAGS_NONE, -1, NULL,
                           on_portal_version, g_memdup2(&delayed, sizeof delayed));
}
