#include "config.h"

#include "app/checkers/dialogs/history-dialog.h"

#include "app/desktop/desktop.h"
#include "app/messages/prompts.h"
#include "model/checkers/words.h"
#include "model/connect.h"
#include "render/checkers/chart.h"

#include <glib/gi18n.h>

enum {
    ROWS_AT_A_TIME = 25,
};

struct _CsCheckersHistoryDialog {
    CsDialog parent_instance;

    CsCheckersSession *session;
    CsCheckersHistory *history; /* the session's */
    GArray *strengths;
    int rows;

    GtkWidget *clear;
    GtkLabel *problem;
    AdwComboRow *variant;
    GtkLabel *strength;
    GtkLabel *tally;
    GtkDrawingArea *chart;
    GtkListBox *games;
    GtkWidget *more;
};

G_DEFINE_FINAL_TYPE(CsCheckersHistoryDialog, cs_checkers_history_dialog, CS_TYPE_DIALOG)

static guint chosen_signal;

static const CsCheckersRecord *record_in_row(CsCheckersHistoryDialog *self, int row)
{
    const CsCheckersRecord *record;

    for (int age = 0; (record = cs_checkers_history_get(self->history, age)) != NULL; age++) {
        if (record->game->setup.variant == adw_combo_row_get_selected(self->variant) && row-- == 0)
            break;
    }
    return record;
}

static void add_rows(CsCheckersHistoryDialog *self)
{
    const CsCheckersRecord *record;

    for (int i = 0; i < ROWS_AT_A_TIME && (record = record_in_row(self, self->rows)) != NULL; i++) {
        g_autofree char *title = cs_checkers_record_title(record);
        g_autofree char *details = cs_checkers_describe_record(record);
        AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", details,
                                         "activatable", TRUE, NULL);

        adw_action_row_add_suffix(row, g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                    "accessible-role",
                                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
        gtk_list_box_append(self->games, GTK_WIDGET(row));
        self->rows++;
    }
    gtk_widget_set_visible(self->more, record_in_row(self, self->rows) != NULL);
}

static void enable_clear(CsCheckersHistoryDialog *self)
{
    gtk_widget_set_sensitive(self->clear, gtk_widget_get_visible(GTK_WIDGET(self->problem)) ||
                                              cs_checkers_history_get(self->history, 0) != NULL);
}

static gboolean has_text(GBinding *binding, const GValue *text, GValue *flag, gpointer data)
{
    g_value_set_boolean(flag, g_value_get_string(text) != NULL);
    return TRUE;
}

static void show_records(CsCheckersHistoryDialog *self)
{
    g_array_set_size(self->strengths, 0);

    CsCheckersTotals totals = cs_checkers_history_get_totals(
        self->history, adw_combo_row_get_selected(self->variant), self->strengths);
    g_autofree char *strength =
        g_strdup_printf(_("Strength %d of %d"), totals.strength.value, CS_CHECKERS_EXPERT);
    g_autofree char *tally = cs_checkers_describe_totals(totals);

    gtk_label_set_text(self->strength, strength);
    gtk_label_set_text(self->tally, tally);
    gtk_widget_set_visible(GTK_WIDGET(self->chart), self->strengths->len > 0);
    gtk_widget_queue_draw(GTK_WIDGET(self->chart));

    while (self->rows > 0)
        gtk_list_box_remove(self->games,
                            GTK_WIDGET(gtk_list_box_get_row_at_index(self->games, --self->rows)));
    add_rows(self);
    enable_clear(self);
}

static void on_variant_chosen(CsCheckersHistoryDialog *self)
{
    if (self->session != NULL)
        show_records(self);
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const GArray *strengths = CS_CHECKERS_HISTORY_DIALOG(data)->strengths;

    cs_checkers_draw_chart(cr, cs_desktop_theme(), &g_array_index(strengths, int, 0),
                           (int)strengths->len, width, height);
}

static void on_game_chosen(CsCheckersHistoryDialog *self, GtkListBoxRow *row)
{
    g_signal_emit(self, chosen_signal, 0,
                  record_in_row(self, gtk_list_box_row_get_index(row))->game);
    gtk_window_close(GTK_WINDOW(self));
}

static void on_clear_answered(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(CsCheckersSession) session = data;

    if (g_str_equal(cs_prompter_ask_finish(result), "clear"))
        cs_checkers_session_clear_history(session);
}

static void on_clear(CsCheckersHistoryDialog *self)
{
    cs_prompter_ask_async(
        CS_PROMPTER(self), _("Clear the History?"),
        _("The finished games of every variant will be deleted for good, and your "
          "strength will start again."),
        (const char *[]){ "cancel", "clear", NULL }, on_clear_answered,
        g_object_ref(self->session));
}

static void dispose(GObject *object)
{
    CsCheckersHistoryDialog *self = CS_CHECKERS_HISTORY_DIALOG(object);

    g_clear_object(&self->session);
    g_clear_pointer(&self->strengths, g_array_unref);
    G_OBJECT_CLASS(cs_checkers_history_dialog_parent_class)->dispose(object);
}

static void cs_checkers_history_dialog_class_init(CsCheckersHistoryDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    chosen_signal = cs_signal_new_with(klass, "chosen", CS_TYPE_CHECKERS_GAME);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/checkers/history.ui");
    gtk_widget_class_bind_template_child(widget_class, CsCheckersHistoryDialog, clear);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersHistoryDialog, problem);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersHistoryDialog, variant);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersHistoryDialog, strength);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersHistoryDialog, tally);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersHistoryDialog, chart);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersHistoryDialog, games);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersHistoryDialog, more);
    gtk_widget_class_bind_template_callback(widget_class, add_rows);
    gtk_widget_class_bind_template_callback(widget_class, on_clear);
    gtk_widget_class_bind_template_callback(widget_class, on_game_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_variant_chosen);
}

static void cs_checkers_history_dialog_init(CsCheckersHistoryDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

CsDialog *cs_checkers_history_dialog_new(CsCheckersSession *session)
{
    CsCheckersHistoryDialog *self = g_object_new(CS_TYPE_CHECKERS_HISTORY_DIALOG, NULL);
    const CsCheckersGame *game = cs_checkers_match_get_game(cs_checkers_session_get_match(session));
    g_autoptr(GtkStringList) variants = gtk_string_list_new(NULL);

    for (int variant = 0; variant < CS_CHECKERS_VARIANTS; variant++)
        gtk_string_list_append(variants, cs_checkers_variant_title(variant));
    adw_combo_row_set_model(self->variant, G_LIST_MODEL(variants));
    adw_combo_row_set_selected(self->variant, game->setup.variant);
    cs_desktop_draw(self->chart, draw_chart, self);

    self->session = g_object_ref(session);
    self->history = cs_checkers_session_get_history(session);
    self->strengths = g_array_new(FALSE, FALSE, sizeof(int));
    cs_connect(self->history, "changed", show_records, self);
    g_object_bind_property(self->history, "problem", self->problem, "label", G_BINDING_SYNC_CREATE);
    g_object_bind_property_full(self->history, "problem", self->problem, "visible",
                                G_BINDING_SYNC_CREATE, has_text, NULL, NULL, NULL);
    cs_connect(self->problem, "notify::visible", enable_clear, self);
    cs_checkers_history_refresh(self->history);
    show_records(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->variant));
    return CS_DIALOG(self);
}
