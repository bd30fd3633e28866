#include "app/desktop/keys.h"

#include <string.h>

/* Key codes name a place on the keyboard, and are the same on X11 and Wayland. */
enum {
    KEYCODE_1 = 10,
    KEYCODE_Q = 24,
    KEYCODE_A = 38,
    KEYCODE_Z = 52,
    MOST_LAYOUTS = 4,
};

typedef struct {
    guint keyval;
    GdkModifierType modifiers;
    GtkWidget *focus;
} Stroke;

guint cs_key_plain(guint keyval)
{
    static const guint twins[][2] = {
        { GDK_KEY_KP_Up, GDK_KEY_Up },           { GDK_KEY_KP_Down, GDK_KEY_Down },
        { GDK_KEY_KP_Left, GDK_KEY_Left },       { GDK_KEY_KP_Right, GDK_KEY_Right },
        { GDK_KEY_KP_Home, GDK_KEY_Home },       { GDK_KEY_KP_End, GDK_KEY_End },
        { GDK_KEY_KP_Page_Up, GDK_KEY_Page_Up }, { GDK_KEY_KP_Page_Down, GDK_KEY_Page_Down },
        { GDK_KEY_KP_Enter, GDK_KEY_Return },    { GDK_KEY_KP_Delete, GDK_KEY_Delete },
        { GDK_KEY_KP_Space, GDK_KEY_space },     { GDK_KEY_KP_Equal, GDK_KEY_equal },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(twins); i++) {
        if (keyval == twins[i][0])
            return twins[i][1];
    }
    if (keyval >= GDK_KEY_KP_Multiply && keyval <= GDK_KEY_KP_9)
        return gdk_unicode_to_keyval(gdk_keyval_to_unicode(keyval));
    return keyval;
}

static guint unshifted(GdkEvent *event, guint keycode, guint layout)
{
    guint keyval = 0;

    gdk_display_translate_key(gdk_event_get_display(event), keycode, 0, (int)layout, &keyval, NULL,
                              NULL, NULL);
    return keyval;
}

static gboolean is_latin(GdkEvent *event, guint layout)
{
    guint keyval = unshifted(event, KEYCODE_A, layout);

    return keyval >= GDK_KEY_a && keyval <= GDK_KEY_z;
}

/* What is printed at that place on a QWERTY keyboard, as on most that have two alphabets. */
static guint printed_on(guint keycode, guint otherwise)
{
    static const struct {
        guint first;
        const char *keys;
    } rows[] = {
        { KEYCODE_1, "1234567890-=" },
        { KEYCODE_Q, "qwertyuiop[]" },
        { KEYCODE_A, "asdfghjkl;'" },
        { KEYCODE_Z, "zxcvbnm,./" },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        if (keycode >= rows[i].first && keycode - rows[i].first < strlen(rows[i].keys))
            return (guchar)rows[i].keys[keycode - rows[i].first];
    }
    return otherwise;
}

static guint find_meaning(GdkEvent *event, guint keyval, guint keycode)
{
    if (cs_key_plain(keyval) != keyval)
        return cs_key_plain(keyval);
    /* AZERTY, among others, has its digits under Shift. */
    if (keycode >= KEYCODE_1 && keycode < KEYCODE_1 + 10)
        return printed_on(keycode, keyval);
    if (is_latin(event, gdk_key_event_get_layout(event)))
        return keyval;
    for (guint layout = 0; layout < MOST_LAYOUTS; layout++) {
        if (is_latin(event, layout))
            return unshifted(event, keycode, layout);
    }
    return printed_on(keycode, keyval);
}

static gboolean is_triggered(GtkShortcutTrigger *trigger, const Stroke *stroke)
{
    if (GTK_IS_ALTERNATIVE_TRIGGER(trigger)) {
        GtkAlternativeTrigger *pair = GTK_ALTERNATIVE_TRIGGER(trigger);

        return is_triggered(gtk_alternative_trigger_get_first(pair), stroke) ||
               is_triggered(gtk_alternative_trigger_get_second(pair), stroke);
    }
    return GTK_IS_KEYVAL_TRIGGER(trigger) &&
           gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)) == stroke->keyval &&
           gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)) == stroke->modifiers;
}

static gboolean run_shortcuts(GtkEventController *controller, const Stroke *stroke)
{
    GtkWidget *widget = gtk_event_controller_get_widget(controller);
    const char *name = gtk_event_controller_get_name(controller);

    /* A window's manager only repeats what its widgets have. */
    if (!GTK_IS_SHORTCUT_CONTROLLER(controller) ||
        (name != NULL && g_str_has_prefix(name, "gtk-shortcut-manager")))
        return FALSE;
    if (gtk_shortcut_controller_get_scope(GTK_SHORTCUT_CONTROLLER(controller)) ==
            GTK_SHORTCUT_SCOPE_LOCAL &&
        stroke->focus != widget && !gtk_widget_is_ancestor(stroke->focus, widget))
        return FALSE;
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(controller)); i++) {
        g_autoptr(GObject) item = g_list_model_get_item(G_LIST_MODEL(controller), i);
        GtkShortcut *shortcut = GTK_SHORTCUT(item);

        if (is_triggered(gtk_shortcut_get_trigger(shortcut), stroke) &&
            gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut),
                                         GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                         gtk_shortcut_get_arguments(shortcut)))
            return TRUE;
    }
    return FALSE;
}

/* Children come first, as for a real key. A board's thousands of cells have no shortcuts. */
static gboolean offer(GtkWidget *widget, const Stroke *stroke)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
        gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget)) == GTK_ACCESSIBLE_ROLE_ROW)
        return FALSE;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        if (offer(child, stroke))
            return TRUE;
    }

    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);

        if (run_shortcuts(GTK_EVENT_CONTROLLER(controller), stroke))
            return TRUE;
    }
    return FALSE;
}

static gboolean on_key_pressed(GtkEventController *controller, guint keyval, guint keycode,
                               GdkModifierType state)
{
    g_autoptr(GtkWidget) top = g_object_ref(gtk_event_controller_get_widget(controller));
    GdkEvent *event = gtk_event_controller_get_current_event(controller);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(top));
    Stroke stroke = { find_meaning(event, keyval, keycode),
                      state & gtk_accelerator_get_default_mod_mask(), focus ? focus : top };

    return stroke.keyval != keyval && !gdk_key_event_is_modifier(event) && offer(top, &stroke);
}

void cs_keys_attach(GtkWidget *top)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), NULL);
    gtk_widget_add_controller(top, keys);
}
