#include "config.h"

#include "app/application.h"

#include "app/desktop/compat.h"
#include "app/desktop/desktop.h"
#include "app/preferences.h"
#include "app/widgets/commands.h"
#include "app/window.h"
#include "model/autosave.h"
#include "model/connect.h"
#include "model/recent.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _CsApplication {
    AdwApplication parent_instance;
    CsWorkspace *workspace;
    guint logout_inhibitor;
};

G_DEFINE_FINAL_TYPE(CsApplication, cs_application, ADW_TYPE_APPLICATION)

CsApplication *cs_application_new(void)
{
    return g_object_new(CS_TYPE_APPLICATION, "application-id", CS_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, "register-session", TRUE, NULL);
}

static GtkWindow *add_window(CsApplication *self)
{
    return GTK_WINDOW(cs_window_new(GTK_APPLICATION(self), self->workspace));
}

static void present_window(GApplication *application, const char *tab_if_new)
{
    GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(application));

    if (window != NULL)
        gtk_window_present(window);
    else
        cs_prompter_present(CS_PROMPTER(add_window(CS_APPLICATION(application))), tab_if_new);
}

static void resume(CsApplication *self)
{
    g_autofree char *uri = NULL;
    guint position;
    gboolean playing;

    g_settings_get(cs_settings(), "last-open", "(sub)", &uri, &position, &playing);

    g_autoptr(GFile) file = *uri != '\0' ? g_file_new_for_uri(uri) : NULL;

    if (file != NULL)
        cs_workspace_resume(self->workspace, file, position, playing ? CS_MODE_PLAY : CS_MODE_EDIT);
}

static void activate(GApplication *application)
{
    g_autofree char *tab = g_settings_get_string(cs_settings(), "last-tab");

    resume(CS_APPLICATION(application));
    present_window(application, tab);
}

static void open_files(GApplication *application, GFile **files, int n_files, const char *hint)
{
    present_window(application, NULL);
    for (int i = 0; i < n_files; i++)
        cs_workspace_open(CS_APPLICATION(application)->workspace, NULL, files[i]);
}

static void open_window(CsApplication *self)
{
    gtk_window_present(add_window(self));
}

static void show_preferences(GtkApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    if (window != NULL)
        cs_preferences_show(window);
}

static void show_about(GtkApplication *application)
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

static void close_windows(GtkApplication *application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));

    /* The one in use goes last, so that the next start takes after it. */
    for (GList *window = g_list_last(windows); window != NULL; window = window->prev)
        cs_window_close(window->data);
}

static int handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("cornerstone %s\n", CS_VERSION);
    return EXIT_SUCCESS;
}

/* The process may end at any moment after this. */
static void keep_everything(GtkApplication *application)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    if (window != NULL)
        cs_window_remember(CS_WINDOW(window));
    cs_autosave_finish_all();
    g_settings_sync();
}

/* Quitting would only end the innermost main loop, and printing runs one of its own. */
static gboolean on_signal(gpointer number)
{
    keep_everything(GTK_APPLICATION(g_application_get_default()));
    if (signal(GPOINTER_TO_INT(number), SIG_DFL) == SIG_ERR || raise(GPOINTER_TO_INT(number)) != 0)
        _Exit(EXIT_FAILURE);
    return G_SOURCE_REMOVE;
}

static void hold_off_logout(CsApplication *self)
{
    GtkApplication *application = GTK_APPLICATION(self);
    gboolean at_risk;

    g_object_get(self->workspace, "at-risk", &at_risk, NULL);
    if (self->logout_inhibitor != 0)
        gtk_application_uninhibit(application, self->logout_inhibitor);
    self->logout_inhibitor =
        at_risk ? gtk_application_inhibit(application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT,
                                          _("There is unsaved work"))
                : 0;
}

static void start_workspace(CsApplication *self)
{
    static const int endings[] = { SIGHUP, SIGINT, SIGTERM };
    gboolean is_first_start = !g_settings_get_boolean(cs_settings(), "keeps-places");
    g_auto(GStrv) recent = g_settings_get_strv(cs_settings(), "recent-files");

    g_settings_bind(cs_settings(), "recent-files", cs_recent_get_default(), "uris",
                    G_SETTINGS_BIND_NO_SENSITIVITY);
    cs_recent_check(cs_recent_get_default());
    self->workspace = cs_workspace_new();
    cs_workspace_recover(self->workspace, is_first_start ? (const char *const *)recent : NULL);
    if (is_first_start)
        g_settings_set_boolean(cs_settings(), "keeps-places", TRUE);
    cs_connect(self->workspace, "window-wanted", add_window, self);
    cs_connect(self->workspace, "notify::at-risk", hold_off_logout, self);
    g_signal_connect(self, "query-end", G_CALLBACK(keep_everything), NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
        struct sigaction before;

        /* One that is ignored, as under nohup, stays so. */
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            g_unix_signal_add(endings[i], on_signal, GINT_TO_POINTER(endings[i]));
    }
}

static void startup(GApplication *application)
{
    const CsCommand commands[] = {
        { "about", G_CALLBACK(show_about), .object = application },
        { "new-window", G_CALLBACK(open_window), .object = application },
        { "preferences", G_CALLBACK(show_preferences), .object = application },
        { "quit", G_CALLBACK(close_windows), .object = application },
    };

    gtk_window_set_default_icon_name(CS_APP_ID);
    cs_compat_start_up(application, G_APPLICATION_CLASS(cs_application_parent_class)->startup);
    cs_desktop_preload_icons();
    cs_commands_add(G_ACTION_MAP(application), commands, G_N_ELEMENTS(commands));
    cs_preferences_apply();
    start_workspace(CS_APPLICATION(application));
}

static void shut_down(GApplication *application)
{
    keep_everything(GTK_APPLICATION(application));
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
