#include "app/canvas/cell-grid.h"

/* A row or a cell. The two differ only in their accessible role. */
#define CS_TYPE_GRID_PART (cs_grid_part_get_type())
G_DECLARE_FINAL_TYPE(CsGridPart, cs_grid_part, CS, GRID_PART, GtkWidget)

struct _CsGridPart {
    GtkWidget parent_instance;
    GPtrArray *cells; /* a row's; NULL in a cell */
};

struct _CsCellGrid {
    GtkWidget parent_instance;
    GPtrArray *rows;
    GtkWidget *cursor;
    int n_columns;
    int n_rows;
    guint trim;
};

G_DEFINE_FINAL_TYPE(CsGridPart, cs_grid_part, GTK_TYPE_WIDGET)
G_DEFINE_FINAL_TYPE(CsCellGrid, cs_cell_grid, GTK_TYPE_WIDGET)

static GPtrArray *part_list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
}

static void allocate_evenly(GPtrArray *parts, GtkOrientation orientation, int width, int height)
{
    int count = (int)parts->len;

    for (int i = 0; i < count; i++) {
        GtkAllocation share = orientation == GTK_ORIENTATION_HORIZONTAL
                                  ? (GtkAllocation){ i * width / count, 0, width / count, height }
                                  : (GtkAllocation){ 0, i * height / count, width, height / count };
        int minimum;

        /* GTK wants every widget measured before it is allocated. */
        gtk_widget_measure(parts->pdata[i], orientation, -1, &minimum, NULL, NULL, NULL);
        gtk_widget_size_allocate(parts->pdata[i], &share, -1);
    }
}

static void allocate_part(GtkWidget *widget, int width, int height, int baseline)
{
    CsGridPart *part = CS_GRID_PART(widget);

    if (part->cells != NULL)
        allocate_evenly(part->cells, GTK_ORIENTATION_HORIZONTAL, width, height);
}

static void dispose_part(GObject *object)
{
    g_clear_pointer(&CS_GRID_PART(object)->cells, g_ptr_array_unref);
    G_OBJECT_CLASS(cs_grid_part_parent_class)->dispose(object);
}

static void cs_grid_part_class_init(CsGridPartClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose_part;
    GTK_WIDGET_CLASS(klass)->size_allocate = allocate_part;
}

static void cs_grid_part_init(CsGridPart *self)
{
}

static void grow_parts(GPtrArray *parts, int count, GtkAccessibleRole role, gpointer parent)
{
    while ((int)parts->len < count) {
        CsGridPart *part = g_object_new(CS_TYPE_GRID_PART, "accessible-role", role, NULL);

        if (role == GTK_ACCESSIBLE_ROLE_ROW)
            part->cells = part_list_new();
        gtk_widget_set_parent(GTK_WIDGET(part), parent);
        g_ptr_array_add(parts, part);
    }
}

static GtkWidget *find_cell(CsCellGrid *self, int column, int row)
{
    if (row < 0 || row >= (int)self->rows->len)
        return NULL;

    GPtrArray *cells = CS_GRID_PART(self->rows->pdata[row])->cells;

    return column >= 0 && column < (int)cells->len ? cells->pdata[column] : NULL;
}

CsCellGrid *cs_cell_grid_new(const char *label)
{
    CsCellGrid *self = g_object_new(CS_TYPE_CELL_GRID, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    return self;
}

static gboolean trim(gpointer data)
{
    CsCellGrid *self = data;

    self->trim = 0;
    if (gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL)
        gtk_widget_grab_focus(self->cursor);
    g_ptr_array_set_size(self->rows, self->n_rows);
    for (int y = 0; y < self->n_rows; y++)
        g_ptr_array_set_size(CS_GRID_PART(self->rows->pdata[y])->cells, self->n_columns);
    return G_SOURCE_REMOVE;
}

void cs_cell_grid_set_size(CsCellGrid *self, int columns, int rows)
{
    g_return_if_fail(CS_IS_CELL_GRID(self) && columns > 0 && rows > 0);

    grow_parts(self->rows, rows, GTK_ACCESSIBLE_ROLE_ROW, self);
    for (int y = 0; y < rows; y++) {
        CsGridPart *row = self->rows->pdata[y];

        grow_parts(row->cells, columns, GTK_ACCESSIBLE_ROLE_GRID_CELL, row);
    }

    /* The first cell is the one that outlives every change of size. */
    cs_cell_grid_set_cursor(self, 0, 0);

    /* The size can change while GTK hands the focus to a cell, as when a field that it leaves
     * commits its text. So cells go later, though before the next frame. */
    self->n_columns = columns;
    self->n_rows = rows;
    if (self->trim == 0)
        self->trim = g_idle_add_full(G_PRIORITY_HIGH, trim, self, NULL);
}

void cs_cell_grid_set_label(CsCellGrid *self, int column, int row, const char *label)
{
    GtkWidget *cell = find_cell(self, column, row);

    g_return_if_fail(cell != NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void cs_cell_grid_set_cursor(CsCellGrid *self, int column, int row)
{
    GtkWidget *cell = find_cell(self, column, row);
    GtkWidget *previous = self->cursor;

    g_return_if_fail(cell != NULL);

    if (cell == previous)
        return;
    self->cursor = cell;
    gtk_widget_set_focusable(cell, TRUE);
    if (previous == NULL)
        return;
    if (gtk_widget_is_focus(previous))
        gtk_widget_grab_focus(cell);
    gtk_widget_set_focusable(previous, FALSE);
}

static gboolean grab_focus(GtkWidget *widget)
{
    GtkWidget *cursor = CS_CELL_GRID(widget)->cursor;

    return cursor != NULL && gtk_widget_grab_focus(cursor);
}

static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    return gtk_widget_get_focus_child(widget) == NULL && grab_focus(widget);
}

static void allocate_grid(GtkWidget *widget, int width, int height, int baseline)
{
    allocate_evenly(CS_CELL_GRID(widget)->rows, GTK_ORIENTATION_VERTICAL, width, height);
}

/* The board has drawn the cells; not visiting thousands of them keeps a frame cheap. */
static void skip_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
}

static void dispose_grid(GObject *object)
{
    CsCellGrid *self = CS_CELL_GRID(object);

    self->cursor = NULL;
    g_clear_handle_id(&self->trim, g_source_remove);
    g_clear_pointer(&self->rows, g_ptr_array_unref);
    G_OBJECT_CLASS(cs_cell_grid_parent_class)->dispose(object);
}

static void cs_cell_grid_class_init(CsCellGridClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose_grid;
    widget_class->grab_focus = grab_focus;
    widget_class->focus = move_focus;
    widget_class->size_allocate = allocate_grid;
    widget_class->snapshot = skip_snapshot;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void cs_cell_grid_init(CsCellGrid *self)
{
    self->rows = part_list_new();
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}
