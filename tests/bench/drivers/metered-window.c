/* The real application with a meter on its main thread, for lightness.py. It adds two actions:
 *
 * app.meter        sets its own state to what was measured since it was last activated: frames
 *                  drawn, seconds of processor time, and the longest stall in seconds
 * app.empty-board  puts an empty drawing area, redrawn whenever the pointer moves, in the place of
 *                  the board on show */
#include "config.h"

#include "app/application.h"
#include "app/canvas/cell-grid.h"
#include "formats/i18n.h"

#include <time.h>

/* A poll function takes no data of its own. */
static struct {
    guint frames;
    double cpu_at_start;
    double awake_since;
    double longest_stall;
} meter;

static double read_clock(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Between one poll and the next, the window can't answer. */
static int poll_and_meter(GPollFD *descriptors, guint count, int timeout)
{
    double stall = read_clock(CLOCK_MONOTONIC) - meter.awake_since;
    int ready = g_poll(descriptors, count, timeout);

    meter.longest_stall = MAX(meter.longest_stall, stall);
    meter.awake_since = read_clock(CLOCK_MONOTONIC);
    return ready;
}

static void count_frame(void)
{
    meter.frames++;
}

static void watch_frames(GtkWidget *window)
{
    g_signal_connect(gtk_widget_get_frame_clock(window), "paint", count_frame, NULL);
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = position; i < position + added; i++) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, i);

        g_signal_connect_after(window, "realize", G_CALLBACK(watch_frames), NULL);
    }
}

static void activate_meter(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    double cpu = read_clock(CLOCK_THREAD_CPUTIME_ID);

    g_simple_action_set_state(action, g_variant_new("(udd)", meter.frames, cpu - meter.cpu_at_start,
                                                    meter.longest_stall));
    meter.frames = 0;
    meter.cpu_at_start = cpu;
    meter.longest_stall = 0;
}

static GtkWidget *find_board(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (CS_IS_CELL_GRID(widget))
        return gtk_widget_get_parent(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        GtkWidget *board = find_board(child);

        if (board != NULL)
            return board;
    }
    return NULL;
}

static void draw_nothing(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
}

static void activate_empty_board(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    GtkWidget *board = find_board(GTK_WIDGET(gtk_application_get_active_window(application)));
    GtkWidget *area = gtk_drawing_area_new();
    GtkEventController *motion = gtk_event_controller_motion_new();

    g_assert_nonnull(board);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_nothing, NULL, NULL);
    gtk_widget_set_hexpand(area, TRUE);
    gtk_widget_set_vexpand(area, TRUE);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(gtk_widget_queue_draw), area);
    gtk_widget_add_controller(area, motion);

    /* The page still refers to its board, which must outlive the swap. */
    g_object_set_data_full(G_OBJECT(area), "board", g_object_ref(board), g_object_unref);
    g_object_set(gtk_widget_get_parent(board), "child", area, NULL);
}

int main(int argc, char **argv)
{
    static const GActionEntry entries[] = {
        { .name = "empty-board", .activate = activate_empty_board },
        { .name = "meter", .activate = activate_meter, .state = "(uint32 0, 0.0, 0.0)" },
    };

    cs_i18n_init();
    g_set_application_name("Cornerstone");

    g_autoptr(CsApplication) application = cs_application_new();

    g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                    application);
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
    meter.awake_since = read_clock(CLOCK_MONOTONIC);
    g_main_context_set_poll_func(NULL, poll_and_meter);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
