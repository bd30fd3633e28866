#include "config.h"

#include "app/curling/watch/watch-dialog.h"

#include "app/curling/watch/full-screen.h"
#include "app/curling/watch/watch-algorithm.h"
#include "app/curling/watch/watch-board.h"
#include "app/curling/watch/watch-methods.h"
#include "app/curling/watch/watch-positions.h"
#include "app/curling/watch/watch-tree.h"
#include "app/messages/prompts.h"
#include "app/messages/speech.h"
#include "app/widgets/commands.h"
#include "app/widgets/fold-bin.h"
#include "model/connect.h"
#include "model/curling/watch/watch-words.h"

#include <glib/gi18n.h>
#include <math.h>

struct _CsWatchDialog {
    CsDialog parent_instance;
    AdwWindowTitle *heading;
    CsFoldBin *fold;
    CsWatchBoard *board;
    CsWatchAlgorithm *algorithm;
    CsWatchPositions *positions;
    CsWatchTree *tree;
    CsWatchMethods *methods;
    GtkWidget *notice;
    GtkInscription *sentence; /* unlike a label, it can change in each frame with no new layout */
    GtkLabel *best;
    GtkInscription *tally;
    GtkLabel *positions_title;
    GtkWidget *play;
    GtkAdjustment *steps;
    GtkAdjustment *pace;

    CsWatch *watch;
    CsPositionCounts *counts;
};

G_DEFINE_FINAL_TYPE(CsWatchDialog, cs_watch_dialog, CS_TYPE_DIALOG)

static const char *choose_tone(const CsMoment *moment)
{
    if (moment == NULL)
        return NULL;
    if (cs_moment_shows_best(moment) && moment->best.length > 0)
        return "solved";
    return cs_moment_ends_branch(moment) ? "trouble" : "hint";
}

static void show_words(CsWatchDialog *self)
{
    const CsMoment *moment = cs_watch_get_moment(self->watch);
    g_autofree char *sentence = cs_watch_describe_step(self->watch);
    g_autofree char *best = cs_watch_describe_best(moment);
    g_autofree char *tally = cs_watch_describe_tally(self->watch);

    gtk_inscription_set_text(self->sentence, sentence);
    gtk_label_set_label(self->best, best);
    gtk_inscription_set_text(self->tally, tally);
    gtk_label_set_label(self->positions_title,
                        cs_watch_name_positions(cs_watch_get_method(self->watch)));
    gtk_widget_set_css_classes(self->notice,
                               (const char *[]){ "watch-notice", choose_tone(moment), NULL });
    if (moment != NULL && !cs_watch_is_playing(self->watch))
        cs_announce(GTK_WIDGET(self), sentence);
}

static void show_playing(CsWatchDialog *self)
{
    gboolean playing = cs_watch_is_playing(self->watch);
    const char *name = playing ? _("Pause") : _("Run the Search");

    gtk_button_set_icon_name(GTK_BUTTON(self->play), playing ? "media-playback-pause-symbolic"
                                                             : "media-playback-start-symbolic");
    gtk_widget_set_tooltip_text(self->play, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->play), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
}

/* Both at once, or the slider would clamp the new step to the old range and report that. */
static void show_step(CsWatchDialog *self)
{
    int step;
    int last_step;

    g_object_get(self->watch, "step", &step, "last-step", &last_step, NULL);
    gtk_adjustment_configure(self->steps, step, 0, last_step, 1, MAX(last_step / 20, 1), 0);
}

static void on_slid(CsWatchDialog *self)
{
    g_object_set(self->watch, "step", (int)lround(gtk_adjustment_get_value(self->steps)), NULL);
}

static char *spell_pace(CsWatchDialog *self, double pace)
{
    return cs_watch_describe_pace(pace);
}

static guint count_lines(CsWatchDialog *self, gboolean narrow)
{
    return narrow ? 3 : 2;
}

