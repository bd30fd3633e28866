#include "config.h"

#include "app/checkers/page.h"

#include "app/checkers/announcer.h"
#include "app/checkers/board-view.h"
#include "app/checkers/dialogs.h"
#include "app/checkers/files.h"
#include "app/checkers/layout.h"
#include "app/checkers/panel.h"
#include "app/compat.h"
#include "app/desktop.h"
#include "app/focus.h"
#include "formats/file.h"
#include "model/autosave.h"
#include "model/connect.h"

#include <glib/gi18n.h>

#define SESSION_KEY "cs-checkers-session"

/* Until the tab is first shown it is empty and has no models, which keeps the start light. */
struct _CsCheckersPage {
    CsPage parent_instance;

    CsCheckersSession *session;
    CsCheckersMatch *match; /* the session's, once that is ready */
    CsCheckersReview *review;
    CsLoadedFile *waiting; /* to be opened when the session is ready */
};

G_DEFINE_FINAL_TYPE(CsCheckersPage, cs_checkers_page, CS_TYPE_PAGE)

static void on_problem(GtkApplication *application, const char *heading, const char *message)
{
    GtkWindow *window = gtk_application_get_active_window(application);

    if (window != NULL)
        cs_compat_alert(GTK_WIDGET(window), heading, message);
    else
        g_printerr("%s: %s\n", heading, message);
}

static CsCheckersSession *find_session(void)
{
    return g_object_get_data(G_OBJECT(g_application_get_default()), SESSION_KEY);
}

static CsCheckersSession *ensure_session(void)
{
    GApplication *application = g_application_get_default();

    if (find_session() == NULL) {
        g_autoptr(GFile) file = cs_user_data_file("checkers/current.checkers");
        CsCheckersSession *session = cs_checkers_session_new(file);

        cs_connect(session, "problem", on_problem, application);
        g_object_set_data_full(G_OBJECT(application), SESSION_KEY, session, g_object_unref);
    }
    return find_session();
}

static void update_review_actions(CsCheckersPage *self)
{
    CsPage *page = CS_PAGE(self);
    GAction *review = g_action_map_lookup_action(cs_page_get_actions(page), "review");

    g_simple_action_set_state(G_SIMPLE_ACTION(review),
                              g_variant_new_boolean(cs_checkers_review_is_open(self->review)));
    cs_page_enable_action(page, "review", cs_checkers_review_can_start(self->review));
    cs_page_enable_action(page, "next-mistake",
                          cs_checkers_review_find_mistake(self->review, TRUE) >= 0);
    cs_page_enable_action(page, "previous-mistake",
                          cs_checkers_review_find_mistake(self->review, FALSE) >= 0);
}

static void update_actions(CsCheckersPage *self)
{
    CsCheckersMatch *match = self->match;
    gboolean can_save = !cs_checkers_session_is_saving(self->session);
    gboolean has_earlier = cs_checkers_match_get_game(match)->shown > 0;
    gboolean has_later = !cs_checkers_match_is_at_end(match);
    const struct {
        const char *name;
        gboolean enabled;
    } states[] = {
        { "new", TRUE },
        { "show", TRUE },
        { "bring-back", TRUE },
        { "save", can_save },
        { "save-as", can_save },
        { "undo", cs_checkers_match_can_undo(match) },
        { "redo", cs_checkers_match_can_redo(match) },
        { "hint", cs_checkers_match_can_move(match) && !cs_checkers_match_is_hinting(match) },
        { "resign", cs_checkers_match_can_resign(match) },
        { "first", has_earlier },
        { "previous", has_earlier },
        { "next", has_later },
        { "last", has_later },
        { "play-on", has_later },
    };

    for (gsize i = 0; i < G_N_ELEMENTS(states); i++)
        cs_page_enable_action(CS_PAGE(self), states[i].name, states[i].enabled);
    update_review_actions(self);
}

static void on_review_changed(CsCheckersPage *self)
{
    cs_checkers_layout_set_reviewing(CS_CHECKERS_LAYOUT(adw_bin_get_child(ADW_BIN(self))),
                                     cs_checkers_review_is_open(self->review));
    update_review_actions(self);
}

