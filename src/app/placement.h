/* Finds a window for each document that arrives from outside, so that none displaces another. */
#pragma once

#include <gtk/gtk.h>

/* Brings back the documents that were open when the application last ended abruptly. */
void cs_placement_restore(GtkApplication *application, GAsyncReadyCallback callback, gpointer data);

/* A file that is open already is shown where it is. */
void cs_placement_open(GtkApplication *application, GFile *file);

/* Presents the window last used, or else a new one. */
GtkWindow *cs_placement_present(GtkApplication *application);
