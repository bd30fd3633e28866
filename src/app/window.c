#include "config.h"

#include "app/window.h"

#include "app/checkers/page.h"
#include "app/curling/page.h"
#include "app/desktop/compat.h"
#include "app/desktop/desktop.h"
#include "app/messages/operation-bar.h"
#include "app/messages/prompts.h"
#include "app/messages/toasts.h"
#include "app/recent-menu.h"
#include "app/shortcuts.h"
#include "app/widgets/commands.h"
#include "app/widgets/fold-bin.h"
#include "app/widgets/lazy-menu.h"
#include "model/connect.h"

#include <glib/gi18n.h>

/* The window's actions that stand for the visible page's. */
static const char *const forwarded_actions[] = {
    "new", "save", "save-as", "undo", "redo", "how-to-play",
};

struct _CsWindow {
    AdwApplicationWindow parent_instance;
    CsWorkspace *workspace;
    CsCurlingSession *session;

    GtkBox *column;
    CsFoldBin *fold_bin;
    AdwViewStack *stack;
    AdwViewSwitcher *switcher;
    CsToasts *toasts;
    GtkWidget *undo_tools;
    GtkWidget *save_tools;
    GtkMenuButton *main_button;
    GtkMenuButton *recent_button;
    GMenuModel *main_menu;
    GMenu *page_menu;
    GMenu *recent_submenu;
    CsPage *page; /* the visible one; weak */
    GBindingGroup *from_page;
    GBindingGroup *from_actions[G_N_ELEMENTS(forwarded_actions)];
};

static void present(CsPrompter *prompter, const char *tab)
{
    if (tab != NULL)
        adw_view_stack_set_visible_child_name(CS_WINDOW(prompter)->stack, tab);
    gtk_window_present(GTK_WINDOW(prompter));
}

static void tell(CsPrompter *prompter, const char *text, const char *label, const char *action)
{
    cs_toasts_show(CS_WINDOW(prompter)->toasts, text, label, action);
}

static void prompter_init(CsPrompterInterface *iface)
{
    iface->present = present;
    iface->tell = tell;
    cs_prompts_implement(iface);
}

G_DEFINE_FINAL_TYPE_WITH_CODE(CsWindow, cs_window, ADW_TYPE_APPLICATION_WINDOW,
                              G_IMPLEMENT_INTERFACE(CS_TYPE_PROMPTER, prompter_init))

static void open_here(CsWindow *self, GFile *file)
{
    cs_workspace_open(self->workspace, self->session, file);
}

static void play_here(CsWindow *self, GFile *file, guint position)
{
    cs_workspace_play(self->workspace, self->session, file, position);
}

static void on_file_chosen(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GFile) file = cs_prompter_choose_finish(result);

    if (file != NULL)
        open_here(CS_WINDOW(source), file);
}

static void choose_and_open(CsWindow *self)
{
    static const CsFileType type = {
        N_("Open"),
        N_("Puzzles and Games"),
        { "curling", "checkers", "json", "txt", "in", "csv", "html", "htm" },
        { "application/x-cornerstone-curling", "application/x-cornerstone-checkers" },
    };

    cs_prompter_choose_async(CS_PROMPTER(self), &type, NULL, NULL, on_file_chosen, NULL);
}

static void open_uri(CsWindow *self, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

    open_here(self, file);
}

static gboolean on_drop(GtkDropTarget *target, const GValue *value, double x, double y,
                        CsWindow *self)
{
    GSList *files = g_value_get_boxed(value);

    if (files == NULL)
        return FALSE;
    open_here(self, files->data);
    for (GSList *other = files->next; other != NULL; other = other->next)
        cs_workspace_open(self->workspace, NULL, other->data);
    return TRUE;
}

static void forward_to_page(CsWindow *self, GVariant *parameter, GAction *action)
{
    cs_workspace_raise(self->workspace, self->session);
    g_action_group_activate_action(G_ACTION_GROUP(cs_page_get_actions(self->page)),
                                   g_action_get_name(action), NULL);
}

