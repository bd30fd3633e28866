/* The keys, bound and listed from the one table in ui/shortcuts.ui so that the two can't differ. */
#pragma once

#include <gtk/gtk.h>

/* The widget with the focus sees each key first, so typing in an entry triggers none of them. */
void cs_shortcuts_install(GtkWindow *window);

void cs_shortcuts_show(GtkWindow *window);
