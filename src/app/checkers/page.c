#include "config.h"

#include "app/checkers/page.h"

#include "app/checkers/actions.h"
#include "app/checkers/announcer.h"
#include "app/checkers/board/board-view.h"
#include "app/checkers/dialogs/exercise-dialog.h"
#include "app/checkers/dialogs/history-dialog.h"
#include "app/checkers/dialogs/lesson-dialog.h"
#include "app/checkers/dialogs/new-game-dialog.h"
#include "app/checkers/dialogs/rules.h"
#include "app/checkers/layout.h"
#include "app/checkers/panel/panel.h"
#include "app/desktop/desktop.h"
#include "app/messages/prompts.h"
#include "app/widgets/commands.h"
#include "app/widgets/focus.h"
#include "model/checkers/resign.h"
#include "model/connect.h"
#include "model/saving.h"

#include <glib/gi18n.h>

/* Until the tab is first shown it is empty and has no models, which keeps the start light. */
struct _CsCheckersPage {
    CsPage parent_instance;

    CsCheckersSession *session;
    CsCheckersViewState *view_state;
};

G_DEFINE_FINAL_TYPE(CsCheckersPage, cs_checkers_page, CS_TYPE_PAGE)

static void show_new_game(CsCheckersPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    cs_dialog_present(cs_checkers_new_game_dialog_new(self->session), GTK_WIDGET(self));
}

static void rematch(CsCheckersPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    cs_checkers_session_rematch(self->session);
}

static void resign(CsCheckersPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    cs_checkers_ask_to_resign(cs_checkers_session_get_match(self->session),
                              cs_checkers_session_get_history(self->session), cs_prompter_of(self));
}

static void on_revisited(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(CsCheckersViewState) view_state = data;

    if (cs_checkers_session_revisit_finish(result))
        cs_checkers_review_start(cs_checkers_view_state_get_review(view_state));
}

static void revisit(CsCheckersPage *self, const CsCheckersGame *game)
{
    cs_checkers_session_revisit_async(self->session, game, on_revisited,
                                      g_object_ref(self->view_state));
}

static void show_history(CsCheckersPage *self)
{
    CsDialog *dialog = cs_checkers_history_dialog_new(self->session);

    gtk_widget_grab_focus(GTK_WIDGET(self));
    cs_connect(dialog, "chosen", revisit, self);
    cs_dialog_present(dialog, GTK_WIDGET(self));
}

static void show_exercises(CsCheckersPage *self)
{
    cs_dialog_present(cs_checkers_exercise_dialog_new(self->session), GTK_WIDGET(self));
}

static void end_offer(void)
{
    if (g_settings_get_boolean(cs_settings(), "checkers-offers-lesson"))
        g_settings_set_boolean(cs_settings(), "checkers-offers-lesson", FALSE);
}

static void end_offer_to_player(CsCheckersPage *self)
{
    if (cs_checkers_session_has_play(self->session))
        end_offer();
}

static void show_lesson(CsCheckersPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    end_offer();
    cs_dialog_present(cs_checkers_lesson_dialog_new(self->session), GTK_WIDGET(self));
}

