#include "config.h"

#include "app/curling/welcome.h"

#include "app/desktop/desktop.h"
#include "app/messages/prompts.h"
#include "model/connect.h"

#include <glib/gi18n.h>

struct _CsWelcome {
    CsPane parent_instance;
};

static guint answered_signal;

G_DEFINE_FINAL_TYPE(CsWelcome, cs_welcome, CS_TYPE_PANE)

void cs_welcome_dismiss(void)
{
    if (g_settings_get_boolean(cs_settings(), "show-welcome"))
        g_settings_set_boolean(cs_settings(), "show-welcome", FALSE);
}

static void dismiss(CsWelcome *self)
{
    g_signal_emit(self, answered_signal, 0);
    cs_welcome_dismiss();
}

static void on_play(CsWelcome *self)
{
    dismiss(self);
    gtk_widget_activate_action(GTK_WIDGET(self), "curling.library", NULL);
}

static void on_design(CsWelcome *self)
{
    dismiss(self);
    cs_prompter_tell(cs_prompter_of(self), _("Click cells to add or remove blocks"));
}

static void cs_welcome_class_init(CsWelcomeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    answered_signal = cs_signal_new_plain(klass, "answered");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/welcome.ui");
    gtk_widget_class_bind_template_callback(widget_class, on_design);
    gtk_widget_class_bind_template_callback(widget_class, on_play);
}

static void cs_welcome_init(CsWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_settings_bind(cs_settings(), "show-welcome", self, "visible", G_SETTINGS_BIND_GET);
}
