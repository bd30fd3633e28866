#include "app/desktop/compat.h"

static void set_description(GtkWidget *widget, const char *description)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
}

void cs_compat_describe(GtkWidget *widget, const char *description)
{
    g_object_set_data_full(G_OBJECT(widget), "description", g_strdup(description), g_free);
    set_description(widget, description);
}

#if GTK_CHECK_VERSION(4, 14, 0)
void cs_compat_say(GtkWidget *window, const char *text)
{
    g_autoptr(GtkATContext) context = gtk_accessible_get_at_context(GTK_ACCESSIBLE(window));

    /* With no accessibility bus GTK falls back on a context that can't announce, and crashes. */
    if (context != NULL && !g_str_equal(G_OBJECT_TYPE_NAME(context), "GtkTestATContext"))
        gtk_accessible_announce(GTK_ACCESSIBLE(window), text,
                                GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

void cs_compat_mend_speech(void)
{
}
#else
enum {
    JOINING_MS = 80, /* for a program that has just started to join the accessibility bus */
};

static void give_description_back(gpointer data)
{
    g_autoptr(GtkWidget) widget = data;
    const char *own = g_object_get_data(G_OBJECT(widget), "description");
    const char *text = own != NULL ? own : gtk_widget_get_tooltip_text(widget);

    set_description(widget, text != NULL ? text : "");
}

/* It waits until the new focus has been reported, or the description would be said as news. */
static void on_focus_changed(GtkWidget *widget)
{
    if (gtk_widget_is_focus(widget))
        return;
    g_signal_handlers_disconnect_by_func(widget, on_focus_changed, NULL);
    g_idle_add_once(give_description_back, g_object_ref(widget));
}

/* Screen readers speak a change to the description of what has the focus. It is taken away at once,
 * or a reader that is still presenting the focus would say it twice. */
void cs_compat_say(GtkWidget *window, const char *text)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));

    if (focus == NULL)
        return;
    g_signal_handlers_disconnect_by_func(focus, on_focus_changed, NULL);
    g_signal_connect(focus, "notify::has-focus", G_CALLBACK(on_focus_changed), NULL);
    set_description(focus, text);
    set_description(focus, "");
}

/* These GTKs name a nameless widget after its type, and label a button by its icon. */
static void hide_type_names(GtkWidget *focus)
{
    if (GTK_IS_BUTTON(focus) && gtk_button_get_icon_name(GTK_BUTTON(focus)) != NULL)
        gtk_accessible_reset_relation(GTK_ACCESSIBLE(focus), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent(widget)) {
        GtkWidget *parent = gtk_widget_get_parent(widget);
        GtkStackPage *page =
            GTK_IS_STACK(parent) ? gtk_stack_get_page(GTK_STACK(parent), widget) : NULL;

        if (page != NULL && gtk_stack_page_get_title(page) == NULL)
            gtk_stack_page_set_title(page, "");
        if (GTK_IS_LIST_BOX(widget) && gtk_widget_get_ancestor(widget, ADW_TYPE_PREFERENCES_GROUP))
            gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                           " ", -1);
    }
}

/* They also report a widget's description as news just after it first gets the focus, so that it is
 * said twice. A change of focusability puts the widget on the bus, and any update sends the news.
 */
static void send_old_news(GtkWidget *focus)
{
    gtk_widget_set_focusable(focus, FALSE);
    gtk_widget_set_focusable(focus, TRUE);
    gtk_accessible_reset_state(GTK_ACCESSIBLE(focus), GTK_ACCESSIBLE_STATE_BUSY);
}

/* A focus that was set before the window appeared is never reported, so it opens in silence. */
static void focus_again(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    gtk_window_set_focus(window, NULL);
    gtk_window_set_focus(window, focus);
}

static gboolean focus_board_again(gpointer window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    if (focus != NULL &&
        gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(focus)) == GTK_ACCESSIBLE_ROLE_GRID_CELL)
        focus_again(window);
    return G_SOURCE_REMOVE;
}

static void on_first_active(GtkWindow *window)
{
    if (!gtk_window_is_active(window))
        return;
    g_signal_handlers_disconnect_by_func(window, on_first_active, NULL);
    if (GTK_IS_APPLICATION_WINDOW(window))
        g_timeout_add_full(G_PRIORITY_DEFAULT, JOINING_MS, focus_board_again, g_object_ref(window),
                           g_object_unref);
    else
        focus_again(window);
}

static gboolean watch_new_window(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                                 gpointer data)
{
    GtkWidget *widget = g_value_get_object(&arguments[0]);

    if (GTK_IS_WINDOW(widget))
        g_signal_connect_after(widget, "notify::is-active", G_CALLBACK(on_first_active), NULL);
    return TRUE;
}

static gboolean prepare_for_focus(GSignalInvocationHint *hint, guint count, const GValue *arguments,
                                  gpointer data)
{
    GtkWidget *widget = g_value_get_object(&arguments[0]);
    GtkStateFlags gained = gtk_widget_get_state_flags(widget) & ~g_value_get_flags(&arguments[1]);

    if ((gained & GTK_STATE_FLAG_FOCUSED) && gtk_widget_get_focusable(widget)) {
        hide_type_names(widget);
        send_old_news(widget);
    }
    return TRUE;
}

void cs_compat_mend_speech(void)
{
    g_autoptr(GTypeClass) widget_class = g_type_class_ref(GTK_TYPE_WIDGET);

    g_signal_add_emission_hook(g_signal_lookup("realize", GTK_TYPE_WIDGET), 0, watch_new_window,
                               NULL, NULL);
    g_signal_add_emission_hook(g_signal_lookup("state-flags-changed", GTK_TYPE_WIDGET), 0,
                               prepare_for_focus, NULL, NULL);
}
#endif
