#include "config.h"

#include "app/curling/watch/watch-positions.h"

#include "model/connect.h"
#include "model/curling/watch/watch-words.h"

#include <glib/gi18n.h>

enum {
    MOST_ROWS = 40, /* the top of a deeper stack, or the head of a longer queue */
};

/* Rows are kept and rewritten, since they may change in every frame. */
typedef struct {
    GtkWidget *box;
    GtkInscription *throws;
    GtkInscription *place;
    GtkInscription *chips[CS_DIRECTION_COUNT]; /* in the stack */
    GtkInscription *path;                      /* in the queue */
} Row;

struct _CsWatchPositions {
    AdwBin parent_instance;
    CsWatch *watch;
    GtkScrolledWindow *scroller;
    GtkBox *list;
    gboolean is_queue;
    Row rows[MOST_ROWS];
    int row_count;
};

G_DEFINE_FINAL_TYPE(CsWatchPositions, cs_watch_positions, ADW_TYPE_BIN)

static GtkInscription *add_label(GtkWidget *box, const char *style, int characters, float xalign)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_INSCRIPTION, "min-chars", characters, "xalign", xalign, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
    return GTK_INSCRIPTION(label);
}

static void add_row(CsWatchPositions *self)
{
    Row *row = &self->rows[self->row_count++];

    row->box = g_object_new(GTK_TYPE_BOX, "spacing", 3, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);
    row->throws = add_label(row->box, "throws", 2, 1);
    row->place = add_label(row->box, "place", 7, 0);
    row->path = add_label(row->box, "path", 1, 0);
    gtk_inscription_set_text_overflow(row->path, GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_START);
    gtk_widget_set_hexpand(GTK_WIDGET(row->path), TRUE);
    for (int i = 0; i < CS_DIRECTION_COUNT; i++)
        row->chips[i] = add_label(row->box, "chip", 1, 0.5F);
    gtk_box_append(self->list, row->box);
}

static void show_chip(GtkInscription *chip, CsDirection direction, const CsBranch *branch,
                      gboolean is_current)
{
    static const char *const signs[] = {
        [CS_THROW_BLOCKED] = "■", [CS_THROW_LOST] = "×", [CS_THROW_GOAL] = "●"
    };
    static const char *const styles[] = { [CS_THROW_BLOCKED] = "blocked",
                                          [CS_THROW_HIT] = "hit",
                                          [CS_THROW_LOST] = "lost",
                                          [CS_THROW_GOAL] = "goal" };
    const char *sign = branch->is_tried ? signs[branch->outcome] : NULL;
    const char *style = branch->is_tried ? styles[branch->outcome] : "untried";
    GtkWidget *widget = GTK_WIDGET(chip);

    if (gtk_widget_has_css_class(widget, style) &&
        gtk_widget_has_css_class(widget, "current") == is_current)
        return;

    /* Translators: a direction, then what came of it, as in "Up: Blocked". */
    g_autofree char *name = g_strdup_printf(_("%s: %s"), cs_watch_name_direction(direction),
                                            cs_watch_name_branch(branch, is_current));
    gtk_inscription_set_text(chip, sign != NULL ? sign : cs_watch_spell_direction(direction));
    gtk_widget_set_css_classes(
        widget, (const char *[]){ "chip", style, is_current ? "current" : NULL, NULL });
    gtk_widget_set_tooltip_text(widget, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(chip), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void show_place(Row *row, int throws, CsPoint stone)
{
    g_autofree char *number = g_strdup_printf("%d", throws);
    g_autofree char *place = g_strdup_printf("(%d, %d)", stone.y + 1, stone.x + 1);

    gtk_inscription_set_text(row->throws, number);
    gtk_inscription_set_min_chars(row->throws, MAX(strlen(number), 2));
    if (g_strcmp0(place, gtk_inscription_get_text(row->place)) == 0)
        return;

    g_autofree char *name = g_strdup_printf(_("Row %d, column %d"), stone.y + 1, stone.x + 1);
    gtk_inscription_set_text(row->place, place);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row->place), name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->place), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->box), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
}

