#include "config.h"

#include "app/curling/welcome.h"

#include "app/desktop.h"
#include "app/notify.h"
#include "app/page.h"
#include "model/connect.h"

#include <glib/gi18n.h>

struct _CsWelcome {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(CsWelcome, cs_welcome, ADW_TYPE_BIN)

static CsPage *get_page(CsWelcome *self)
{
    return CS_PAGE(gtk_widget_get_ancestor(GTK_WIDGET(self), CS_TYPE_PAGE));
}

static void fold(CsWelcome *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(adw_bin_get_child(ADW_BIN(self))),
                                   cs_page_is_narrow(get_page(self)) ? GTK_ORIENTATION_VERTICAL
                                                                     : GTK_ORIENTATION_HORIZONTAL);
}

static void root(GtkWidget *widget)
{
    CsWelcome *self = CS_WELCOME(widget);

    GTK_WIDGET_CLASS(cs_welcome_parent_class)->root(widget);
    cs_connect(get_page(self), "notify::narrow", fold, self);
    fold(self);
}

void cs_welcome_dismiss(void)
{
    if (g_settings_get_boolean(cs_settings(), "show-welcome"))
        g_settings_set_boolean(cs_settings(), "show-welcome", FALSE);
}

static void dismiss(CsWelcome *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(get_page(self)));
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
    cs_notify(GTK_WIDGET(self), _("Click cells to add or remove blocks"));
}

static void cs_welcome_class_init(CsWelcomeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->root = root;
    gtk_widget_class_set_template_from_resource(widget_class, CS_RESOURCE_PATH "/welcome.ui");
    gtk_widget_class_bind_template_callback(widget_class, on_design);
    gtk_widget_class_bind_template_callback(widget_class, on_play);
}

static void cs_welcome_init(CsWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_settings_bind(cs_settings(), "show-welcome", self, "visible", G_SETTINGS_BIND_GET);
}
