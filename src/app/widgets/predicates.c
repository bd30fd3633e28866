#include "app/widgets/predicates.h"

static gboolean invert(GtkWidget *self, gboolean flag)
{
    return !flag;
}

static gboolean is_set(GtkWidget *self, gconstpointer value)
{
    return value != NULL;
}

void cs_bind_template_predicates(GtkWidgetClass *widget_class)
{
    gtk_widget_class_bind_template_callback(widget_class, invert);
    gtk_widget_class_bind_template_callback(widget_class, is_set);
}