static void follow_page(CsWindow *self)
{
    g_binding_group_set_source(self->from_page, self->page);
    for (gsize i = 0; i < G_N_ELEMENTS(forwarded_actions); i++) {
        const char *name = forwarded_actions[i];
        GAction *action = g_action_map_lookup_action(cs_page_get_actions(self->page), name);

        g_binding_group_set_source(self->from_actions[i], action);
        if (action == NULL)
            g_object_set(g_action_map_lookup_action(G_ACTION_MAP(self), name), "enabled", FALSE,
                         NULL);
    }
}

static void on_page_shown(CsWindow *self)
{
    GtkWidget *visible = adw_view_stack_get_visible_child(self->stack);

    if (visible == NULL)
        return;
    if (self->page != NULL)
        gtk_widget_insert_action_group(GTK_WIDGET(self), cs_page_get_action_prefix(self->page),
                                       NULL);
    g_menu_remove_all(self->page_menu);

    g_set_weak_pointer(&self->page, CS_PAGE(visible));
    follow_page(self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), cs_page_get_action_prefix(self->page),
                                   G_ACTION_GROUP(cs_page_get_actions(self->page)));
    if (cs_page_get_menu(self->page) != NULL)
        g_menu_append_section(self->page_menu, NULL, cs_page_get_menu(self->page));
    gtk_widget_grab_focus(visible);
}

static void on_fold_changed(CsWindow *self)
{
    gboolean narrow;

    g_object_get(self->fold_bin, "narrow", &narrow, NULL);
    adw_view_switcher_set_policy(self->switcher, narrow ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                        : ADW_VIEW_SWITCHER_POLICY_WIDE);
}

static void on_focus_changed(CsWindow *self)
{
    if (gtk_window_is_active(GTK_WINDOW(self)))
        cs_workspace_raise(self->workspace, self->session);
}

static void remember_collection(CsCurlingSession *session)
{
    GFile *file = cs_stored_get_source(CS_STORED(session))->file;
    g_autofree char *uri = file ? g_file_get_uri(file) : g_strdup("");

    if (!cs_curling_session_is_awaiting(session))
        g_settings_set(cs_settings(), "last-open", "(sub)", uri,
                       cs_document_get_current(cs_curling_session_get_document(session)),
                       cs_curling_session_is_playing(session));
}

