#pragma once

#include <gtk/gtk.h>

static inline void cs_checkers_set_class(gpointer widget, const char *css_class, gboolean present)
{
    if (present)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}
