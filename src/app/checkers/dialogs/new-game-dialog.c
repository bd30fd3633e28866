#include "config.h"

#include "app/checkers/dialogs/new-game-dialog.h"

#include "app/checkers/picture.h"
#include "model/checkers/words.h"
#include "model/connect.h"

#include <glib/gi18n.h>

enum {
    THUMBNAIL_SIZE = 46,
    /* In the list of levels, the one that matches the player comes before the fixed ones. */
    MATCHED = 0,
    FIRST_FIXED = 1,
};

struct _CsCheckersNewGameDialog {
    CsDialog parent_instance;

    CsCheckersSession *session;
    GtkCheckButton *variant_radios[CS_CHECKERS_VARIANTS];

    GtkWidget *start;
    GtkWidget *caution;
    GtkCheckButton *computer;
    GtkCheckButton *people;
    AdwComboRow *level;
    AdwComboRow *side; /* a side is its own position */
    AdwPreferencesGroup *variants;
};

G_DEFINE_FINAL_TYPE(CsCheckersNewGameDialog, cs_checkers_new_game_dialog, CS_TYPE_DIALOG)

static CsCheckersSetup chosen_setup(CsCheckersNewGameDialog *self)
{
    guint level = adw_combo_row_get_selected(self->level);
    CsCheckersSetup setup = { .matched = level == MATCHED };

    for (int variant = 0; variant < CS_CHECKERS_VARIANTS; variant++) {
        if (gtk_check_button_get_active(self->variant_radios[variant]))
            setup.variant = variant;
    }
    if (gtk_check_button_get_active(self->computer))
        setup.seats[cs_checkers_opponent(adw_combo_row_get_selected(self->side))] =
            (CsCheckersSeat){ true, MAX(level, FIRST_FIXED) - FIRST_FIXED };
    return setup;
}

static void describe_level(CsCheckersNewGameDialog *self)
{
    if (self->session == NULL)
        return;

    guint level = adw_combo_row_get_selected(self->level);
    CsCheckersTotals totals = cs_checkers_history_get_totals(
        cs_checkers_session_get_history(self->session), chosen_setup(self).variant, NULL);
    g_autofree char *matched =
        g_strdup_printf(_("Now strength %d of %d"), totals.strength.value, CS_CHECKERS_EXPERT);

    adw_action_row_set_subtitle(ADW_ACTION_ROW(self->level),
                                level == MATCHED ? matched
                                                 : cs_checkers_describe_level(level - FIRST_FIXED));
}

static void on_level_chosen(CsCheckersNewGameDialog *self)
{
    gtk_check_button_set_active(self->computer, TRUE);
    describe_level(self);
}

static void add_variant(CsCheckersNewGameDialog *self, CsCheckersVariant variant)
{
    const char *title = cs_checkers_variant_title(variant);
    GtkWidget *radio = g_object_new(GTK_TYPE_CHECK_BUTTON, "group", self->variant_radios[0],
                                    "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *thumbnail =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIZE, "content-height",
                     THUMBNAIL_SIZE, "margin-top", 4, "margin-bottom", 4, "accessible-role",
                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    AdwActionRow *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle",
                     cs_checkers_describe_variant(variant), "activatable-widget", radio, NULL);

    cs_checkers_show_start(GTK_DRAWING_AREA(thumbnail), variant);
    adw_action_row_add_prefix(row, radio);
    adw_action_row_add_suffix(row, thumbnail);
    adw_preferences_group_add(self->variants, GTK_WIDGET(row));
    self->variant_radios[variant] = GTK_CHECK_BUTTON(radio);
    cs_connect(radio, "toggled", describe_level, self);
}

static void add_levels(CsCheckersNewGameDialog *self)
{
    g_autoptr(GtkStringList) levels = gtk_string_list_new(NULL);

    /* Translators: a level of the computer that follows the player's results. Keep it short. */
    gtk_string_list_append(levels, _("Matches You"));
    for (int level = 0; level < CS_CHECKERS_LEVELS; level++) {
        g_autofree char *title = cs_checkers_level_title(level);
        bool has_both = level != CS_CHECKERS_SIMPLE && cs_checkers_level_name(level) != NULL;

        gtk_string_list_take(levels,
                             has_both ? g_strdup_printf("%s (%d)", title, level) : g_strdup(title));
    }
    adw_combo_row_set_model(self->level, G_LIST_MODEL(levels));
}

static void show_setup(CsCheckersNewGameDialog *self, const CsCheckersSetup *setup)
{
    bool has_computer = cs_checkers_setup_has_computer(setup);
    CsCheckersSide computer = cs_checkers_computer_side(setup);

    gtk_check_button_set_active(self->variant_radios[setup->variant], TRUE);
    adw_combo_row_set_selected(self->side, cs_checkers_opponent(computer));
    adw_combo_row_set_selected(self->level, has_computer && !setup->matched
                                                ? FIRST_FIXED + setup->seats[computer].level
                                                : MATCHED);
    gtk_check_button_set_active(has_computer ? self->computer : self->people, TRUE);
}

static void on_start(CsCheckersNewGameDialog *self)
{
    CsCheckersSetup setup = chosen_setup(self);

    cs_checkers_session_new_game(self->session, &setup, CS_PROMPTER(self));
    gtk_window_close(GTK_WINDOW(self));
}

static void dispose(GObject *object)
{
    g_clear_object(&CS_CHECKERS_NEW_GAME_DIALOG(object)->session);
    G_OBJECT_CLASS(cs_checkers_new_game_dialog_parent_class)->dispose(object);
}

static void cs_checkers_new_game_dialog_class_init(CsCheckersNewGameDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/checkers/new-game.ui");
    gtk_widget_class_bind_template_child(widget_class, CsCheckersNewGameDialog, start);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersNewGameDialog, caution);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersNewGameDialog, computer);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersNewGameDialog, people);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersNewGameDialog, level);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersNewGameDialog, side);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersNewGameDialog, variants);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
    gtk_widget_class_bind_template_callback(widget_class, on_level_chosen);
}

static void cs_checkers_new_game_dialog_init(CsCheckersNewGameDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

CsDialog *cs_checkers_new_game_dialog_new(CsCheckersSession *session)
{
    CsCheckersNewGameDialog *self = g_object_new(CS_TYPE_CHECKERS_NEW_GAME_DIALOG, NULL);

    for (int variant = 0; variant < CS_CHECKERS_VARIANTS; variant++)
        add_variant(self, variant);
    add_levels(self);
    show_setup(self, &cs_checkers_match_get_game(cs_checkers_session_get_match(session))->setup);

    self->session = g_object_ref(session);
    describe_level(self);
    g_object_bind_property(session, "modified", self->caution, "visible", G_BINDING_SYNC_CREATE);
    gtk_window_set_focus(GTK_WINDOW(self), self->start);
    return CS_DIALOG(self);
}
