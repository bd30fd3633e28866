#pragma once

#include <gtk/gtk.h>

/* The rules of curling, illustrated, and how to design with them. */
void cs_curling_help_show(GtkWidget *parent);
