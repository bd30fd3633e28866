/* Not AdwToastOverlay, which covers the content. Before 1.8 it also crashes if a toast is
 * displaced, or dismissed as it slides in. */
#include "config.h"

#include "app/messages/toasts.h"

#include "app/messages/speech.h"
#include "model/property.h"

#define SECONDS_SHOWN 5

struct _CsToasts {
    AdwBin parent_instance;
    GtkBox *column;
    GtkRevealer *revealer;
    GtkEventControllerMotion *pointer;
    GtkLabel *label;
    GtkButton *button;
    guint timer;
};

enum {
    PROP_CONTENT = 1,
};

G_DEFINE_FINAL_TYPE(CsToasts, cs_toasts, ADW_TYPE_BIN)

static void dismiss(CsToasts *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_revealer_set_reveal_child(self->revealer, FALSE);
}

static void end_lapsed_offer(CsToasts *self)
{
    if (!gtk_widget_get_sensitive(GTK_WIDGET(self->button)))
        dismiss(self);
}

/* A long message may have needed more than the line. */
static void clear_once_gone(CsToasts *self)
{
    if (self->timer == 0)
        gtk_label_set_text(self->label, "");
}

/* It stays for as long as someone is about to use it. */
static gboolean on_time_up(gpointer data)
{
    CsToasts *self = data;

    if (!gtk_event_controller_motion_contains_pointer(self->pointer) &&
        !(gtk_widget_get_state_flags(GTK_WIDGET(self->revealer)) & GTK_STATE_FLAG_FOCUS_WITHIN))
        dismiss(self);
    return G_SOURCE_CONTINUE;
}

static gboolean on_escape(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    gboolean was_shown = CS_TOASTS(widget)->timer != 0;

    dismiss(CS_TOASTS(widget));
    return was_shown;
}

/* GTK's own call sets the name before the target, and then warns that the target is missing. */
static void set_action(GtkButton *button, const char *detailed_name)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;

    if (detailed_name != NULL)
        g_action_parse_detailed_name(detailed_name, &name, &target, NULL);
    g_object_set(button, "action-name", NULL, "action-target", target, "action-name", name, NULL);
}

void cs_toasts_show(CsToasts *self, const char *text, const char *button_label, const char *action)
{
    gtk_label_set_text(self->label, text);
    gtk_widget_set_visible(GTK_WIDGET(self->button), action != NULL);
    gtk_button_set_label(self->button, button_label != NULL ? button_label : "");
    set_action(self->button, action);
    gtk_revealer_set_reveal_child(self->revealer, TRUE);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_seconds(SECONDS_SHOWN, on_time_up, self);
    cs_announce(GTK_WIDGET(self), text);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_CONTENT:
        gtk_box_prepend(CS_TOASTS(object)->column, g_value_get_object(value));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void dispose(GObject *object)
{
    G_OBJECT_CLASS(cs_toasts_parent_class)->dispose(object);
    g_clear_handle_id(&CS_TOASTS(object)->timer, g_source_remove);
}

static void cs_toasts_class_init(CsToastsClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->set_property = set_property;
    object_class->dispose = dispose;
    g_object_class_install_property(
        object_class, PROP_CONTENT,
        cs_property_object("content", GTK_TYPE_WIDGET, G_PARAM_WRITABLE));

    gtk_widget_class_set_template_from_resource(widget_class, CS_RESOURCE_PATH "/toasts.ui");
    gtk_widget_class_bind_template_child(widget_class, CsToasts, column);
    gtk_widget_class_bind_template_child(widget_class, CsToasts, revealer);
    gtk_widget_class_bind_template_child(widget_class, CsToasts, pointer);
    gtk_widget_class_bind_template_child(widget_class, CsToasts, label);
    gtk_widget_class_bind_template_child(widget_class, CsToasts, button);
    gtk_widget_class_bind_template_callback(widget_class, dismiss);
    gtk_widget_class_bind_template_callback(widget_class, end_lapsed_offer);
    gtk_widget_class_bind_template_callback(widget_class, clear_once_gone);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void cs_toasts_init(CsToasts *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
