#include "app/widgets/focus.h"

static gboolean is_forward(GtkDirectionType direction)
{
    return direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_DOWN ||
           direction == GTK_DIR_RIGHT;
}

static GtkWidget *sibling_toward(GtkWidget *widget, GtkDirectionType direction)
{
    return is_forward(direction) ? gtk_widget_get_next_sibling(widget)
                                 : gtk_widget_get_prev_sibling(widget);
}

static gboolean focus_from(GtkWidget *widget, GtkDirectionType direction)
{
    while (widget != NULL &&
           !(gtk_widget_get_mapped(widget) && gtk_widget_child_focus(widget, direction)))
        widget = sibling_toward(widget, direction);
    return widget != NULL;
}

gboolean cs_focus_children(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *child = gtk_widget_get_focus_child(widget);

    if (child == NULL)
        child = is_forward(direction) ? gtk_widget_get_first_child(widget)
                                      : gtk_widget_get_last_child(widget);
    return focus_from(child, direction);
}

gboolean cs_focus_beyond(GtkWidget *widget, GtkDirectionType direction)
{
    return focus_from(sibling_toward(widget, direction), direction);
}