void cs_window_remember(CsWindow *self)
{
    GtkWindow *window = GTK_WINDOW(self);
    int width;
    int height;

    remember_collection(self->session);
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(cs_settings(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(cs_settings(), "window-maximized", gtk_window_is_maximized(window));
    g_settings_set_string(cs_settings(), "last-tab",
                          adw_view_stack_get_visible_child_name(self->stack));
}

/* Not from the instance's init, after which GTK sets "maximized" to its default. */
static void restore_size(CsWindow *self)
{
    int width;
    int height;

    g_settings_get(cs_settings(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    if (g_settings_get_boolean(cs_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    else
        cs_fold_bin_expect_width(self->fold_bin, width);
}

static void on_closed(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(CsWindow) self = data;

    if (cs_workspace_close_finish(result)) {
        cs_window_remember(self);
        gtk_window_destroy(GTK_WINDOW(self));
    }
}

void cs_window_close(CsWindow *self)
{
    cs_workspace_close_async(self->workspace, self->session, on_closed, g_object_ref(self));
}

static gboolean close_request(GtkWindow *window)
{
    cs_window_close(CS_WINDOW(window));
    return GDK_EVENT_STOP;
}

static void install_actions(CsWindow *self)
{
    GActionMap *map = G_ACTION_MAP(self);
    const CsCommand commands[] = {
        { "open", G_CALLBACK(choose_and_open), .object = self },
        { "open-uri", G_CALLBACK(open_uri), self, .takes = "s" },
        { "shortcuts", G_CALLBACK(cs_shortcuts_show), .object = self },
        { "tab", .state = { self->stack, "visible-child-name" } },
    };

    cs_commands_add(map, commands, G_N_ELEMENTS(commands));
    for (gsize i = 0; i < G_N_ELEMENTS(forwarded_actions); i++) {
        const char *name = forwarded_actions[i];

        cs_commands_add(map, &(CsCommand){ name, G_CALLBACK(forward_to_page), .object = self }, 1);
        self->from_actions[i] = g_binding_group_new();
        g_binding_group_bind(self->from_actions[i], "enabled",
                             g_action_map_lookup_action(map, name), "enabled",
                             G_BINDING_SYNC_CREATE);
    }
    cs_shortcuts_install(GTK_WINDOW(self));
}

static void add_page(CsWindow *self, CsPage *page, CsStored *stored, const char *title,
                     const char *icon_name)
{
    adw_view_stack_add_titled_with_icon(self->stack, GTK_WIDGET(page),
                                        CS_STORED_GET_CLASS(stored)->tab, title, icon_name);
    g_object_bind_property(self->fold_bin, "narrow", page, "narrow", G_BINDING_SYNC_CREATE);
    cs_connect(cs_page_get_actions(page), "action-added", follow_page, self);
    gtk_box_append(self->column, cs_operation_bar_new(cs_stored_get_operations(stored)));
}

CsWindow *cs_window_new(GtkApplication *application, CsWorkspace *workspace)
{
    CsWindow *self = g_object_new(CS_TYPE_WINDOW, "application", application, NULL);
    CsCheckersSession *game = cs_workspace_get_game(workspace);

    self->workspace = g_object_ref(workspace);
    self->session = g_object_ref(cs_workspace_add(workspace, CS_PROMPTER(self)));
    restore_size(self);

    CsPage *curling = cs_curling_page_new(self->session);

    add_page(self, curling, CS_STORED(self->session), _("Curling"), "cs-curling-symbolic");
    add_page(self, cs_checkers_page_new(game), CS_STORED(game), _("Checkers"),
             "cs-checkers-symbolic");
    gtk_box_append(self->column, cs_operation_bar_new(cs_workspace_get_operations(workspace)));
    install_actions(self);
    self->from_page = g_binding_group_new();
    g_binding_group_bind(self->from_page, "title", self, "title", G_BINDING_SYNC_CREATE);
    g_binding_group_bind(self->from_page, "hides-tools", self->undo_tools, "visible",
                         G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    g_binding_group_bind(self->from_page, "hides-tools", self->save_tools, "visible",
                         G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
    cs_connect(curling, "open", play_here, self);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_focus_changed), NULL);
    g_signal_connect_swapped(self->stack, "notify::visible-child", G_CALLBACK(on_page_shown), self);
    on_page_shown(self);
    return self;
}

static void dispose(GObject *object)
{
    CsWindow *self = CS_WINDOW(object);

    if (self->from_page != NULL)
        g_signal_handlers_disconnect_by_data(self->stack, self);
    g_clear_object(&self->from_page);
    for (gsize i = 0; i < G_N_ELEMENTS(forwarded_actions); i++)
        g_clear_object(&self->from_actions[i]);
    g_clear_weak_pointer(&self->page);
    G_OBJECT_CLASS(cs_window_parent_class)->dispose(object);
    g_clear_object(&self->session);
    g_clear_object(&self->workspace);
}

static void cs_window_class_init(CsWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;

    g_type_ensure(CS_TYPE_FOLD_BIN);
    g_type_ensure(CS_TYPE_TOASTS);
    gtk_widget_class_set_template_from_resource(widget_class, CS_RESOURCE_PATH "/window.ui");
    gtk_widget_class_bind_template_child(widget_class, CsWindow, column);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, fold_bin);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, undo_tools);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, save_tools);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, main_button);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, recent_button);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, page_menu);
    gtk_widget_class_bind_template_child(widget_class, CsWindow, recent_submenu);
    gtk_widget_class_bind_template_callback(widget_class, on_fold_changed);
}

static void cs_window_init(CsWindow *self)
{
    g_autoptr(GMenuModel) recent = cs_recent_menu_new();
    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

    gtk_widget_init_template(GTK_WIDGET(self));
    cs_lazy_menu_attach(self->main_button, self->main_menu);
    cs_lazy_menu_attach(self->recent_button, recent);
    g_menu_append_section(self->recent_submenu, NULL, recent);
    cs_compat_mend_input(GTK_WINDOW(self));

    g_signal_connect(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
}
