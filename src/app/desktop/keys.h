/* Makes shortcuts work from the keypad and under any keyboard layout. */
#pragma once

#include <gtk/gtk.h>

/* The main keyboard's twin of a keypad key, or else the key itself. */
guint cs_key_plain(guint keyval);

/* Gives a key that nothing in the window or popover wanted a second chance, as the digit or Latin
 * letter that it stands for. Call before adding the widget's own shortcuts. */
void cs_keys_attach(GtkWidget *top);
