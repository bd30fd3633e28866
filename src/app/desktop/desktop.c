#include "config.h"

#include "app/desktop/desktop.h"

#include "app/desktop/compat.h"
#include "model/job.h"

/* A prefix such as /opt is not among the folders that GLib searches. */
static GSettings *open_settings(void)
{
    GSettingsSchemaSource *usual = g_settings_schema_source_get_default();
    g_autoptr(GSettingsSchema) schema =
        usual ? g_settings_schema_source_lookup(usual, CS_APP_ID, TRUE) : NULL;

    if (schema == NULL) {
        g_autoptr(GSettingsSchemaSource) own =
            g_settings_schema_source_new_from_directory(CS_SCHEMA_DIR, NULL, FALSE, NULL);

        schema = own ? g_settings_schema_source_lookup(own, CS_APP_ID, FALSE) : NULL;
    }
    if (schema == NULL)
        g_error("The settings schema %s is not installed in %s", CS_APP_ID, CS_SCHEMA_DIR);
    return g_settings_new_full(schema, NULL, NULL);
}

GSettings *cs_settings(void)
{
    static GSettings *settings;

    if (settings == NULL)
        settings = open_settings();
    return settings;
}

CsTheme cs_desktop_theme(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();

    return (CsTheme){
        .dark = adw_style_manager_get_dark(style),
        .high_contrast = adw_style_manager_get_high_contrast(style),
    };
}

/* Any lookup reads the themes, and GTK allows lookups on any thread. */
static void read_icon_themes(GTask *task, gpointer source, gpointer icons,
                             GCancellable *cancellable)
{
    g_task_return_boolean(task, gtk_icon_theme_has_icon(icons, CS_APP_ID));
}

void cs_desktop_preload_icons(void)
{
    GtkIconTheme *icons = gtk_icon_theme_get_for_display(gdk_display_get_default());

    cs_job_run(NULL, read_icon_themes, g_object_ref(icons), g_object_unref, CS_JOB_DISCARDABLE,
               NULL, NULL, NULL);
}

void cs_desktop_follow_theme(GtkWidget *widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

void cs_desktop_draw(gpointer area, GtkDrawingAreaDrawFunc draw, gpointer data)
{
    gtk_drawing_area_set_draw_func(area, draw, data, NULL);
    cs_desktop_follow_theme(area);
}

gboolean cs_desktop_animates(GtkWidget *widget)
{
    return adw_get_enable_animations(widget) && !cs_compat_reduces_motion(widget);
}
