#include "config.h"

#include "app/checkers/dialogs/lesson-dialog.h"

#include "app/checkers/announcer.h"
#include "app/checkers/board/board-view.h"
#include "app/checkers/picture.h"
#include "app/checkers/style.h"
#include "app/messages/speech.h"
#include "app/widgets/commands.h"
#include "model/checkers/lesson.h"
#include "model/connect.h"

struct _CsCheckersLessonDialog {
    CsDialog parent_instance;

    CsCheckersSession *session;
    CsCheckersLesson *lesson;

    GtkWidget *status;
    GtkWidget *headline;
    GtkWidget *remark;
    GtkWidget *counter;
    AdwBin *board_bin;
    GtkWidget *choices;
    GtkWidget *steps_only;
    GtkDrawingArea *step_figure;
    GtkDrawingArea *jump_figure;
    GtkWidget *caution;
};

G_DEFINE_FINAL_TYPE(CsCheckersLessonDialog, cs_checkers_lesson_dialog, CS_TYPE_DIALOG)

static void play(CsCheckersLessonDialog *self, GVariant *jumps)
{
    const CsCheckersSetup like = {
        .variant = cs_checkers_usual_variant(g_variant_get_boolean(jumps)),
        .seats[CS_CHECKERS_WHITE].computer = true,
        .matched = true,
    };

    cs_checkers_session_new_game(self->session, &like, CS_PROMPTER(self));
    gtk_window_close(GTK_WINDOW(self));
}

static void dispose(GObject *object)
{
    CsCheckersLessonDialog *self = CS_CHECKERS_LESSON_DIALOG(object);

    g_clear_object(&self->lesson);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(cs_checkers_lesson_dialog_parent_class)->dispose(object);
}

static void cs_checkers_lesson_dialog_class_init(CsCheckersLessonDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/checkers/lesson.ui");
    gtk_widget_class_bind_template_child(widget_class, CsCheckersLessonDialog, status);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersLessonDialog, headline);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersLessonDialog, remark);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersLessonDialog, counter);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersLessonDialog, board_bin);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersLessonDialog, choices);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersLessonDialog, steps_only);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersLessonDialog, step_figure);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersLessonDialog, jump_figure);
    gtk_widget_class_bind_template_child(widget_class, CsCheckersLessonDialog, caution);
}

static void cs_checkers_lesson_dialog_init(CsCheckersLessonDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cs_checkers_show_figure(self->step_figure, CS_CHECKERS_FIGURE_STEP);
    cs_checkers_show_figure(self->jump_figure, CS_CHECKERS_FIGURE_JUMP);
}

CsDialog *cs_checkers_lesson_dialog_new(CsCheckersSession *session)
{
    CsCheckersLessonDialog *self = g_object_new(CS_TYPE_CHECKERS_LESSON_DIALOG, NULL);
    CsCheckersLesson *lesson = cs_checkers_lesson_new(cs_checkers_session_get_history(session));
    CsCheckersViewState *view_state = cs_checkers_lesson_get_view_state(lesson);
    GtkWidget *board = cs_checkers_board_view_new(view_state);
    const CsCommand commands[] = {
        { "next", G_CALLBACK(cs_checkers_lesson_next), .object = lesson },
        { "play", G_CALLBACK(play), self, .takes = "b" },
    };

    self->session = g_object_ref(session);
    self->lesson = lesson;
    adw_bin_set_child(self->board_bin, board);
    cs_commands_add(cs_commands_insert_group(self, "lesson"), commands, G_N_ELEMENTS(commands));

    g_object_bind_property(lesson, "headline", self->headline, "label", G_BINDING_SYNC_CREATE);
    g_object_bind_property(lesson, "remark", self->remark, "label", G_BINDING_SYNC_CREATE);
    g_object_bind_property(lesson, "counter", self->counter, "label", G_BINDING_SYNC_CREATE);
    g_object_bind_property(lesson, "over", self->choices, "visible", G_BINDING_SYNC_CREATE);
    g_object_bind_property(session, "modified", self->caution, "visible", G_BINDING_SYNC_CREATE);
    cs_checkers_bind_class(lesson, "solved", self->status);
    cs_connect(lesson, "notify::over", gtk_widget_grab_focus, self->steps_only);
    cs_connect(lesson, "said", cs_announce, self);
    cs_checkers_announce_choices(GTK_WIDGET(self), cs_checkers_view_state_get_hand(view_state));
    gtk_widget_grab_focus(board);
    return CS_DIALOG(self);
}
