#include "config.h"

#include "app/curling/edit/edit-view.h"

#include "app/curling/edit/design-actions.h"
#include "app/curling/edit/details.h"
#include "app/curling/edit/edit-actions.h"
#include "app/curling/edit/legend.h"
#include "app/curling/edit/size-popover.h"
#include "app/curling/edit/solution-bar.h"
#include "app/curling/edit/swatch.h"
#include "app/messages/speech.h"
#include "app/widgets/commands.h"
#include "app/widgets/focus.h"
#include "app/widgets/lazy-menu.h"
#include "model/connect.h"

#include <glib/gi18n.h>

struct _CsEditView {
    CsPane parent_instance;

    GtkMenuButton *details_button;
    GtkMenuButton *size_button;
    GtkMenuButton *board_button;
    GtkMenuButton *insight_button;
    GtkMenuButton *design_button;
    GMenuModel *board_menu;
    GMenuModel *insight_menu;
    GMenuModel *design_menu;
    CsEditBoard *board;
    AdwBin *legend_slot; /* empty until an overlay is first shown */
    CsSolutionBar *bar;
};

G_DEFINE_FINAL_TYPE(CsEditView, cs_edit_view, CS_TYPE_PANE)

static void ensure_legend(CsEditView *self)
{
    if (adw_bin_get_child(self->legend_slot) != NULL)
        return;

    GtkWidget *legend = cs_legend_new(cs_edit_board_get_edit_mode(self->board));

    g_object_bind_property(self, "narrow", legend, "narrow", G_BINDING_SYNC_CREATE);
    adw_bin_set_child(self->legend_slot, legend);
}

/* Each visit gets a new form, filled from the puzzle as it is. */
static void create_details(GtkMenuButton *button, gpointer document)
{
    gtk_menu_button_set_popover(button, cs_details_new(document));
}

static void create_size_popover(GtkMenuButton *button, gpointer editor)
{
    gtk_menu_button_set_popover(button, cs_size_popover_new(editor));
}

static void announce_tool(CsEditView *self, GParamSpec *pspec, CsEditor *editor)
{
    static const char *const names[] = {
        [CS_TOOL_BLOCK] = N_("Block tool"),   [CS_TOOL_ICE] = N_("Ice tool"),
        [CS_TOOL_START] = N_("Start tool"),   [CS_TOOL_GOAL] = N_("Goal tool"),
        [CS_TOOL_SELECT] = N_("Select tool"), [CS_TOOL_LOCK] = N_("Lock tool"),
        [CS_TOOL_ERASER] = N_("Ice tool"),
    };

    cs_announce(GTK_WIDGET(self), _(names[cs_editor_get_tool(editor)]));
}

/* The list says it by itself when it has the focus. */
static void announce_puzzle(CsEditView *self, GParamSpec *pspec, CsEditMode *edit_mode)
{
    g_autofree char *title = NULL;
    gboolean has_puzzle;

    g_object_get(edit_mode, "has-puzzle", &has_puzzle, NULL);
    if (!has_puzzle || gtk_widget_get_focus_child(GTK_WIDGET(self)) == NULL)
        return;
    g_object_get(cs_edit_mode_get_document(edit_mode), "puzzle-title", &title, NULL);
    cs_announce(GTK_WIDGET(self), title);
}

void cs_edit_view_attach(CsEditView *self, CsCurlingSession *session, GActionMap *actions)
{
    g_return_if_fail(CS_IS_EDIT_VIEW(self));

    CsEditMode *edit_mode = cs_curling_session_get_edit_mode(session);
    CsEditor *editor = cs_edit_mode_get_editor(edit_mode);
    const CsCommand details = { "details", G_CALLBACK(gtk_menu_button_popup), self->details_button,
                                .when = { edit_mode, "has-puzzle" } };

    cs_edit_board_attach(self->board, session);
    cs_solution_bar_attach(self->bar, edit_mode);
    cs_edit_actions_add(actions, self->board);
    cs_design_actions_add(actions, self->board, session);
    cs_commands_add(actions, &details, 1);
    gtk_menu_button_set_create_popup_func(self->details_button, create_details,
                                          cs_edit_mode_get_document(edit_mode), NULL);
    gtk_menu_button_set_create_popup_func(self->size_button, create_size_popover, editor, NULL);
    g_object_bind_property(cs_edit_mode_get_document(edit_mode), "editable", self->size_button,
                           "sensitive", G_BINDING_SYNC_CREATE);
    cs_connect(cs_edit_mode_get_insight(edit_mode), "notify::overlay", ensure_legend, self);
    cs_connect(edit_mode, "notify::entry", announce_puzzle, self);
    cs_connect(editor, "notify::tool", announce_tool, self);
    cs_connect(editor, "painted", cs_announce, self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(cs_edit_board_get_view(CS_EDIT_VIEW(widget)->board)));
}

static GtkOrientation palette_orientation(CsEditView *self, gboolean narrow)
{
    return narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
}

static GtkArrowType menu_direction(CsEditView *self, gboolean narrow)
{
    return narrow ? GTK_ARROW_UP : GTK_ARROW_LEFT;
}

static gboolean take_focus_back(gpointer self)
{
    if (gtk_widget_get_mapped(self))
        gtk_widget_grab_focus(self);
    return G_SOURCE_REMOVE;
}

/* What comes after a menu is more editing, so the keys go back to the board. Newer GTK gives them
 * to the menu's button after this signal. */
static void on_popover_closed(CsEditView *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, take_focus_back, g_object_ref(self), g_object_unref);
}

static void on_popover_created(CsEditView *self, GParamSpec *pspec, GtkMenuButton *button)
{
    GtkPopover *popover = gtk_menu_button_get_popover(button);

    if (popover != NULL)
        cs_connect(popover, "closed", on_popover_closed, self);
}

static void cs_edit_view_class_init(CsEditViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->grab_focus = grab_focus;
    widget_class->focus = cs_focus_children;

    g_type_ensure(CS_TYPE_EDIT_BOARD);
    g_type_ensure(CS_TYPE_SOLUTION_BAR);
    g_type_ensure(CS_TYPE_SWATCH);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/edit/edit-view.ui");
    gtk_widget_class_bind_template_child(widget_class, CsEditView, details_button);
    gtk_widget_class_bind_template_child(widget_class, CsEditView, size_button);
    gtk_widget_class_bind_template_child(widget_class, CsEditView, board_button);
    gtk_widget_class_bind_template_child(widget_class, CsEditView, insight_button);
    gtk_widget_class_bind_template_child(widget_class, CsEditView, design_button);
    gtk_widget_class_bind_template_child(widget_class, CsEditView, board_menu);
    gtk_widget_class_bind_template_child(widget_class, CsEditView, insight_menu);
    gtk_widget_class_bind_template_child(widget_class, CsEditView, design_menu);
    gtk_widget_class_bind_template_child(widget_class, CsEditView, board);
    gtk_widget_class_bind_template_child(widget_class, CsEditView, legend_slot);
    gtk_widget_class_bind_template_child(widget_class, CsEditView, bar);
    gtk_widget_class_bind_template_callback(widget_class, palette_orientation);
    gtk_widget_class_bind_template_callback(widget_class, menu_direction);
    gtk_widget_class_bind_template_callback(widget_class, on_popover_created);
}

static void cs_edit_view_init(CsEditView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    cs_lazy_menu_attach(self->board_button, self->board_menu);
    cs_lazy_menu_attach(self->insight_button, self->insight_menu);
    cs_lazy_menu_attach(self->design_button, self->design_menu);
}
