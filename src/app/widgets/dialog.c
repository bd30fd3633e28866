#include "config.h"

#include "app/widgets/dialog.h"

#include "app/desktop/compat.h"
#include "app/desktop/keys.h"
#include "app/messages/prompts.h"

static void present(CsPrompter *self, const char *tab)
{
    gtk_window_present(GTK_WINDOW(self));
}

/* A passing message outlasts the dialog, in the window behind it. */
static void tell(CsPrompter *self, const char *text, const char *label, const char *action)
{
    cs_prompter_offer(cs_prompter_of(gtk_window_get_transient_for(GTK_WINDOW(self))), text, label,
                      action);
}

static void prompter_init(CsPrompterInterface *iface)
{
    iface->present = present;
    iface->tell = tell;
    cs_prompts_implement(iface);
}

G_DEFINE_TYPE_WITH_CODE(CsDialog, cs_dialog, ADW_TYPE_WINDOW,
                        G_IMPLEMENT_INTERFACE(CS_TYPE_PROMPTER, prompter_init))

void cs_dialog_present(CsDialog *self, GtkWidget *parent)
{
    g_return_if_fail(CS_IS_DIALOG(self) && GTK_IS_WIDGET(parent));

    GtkWindow *window = GTK_WINDOW(self);
    GtkWidget *root = GTK_WIDGET(gtk_widget_get_root(parent));
    int width;
    int height;

    gtk_window_get_default_size(window, &width, &height);
    if (gtk_widget_get_width(root) > 0)
        gtk_window_set_default_size(window, MIN(width, gtk_widget_get_width(root)),
                                    MIN(height, gtk_widget_get_height(root)));
    gtk_window_set_transient_for(window, GTK_WINDOW(root));
    gtk_window_present(window);
}

GtkBuilder *cs_dialog_present_resource(const char *name, GtkWidget *parent)
{
    g_autofree char *path = g_strconcat(CS_RESOURCE_PATH "/", name, NULL);

    g_type_ensure(CS_TYPE_DIALOG);

    GtkBuilder *builder = gtk_builder_new_from_resource(path);

    cs_dialog_present(CS_DIALOG(gtk_builder_get_object(builder, "dialog")), parent);
    return builder;
}

/* A job or a key may hold a closed dialog for longer than its parent lives. */
static void unrealize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(cs_dialog_parent_class)->unrealize(widget);
    gtk_window_set_transient_for(GTK_WINDOW(widget), NULL);
}

static void cs_dialog_class_init(CsDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->unrealize = unrealize;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        NULL);
}

static void cs_dialog_init(CsDialog *self)
{
    gtk_window_set_modal(GTK_WINDOW(self), TRUE);
    gtk_window_set_destroy_with_parent(GTK_WINDOW(self), TRUE);
    cs_compat_mend_input(GTK_WINDOW(self));
    cs_keys_attach(GTK_WIDGET(self));
}
