#include "config.h"

#include "app/desktop/compat.h"

#include "app/desktop/keys.h"

#include <glib/gi18n.h>

void cs_compat_start_up(GApplication *application, void (*startup)(GApplication *application))
{
#if GTK_CHECK_VERSION(4, 18, 0)
    /* GTK may not be initialized early: it must first name the application to the portals. */
    startup(application);
#else
    gtk_init();

    GtkIconTheme *icons = gtk_icon_theme_get_for_display(gdk_display_get_default());
    g_auto(GStrv) folders = gtk_icon_theme_get_search_path(icons);

    gtk_icon_theme_set_search_path(icons, (const char *[]){ NULL });
    startup(application);
    gtk_icon_theme_set_search_path(icons, (const char *const *)folders);
#endif
    cs_compat_mend_speech();
}

static gboolean ignore_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    return GDK_EVENT_STOP;
}

/* Ctrl+Shift+M mirrors a board. Where it can't, libadwaita 1.7 would open a tool for developers. */
static void reserve_mirror_key(GtkWidget *top)
{
    GtkEventController *keys = gtk_shortcut_controller_new();

    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_m, GDK_CONTROL_MASK | GDK_SHIFT_MASK),
                         gtk_callback_action_new(ignore_key, NULL, NULL)));
    gtk_widget_add_controller(top, keys);
}

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT(function) adw_alert_dialog_##function
typedef AdwAlertDialog Alert;

static Alert *alert_new(GtkWidget *parent, const char *heading, const char *body)
{
    return ADW_ALERT_DIALOG(adw_alert_dialog_new(heading, body));
}

static void present_dialog(gpointer dialog, GtkWidget *parent)
{
    reserve_mirror_key(dialog);
    adw_dialog_present(dialog, parent);
}

#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG
#else
#define ALERT(function) adw_message_dialog_##function
typedef AdwMessageDialog Alert;

static Alert *alert_new(GtkWidget *parent, const char *heading, const char *body)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(parent));

    return ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, heading, body));
}

static void present_dialog(gpointer dialog, GtkWidget *parent)
{
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(parent)));
    gtk_window_present(dialog);
}

#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW
#endif

static void on_alert_response(Alert *alert, const char *response, GTask *task)
{
    g_autoptr(GTask) held = g_object_ref(task);

    g_signal_handlers_disconnect_by_data(alert, task);
#if !ADW_CHECK_VERSION(1, 5, 0)
    /* The answer may close the parent, which the click keeps this window alive beyond. */
    gtk_window_set_transient_for(GTK_WINDOW(alert), NULL);
#endif
    g_task_return_pointer(held, (gpointer)g_intern_string(response), NULL);
}

static void release_task(gpointer task, GClosure *closure)
{
    g_object_unref(task);
}

void cs_compat_ask_async(GtkWidget *parent, const char *heading, const char *body,
                         const CsResponse *responses, int n_responses, GAsyncReadyCallback callback,
                         gpointer data)
{
    Alert *alert = alert_new(parent, heading, body);

    for (int i = 0; i < n_responses; i++) {
        ALERT(add_response)(alert, responses[i].id, responses[i].label);
        ALERT(set_response_appearance)(alert, responses[i].id, responses[i].appearance);
        if (i == 0 || responses[i].appearance == ADW_RESPONSE_SUGGESTED)
            ALERT(set_default_response)(alert, responses[i].id);
    }
    ALERT(set_close_response)(alert, responses[0].id);
    g_signal_connect_data(alert, "response", G_CALLBACK(on_alert_response),
                          g_task_new(parent, NULL, callback, data), release_task, 0);
    present_dialog(alert, parent);
}

void cs_compat_show_about(GtkWidget *parent, const char *first_property, ...)
{
    va_list properties;

    va_start(properties, first_property);
    GtkWidget *about = GTK_WIDGET(g_object_new_valist(ABOUT_TYPE, first_property, properties));
    va_end(properties);
#if !ADW_CHECK_VERSION(1, 8, 0)
    /* It would copy the version and show a toast, which can crash if dismissed as it slides in. */
    g_object_set(gtk_widget_get_template_child(about, ABOUT_TYPE, "version_button"), "can-target",
                 FALSE, "focusable", FALSE, NULL);
#endif
    present_dialog(about, parent);
}

