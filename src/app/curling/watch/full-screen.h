/* A dialog on the projector. */
#pragma once

#include <gtk/gtk.h>

/* Adds the actions "full-screen.toggle" and "full-screen.leave". While the dialog fills the screen,
 * it has a style class such as `text-26`, for the largest text that the screen has room for. */
void cs_full_screen_attach(GtkWindow *dialog);
