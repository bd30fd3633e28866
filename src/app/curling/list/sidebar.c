#include "config.h"

#include "app/curling/list/sidebar.h"

#include "app/curling/list/puzzle-row.h"
#include "app/curling/list/selection.h"
#include "app/curling/list/transfer.h"
#include "app/desktop/compat.h"
#include "app/widgets/commands.h"
#include "app/widgets/focus.h"
#include "app/widgets/lazy-menu.h"
#include "model/connect.h"

#include <glib/gi18n.h>

struct _CsSidebar {
    CsPane parent_instance;
    CsCurlingSession *session;
    CsDocument *document; /* the session's */
    CsVerdictQueue *answers;
    guint pending_scroll;

    AdwWindowTitle *heading;
    GtkWidget *scroller;
    GtkListView *list;
    GtkWidget *tools;
    GtkMenuButton *menu_button;
    GMenuModel *list_menu;
    GMenuModel *row_menu;
    GtkWidget *popover; /* NULL until it is first shown */
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE(CsSidebar, cs_sidebar, CS_TYPE_PANE)

static void on_activated(CsSidebar *self, guint position)
{
    cs_document_set_current(self->document, position);
    g_signal_emit(self, chosen_signal, 0);
}

/* Folded, one click chooses. The list's own way to do that would also select on hover. */
static void on_row_clicked(CsSidebar *self, int presses, double x, double y,
                           GtkEventController *click)
{
    GtkWidget *row = gtk_event_controller_get_widget(click);
    GdkModifierType held = gtk_event_controller_get_current_event_state(click);

    if (cs_pane_is_narrow(CS_PANE(self)) && gtk_widget_contains(row, x, y) &&
        !(held & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)))
        on_activated(self, cs_puzzle_row_get_position(CS_PUZZLE_ROW(row)));
}

static void show_menu(CsSidebar *self, GtkWidget *row, double x, double y)
{
    graphene_point_t point;

    if (cs_curling_session_is_playing(self->session) ||
        !gtk_widget_compute_point(row, GTK_WIDGET(self), &GRAPHENE_POINT_INIT((float)x, (float)y),
                                  &point))
        return;
    if (self->popover == NULL) {
        self->popover = gtk_popover_menu_new_from_model(self->row_menu);
        g_object_set(self->popover, "has-arrow", FALSE, "halign", GTK_ALIGN_START, NULL);
        gtk_widget_set_parent(self->popover, GTK_WIDGET(self));
    }
    gtk_popover_set_pointing_to(GTK_POPOVER(self->popover),
                                &(GdkRectangle){ (int)point.x, (int)point.y, 1, 1 });
    gtk_popover_popup(GTK_POPOVER(self->popover));
}

static void on_row_held(CsSidebar *self, double x, double y, GtkGesture *gesture)
{
    GtkWidget *row = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture));

    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    cs_puzzle_row_choose(CS_PUZZLE_ROW(row));
    show_menu(self, row, x, y);
}

static void on_row_right_clicked(CsSidebar *self, int presses, double x, double y,
                                 GtkGesture *click)
{
    on_row_held(self, x, y, click);
}

static gboolean on_menu_key(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    GtkWidget *item = gtk_widget_get_focus_child(GTK_WIDGET(CS_SIDEBAR(widget)->list));

    if (item != NULL)
        show_menu(CS_SIDEBAR(widget), item, gtk_widget_get_width(item) / 2.0,
                  gtk_widget_get_height(item) / 2.0);
    return item != NULL;
}

static void select_all(CsSidebar *self)
{
    gtk_selection_model_select_all(gtk_list_view_get_model(self->list));
}

static void set_up_row(CsSidebar *self, GtkListItem *item)
{
    gboolean playing = cs_curling_session_is_playing(self->session);
    GtkWidget *row = cs_puzzle_row_new(item, self->session, playing ? NULL : self->answers);
    gpointer click = gtk_gesture_click_new();
    gpointer right_click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    gpointer hold = g_object_new(GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);

    cs_connect(click, "released", on_row_clicked, self);
    cs_connect(right_click, "pressed", on_row_right_clicked, self);
    cs_connect(hold, "pressed", on_row_held, self);
    gtk_widget_add_controller(row, click);
    gtk_widget_add_controller(row, right_click);
    gtk_widget_add_controller(row, hold);
    gtk_list_item_set_child(item, row);
}

/* A player sees results in place of answers, and can't change the list. */
static void follow_mode(CsSidebar *self)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();

    cs_connect(factory, "setup", set_up_row, self);
    gtk_list_view_set_factory(self->list, factory);
    gtk_widget_set_visible(self->tools, !cs_curling_session_is_playing(self->session));
    gtk_widget_set_visible(GTK_WIDGET(self->menu_button), gtk_widget_get_visible(self->tools));
}

static void scroll_to_current(gpointer data)
{
    CsSidebar *self = data;
    GtkWidget *list = GTK_WIDGET(self->list);
    guint current = cs_document_get_current(self->document);

    self->pending_scroll = 0;
    if (cs_document_count(self->document) == 0)
        return;
    gtk_widget_activate_action(list, "list.scroll-to-item", "u", current);
    /* Shift selects from the row that the list itself last selected. */
    if (cs_document_get_chosen(self->document)->len == 1)
        gtk_widget_activate_action(list, "list.select-item", "(ubb)", current, FALSE, FALSE);
}

