#include "app/widgets/lazy-menu.h"

static void create_popover(GtkMenuButton *button, gpointer menu)
{
    if (gtk_menu_button_get_popover(button) == NULL)
        gtk_menu_button_set_popover(button, gtk_popover_menu_new_from_model(menu));
}

void cs_lazy_menu_attach(GtkMenuButton *button, GMenuModel *menu)
{
    gtk_menu_button_set_create_popup_func(button, create_popover, g_object_ref(menu),
                                          g_object_unref);
}