static void build(CsCheckersPage *self)
{
    CsCheckersMatch *match = cs_checkers_session_get_match(self->session);
    CsCheckersHistory *history = cs_checkers_session_get_history(self->session);
    const CsCommand commands[] = {
        { "new", G_CALLBACK(show_new_game), .object = self },
        { "rematch", G_CALLBACK(rematch), self, .when = { match, "finished" } },
        { "resign", G_CALLBACK(resign), self, .when = { match, "can-resign" } },
        { "history", G_CALLBACK(show_history), .object = self },
        { "exercises", G_CALLBACK(show_exercises), .object = self },
        { "lesson", G_CALLBACK(show_lesson), .object = self },
    };

    self->view_state = cs_checkers_view_state_new(match, history);
    cs_connect(match, "notify::game", end_offer_to_player, self);
    cs_connect(history, "changed", end_offer_to_player, self);
    end_offer_to_player(self);
    cs_commands_add(cs_page_get_actions(CS_PAGE(self)), commands, G_N_ELEMENTS(commands));

    GtkWidget *board = cs_checkers_board_view_new(self->view_state);
    GtkWidget *panel = cs_checkers_panel_new(self->view_state, CS_PANE(self));

    g_settings_bind(cs_settings(), "checkers-turned", board, "turned",
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
    cs_checkers_announce_for(board, self->view_state);
    cs_checkers_add_actions(cs_page_get_actions(CS_PAGE(self)), self->view_state, board);
    adw_bin_set_child(ADW_BIN(self), cs_checkers_layout_new(board, panel));
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(board);
}

/* A game with no file is never marked: closing the window doesn't lose it. */
static void show_name(CsCheckersPage *self)
{
    CsStored *stored = CS_STORED(self->session);
    gboolean has_file = cs_stored_get_users_file(stored) != NULL;

    cs_page_set_title(CS_PAGE(self), has_file ? cs_stored_get_name(stored) : _("Checkers"),
                      has_file && cs_stored_is_modified(stored));
}

static void build_if_wanted(CsCheckersPage *self)
{
    if (self->view_state != NULL || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        cs_checkers_session_get_match(self->session) == NULL)
        return;
    build(self);
}

CsPage *cs_checkers_page_new(CsCheckersSession *session)
{
    CsCheckersPage *self = g_object_new(CS_TYPE_CHECKERS_PAGE, NULL);
    const CsCondition ready = { session, "ready" };
    const CsCondition can_save = { session, "can-save" };
    const CsCommand commands[] = {
        { "save", G_CALLBACK(cs_saving_save), session, ready, .and_when = can_save },
        { "save-as", G_CALLBACK(cs_saving_save_as), session, ready, .and_when = can_save },
    };

    self->session = g_object_ref(session);
    cs_commands_add(cs_page_get_actions(CS_PAGE(self)), commands, G_N_ELEMENTS(commands));
    cs_connect(session, "notify::ready", build_if_wanted, self);
    cs_connect(session, "notify::name", show_name, self);
    cs_connect(session, "notify::modified", show_name, self);
    show_name(self);
    return CS_PAGE(self);
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(cs_checkers_page_parent_class)->map(widget);
    cs_checkers_session_start(CS_CHECKERS_PAGE(widget)->session);
    build_if_wanted(CS_CHECKERS_PAGE(widget));
}

static gboolean grab_focus(GtkWidget *widget)
{
    GtkWidget *layout = adw_bin_get_child(ADW_BIN(widget));

    return layout != NULL && gtk_widget_grab_focus(layout);
}

static void dispose(GObject *object)
{
    CsCheckersPage *self = CS_CHECKERS_PAGE(object);

    g_clear_object(&self->view_state);
    g_clear_object(&self->session);
    G_OBJECT_CLASS(cs_checkers_page_parent_class)->dispose(object);
}

static void cs_checkers_page_class_init(CsCheckersPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->map = map;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    GTK_WIDGET_CLASS(klass)->focus = cs_focus_children;
}

static void cs_checkers_page_init(CsCheckersPage *self)
{
    const CsCommand commands[] = {
        { "how-to-play", G_CALLBACK(cs_checkers_show_rules), .object = self },
        { "checkers-turned", .state = { cs_settings(), "checkers-turned" } },
    };
    CsPage *page = CS_PAGE(self);
    g_autoptr(GMenu) menu = g_menu_new();

    cs_page_set_action_prefix(page, "checkers");
    cs_commands_add(cs_page_get_actions(page), commands, G_N_ELEMENTS(commands));

    g_menu_append(menu, _("_Turn Board"), "checkers.checkers-turned");
    g_menu_append(menu, _("Re_view Game"), "checkers.review");
    g_menu_append(menu, _("Resi_gn"), "checkers.resign");
    cs_page_set_menu(page, G_MENU_MODEL(menu));
}