static void show_frame(CsWatchPositions *self, Row *row, const CsMoment *moment, int throws)
{
    const CsFrame *frame = &moment->frames[throws];
    gboolean is_finished = moment->kind == CS_STEP_END ||
                           (moment->kind == CS_STEP_RESTORE && throws == moment->frame_count - 1);
    CsBranch branches[CS_DIRECTION_COUNT];

    show_place(row, throws, frame->stone);
    gtk_inscription_set_text(row->path, NULL);
    cs_trace_get_branches(cs_watch_get_trace(self->watch), moment, frame->node, throws, branches);
    for (int i = 0; i < CS_DIRECTION_COUNT; i++)
        show_chip(row->chips[i], i, &branches[i], i == frame->current && !is_finished);
}

/* The position in hand comes first, and then those that wait. */
static void show_queued(CsWatchPositions *self, Row *row, const CsMoment *moment, int index)
{
    int in_hand = moment->frames[moment->frame_count - 1].node;
    CsPath path;
    CsPoint stone = cs_trace_get_path(cs_watch_get_trace(self->watch), in_hand + index, &path);
    g_autofree char *arrows = cs_watch_spell_path(&path);

    show_place(row, path.length, stone);
    gtk_inscription_set_text(row->path, arrows);
}

static void show_moment(CsWatchPositions *self)
{
    const CsMoment *moment = cs_watch_get_moment(self->watch);
    int count = 0;

    if (moment != NULL)
        count = MIN(self->is_queue ? moment->waiting + 1 : moment->frame_count, MOST_ROWS);
    while (self->row_count < count)
        add_row(self);
    for (int i = 0; i < self->row_count; i++)
        gtk_widget_set_visible(self->rows[i].box, i < count);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < CS_DIRECTION_COUNT; j++)
            gtk_widget_set_visible(GTK_WIDGET(self->rows[i].chips[j]), !self->is_queue);
        if (self->is_queue)
            show_queued(self, &self->rows[i], moment, i);
        else
            show_frame(self, &self->rows[i], moment, moment->frame_count - count + i);
    }
}

static void show_method(CsWatchPositions *self)
{
    self->is_queue = cs_watch_get_method(self->watch) == CS_METHOD_BREADTH_FIRST;

    const char *name = cs_watch_name_positions(cs_watch_get_method(self->watch));
    gtk_widget_set_css_classes(
        GTK_WIDGET(self->list),
        (const char *[]){ "watch-positions", self->is_queue ? "queue" : NULL, NULL });
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                   -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   name, -1);
}

void cs_watch_positions_attach(CsWatchPositions *self, CsWatch *watch)
{
    self->watch = g_object_ref(watch);
    cs_connect(watch, "notify::moment", show_moment, self);
    cs_connect(watch, "notify::method", show_method, self);
    show_method(self);
}

static void scroll_to_end(gpointer data)
{
    g_autoptr(GtkAdjustment) adjustment = data;

    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
}

/* The range changes during layout, when a new value would not be drawn. */
static void on_range_changed(CsWatchPositions *self, GtkAdjustment *adjustment)
{
    if (!self->is_queue)
        g_idle_add_once(scroll_to_end, g_object_ref(adjustment));
}

static void finalize(GObject *object)
{
    g_clear_object(&CS_WATCH_POSITIONS(object)->watch);
    G_OBJECT_CLASS(cs_watch_positions_parent_class)->finalize(object);
}

static void cs_watch_positions_class_init(CsWatchPositionsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void cs_watch_positions_init(CsWatchPositions *self)
{
    self->list = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_LIST, NULL);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "child", self->list, NULL);
    cs_connect(gtk_scrolled_window_get_vadjustment(self->scroller), "changed", on_range_changed,
               self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->scroller));
}
