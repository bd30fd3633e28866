#include "config.h"

#include "app/curling/page.h"

#include "app/curling/edit/edit-view.h"
#include "app/curling/export/copy-picture.h"
#include "app/curling/export/export-dialog.h"
#include "app/curling/help.h"
#include "app/curling/library/library-dialog.h"
#include "app/curling/list/list-actions.h"
#include "app/curling/list/sidebar.h"
#include "app/curling/play/play-view.h"
#include "app/curling/welcome.h"
#include "app/desktop/desktop.h"
#include "app/widgets/commands.h"
#include "app/widgets/focus.h"
#include "model/connect.h"
#include "model/saving.h"

#include <glib/gi18n.h>

struct _CsCurlingPage {
    CsPage parent_instance;
    CsCurlingSession *session;
    CsDocument *document; /* this and the edit mode are the session's */
    CsEditMode *edit_mode;

    GtkWidget *whole;
    GtkWidget *sidebar;
    GtkWidget *content;
    AdwWindowTitle *heading;
    GtkWidget *original_bar;
    GtkWidget *concealed_bar;
    GtkStack *views;
    GtkBox *edit_box;
    CsEditView *edit_view; /* NULL until it is first shown, like the play view */
    GtkWidget *play_view;
    GtkWidget *add_button; /* in the view of an empty document; likewise */
    GMenuModel *menu;
    gboolean lets_window_first; /* at a start that resumes, until the window has been painted */
    guint catch_up;
};

static guint open_signal;

G_DEFINE_FINAL_TYPE(CsCurlingPage, cs_curling_page, CS_TYPE_PAGE)

static gboolean is_playing(CsCurlingPage *self)
{
    return cs_curling_session_is_playing(self->session);
}

static gboolean grab_focus(GtkWidget *widget)
{
    CsCurlingPage *self = CS_CURLING_PAGE(widget);

    /* A document may finish opening while the other tab is on show. */
    if (!gtk_widget_get_child_visible(widget) || !gtk_widget_get_visible(self->whole))
        return FALSE;
    if (!gtk_widget_get_visible(self->content))
        return gtk_widget_grab_focus(self->sidebar);
    if (cs_document_count(self->document) == 0)
        return gtk_widget_grab_focus(self->add_button);
    return gtk_widget_grab_focus(is_playing(self) ? self->play_view : GTK_WIDGET(self->edit_view));
}

/* Folded, there is room for the list or the board, but not both. */
static void lay_out(CsCurlingPage *self)
{
    gboolean narrow = cs_pane_is_narrow(CS_PANE(self));

    gtk_widget_set_visible(self->content, !narrow || !gtk_widget_get_visible(self->sidebar));
    if (narrow && gtk_widget_get_mapped(GTK_WIDGET(self)))
        grab_focus(GTK_WIDGET(self));
}

static void leave_list(CsCurlingPage *self)
{
    if (cs_pane_is_narrow(CS_PANE(self)))
        gtk_widget_set_visible(self->sidebar, FALSE);
    grab_focus(GTK_WIDGET(self));
}

/* A player who clicks a puzzle in the list means the arrow keys to throw, not to move on. */
static void on_list_clicked(CsCurlingPage *self)
{
    if (is_playing(self) && !cs_pane_is_narrow(CS_PANE(self)))
        grab_focus(GTK_WIDGET(self));
}

static void show_name(CsCurlingPage *self)
{
    const char *name = cs_stored_get_name(CS_STORED(self->session));
    gboolean modified = cs_stored_is_modified(CS_STORED(self->session));
    /* Translators: %s is the name of a document that has unsaved changes. */
    g_autofree char *unsaved = g_strdup_printf(_("%s (unsaved)"), name);

    cs_page_set_title(CS_PAGE(self), name, modified);
    adw_window_title_set_subtitle(self->heading, modified ? unsaved : name);
}

static void play_file(CsCurlingPage *self, GFile *file, guint position)
{
    g_signal_emit(self, open_signal, 0, file, position);
}

static void show_library(CsCurlingPage *self)
{
    CsDialog *dialog =
        cs_library_dialog_new(cs_play_game_get_records(cs_curling_session_get_game(self->session)));

    cs_connect(dialog, "chosen", play_file, self);
    cs_dialog_present(dialog, GTK_WIDGET(self));
}

