#include "config.h"

#include "app/shortcuts.h"

#include "app/desktop/compat.h"
#include "app/desktop/keys.h"
#include "app/widgets/dialog.h"

static GMenuModel *load_table(void)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(CS_RESOURCE_PATH "/shortcuts.ui");

    return G_MENU_MODEL(g_object_ref(gtk_builder_get_object(builder, "shortcuts")));
}

static char *get_text(GMenuModel *menu, int item, const char *attribute)
{
    char *text = NULL;

    g_menu_model_get_item_attribute(menu, item, attribute, "s", &text);
    return text;
}

static void bind_section(GtkShortcutController *controller, GMenuModel *section)
{
    for (int i = 0; i < g_menu_model_get_n_items(section); i++) {
        g_autofree char *action = get_text(section, i, "action");
        g_autofree char *keys = get_text(section, i, "keys");
        g_autoptr(GVariant) target =
            g_menu_model_get_item_attribute_value(section, i, "target", NULL);

        if (action == NULL)
            continue;

        GtkShortcut *shortcut =
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(action));

        gtk_shortcut_set_arguments(shortcut, target);
        gtk_shortcut_controller_add_shortcut(controller, shortcut);
    }
}

void cs_shortcuts_install(GtkWindow *window)
{
    g_autoptr(GMenuModel) table = load_table();
    GtkEventController *controller = gtk_shortcut_controller_new();

    for (int i = 0; i < g_menu_model_get_n_items(table); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(table, i, G_MENU_LINK_SECTION);

        bind_section(GTK_SHORTCUT_CONTROLLER(controller), section);
    }
    cs_keys_attach(GTK_WIDGET(window));
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
}

static GtkWidget *list_section(GMenuModel *section, const char *title)
{
    GtkWidget *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

    for (int i = 0; i < g_menu_model_get_n_items(section); i++) {
        g_autofree char *label = get_text(section, i, "label");
        g_autofree char *keys = get_text(section, i, "keys");

        if (label == NULL)
            continue;

        GtkWidget *row =
            g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", label, NULL);
        GtkWidget *caps = cs_compat_shortcut_label_new(keys);

        gtk_widget_set_valign(caps, GTK_ALIGN_CENTER);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), caps);
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    }
    return group;
}

void cs_shortcuts_show(GtkWindow *window)
{
    g_autoptr(GMenuModel) table = load_table();
    g_autoptr(GtkBuilder) builder =
        cs_dialog_present_resource("shortcuts-list.ui", GTK_WIDGET(window));
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(gtk_builder_get_object(builder, "page"));

    for (int i = 0; i < g_menu_model_get_n_items(table); i++) {
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(table, i, G_MENU_LINK_SECTION);
        g_autofree char *title = get_text(table, i, "label");

        adw_preferences_page_add(page, ADW_PREFERENCES_GROUP(list_section(section, title)));
    }
}
