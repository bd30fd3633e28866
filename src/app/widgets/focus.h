#pragma once

#include <gtk/gtk.h>

/* The `focus` method for a container that overrides `grab_focus`. GTK's own would call that when
 * Tab enters the container, and so skip every child before the one that it prefers. */
gboolean cs_focus_children(GtkWidget *widget, GtkDirectionType direction);

/* Offers the focus to the siblings that lie in that direction. */
gboolean cs_focus_beyond(GtkWidget *widget, GtkDirectionType direction);
