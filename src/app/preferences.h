#pragma once

#include <gtk/gtk.h>

/* Puts the preferences that affect every window into force, now and whenever they change. */
void cs_preferences_apply(void);

void cs_preferences_show(GtkWindow *parent);