static void build(CsCheckersPage *self)
{
    self->match = cs_checkers_session_get_match(self->session);
    self->review = cs_checkers_review_new(self->match);
    cs_connect(self->review, "changed", on_review_changed, self);

    g_autoptr(CsCheckersHand) hand = cs_checkers_hand_new(self->match);
    GtkWidget *board = cs_checkers_board_view_new(self->match, hand, self->review);
    GtkWidget *panel = cs_checkers_panel_new(self->match, self->review);

    g_settings_bind(cs_settings(), "checkers-turned", board, "turned",
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
    cs_checkers_announce_for(board, self->match, hand, self->review);
    adw_bin_set_child(ADW_BIN(self), cs_checkers_layout_new(board, panel));
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(board);
}

static void on_session_changed(CsCheckersPage *self)
{
    if (!cs_checkers_session_is_ready(self->session))
        return;
    if (self->match == NULL)
        build(self);

    /* A game with no file is never marked: closing the window doesn't lose it. */
    GFile *file = cs_checkers_session_get_file(self->session);
    g_autofree char *name = file != NULL ? cs_file_display_name(file) : g_strdup(_("Checkers"));
    cs_page_set_title(CS_PAGE(self), name,
                      file != NULL && cs_checkers_session_is_modified(self->session));
    update_actions(self);

    g_autoptr(CsLoadedFile) waiting = g_steal_pointer(&self->waiting);
    if (waiting != NULL)
        cs_checkers_open(GTK_WIDGET(self), self->session, waiting);
}

static void join_session(CsCheckersPage *self)
{
    if (self->session == NULL) {
        self->session = g_object_ref(ensure_session());
        cs_connect(self->session, "changed", on_session_changed, self);
    }
    on_session_changed(self);
}

static void activate_new(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    cs_checkers_show_new_game(page, CS_CHECKERS_PAGE(page)->session);
}

static void activate_save(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    cs_checkers_save(page, CS_CHECKERS_PAGE(page)->session);
}

static void activate_save_as(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    cs_checkers_save_as(page, CS_CHECKERS_PAGE(page)->session);
}

static void activate_how_to_play(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    cs_checkers_show_rules(page);
}

static void activate_turn_board(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    g_settings_set_boolean(cs_settings(), "checkers-turned",
                           !g_settings_get_boolean(cs_settings(), "checkers-turned"));
}

static void activate_undo(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    cs_checkers_match_undo(CS_CHECKERS_PAGE(page)->match);
}

static void activate_redo(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    cs_checkers_match_redo(CS_CHECKERS_PAGE(page)->match);
}

/* The buttons of these three hide or go grey at once, so they hand the focus to the board. */
static void activate_hint(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    gtk_widget_grab_focus(page);
    cs_checkers_match_ask_hint(CS_CHECKERS_PAGE(page)->match);
}

static void activate_resign(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    gtk_widget_grab_focus(page);
    cs_checkers_match_resign(CS_CHECKERS_PAGE(page)->match);
}

static void activate_play_on(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    gtk_widget_grab_focus(page);
    cs_checkers_match_play_on(CS_CHECKERS_PAGE(page)->match);
}

static void activate_bring_back(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    cs_checkers_match_bring_back(CS_CHECKERS_PAGE(page)->match);
}

static void activate_show(GSimpleAction *action, GVariant *turns, gpointer page)
{
    cs_checkers_match_show(CS_CHECKERS_PAGE(page)->match, g_variant_get_int32(turns));
}

static void activate_browse(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    CsCheckersMatch *match = CS_CHECKERS_PAGE(page)->match;
    const char *name = g_action_get_name(G_ACTION(action));
    int distance = g_str_equal(name, "first") || g_str_equal(name, "last") ? G_MAXINT16 : 1;
    int sign = g_str_equal(name, "next") || g_str_equal(name, "last") ? 1 : -1;

    cs_checkers_match_show(match, cs_checkers_match_get_game(match)->shown + sign * distance);
}

static void activate_find_mistake(GSimpleAction *action, GVariant *parameter, gpointer page)
{
    CsCheckersPage *self = page;
    gboolean forward = g_str_equal(g_action_get_name(G_ACTION(action)), "next-mistake");

    cs_checkers_match_show(self->match, cs_checkers_review_find_mistake(self->review, forward));
}

static void change_review(GSimpleAction *action, GVariant *open, gpointer page)
{
    if (g_variant_get_boolean(open))
        cs_checkers_review_start(CS_CHECKERS_PAGE(page)->review);
    else
        cs_checkers_review_stop(CS_CHECKERS_PAGE(page)->review);
}

static void open_game(CsPage *page, CsLoadedFile *loaded)
{
    CsCheckersPage *self = CS_CHECKERS_PAGE(page);

    g_clear_pointer(&self->waiting, cs_loaded_file_unref);
    self->waiting = cs_loaded_file_ref(loaded);
    join_session(self);
}

static void close_anyway(GtkWidget *page)
{
    cs_page_allow_close(CS_PAGE(page));
}

static gboolean request_close(CsPage *page)
{
    CsCheckersSession *session = find_session();
    GList *windows = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));

    if (session == NULL)
        return TRUE;
    cs_checkers_session_flush(session);
    if (g_list_length(windows) > 1 || !cs_checkers_session_is_at_risk(session))
        return TRUE;
    cs_checkers_save_or_discard(GTK_WIDGET(page), session, close_anyway);
    return FALSE;
}

