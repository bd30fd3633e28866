#include "app/curling/watch/full-screen.h"

#include "app/widgets/commands.h"
#include "model/connect.h"

/* What the layout needs, in sizes of its text. */
enum {
    COLUMNS = 56,
    ROWS = 40,
};

static void size_text(GtkWindow *dialog)
{
    /* In pixels. Each has a rule in watch.css. */
    static const int sizes[] = { 64, 52, 42, 35, 30, 26, 22, 20, 18 };
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(dialog));
    int room = 0;

    if (gtk_window_is_fullscreen(dialog))
        room =
            MIN(gdk_surface_get_width(surface) / COLUMNS, gdk_surface_get_height(surface) / ROWS);
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree char *style = g_strdup_printf("text-%d", sizes[i]);

        if (sizes[i] <= room && (i == 0 || sizes[i - 1] > room))
            gtk_widget_add_css_class(GTK_WIDGET(dialog), style);
        else
            gtk_widget_remove_css_class(GTK_WIDGET(dialog), style);
    }
}

/* GNOME lets only an ordinary window fill the screen, so for that time the desktop isn't told that
 * this one is a dialog. GTK still treats it as one. */
static void declare_dialog(GtkWindow *dialog, gboolean is_dialog)
{
    GdkToplevel *surface = GDK_TOPLEVEL(gtk_native_get_surface(GTK_NATIVE(dialog)));
    GtkWindow *parent = is_dialog ? gtk_window_get_transient_for(dialog) : NULL;

    gdk_toplevel_set_modal(surface, is_dialog);
    gdk_toplevel_set_transient_for(
        surface, parent != NULL ? gtk_native_get_surface(GTK_NATIVE(parent)) : NULL);
}

static void toggle(GtkWindow *dialog)
{
    if (gtk_window_is_fullscreen(dialog)) {
        gtk_window_unfullscreen(dialog);
    } else {
        declare_dialog(dialog, FALSE);
        gtk_window_fullscreen(dialog);
    }
}

static void on_state_changed(GtkWindow *dialog)
{
    if (!gtk_widget_get_realized(GTK_WIDGET(dialog)))
        return;
    size_text(dialog);
    if (!gtk_window_is_fullscreen(dialog))
        declare_dialog(dialog, TRUE);
}

static void on_realized(GtkWindow *dialog)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(dialog));

    cs_connect(surface, "notify::width", size_text, dialog);
    cs_connect(surface, "notify::height", size_text, dialog);
}

void cs_full_screen_attach(GtkWindow *dialog)
{
    const CsCommand commands[] = {
        { "toggle", G_CALLBACK(toggle), .object = dialog },
        { "leave", G_CALLBACK(gtk_window_unfullscreen), dialog,
          .when = { dialog, "fullscreened" } },
    };

    cs_commands_add(cs_commands_insert_group(dialog, "full-screen"), commands,
                    G_N_ELEMENTS(commands));
    g_signal_connect(dialog, "notify::fullscreened", G_CALLBACK(on_state_changed), NULL);
    g_signal_connect(dialog, "realize", G_CALLBACK(on_realized), NULL);
}
