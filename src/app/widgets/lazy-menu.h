#pragma once

#include <gtk/gtk.h>

/* Gives the button its menu when it is first opened, so that start-up builds no popovers. */
void cs_lazy_menu_attach(GtkMenuButton *button, GMenuModel *menu);