GtkWidget *cs_compat_shortcut_label_new(const char *accelerator)
{
#if ADW_CHECK_VERSION(1, 8, 0)
    return adw_shortcut_label_new(accelerator);
#else
    /* GTK 4.18 deprecates it, a release before libadwaita has its successor. */
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    return gtk_shortcut_label_new(accelerator);
    G_GNUC_END_IGNORE_DEPRECATIONS
#endif
}

GskRenderNode *cs_compat_image_node_new(cairo_surface_t *image, const graphene_rect_t *bounds)
{
#if GTK_CHECK_VERSION(4, 14, 0)
    /* The newer GPU renderers keep a texture, but upload a Cairo node anew for every frame. */
    int height = cairo_image_surface_get_height(image);
    gsize stride = (gsize)cairo_image_surface_get_stride(image);

    cairo_surface_flush(image);

    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * (gsize)height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
        cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT, pixels, stride);

    return gsk_texture_node_new(texture, bounds);
#else
    /* The older Cairo renderer converts a whole texture for every frame that touches it. */
    GskRenderNode *node = gsk_cairo_node_new(bounds);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);

    cairo_set_source_surface(cr, image, bounds->origin.x, bounds->origin.y);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(image);
    return node;
#endif
}

static gboolean ask_for_events(GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
    return G_SOURCE_REMOVE;
}

/* GTK looks again at what is under a resting pointer only when the window itself has been laid out,
 * and then not until the next frame takes in its events. */
static gboolean on_scroll(GtkWidget *window)
{
    gtk_widget_queue_allocate(window);
    gtk_widget_add_tick_callback(window, ask_for_events, NULL, NULL);
    return GDK_EVENT_PROPAGATE;
}

/* A click that follows a turn of the wheel must go to what is now under the pointer. */
static void follow_scrolling(GtkWindow *window)
{
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

    gtk_event_controller_set_propagation_phase(wheel, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), window);
    gtk_widget_add_controller(GTK_WIDGET(window), wheel);
}

/* A flow box looks for the child above or below in steps of one line, which holds none as yet. */
static gboolean on_early_key(GtkWindow *window, guint keyval)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    guint key = cs_key_plain(keyval);

    return key >= GDK_KEY_Up && key <= GDK_KEY_Page_Down && focus != NULL &&
           gtk_widget_get_width(focus) == 0 && gtk_widget_get_ancestor(focus, GTK_TYPE_FLOW_BOX);
}

/* A key that comes before a flow box is laid out would send GTK into an endless loop. */
static void guard_flow_boxes(GtkWindow *window)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_early_key), window);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
}

/* A gesture keeps the widget that was last pressed. If that outlives a template that binds it, as
 * in a view switcher's tab, GTK 4.8 reads a freed expression. */
static void reset_gestures(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_GESTURE(controller))
            gtk_event_controller_reset(controller);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        reset_gestures(child);
}

void cs_compat_mend_input(GtkWindow *window)
{
    g_signal_connect(window, "unrealize", G_CALLBACK(reset_gestures), NULL);
    follow_scrolling(window);
    guard_flow_boxes(window);
    reserve_mirror_key(GTK_WIDGET(window));
}

void cs_compat_keep_list_focus(GtkListView *list)
{
#if GTK_CHECK_VERSION(4, 12, 0)
    gtk_list_view_set_tab_behavior(list, GTK_LIST_TAB_ITEM);
#endif
}

gboolean cs_compat_reduces_motion(GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 22, 0)
    GtkReducedMotion wish;

    g_object_get(gtk_widget_get_settings(widget), "gtk-interface-reduced-motion", &wish, NULL);
    return wish == GTK_REDUCED_MOTION_REDUCE;
#else
    return FALSE;
#endif
}
