#include "app/preferences.h"

#include "app/desktop/desktop.h"
#include "app/widgets/dialog.h"

/* In the order of the schema's enum and of the dialog's list. */
static const AdwColorScheme color_schemes[] = {
    ADW_COLOR_SCHEME_DEFAULT,
    ADW_COLOR_SCHEME_FORCE_LIGHT,
    ADW_COLOR_SCHEME_FORCE_DARK,
};

/* Each has a switch of the same name in the dialog. */
static const char *const switch_keys[] = {
    "show-path",
    "warn-of-dead-ends",
};

static void apply_style(void)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       color_schemes[g_settings_get_enum(cs_settings(), "style")]);
}

void cs_preferences_apply(void)
{
    g_signal_connect(cs_settings(), "changed::style", G_CALLBACK(apply_style), NULL);
    apply_style();
}

static void on_style_selected(AdwComboRow *row)
{
    g_settings_set_enum(cs_settings(), "style", (int)adw_combo_row_get_selected(row));
}

void cs_preferences_show(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder =
        cs_dialog_present_resource("preferences.ui", GTK_WIDGET(parent));
    AdwComboRow *style = ADW_COMBO_ROW(gtk_builder_get_object(builder, "style"));

    adw_combo_row_set_selected(style, (guint)g_settings_get_enum(cs_settings(), "style"));
    g_signal_connect(style, "notify::selected", G_CALLBACK(on_style_selected), NULL);

    for (gsize i = 0; i < G_N_ELEMENTS(switch_keys); i++)
        g_settings_bind(cs_settings(), switch_keys[i],
                        gtk_builder_get_object(builder, switch_keys[i]), "active",
                        G_SETTINGS_BIND_DEFAULT);
}
