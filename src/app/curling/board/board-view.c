#include "config.h"

#include "app/curling/board/board-view.h"

#include "app/canvas/cell-grid.h"
#include "app/desktop/desktop.h"
#include "app/desktop/keys.h"
#include "app/widgets/focus.h"
#include "model/connect.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    PADDING = 10,
    SMALLEST_SIDE = 120,
    LARGEST_ZOOMED_CELL = 96,
    /* A tiny board is drawn no larger than one of this many cells a side. */
    FEWEST_CELLS_ACROSS = 4,
};

struct _CsBoardView {
    CsViewport parent_instance;
    CsBoardPainter *painter;
    CsCellGrid *grid;
    CsScene scene;
    CsBoard labelled; /* what the grid's labels say */
    gboolean marks_raised;
    CsRect selection;
    CsPoint hover;
    CsPoint cursor;
    gboolean keyboard_in_use;
    gboolean annotated;
};

static guint cursor_moved_signal;

G_DEFINE_FINAL_TYPE(CsBoardView, cs_board_view, CS_TYPE_VIEWPORT)

static double fitting_cell(CsBoardView *self)
{
    return cs_rink_fit(MAX(self->scene.board.width, FEWEST_CELLS_ACROSS),
                       MAX(self->scene.board.height, FEWEST_CELLS_ACROSS),
                       MAX(gtk_widget_get_width(GTK_WIDGET(self)), SMALLEST_SIDE) - 2 * PADDING,
                       MAX(gtk_widget_get_height(GTK_WIDGET(self)), SMALLEST_SIDE) - 2 * PADDING);
}

static double cell_at_zoom(CsBoardView *self, double zoom)
{
    return zoom > 1 ? ceil(fitting_cell(self) * zoom) : fitting_cell(self);
}

static double cell_size(CsBoardView *self)
{
    return cell_at_zoom(self, cs_viewport_get_zoom(CS_VIEWPORT(self)));
}

static GtkRequisition measure_content(CsViewport *viewport, double zoom)
{
    CsBoardView *self = CS_BOARD_VIEW(viewport);
    double cell = cell_at_zoom(self, zoom);
    double border = 2 * (cs_rink_margin(cell) + PADDING);

    return (GtkRequisition){ (int)(self->scene.board.width * cell + border),
                             (int)(self->scene.board.height * cell + border) };
}

static double get_most_zoom(CsViewport *viewport)
{
    return LARGEST_ZOOMED_CELL / fitting_cell(CS_BOARD_VIEW(viewport));
}

GdkRectangle cs_board_view_locate_cells(CsBoardView *self, CsRect cells)
{
    GdkRectangle content = cs_viewport_get_content_area(CS_VIEWPORT(self));
    double cell = cell_size(self);
    double inset = PADDING + cs_rink_margin(cell);

    return (GdkRectangle){ (int)(content.x + inset + cells.x * cell),
                           (int)(content.y + inset + cells.y * cell), (int)(cells.width * cell),
                           (int)(cells.height * cell) };
}

static const char *name_cell(const CsBoard *board, CsPoint point)
{
    switch (cs_board_get(board, point)) {
    case CS_CELL_BLOCK:
        return C_("cell", "block");
    case CS_CELL_START:
        return C_("cell", "stone");
    case CS_CELL_GOAL:
        return C_("cell", "goal");
    case CS_CELL_ICE:
        break;
    }
    return C_("cell", "ice");
}

static char *describe_cell(const CsBoard *board, CsPoint point)
{
    /* Translators: read out by screen readers; %s is what the cell holds. */
    return g_strdup_printf(_("Row %d, column %d: %s"), point.y + 1, point.x + 1,
                           name_cell(board, point));
}

static void scroll_to(CsBoardView *self, CsPoint point)
{
    CsRect with_neighbours = { point.x - 1, point.y - 1, 3, 3 };

    cs_viewport_reveal(CS_VIEWPORT(self), cs_board_view_locate_cells(self, with_neighbours));
}

static void label_cell(CsBoardView *self, CsPoint point, const char *annotation)
{
    g_autofree char *name = describe_cell(&self->labelled, point);
    g_autofree char *label = g_strjoin(", ", name, annotation, NULL);

    cs_cell_grid_set_label(self->grid, point.x, point.y, label);
}

