#include "config.h"

#include "app/recent.h"

#include "app/desktop.h"
#include "formats/file.h"

#include <glib/gi18n.h>

#define KEY "recent-files"

enum {
    MOST_RECENT = 10,
};

void cs_recent_add(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) old = g_settings_get_strv(cs_settings(), KEY);
    const char *list[MOST_RECENT + 1] = { uri };
    int length = 1;

    for (char **other = old; *other != NULL && length < MOST_RECENT; other++) {
        if (!g_str_equal(*other, uri))
            list[length++] = *other;
    }
    g_settings_set_strv(cs_settings(), KEY, list);
}

static void fill_menu(GMenu *menu)
{
    g_auto(GStrv) uris = g_settings_get_strv(cs_settings(), KEY);

    g_menu_remove_all(menu);
    for (char **uri = uris; *uri != NULL; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        g_autofree char *name = cs_file_display_name(file);
        g_autoptr(GString) label = g_string_new(name);

        /* A lone underscore would mark a mnemonic. */
        g_string_replace(label, "_", "__", 0);

        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);

        g_menu_item_set_action_and_target(item, "win.open-uri", "s", *uri);
        g_menu_append_item(menu, item);
    }
    /* An item whose action doesn't exist shows as disabled. */
    if (uris[0] == NULL)
        g_menu_append(menu, _("No Recent Files"), "win.none");
}

GMenuModel *cs_recent_menu_new(void)
{
    GMenu *menu = g_menu_new();

    g_signal_connect_object(cs_settings(), "changed::" KEY, G_CALLBACK(fill_menu), menu,
                            G_CONNECT_SWAPPED);
    fill_menu(menu);
    return G_MENU_MODEL(menu);
}
