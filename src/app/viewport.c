#include "app/viewport.h"

#include "model/connect.h"

#include <math.h>

static const double ZOOM_PER_WHEEL_CLICK = 1.2;
static const double TOUCHPAD_PIXELS_PER_CLICK = 20;

typedef struct {
    GtkAdjustment *adjustments[2]; /* by GtkOrientation */
    GtkScrollablePolicy policies[2];
    double zoom;
    gboolean could_zoom_in;
    guint pending_news;
    double pointer_x;
    double pointer_y;
    double zoom_at_pinch;
    GdkRectangle content_at_pan;
} CsViewportPrivate;

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY,
};

static guint zoom_changed_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(CsViewport, cs_viewport, GTK_TYPE_WIDGET,
                                 G_ADD_PRIVATE(CsViewport)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static CsViewportPrivate *private_of(gpointer self)
{
    return cs_viewport_get_instance_private(self);
}

static int place(CsViewport *self, GtkOrientation orientation, int content)
{
    int room = gtk_widget_get_size(GTK_WIDGET(self), orientation);

    if (content <= room)
        return (room - content) / 2;
    return -(int)gtk_adjustment_get_value(private_of(self)->adjustments[orientation]);
}

GdkRectangle cs_viewport_get_content_area(CsViewport *self)
{
    GtkRequisition size =
        CS_VIEWPORT_GET_CLASS(self)->measure_content(self, cs_viewport_get_zoom(self));

    return (GdkRectangle){ place(self, GTK_ORIENTATION_HORIZONTAL, size.width),
                           place(self, GTK_ORIENTATION_VERTICAL, size.height), size.width,
                           size.height };
}

static void configure(CsViewport *self, GtkOrientation orientation, int content, double corner)
{
    int room = gtk_widget_get_size(GTK_WIDGET(self), orientation);

    gtk_adjustment_configure(private_of(self)->adjustments[orientation], -corner, 0,
                             MAX(content, room), room / 10.0, room * 0.9, room);
}

/* As near to the position as the content's size allows. */
static void move_content(CsViewport *self, double x, double y)
{
    GdkRectangle content = cs_viewport_get_content_area(self);

    configure(self, GTK_ORIENTATION_HORIZONTAL, content.width, x);
    configure(self, GTK_ORIENTATION_VERTICAL, content.height, y);
}

void cs_viewport_reveal(CsViewport *self, GdkRectangle area)
{
    GdkRectangle content = cs_viewport_get_content_area(self);
    int past_right = area.x + area.width - gtk_widget_get_width(GTK_WIDGET(self));
    int past_bottom = area.y + area.height - gtk_widget_get_height(GTK_WIDGET(self));

    move_content(self, content.x - MIN(area.x, MAX(past_right, 0)),
                 content.y - MIN(area.y, MAX(past_bottom, 0)));
}

static double most_zoom(CsViewport *self)
{
    return MAX(1, CS_VIEWPORT_GET_CLASS(self)->get_most_zoom(self));
}

double cs_viewport_get_zoom(CsViewport *self)
{
    return MIN(private_of(self)->zoom, most_zoom(self));
}

gboolean cs_viewport_can_zoom_in(CsViewport *self)
{
    return private_of(self)->zoom < most_zoom(self);
}

/* What is at the position stays there. */
static void zoom_around(CsViewport *self, double zoom, double x, double y)
{
    GdkRectangle before = cs_viewport_get_content_area(self);

    private_of(self)->zoom = CLAMP(zoom, 1, most_zoom(self));

    GdkRectangle after = cs_viewport_get_content_area(self);

    move_content(self, x - (x - before.x) * after.width / MAX(before.width, 1),
                 y - (y - before.y) * after.height / MAX(before.height, 1));
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    g_signal_emit(self, zoom_changed_signal, 0);
}

void cs_viewport_set_zoom(CsViewport *self, double zoom)
{
    g_return_if_fail(CS_IS_VIEWPORT(self));

    zoom_around(self, zoom, gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                gtk_widget_get_height(GTK_WIDGET(self)) / 2.0);
}

static void on_motion(CsViewport *self, double x, double y)
{
    private_of(self)->pointer_x = x;
    private_of(self)->pointer_y = y;
}

static gboolean on_scroll(CsViewport *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    CsViewportPrivate *priv = private_of(self);
    gboolean wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;

    if (!(gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
          GDK_CONTROL_MASK))
        return GDK_EVENT_PROPAGATE;
    zoom_around(self,
                cs_viewport_get_zoom(self) *
                    pow(ZOOM_PER_WHEEL_CLICK, wheel ? -dy : -dy / TOUCHPAD_PIXELS_PER_CLICK),
                priv->pointer_x, priv->pointer_y);
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(CsViewport *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
    private_of(self)->zoom_at_pinch = cs_viewport_get_zoom(self);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_pinch(CsViewport *self, double scale, GtkGesture *gesture)
{
    double x;
    double y;

    if (gtk_gesture_get_bounding_box_center(gesture, &x, &y))
        zoom_around(self, private_of(self)->zoom_at_pinch * scale, x, y);
}

static void on_pan_begin(CsViewport *self)
{
    private_of(self)->content_at_pan = cs_viewport_get_content_area(self);
}

static void on_pan(CsViewport *self, double dx, double dy)
{
    GdkRectangle content = private_of(self)->content_at_pan;

    move_content(self, content.x + dx, content.y + dy);
}

static void tell_of_new_range(gpointer self)
{
    private_of(self)->pending_news = 0;
    g_signal_emit(self, zoom_changed_signal, 0);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CsViewport *self = CS_VIEWPORT(widget);
    CsViewportPrivate *priv = private_of(self);
    GdkRectangle content = cs_viewport_get_content_area(self);

    move_content(self, content.x, content.y);
    gtk_widget_queue_draw(widget);

    /* Listeners change widgets, which they may not do in the middle of a layout. */
    if (priv->could_zoom_in != cs_viewport_can_zoom_in(self) && priv->pending_news == 0)
        priv->pending_news = g_idle_add_once(tell_of_new_range, self);
    priv->could_zoom_in = cs_viewport_can_zoom_in(self);
}

static void set_adjustment(CsViewport *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
    GtkAdjustment **kept = &private_of(self)->adjustments[orientation];

    if (*kept != NULL)
        g_signal_handlers_disconnect_by_data(*kept, self);
    g_clear_object(kept);
    *kept = g_object_ref_sink(adjustment ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    cs_connect(*kept, "value-changed", gtk_widget_queue_allocate, self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    if (id < PROP_HSCROLL_POLICY)
        g_value_set_object(value, private_of(object)->adjustments[id - PROP_HADJUSTMENT]);
    else
        g_value_set_enum(value, private_of(object)->policies[id - PROP_HSCROLL_POLICY]);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    if (id < PROP_HSCROLL_POLICY)
        set_adjustment(CS_VIEWPORT(object), id - PROP_HADJUSTMENT, g_value_get_object(value));
    else
        private_of(object)->policies[id - PROP_HSCROLL_POLICY] = g_value_get_enum(value);
}

static void finalize(GObject *object)
{
    CsViewportPrivate *priv = private_of(object);

    g_clear_handle_id(&priv->pending_news, g_source_remove);
    g_object_unref(priv->adjustments[GTK_ORIENTATION_HORIZONTAL]);
    g_object_unref(priv->adjustments[GTK_ORIENTATION_VERTICAL]);
    G_OBJECT_CLASS(cs_viewport_parent_class)->finalize(object);
}

static void cs_viewport_class_init(CsViewportClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;

    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    zoom_changed_signal = cs_signal_new_plain(klass, "zoom-changed");
}

static void cs_viewport_init(CsViewport *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    GtkGesture *pinch = gtk_gesture_zoom_new();
    GtkGesture *pan = gtk_gesture_drag_new();

    private_of(self)->zoom = 1;
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(pan), GDK_BUTTON_MIDDLE);

    cs_connect(motion, "motion", on_motion, self);
    cs_connect(scroll, "scroll", on_scroll, self);
    cs_connect(pinch, "begin", on_pinch_begin, self);
    cs_connect(pinch, "scale-changed", on_pinch, self);
    cs_connect(pan, "drag-begin", on_pan_begin, self);
    cs_connect(pan, "drag-update", on_pan, self);
    gtk_widget_add_controller(widget, motion);
    gtk_widget_add_controller(widget, scroll);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pan));
}
