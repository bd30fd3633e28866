/* How to Play. */
#pragma once

#include <gtk/gtk.h>

void cs_checkers_show_rules(GtkWidget *parent);
