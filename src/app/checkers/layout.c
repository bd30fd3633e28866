#include "app/checkers/layout.h"

#include "app/widgets/focus.h"

enum {
    PANEL_WIDTH = 330,
    PANEL_HEIGHT = 560,         /* at least, if there is room */
    PANEL_MARGIN = 12,          /* as in the style sheet */
    STACKED_PANEL_WIDTH = 560,  /* at most */
    STACKED_PANEL_HEIGHT = 330, /* all of it in sight, during a game */
    STACKED_BOARD_SIDE = 300,   /* rather than go below this, the panel scrolls */
    SCROLLED_PANEL_HEIGHT = 230,
    GAP_DIVISOR = 40, /* the gap round the board is this share of the shorter side */
};

struct _CsCheckersLayout {
    GtkWidget parent_instance;
    GtkWidget *board;
    GtkWidget *panel;
};

G_DEFINE_FINAL_TYPE(CsCheckersLayout, cs_checkers_layout, GTK_TYPE_WIDGET)

static int minimum_of(GtkWidget *widget, GtkOrientation orientation)
{
    int minimum;

    gtk_widget_measure(widget, orientation, -1, &minimum, NULL, NULL, NULL);
    return minimum;
}

/* Asks for the room of the stacked layout, which always fits then. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    CsCheckersLayout *self = CS_CHECKERS_LAYOUT(widget);
    int board = minimum_of(self->board, orientation);
    int panel = minimum_of(self->panel, orientation);

    *minimum = *natural =
        orientation == GTK_ORIENTATION_HORIZONTAL ? MAX(board, panel) : board + panel;
}

static void place(GtkWidget *child, int x, int y, int width, int height)
{
    GtkAllocation box = { x, y, MAX(width, minimum_of(child, GTK_ORIENTATION_HORIZONTAL)),
                          MAX(height, minimum_of(child, GTK_ORIENTATION_VERTICAL)) };

    gtk_widget_size_allocate(child, &box, -1);
}

static int room_above_panel(int height)
{
    return CLAMP(STACKED_BOARD_SIDE, height - STACKED_PANEL_HEIGHT, height - SCROLLED_PANEL_HEIGHT);
}

/* Takes whichever layout gives the larger board, and centres the two together. */
static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CsCheckersLayout *self = CS_CHECKERS_LAYOUT(widget);
    int gap = MIN(width, height) / GAP_DIVISOR;
    int least_width = minimum_of(self->panel, GTK_ORIENTATION_HORIZONTAL);
    int panel_width = MAX(PANEL_WIDTH, least_width);
    int beside = MIN(width - panel_width - 3 * gap / 2, height - 2 * gap);
    int above = MIN(width - 2 * gap, room_above_panel(height - gap));

    if (beside > MAX(above, minimum_of(self->board, GTK_ORIENTATION_HORIZONTAL))) {
        bool mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
        int left = (width - beside - panel_width + gap / 2) / 2;
        int panel_height = MIN(height, MAX(beside + 2 * PANEL_MARGIN, PANEL_HEIGHT));

        place(self->board, mirrored ? width - left - beside : left, (height - beside) / 2, beside,
              beside);
        left += beside + gap / 2;
        place(self->panel, mirrored ? width - left - panel_width : left,
              (height - panel_height) / 2, panel_width, panel_height);
    } else {
        above = MAX(above, minimum_of(self->board, GTK_ORIENTATION_VERTICAL));
        panel_width = MIN(width, MAX(STACKED_PANEL_WIDTH, least_width));
        place(self->board, (width - above) / 2, gap, above, above);
        place(self->panel, (width - panel_width) / 2, gap + above, panel_width,
              height - above - gap);
    }
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(CS_CHECKERS_LAYOUT(widget)->board);
}

static void dispose(GObject *object)
{
    CsCheckersLayout *self = CS_CHECKERS_LAYOUT(object);

    g_clear_pointer(&self->board, gtk_widget_unparent);
    g_clear_pointer(&self->panel, gtk_widget_unparent);
    G_OBJECT_CLASS(cs_checkers_layout_parent_class)->dispose(object);
}

static void cs_checkers_layout_class_init(CsCheckersLayoutClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->grab_focus = grab_focus;
    widget_class->focus = cs_focus_children;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void cs_checkers_layout_init(CsCheckersLayout *self)
{
}

GtkWidget *cs_checkers_layout_new(GtkWidget *board, GtkWidget *panel)
{
    CsCheckersLayout *self = g_object_new(CS_TYPE_CHECKERS_LAYOUT, NULL);

    self->board = board;
    self->panel = panel;
    gtk_widget_set_parent(board, GTK_WIDGET(self));
    gtk_widget_set_parent(panel, GTK_WIDGET(self));
    return GTK_WIDGET(self);
}
