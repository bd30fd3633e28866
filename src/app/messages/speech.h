/* What a screen reader is told. All that one action gives rise to is said once, in order, as one
 * answer, after the focus has moved. */
#pragma once

#include <gtk/gtk.h>

void cs_announce(GtkWidget *widget, const char *text);

/* For a state, which goes unsaid if the widget first gives another, or is hidden. */
void cs_announce_latest(GtkWidget *widget, const char *text);
