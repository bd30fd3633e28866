#include "app/curling/watch/watch-board.h"

#include "app/curling/board/board-view.h"
#include "app/desktop/desktop.h"
#include "model/connect.h"
#include "render/curling/path.h"

/* A stall doesn't turn into a leap through the search. */
#define LONGEST_FRAME 0.25

struct _CsWatchBoard {
    AdwBin parent_instance;
    CsBoardView *view;
    CsWatch *watch;
    guint tick;
    gint64 frame_time;
};

G_DEFINE_FINAL_TYPE(CsWatchBoard, cs_watch_board, ADW_TYPE_BIN)

static void draw_restored_block(cairo_t *cr, CsLook look, CsPoint block)
{
    cairo_save(cr);
    cs_set_color(cr, cs_theme_palette(look.theme)->green);
    cs_shape_rounded(cr, cs_box_inset(cs_cell_box(look, block.x, block.y), look.cell * 0.05),
                     look.cell * 0.14);
    cairo_set_line_width(cr, MAX(look.cell * 0.08, 2));
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_marks(cairo_t *cr, CsLook look, gpointer owner)
{
    CsWatch *watch = CS_WATCH_BOARD(owner)->watch;
    const CsMoment *moment = cs_watch_get_moment(watch);

    if (moment == NULL)
        return;
    cs_draw_path(cr, look, cs_watch_get_board(watch), &moment->path, NULL);
    if (moment->kind == CS_STEP_RESTORE)
        draw_restored_block(cr, look, moment->throw.block);
    else if (cs_moment_tries_aside(moment))
        cs_draw_aim(cr, look, &moment->throw);
}

static void show_scene(CsWatchBoard *self)
{
    CsScene scene = cs_watch_get_scene(self->watch, cs_desktop_animates(GTK_WIDGET(self)));

    cs_board_view_set_scene(self->view, &scene);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    CsWatchBoard *self = CS_WATCH_BOARD(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = (double)(now - self->frame_time) / G_USEC_PER_SEC;
    gboolean goes_on = cs_watch_advance(self->watch, CLAMP(seconds, 0, LONGEST_FRAME));

    self->frame_time = now;
    show_scene(self);
    if (!goes_on)
        self->tick = 0;
    return goes_on;
}

static void start_clock(CsWatchBoard *self)
{
    if (self->tick != 0)
        return;
    self->frame_time = g_get_monotonic_time();
    self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

static void show_moment(CsWatchBoard *self)
{
    show_scene(self);
    cs_board_view_set_marks(self->view, draw_marks, self);
    start_clock(self);
}

void cs_watch_board_attach(CsWatchBoard *self, CsWatch *watch)
{
    self->watch = g_object_ref(watch);
    cs_connect(watch, "notify::moment", show_moment, self);
    cs_connect(watch, "notify::playing", start_clock, self);
    show_moment(self);
}

/* While the board has the focus, the arrow keys read its cells. */
static gboolean on_key_pressed(CsWatchBoard *self, guint keyval)
{
    CsDirection direction;

    if (!cs_direction_of_key(keyval, &direction))
        return FALSE;
    cs_board_view_step_cursor(self->view, direction);
    return TRUE;
}

static void finalize(GObject *object)
{
    g_clear_object(&CS_WATCH_BOARD(object)->watch);
    G_OBJECT_CLASS(cs_watch_board_parent_class)->finalize(object);
}

static void cs_watch_board_class_init(CsWatchBoardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void cs_watch_board_init(CsWatchBoard *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    self->view = g_object_new(CS_TYPE_BOARD_VIEW, NULL);
    adw_bin_set_child(ADW_BIN(self), cs_viewport_add_scrollbars(CS_VIEWPORT(self->view)));
    cs_connect(keys, "key-pressed", on_key_pressed, self);
    gtk_widget_add_controller(GTK_WIDGET(self->view), keys);
}
