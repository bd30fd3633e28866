#include "config.h"

#include "app/application.h"

#include "app/compat.h"
#include "app/desktop.h"
#include "app/opening.h"
#include "app/preferences.h"
#include "app/window.h"

#include <glib/gi18n.h>

struct _CsApplication {
    AdwApplication parent_instance;
    GPtrArray *files_waiting; /* until the drafts are back, since a draft may be of one of them */
};

G_DEFINE_FINAL_TYPE(CsApplication, cs_application, ADW_TYPE_APPLICATION)

CsApplication *cs_application_new(void)
{
    return g_object_new(CS_TYPE_APPLICATION, "application-id", CS_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}

static void activate(GApplication *application)
{
    cs_present_window(GTK_APPLICATION(application));
}

static void open_files(GApplication *application, GFile **files, int n_files, const char *hint)
{
    CsApplication *self = CS_APPLICATION(application);

    activate(application);
    for (int i = 0; i < n_files; i++) {
        if (self->files_waiting != NULL)
            g_ptr_array_add(self->files_waiting, g_object_ref(files[i]));
        else
            cs_open_anywhere(GTK_APPLICATION(self), files[i], 0);
    }
}

static void on_restored(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GPtrArray) files = g_steal_pointer(&CS_APPLICATION(source)->files_waiting);

    for (guint i = 0; i < files->len; i++)
        cs_open_anywhere(GTK_APPLICATION(source), files->pdata[i], 0);
}

static void activate_new_window(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    gtk_window_present(GTK_WINDOW(cs_window_new(application)));
}

static void activate_preferences(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    if (window != NULL)
        cs_preferences_show(window);
}

static void activate_about(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    if (window == NULL)
        return;
    cs_compat_show_about(
        GTK_WIDGET(window), "application-name", g_get_application_name(), "application-icon",
        CS_APP_ID, "version", CS_VERSION, "developer-name", _("The Cornerstone developers"),
        "license-type", GTK_LICENSE_MIT_X11, "comments",
        _("Design, solve and play curling puzzles, and race the computer at corner checkers.\n\n"
          "The puzzle is “Curling 2.0” from the ACM ICPC Japan Domestic contest of 2006."),
        /* Translators: say who or what made this translation. */
        "translator-credits", _("translator-credits"), NULL);
}

/* Each window closes as if by its own button, so that unsaved work is asked about. */
static void activate_quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));

    for (GList *window = windows; window != NULL; window = window->next)
        gtk_window_close(window->data);
}

static int handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("cornerstone %s\n", CS_VERSION);
    return EXIT_SUCCESS;
}

static void startup(GApplication *application)
{
    static const GActionEntry entries[] = {
        { .name = "about", .activate = activate_about },
        { .name = "new-window", .activate = activate_new_window },
        { .name = "preferences", .activate = activate_preferences },
        { .name = "quit", .activate = activate_quit },
    };

    gtk_window_set_default_icon_name(CS_APP_ID);
    cs_compat_start_up(application, G_APPLICATION_CLASS(cs_application_parent_class)->startup);
    cs_desktop_preload_icons();
    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                    application);
    cs_preferences_apply();

    CS_APPLICATION(application)->files_waiting = g_ptr_array_new_with_free_func(g_object_unref);
    cs_open_drafts(GTK_APPLICATION(application), on_restored, NULL);
}

static void shut_down(GApplication *application)
{
    g_settings_sync();
    G_APPLICATION_CLASS(cs_application_parent_class)->shutdown(application);
}

static void cs_application_class_init(CsApplicationClass *klass)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

    application_class->handle_local_options = handle_local_options;
    application_class->startup = startup;
    application_class->activate = activate;
    application_class->open = open_files;
    application_class->shutdown = shut_down;
}

static void cs_application_init(CsApplication *self)
{
    g_application_add_main_option(G_APPLICATION(self), "version", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_NONE, _("Print the version and exit"), NULL);
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
}