static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(cs_checkers_page_parent_class)->map(widget);
    join_session(CS_CHECKERS_PAGE(widget));
}

static gboolean grab_focus(GtkWidget *widget)
{
    GtkWidget *layout = adw_bin_get_child(ADW_BIN(widget));

    return layout != NULL && gtk_widget_grab_focus(layout);
}

static void dispose(GObject *object)
{
    CsCheckersPage *self = CS_CHECKERS_PAGE(object);

    if (self->review != NULL)
        g_signal_handlers_disconnect_by_data(self->review, self);
    if (self->session != NULL)
        g_signal_handlers_disconnect_by_data(self->session, self);
    g_clear_object(&self->review);
    g_clear_object(&self->session);
    g_clear_pointer(&self->waiting, cs_loaded_file_unref);
    G_OBJECT_CLASS(cs_checkers_page_parent_class)->dispose(object);
}

static void cs_checkers_page_class_init(CsCheckersPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->map = map;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    GTK_WIDGET_CLASS(klass)->focus = cs_focus_children;
    CS_PAGE_CLASS(klass)->open = open_game;
    CS_PAGE_CLASS(klass)->request_close = request_close;
}

static void cs_checkers_page_init(CsCheckersPage *self)
{
    static const GActionEntry entries[] = {
        { .name = "bring-back", .activate = activate_bring_back },
        { .name = "first", .activate = activate_browse },
        { .name = "hint", .activate = activate_hint },
        { .name = "how-to-play", .activate = activate_how_to_play },
        { .name = "last", .activate = activate_browse },
        { .name = "new", .activate = activate_new },
        { .name = "next", .activate = activate_browse },
        { .name = "next-mistake", .activate = activate_find_mistake },
        { .name = "play-on", .activate = activate_play_on },
        { .name = "previous", .activate = activate_browse },
        { .name = "previous-mistake", .activate = activate_find_mistake },
        { .name = "redo", .activate = activate_redo },
        { .name = "resign", .activate = activate_resign },
        { .name = "review", .state = "false", .change_state = change_review },
        { .name = "save", .activate = activate_save },
        { .name = "save-as", .activate = activate_save_as },
        { .name = "show", .activate = activate_show, .parameter_type = "i" },
        { .name = "turn-board", .activate = activate_turn_board },
        { .name = "undo", .activate = activate_undo },
    };
    CsPage *page = CS_PAGE(self);
    g_autoptr(GMenu) menu = g_menu_new();

    cs_page_install_actions(page, "checkers", entries, G_N_ELEMENTS(entries));
    /* All but these two need the game. */
    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++)
        cs_page_enable_action(page, entries[i].name,
                              entries[i].activate == activate_how_to_play ||
                                  entries[i].activate == activate_turn_board);

    g_menu_append(menu, _("_Turn Board"), "checkers.turn-board");
    g_menu_append(menu, _("Re_view Game"), "checkers.review");
    g_menu_append(menu, _("Resi_gn"), "checkers.resign");
    cs_page_set_menu(page, G_MENU_MODEL(menu));
}
