#include "app/notify.h"

#include "app/compat.h"

#define SHOWN_TOAST "cs-shown-toast"

void cs_notify(GtkWidget *widget, const char *text)
{
    cs_notify_with_action(widget, text, NULL, NULL);
}

static void forget_toast(GObject *overlay)
{
    g_object_set_data(overlay, SHOWN_TOAST, NULL);
}

AdwToast *cs_notify_with_action(GtkWidget *widget, const char *text, const char *button_label,
                                const char *detailed_action)
{
    GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);

    if (overlay == NULL)
        return NULL;

    /* A queue of old news would hold back the message that matters now. */
    AdwToast *shown = g_object_get_data(G_OBJECT(overlay), SHOWN_TOAST);
    if (shown != NULL)
        adw_toast_dismiss(shown);

    g_autofree char *markup = g_markup_escape_text(text, -1);
    AdwToast *toast = adw_toast_new(markup);

    if (button_label != NULL) {
        adw_toast_set_button_label(toast, button_label);
        adw_toast_set_detailed_action_name(toast, detailed_action);
    }
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    g_object_set_data(G_OBJECT(overlay), SHOWN_TOAST, toast);
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), overlay,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
    cs_compat_announce(widget, text);
    return toast;
}

gboolean cs_is_in_open_window(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);

    return root != NULL && gtk_widget_get_visible(GTK_WIDGET(root));
}

void cs_notify_failure(GtkWidget *widget, const char *heading, const GError *error)
{
    if (cs_is_in_open_window(widget) && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        cs_compat_alert(widget, heading, error->message);
}

void cs_notify_warnings(GtkWidget *widget, const char *heading, const GPtrArray *warnings)
{
    g_autoptr(GString) body = g_string_new(NULL);

    for (guint i = 0; i < warnings->len; i++)
        g_string_append_printf(body, "%s%s", i > 0 ? "\n\n" : "", (const char *)warnings->pdata[i]);
    if (cs_is_in_open_window(widget) && warnings->len > 0)
        cs_compat_alert(widget, heading, body->str);
}