/* A screen reader says this as the mode changes. */
static void name_view(CsCurlingPage *self, GtkWidget *view, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_stack_get_page(self->views, view)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* Each view is built when it is first wanted, so the window never waits for the other. */
static void add_edit_view(CsCurlingPage *self)
{
    self->edit_view = g_object_new(CS_TYPE_EDIT_VIEW, "vexpand", TRUE, NULL);
    g_object_bind_property(self, "narrow", self->edit_view, "narrow", G_BINDING_SYNC_CREATE);
    cs_edit_view_attach(self->edit_view, self->session, cs_page_get_actions(CS_PAGE(self)));
    gtk_box_append(self->edit_box, GTK_WIDGET(self->edit_view));
    name_view(self, GTK_WIDGET(self->edit_box), C_("mode", "Edit"));
}

static void add_play_view(CsCurlingPage *self)
{
    g_autoptr(CsOnward) onward = cs_onward_new(self->session);

    self->play_view = cs_play_view_new(self->session, onward);
    gtk_stack_add_named(self->views, self->play_view, "play");
    name_view(self, self->play_view, C_("mode", "Play"));
    g_object_bind_property(self, "narrow", self->play_view, "narrow", G_BINDING_SYNC_CREATE);
    cs_connect(onward, "open", play_file, self);
    cs_connect(onward, "library", show_library, self);
}

/* Likewise: its large icon alone would make every start load an SVG renderer. */
static void add_empty_view(CsCurlingPage *self)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(CS_RESOURCE_PATH "/curling/empty.ui");
    GtkWidget *view = GTK_WIDGET(gtk_builder_get_object(builder, "empty"));

    gtk_stack_add_named(self->views, view, "empty");
    name_view(self, view, C_("mode", "Edit"));
    self->add_button = GTK_WIDGET(gtk_builder_get_object(builder, "add_button"));
}

static void show_view(CsCurlingPage *self)
{
    gboolean is_empty = cs_document_count(self->document) == 0;
    const char *editor = is_empty ? "empty" : "edit";

    if (cs_curling_session_is_awaiting(self->session) || self->lets_window_first)
        return;
    if (!gtk_widget_get_visible(self->whole))
        cs_sidebar_set_session(CS_SIDEBAR(self->sidebar), self->session);
    if (!is_playing(self) && self->edit_view == NULL)
        add_edit_view(self);
    if (is_empty && self->add_button == NULL)
        add_empty_view(self);
    if (is_playing(self) && self->play_view == NULL)
        add_play_view(self);
    gtk_stack_set_visible_child_name(self->views, is_playing(self) ? "play" : editor);
    gtk_widget_set_visible(self->whole, TRUE);
    if (is_empty) {
        cs_welcome_dismiss();
        leave_list(self);
    }
}

static void catch_up(gpointer data)
{
    CsCurlingPage *self = data;

    self->catch_up = 0;
    self->lets_window_first = FALSE;
    show_view(self);
    grab_focus(GTK_WIDGET(self));
}

static gboolean on_first_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    CS_CURLING_PAGE(widget)->catch_up = g_idle_add_once(catch_up, widget);
    return G_SOURCE_REMOVE;
}

static void on_mode_changed(CsCurlingPage *self)
{
    /* Whoever has found Play has found both ways in. */
    cs_welcome_dismiss();
    show_view(self);
    grab_focus(GTK_WIDGET(self));
}

/* Whoever uses an overlay is designing already, and its legend needs the room. */
static void on_overlay_changed(CsCurlingPage *self)
{
    if (cs_insight_get_overlay(cs_edit_mode_get_insight(self->edit_mode)) != CS_OVERLAY_NONE)
        cs_welcome_dismiss();
}

static void reveal(CsCurlingPage *self)
{
    g_settings_set_boolean(cs_settings(), "show-path", TRUE);
    cs_edit_mode_set_concealed(self->edit_mode, FALSE);
    grab_focus(GTK_WIDGET(self));
}

static void copy_picture(CsCurlingPage *self)
{
    const CsPath *path = cs_playback_get_path(cs_edit_mode_get_playback(self->edit_mode));
    gboolean shows_path = path->length > 0 && g_settings_get_boolean(cs_settings(), "show-path");

    cs_copy_picture(GTK_WIDGET(self), self->document, shows_path ? path : NULL);
}

static void export(CsCurlingPage *self)
{
    cs_export_dialog_export(GTK_WIDGET(self), self->session);
}

static void print(CsCurlingPage *self)
{
    cs_export_dialog_print(GTK_WIDGET(self), self->session);
}

static void install_actions(CsCurlingPage *self)
{
    CsCurlingSession *session = self->session;
    const CsCondition has_puzzles = { self->document, "has-puzzles" };
    const CsCommand commands[] = {
        { "new", G_CALLBACK(cs_curling_session_start_over), .object = session },
        { "save", G_CALLBACK(cs_saving_save), session, .when = { session, "can-save" } },
        { "save-as", G_CALLBACK(cs_saving_save_as), session, .when = { session, "can-save" } },
        { "edit-copy", G_CALLBACK(cs_curling_session_detach), session,
          .when = { session, "original" } },
        { "reveal", G_CALLBACK(reveal), self, .when = { self->edit_mode, "concealed" } },
        { "undo", G_CALLBACK(cs_curling_session_undo), session, .when = { session, "can-undo" } },
        { "redo", G_CALLBACK(cs_curling_session_redo), session, .when = { session, "can-redo" } },
        { "mode", G_CALLBACK(cs_curling_session_set_mode), session, .when = has_puzzles,
          .choices = CS_TYPE_MODE, .state = { session, "mode" } },
        { "switch-mode", G_CALLBACK(cs_curling_session_switch_mode), session, .when = has_puzzles },
        { "copy-picture", G_CALLBACK(copy_picture), self, .when = has_puzzles },
        { "export", G_CALLBACK(export), self, .when = has_puzzles },
        { "open-export", G_CALLBACK(cs_export_open), self, .takes = "s" },
        { "print", G_CALLBACK(print), self, .when = has_puzzles },
        { "sidebar", .state = { self->sidebar, "visible" } },
        { "library", G_CALLBACK(show_library), .object = self },
        { "how-to-play", G_CALLBACK(cs_curling_help_show), .object = self },
    };
    GActionMap *actions = cs_page_get_actions(CS_PAGE(self));

    cs_page_set_action_prefix(CS_PAGE(self), "curling");
    cs_commands_add(actions, commands, G_N_ELEMENTS(commands));
    cs_list_actions_add(actions, session, GTK_WIDGET(self));
}

