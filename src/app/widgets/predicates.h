#pragma once

#include <gtk/gtk.h>

/* Lets the class's template use the closures "invert", of a flag, and "is_set", of a text or
 * anything else that can be NULL. */
void cs_bind_template_predicates(GtkWidgetClass *widget_class);
