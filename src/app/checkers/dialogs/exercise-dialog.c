#include "config.h"

#include "app/checkers/dialogs/exercise-dialog.h"

#include "app/checkers/announcer.h"
#include "app/checkers/board/board-view.h"
#include "app/checkers/board/line-bar.h"
#include "app/checkers/style.h"
#include "app/desktop/desktop.h"
#include "app/messages/speech.h"
#include "app/widgets/commands.h"
#include "model/checkers/exercises/exercises.h"
#include "model/connect.h"

struct _CsCheckersExerciseDialog {
    CsDialog parent_instance;

    CsCheckersExercises *exercises;
    GtkWidget *board;

    GtkWidget *kind;
    GtkWidget *status;
    GtkLabel *headline;
    GtkLabel *remark;
    GtkLabel *tally;
    GtkWidget *progress;
    AdwBin *board_bin;
    GtkWidget *next;
};

G_DEFINE_FINAL_TYPE(CsCheckersExerciseDialog, cs_checkers_exercise_dialog, CS_TYPE_DIALOG)

static void announce(CsCheckersExerciseDialog *self)
{
    g_autofree char *headline = NULL;
    g_autofree char *remark = NULL;

    g_object_get(self->exercises, "headline", &headline, "remark", &remark, NULL);

    g_autofree char *text = g_strconcat(headline, "\n", remark, NULL);
    cs_announce(self->board, text);
}

static void announce_step(CsCheckersExerciseDialog *self, CsCheckersExplanation *explanation)
{
    g_autofree char *step = cs_checkers_explanation_describe_step(explanation);

    if (step != NULL)
        cs_announce(self->board, step);
}

/* The keys go to the board while there is something to solve, and then Enter brings the next. */
static void guide_focus(CsCheckersExerciseDialog *self)
{
    gboolean solved;
    gboolean has_board;

    g_object_get(self->exercises, "solved", &solved, "has-board", &has_board, NULL);
    gtk_widget_set_visible(self->board, has_board);
    cs_checkers_set_class(self->next, "suggested-action", solved);
    gtk_widget_grab_focus(has_board && !solved ? self->board : self->next);
}

static gboolean is_under_way(GBinding *binding, const GValue *progress, GValue *visible,
                             gpointer data)
{
    g_value_set_boolean(visible, g_value_get_double(progress) > 0);
    return TRUE;
}

static void add_actions(CsCheckersExerciseDialog *self)
{
    CsCheckersExercises *exercises = self->exercises;
    const CsCommand commands[] = {
        { "next", G_CALLBACK(cs_checkers_exercises_next), .object = exercises },
        { "reveal", G_CALLBACK(cs_checkers_exercises_reveal), exercises,
          .when = { exercises, "can-reveal" } },
    };

    cs_commands_add(cs_commands_insert_group(self, "exercise"), commands, G_N_ELEMENTS(commands));
}

static void dispose(GObject *object)
{
    g_clear_object(&CS_CHECKERS_EXERCISE_DIALOG(object)->exercises);
    G_OBJECT_CLASS(cs_checkers_exercise_dialog_parent_class)->dispose(object);
}

static void cs_checkers_exercise_dialog_class_init(CsCheckersExerciseDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/checkers/exercises.ui");
    gtk_widget_class_bind_template_child(widget_class, CsCheckersExerciseDialog, kind);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersExerciseDialog, status);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersExerciseDialog, headline);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersExerciseDialog, remark);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersExerciseDialog, tally);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersExerciseDialog, progress);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersExerciseDialog, board_bin);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersExerciseDialog, next);
}

static void cs_checkers_exercise_dialog_init(CsCheckersExerciseDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

CsDialog *cs_checkers_exercise_dialog_new(CsCheckersSession *session)
{
    CsCheckersExerciseDialog *self = g_object_new(CS_TYPE_CHECKERS_EXERCISE_DIALOG, NULL);
    const CsCheckersGame *game = cs_checkers_match_get_game(cs_checkers_session_get_match(session));
    g_autoptr(CsCheckersSolved) solved = cs_checkers_solved_new();

    g_settings_bind(cs_settings(), "checkers-solved", solved, "names", G_SETTINGS_BIND_DEFAULT);

    CsCheckersExercises *exercises = cs_checkers_exercises_new(
        cs_checkers_session_get_history(session), solved, game->setup.variant, g_random_int());
    CsCheckersMistakes *mistakes = cs_checkers_exercises_get_mistakes(exercises);
    CsCheckersViewState *view_state = cs_checkers_exercises_get_view_state(exercises);
    CsCheckersExplanation *explanation = cs_checkers_view_state_get_explanation(view_state);

    self->exercises = exercises;
    self->board = cs_checkers_board_view_new(view_state);
    g_settings_bind(cs_settings(), "checkers-turned", self->board, "turned",
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
    adw_bin_set_child(self->board_bin, self->board);
    gtk_widget_insert_after(cs_checkers_line_bar_new(explanation),
                            gtk_widget_get_parent(GTK_WIDGET(self->board_bin)),
                            GTK_WIDGET(self->board_bin));
    add_actions(self);
    cs_checkers_announce_choices(self->board, cs_checkers_view_state_get_hand(view_state));

    g_object_bind_property(self->kind, "selected", exercises, "kind", G_BINDING_DEFAULT);
    g_object_bind_property(exercises, "headline", self->headline, "label", G_BINDING_SYNC_CREATE);
    g_object_bind_property(exercises, "remark", self->remark, "label", G_BINDING_SYNC_CREATE);
    g_object_bind_property(exercises, "tally", self->tally, "label", G_BINDING_SYNC_CREATE);
    g_object_bind_property(mistakes, "progress", self->progress, "fraction", G_BINDING_DEFAULT);
    g_object_bind_property_full(mistakes, "progress", self->progress, "visible",
                                G_BINDING_SYNC_CREATE, is_under_way, NULL, NULL, NULL);
    cs_checkers_bind_class(exercises, "solved", self->status);
    cs_connect(exercises, "notify::remark", announce, self);
    cs_connect(explanation, "stepped", announce_step, self);
    cs_connect(exercises, "notify::has-board", guide_focus, self);
    cs_connect(exercises, "notify::solved", guide_focus, self);
    guide_focus(self);
    return CS_DIALOG(self);
}