static void follow_current(CsSidebar *self)
{
    /* The list knows where a new row lies only after its next layout. */
    if (self->pending_scroll == 0)
        self->pending_scroll = g_idle_add_once(scroll_to_current, self);
}

static void refresh_heading(CsSidebar *self)
{
    const char *title = cs_document_get_title(self->document);
    int count = (int)cs_document_count(self->document);
    int chosen = (int)cs_document_get_chosen(self->document)->len;
    g_autofree char *size =
        chosen > 1 ? g_strdup_printf(ngettext("%'d of %'d selected", "%'d of %'d selected", chosen),
                                     chosen, count)
                   : g_strdup_printf(ngettext("%'d puzzle", "%'d puzzles", count), count);
    g_autofree char *subtitle =
        g_strjoin(" · ", size, cs_document_get_author(self->document), NULL);

    adw_window_title_set_title(self->heading,
                               title != NULL && *title != '\0' ? title : _("Collection"));
    adw_window_title_set_subtitle(self->heading, subtitle);
}

void cs_sidebar_set_session(CsSidebar *self, CsCurlingSession *session)
{
    g_return_if_fail(CS_IS_SIDEBAR(self) && self->document == NULL);

    CsDocument *document = cs_curling_session_get_document(session);
    g_autoptr(GtkSelectionModel) selection = cs_selection_new(session);

    self->session = g_object_ref(session);
    self->document = document;
    gtk_widget_add_controller(GTK_WIDGET(self->list), cs_transfer_target_new(session, NULL));
    follow_mode(self);
    gtk_list_view_set_model(self->list, selection);

    cs_connect(document, "notify::current", follow_current, self);
    cs_connect(document, "reset", follow_current, self);
    cs_connect(document, "notify::author", refresh_heading, self);
    cs_connect(document, "notify::chosen", refresh_heading, self);
    cs_connect(document, "notify::title", refresh_heading, self);
    cs_connect(document, "notify::count", refresh_heading, self);
    cs_connect(session, "notify::mode", follow_mode, self);
    follow_current(self);
    refresh_heading(self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_child_focus(GTK_WIDGET(CS_SIDEBAR(widget)->list), GTK_DIR_TAB_FORWARD);
}

/* Tab leaves the list at once, however long it is. The arrow keys move within it. */
static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    GtkWidget *scroller = CS_SIDEBAR(widget)->scroller;
    gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;

    if (is_tab && gtk_widget_get_focus_child(scroller) != NULL)
        return cs_focus_beyond(scroller, direction);
    return cs_focus_children(widget, direction);
}

/* Folded, a toast would cover the tools at the bottom. */
static void place_tools(CsSidebar *self)
{
    GtkWidget *box = adw_bin_get_child(ADW_BIN(self));

    gtk_box_reorder_child_after(GTK_BOX(box), self->tools,
                                cs_pane_is_narrow(CS_PANE(self)) ? gtk_widget_get_first_child(box)
                                                                 : self->scroller);
}

static void dispose(GObject *object)
{
    CsSidebar *self = CS_SIDEBAR(object);

    g_clear_handle_id(&self->pending_scroll, g_source_remove);
    g_clear_pointer(&self->popover, gtk_widget_unparent);
    G_OBJECT_CLASS(cs_sidebar_parent_class)->dispose(object);
    g_clear_object(&self->answers);
    g_clear_object(&self->session);
}

static void cs_sidebar_class_init(CsSidebarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    widget_class->focus = move_focus;
    chosen_signal = g_signal_new("chosen", CS_TYPE_SIDEBAR, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0,
                                 NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_add_binding_signal(widget_class, GDK_KEY_Escape, 0, "chosen", NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Menu, 0, on_menu_key, NULL);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, on_menu_key, NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_c, GDK_CONTROL_MASK,
                                        "curling.copy-puzzles", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_x, GDK_CONTROL_MASK,
                                        "curling.cut-puzzles", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Delete, 0, "curling.delete-puzzle",
                                        NULL);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/list/sidebar.ui");
    gtk_widget_class_bind_template_child(widget_class, CsSidebar, heading);
    gtk_widget_class_bind_template_child(widget_class, CsSidebar, scroller);
    gtk_widget_class_bind_template_child(widget_class, CsSidebar, list);
    gtk_widget_class_bind_template_child(widget_class, CsSidebar, tools);
    gtk_widget_class_bind_template_child(widget_class, CsSidebar, menu_button);
    gtk_widget_class_bind_template_child(widget_class, CsSidebar, list_menu);
    gtk_widget_class_bind_template_child(widget_class, CsSidebar, row_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void cs_sidebar_init(CsSidebar *self)
{
    self->answers = cs_verdict_queue_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "notify::narrow", G_CALLBACK(place_tools), NULL);
    cs_commands_add(cs_commands_insert_group(self, "sidebar"),
                    &(CsCommand){ "select-all", G_CALLBACK(select_all), .object = self }, 1);
    cs_compat_keep_list_focus(self->list);
    cs_lazy_menu_attach(self->menu_button, self->list_menu);
}
