#include "app/canvas/stroke.h"

enum {
    LOOK_MS = 700, /* a finger that rests this long is looking, not tapping */
};

typedef enum {
    IDLE,
    RESTING, /* a finger is down, and has yet to act */
    ACTING,
} Phase;

typedef struct {
    const CsStrokeFuncs *funcs;
    gpointer owner;
    Phase phase;
    double x; /* where it began */
    double y;
    guint32 began_ms;
} Stroke;

static GdkEventType current_event_type(gpointer controller)
{
    GdkEvent *event = gtk_event_controller_get_current_event(controller);

    return event != NULL ? gdk_event_get_event_type(event) : GDK_TOUCH_CANCEL;
}

static void act(Stroke *stroke, gboolean secondary)
{
    stroke->phase = ACTING;
    stroke->funcs->press(stroke->owner, stroke->x, stroke->y, secondary);
}

static void cancel(Stroke *stroke)
{
    Phase phase = stroke->phase;

    stroke->phase = IDLE;
    if (phase == ACTING)
        stroke->funcs->cancel(stroke->owner);
    if (phase != IDLE)
        stroke->funcs->leave(stroke->owner);
}

static void on_begin(Stroke *stroke, double x, double y, GtkGesture *drag)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));

    if (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY) {
        gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_DENIED);
        return;
    }
    stroke->x = x;
    stroke->y = y;
    stroke->began_ms = gtk_event_controller_get_current_event_time(GTK_EVENT_CONTROLLER(drag));
    /* Or a scrolled window round the board would take the finger. */
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
    if (current_event_type(drag) == GDK_TOUCH_BEGIN) {
        stroke->phase = RESTING;
        stroke->funcs->point(stroke->owner, x, y);
    } else {
        act(stroke, button == GDK_BUTTON_SECONDARY);
    }
}

static void on_update(Stroke *stroke, double dx, double dy, GtkEventController *drag)
{
    if (stroke->phase == RESTING &&
        gtk_drag_check_threshold(gtk_event_controller_get_widget(drag), 0, 0, (int)dx, (int)dy))
        act(stroke, FALSE);
    if (stroke->phase == ACTING)
        stroke->funcs->drag(stroke->owner, stroke->x + dx, stroke->y + dy);
}

static void on_end(Stroke *stroke, double dx, double dy, GtkEventController *drag)
{
    GdkEventType type = current_event_type(drag);
    guint32 lasted_ms = gtk_event_controller_get_current_event_time(drag) - stroke->began_ms;

    if (type == GDK_TOUCH_END && stroke->phase == RESTING && lasted_ms < LOOK_MS)
        act(stroke, FALSE);
    /* A drag also ends when a second finger comes down. */
    if (stroke->phase != ACTING || (type != GDK_BUTTON_RELEASE && type != GDK_TOUCH_END)) {
        cancel(stroke);
        return;
    }
    stroke->phase = IDLE;
    stroke->funcs->release(stroke->owner, stroke->x + dx, stroke->y + dy);
    if (type == GDK_TOUCH_END)
        stroke->funcs->leave(stroke->owner);
}

static void on_motion(Stroke *stroke, double x, double y)
{
    stroke->funcs->point(stroke->owner, x, y);
}

static void on_leave(Stroke *stroke)
{
    stroke->funcs->leave(stroke->owner);
}

GtkGesture *cs_stroke_follow(GtkWidget *widget, const CsStrokeFuncs *funcs, gpointer owner)
{
    GtkEventController *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
    GtkEventController *motion = gtk_event_controller_motion_new();
    Stroke *stroke = g_new(Stroke, 1);

    *stroke = (Stroke){ .funcs = funcs, .owner = owner };
    g_object_set_data_full(G_OBJECT(drag), "stroke", stroke, g_free);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_begin), stroke);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_update), stroke);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_end), stroke);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(cancel), stroke);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), stroke);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), stroke);
    gtk_widget_add_controller(widget, drag);
    gtk_widget_add_controller(widget, motion);
    return GTK_GESTURE(drag);
}