CsPage *cs_curling_page_new(CsCurlingSession *session)
{
    CsCurlingPage *self = g_object_new(CS_TYPE_CURLING_PAGE, NULL);

    self->session = g_object_ref(session);
    self->document = cs_curling_session_get_document(session);
    self->edit_mode = cs_curling_session_get_edit_mode(session);
    install_actions(self);

    g_object_bind_property(session, "original", self->original_bar, "visible",
                           G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->edit_mode, "concealed", self->concealed_bar, "visible",
                           G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->document, "puzzle-title", self->heading, "title",
                           G_BINDING_SYNC_CREATE);
    g_object_bind_property(session, "only-playing", self, "hides-tools", G_BINDING_SYNC_CREATE);
    cs_connect(session, "notify::awaiting", show_view, self);
    cs_connect(session, "notify::awaiting", grab_focus, self);
    cs_connect(session, "notify::name", show_name, self);
    cs_connect(session, "notify::modified", show_name, self);
    cs_connect(session, "notify::mode", on_mode_changed, self);
    cs_connect(self->document, "notify::has-puzzles", show_view, self);
    cs_connect(self->document, "reset", grab_focus, self);
    cs_connect(cs_edit_mode_get_insight(self->edit_mode), "notify::overlay", on_overlay_changed,
               self);
    self->lets_window_first = cs_curling_session_is_awaiting(session);
    if (self->lets_window_first)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), on_first_frame, NULL, NULL);
    show_name(self);
    show_view(self);
    return CS_PAGE(self);
}

/* The window has closed, though a job may hold the page a little longer. */
static void unrealize(GtkWidget *widget)
{
    g_clear_handle_id(&CS_CURLING_PAGE(widget)->catch_up, g_source_remove);
    cs_curling_session_stop(CS_CURLING_PAGE(widget)->session);
    GTK_WIDGET_CLASS(cs_curling_page_parent_class)->unrealize(widget);
}

static void dispose(GObject *object)
{
    CsCurlingPage *self = CS_CURLING_PAGE(object);

    G_OBJECT_CLASS(cs_curling_page_parent_class)->dispose(object);
    g_clear_object(&self->session);
}

static void cs_curling_page_class_init(CsCurlingPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    widget_class->focus = cs_focus_children;
    widget_class->unrealize = unrealize;
    open_signal = g_signal_new("open", CS_TYPE_CURLING_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 2, G_TYPE_FILE, G_TYPE_UINT);

    g_type_ensure(CS_TYPE_SIDEBAR);
    g_type_ensure(CS_TYPE_WELCOME);
    gtk_widget_class_set_template_from_resource(widget_class, CS_RESOURCE_PATH "/curling/page.ui");
    gtk_widget_class_bind_template_child(widget_class, CsCurlingPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, CsCurlingPage, content);
    gtk_widget_class_bind_template_child(widget_class, CsCurlingPage, heading);
    gtk_widget_class_bind_template_child(widget_class, CsCurlingPage, original_bar);
    gtk_widget_class_bind_template_child(widget_class, CsCurlingPage, concealed_bar);
    gtk_widget_class_bind_template_child(widget_class, CsCurlingPage, views);
    gtk_widget_class_bind_template_child(widget_class, CsCurlingPage, edit_box);
    gtk_widget_class_bind_template_child(widget_class, CsCurlingPage, whole);
    gtk_widget_class_bind_template_child(widget_class, CsCurlingPage, menu);
    gtk_widget_class_bind_template_callback(widget_class, grab_focus);
    gtk_widget_class_bind_template_callback(widget_class, lay_out);
    gtk_widget_class_bind_template_callback(widget_class, leave_list);
    gtk_widget_class_bind_template_callback(widget_class, on_list_clicked);
}

static void cs_curling_page_init(CsCurlingPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* Its default is to follow the children, which binding an equal value leaves in force. */
    gtk_widget_set_hexpand_set(self->sidebar, TRUE);
    cs_page_set_menu(CS_PAGE(self), self->menu);
}