static void update_labels(CsBoardView *self)
{
    CsBoard old = self->labelled;
    const CsBoard *board = &self->scene.board;

    if (cs_board_equal(&old, board))
        return;
    self->labelled = *board;
    if (old.width != board->width || old.height != board->height) {
        cs_board_view_set_cursor(self, self->cursor);
        cs_cell_grid_set_size(self->grid, board->width, board->height);
        cs_cell_grid_set_cursor(self->grid, self->cursor.x, self->cursor.y);
        gtk_widget_queue_resize(GTK_WIDGET(self));
    }
    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            if (!cs_board_contains(&old, point) ||
                cs_board_get(&old, point) != cs_board_get(board, point))
                label_cell(self, point, NULL);
        }
    }
}

void cs_board_view_set_scene(CsBoardView *self, const CsScene *scene)
{
    g_return_if_fail(CS_IS_BOARD_VIEW(self) && scene->board.width > 0);

    self->scene = *scene;
    update_labels(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void cs_board_view_follow_stone(CsBoardView *self, const CsScene *scene)
{
    CsPoint stone = scene->board.start;

    /* The focus moves on before the cell that was left changes, or that would be read first. */
    if (cs_board_contains(&self->labelled, stone)) {
        g_autofree char *label = describe_cell(&scene->board, stone);

        cs_cell_grid_set_label(self->grid, stone.x, stone.y, label);
        cs_board_view_set_cursor(self, stone);
    }
    cs_board_view_set_scene(self, scene);
    cs_board_view_set_cursor(self, stone);
    scroll_to(self, stone);
}

void cs_board_view_set_marks(CsBoardView *self, CsMarksFunc draw, gpointer owner)
{
    g_return_if_fail(CS_IS_BOARD_VIEW(self));

    cs_board_painter_set_marks(self->painter, draw, owner);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void cs_board_view_raise_marks(CsBoardView *self, gboolean raised)
{
    g_return_if_fail(CS_IS_BOARD_VIEW(self));

    self->marks_raised = raised;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void cs_board_view_set_selection(CsBoardView *self, CsRect selection)
{
    g_return_if_fail(CS_IS_BOARD_VIEW(self));

    self->selection = selection;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void cs_board_view_set_hover(CsBoardView *self, CsPoint point)
{
    g_return_if_fail(CS_IS_BOARD_VIEW(self));

    if (!cs_point_equal(point, self->hover))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->hover = point;
}

CsPoint cs_board_view_cell_at(CsBoardView *self, double x, double y)
{
    GdkRectangle first = cs_board_view_locate_cells(self, (CsRect){ 0 });
    double cell = cell_size(self);

    return (CsPoint){ (int)floor((x - first.x) / cell), (int)floor((y - first.y) / cell) };
}

CsPoint cs_board_view_get_cursor(CsBoardView *self)
{
    return self->cursor;
}

void cs_board_view_annotate_cursor(CsBoardView *self, const char *text)
{
    g_return_if_fail(CS_IS_BOARD_VIEW(self));

    if ((text != NULL || self->annotated) && cs_board_contains(&self->labelled, self->cursor))
        label_cell(self, self->cursor, text);
    self->annotated = text != NULL;
}

void cs_board_view_set_cursor(CsBoardView *self, CsPoint point)
{
    g_return_if_fail(CS_IS_BOARD_VIEW(self));

    point.x = MAX(0, MIN(point.x, self->scene.board.width - 1));
    point.y = MAX(0, MIN(point.y, self->scene.board.height - 1));
    if (cs_point_equal(point, self->cursor))
        return;
    cs_board_view_annotate_cursor(self, NULL);
    self->cursor = point;

    /* The owner annotates the cell before the focus reaches it. */
    g_signal_emit(self, cursor_moved_signal, 0);
    cs_cell_grid_set_cursor(self->grid, point.x, point.y);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void show_cursor(CsBoardView *self, gboolean shown)
{
    self->keyboard_in_use = shown;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void cs_board_view_show_cursor(CsBoardView *self)
{
    g_return_if_fail(CS_IS_BOARD_VIEW(self));

    show_cursor(self, TRUE);
    scroll_to(self, self->cursor);
}

gboolean cs_direction_of_key(guint keyval, CsDirection *direction)
{
    static const guint keys[] = { [CS_UP] = GDK_KEY_Up,
                                  [CS_DOWN] = GDK_KEY_Down,
                                  [CS_LEFT] = GDK_KEY_Left,
                                  [CS_RIGHT] = GDK_KEY_Right };

    for (int way = 0; way < CS_DIRECTION_COUNT; way++) {
        if (cs_key_plain(keyval) == keys[way]) {
            *direction = way;
            return TRUE;
        }
    }
    return FALSE;
}

void cs_board_view_step_cursor(CsBoardView *self, CsDirection direction)
{
    cs_board_view_set_cursor(self, cs_point_step(self->cursor, direction));
    cs_board_view_show_cursor(self);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(GTK_WIDGET(CS_BOARD_VIEW(widget)->grid), orientation, -1, minimum, NULL,
                       NULL, NULL);
    *minimum = *natural = SMALLEST_SIDE;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CsBoardView *self = CS_BOARD_VIEW(widget);

    GTK_WIDGET_CLASS(cs_board_view_parent_class)->size_allocate(widget, width, height, baseline);

    GdkRectangle cells = cs_board_view_locate_cells(self, cs_board_bounds(&self->scene.board));

    gtk_widget_size_allocate(GTK_WIDGET(self->grid), &cells, -1);
}

static gboolean shows_cursor(CsBoardView *self)
{
    return self->keyboard_in_use &&
           (gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN);
}

/* GTK's own focus ring goes after a few seconds, but a cursor must stay while its user thinks. */
static gboolean note_input_device(CsBoardView *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    gboolean tabbed_in =
        type == GDK_KEY_RELEASE && (gdk_key_event_get_keyval(event) == GDK_KEY_Tab ||
                                    gdk_key_event_get_keyval(event) == GDK_KEY_ISO_Left_Tab);

    if (tabbed_in || type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
        show_cursor(self, tabbed_in);
    return GDK_EVENT_PROPAGATE;
}

static void snapshot_board(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CsBoardView *self = CS_BOARD_VIEW(widget);
    GdkRectangle content = cs_viewport_get_content_area(CS_VIEWPORT(self));
    CsBoardFrame frame = {
        .scene = &self->scene,
        .look = { cs_desktop_theme(), cell_size(self) },
        .marks_over_stone = self->marks_raised,
        .selection = self->selection,
        .hover = self->hover,
        .cursor = shows_cursor(self) ? self->cursor : CS_NOWHERE,
        .visible = { -content.x - PADDING, -content.y - PADDING, gtk_widget_get_width(widget),
                     gtk_widget_get_height(widget) },
        .scale_factor = gtk_widget_get_scale_factor(widget),
    };

    if (self->scene.board.width == 0)
        return;
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)-frame.visible.x, (float)-frame.visible.y));
    cs_board_painter_snapshot(self->painter, snapshot, &frame);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(CS_BOARD_VIEW(widget)->grid));
}

static void dispose(GObject *object)
{
    CsCellGrid *grid = g_steal_pointer(&CS_BOARD_VIEW(object)->grid);

    if (grid != NULL)
        gtk_widget_unparent(GTK_WIDGET(grid));
    G_OBJECT_CLASS(cs_board_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    cs_board_painter_free(CS_BOARD_VIEW(object)->painter);
    G_OBJECT_CLASS(cs_board_view_parent_class)->finalize(object);
}

static void cs_board_view_class_init(CsBoardViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot_board;
    widget_class->grab_focus = grab_focus;
    widget_class->focus = cs_focus_children;
    CS_VIEWPORT_CLASS(klass)->measure_content = measure_content;
    CS_VIEWPORT_CLASS(klass)->get_most_zoom = get_most_zoom;

    /* Otherwise the scrolled window would take these keys whenever the board is zoomed. */
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Up, 0, "curling.previous-puzzle",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Page_Down, 0, "curling.next-puzzle",
                                        NULL);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    cursor_moved_signal = cs_signal_new_plain(klass, "cursor-moved");
}

static void cs_board_view_init(CsBoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *events = gtk_event_controller_legacy_new();

    self->painter = cs_board_painter_new();
    self->hover = CS_NOWHERE;
    self->grid = cs_cell_grid_new(_("Curling board"));
    gtk_widget_set_parent(GTK_WIDGET(self->grid), widget);
    gtk_widget_add_css_class(widget, "board");
    cs_desktop_follow_theme(widget);
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    cs_connect(events, "event", note_input_device, self);
    gtk_widget_add_controller(widget, events);
    g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}