static void add_actions(CsWatchDialog *self)
{
    CsWatch *watch = self->watch;
    const CsCommand commands[] = {
        { "play", G_CALLBACK(cs_watch_toggle), .object = watch },
        { "back", G_CALLBACK(cs_watch_step_back), watch, .when = { watch, "can-go-back" } },
        { "start", G_CALLBACK(cs_watch_go_to_start), watch, .when = { watch, "can-go-back" } },
        { "forward", G_CALLBACK(cs_watch_step_forward), watch, .when = { watch, "can-go-on" } },
        { "end", G_CALLBACK(cs_watch_go_to_end), watch, .when = { watch, "can-go-on" } },
        { "solution", G_CALLBACK(cs_watch_go_to_solution), watch,
          .when = { watch, "has-next-solution" } },
    };

    cs_commands_add(cs_commands_insert_group(self, "watch"), commands, G_N_ELEMENTS(commands));
}

static void attach(CsWatchDialog *self, const CsPuzzle *puzzle)
{
    self->watch = cs_watch_new(&puzzle->board, puzzle->limit);
    self->counts = cs_position_counts_new(&puzzle->board, puzzle->limit);
    adw_window_title_set_subtitle(self->heading, puzzle->title != NULL ? puzzle->title : "");
    cs_watch_board_attach(self->board, self->watch);
    cs_watch_algorithm_attach(self->algorithm, self->watch);
    cs_watch_positions_attach(self->positions, self->watch);
    cs_watch_tree_attach(self->tree, self->watch);
    cs_watch_methods_attach(self->methods, self->watch, self->counts);
    add_actions(self);

    g_object_bind_property(self->watch, "pace", self->pace, "value",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    cs_connect(self->watch, "notify::moment", show_words, self);
    cs_connect(self->watch, "notify::moment", show_step, self);
    cs_connect(self->watch, "notify::playing", show_playing, self);
    cs_connect(self->steps, "value-changed", on_slid, self);
    show_words(self);
    show_playing(self);
}

void cs_watch_dialog_present(GtkWidget *parent, const CsPuzzle *puzzle)
{
    if (!cs_board_is_complete(&puzzle->board)) {
        cs_prompter_alert(cs_prompter_of(parent), _("Nothing to Search Yet"),
                          _("A puzzle needs both a start and a goal."));
        return;
    }

    CsWatchDialog *self = g_object_new(CS_TYPE_WATCH_DIALOG, NULL);

    attach(self, puzzle);
    cs_fold_bin_expect_width(self->fold,
                             gtk_widget_get_width(GTK_WIDGET(gtk_widget_get_root(parent))));
    gtk_window_set_focus(GTK_WINDOW(self), self->play);
    cs_dialog_present(CS_DIALOG(self), parent);
}

static void dispose(GObject *object)
{
    CsWatchDialog *self = CS_WATCH_DIALOG(object);

    /* A recording that is under way holds the watch, and would otherwise run on. */
    if (self->watch != NULL)
        g_object_run_dispose(G_OBJECT(self->watch));
    g_clear_object(&self->watch);
    g_clear_object(&self->counts);
    G_OBJECT_CLASS(cs_watch_dialog_parent_class)->dispose(object);
}

static void cs_watch_dialog_class_init(CsWatchDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    g_type_ensure(CS_TYPE_FOLD_BIN);
    g_type_ensure(CS_TYPE_WATCH_ALGORITHM);
    g_type_ensure(CS_TYPE_WATCH_BOARD);
    g_type_ensure(CS_TYPE_WATCH_METHODS);
    g_type_ensure(CS_TYPE_WATCH_POSITIONS);
    g_type_ensure(CS_TYPE_WATCH_TREE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/watch/watch-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, fold);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, board);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, algorithm);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, positions);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, tree);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, methods);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, notice);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, sentence);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, best);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, tally);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, positions_title);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, play);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, steps);
    gtk_widget_class_bind_template_child(widget_class, CsWatchDialog, pace);
    gtk_widget_class_bind_template_callback(widget_class, spell_pace);
    gtk_widget_class_bind_template_callback(widget_class, count_lines);
}

static void cs_watch_dialog_init(CsWatchDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cs_full_screen_attach(GTK_WINDOW(self));
    gtk_adjustment_configure(self->pace, 0, CS_SLOWEST_PACE, CS_FASTEST_PACE, 0.1, 1, 0);
}
