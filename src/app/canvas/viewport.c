#include "app/canvas/viewport.h"

#include "model/connect.h"
#include "model/property.h"

#include <math.h>

static const double ZOOM_STEP = 1.5;
static const double ZOOM_PER_WHEEL_CLICK = 1.2;
static const double TOUCHPAD_PIXELS_PER_CLICK = 20;

typedef struct {
    GtkAdjustment *adjustments[2]; /* by GtkOrientation */
    GtkScrollablePolicy policies[2];
    double zoom;
    gboolean can_zoom_in;
    gboolean can_zoom_out;
    guint pending_news;
    double pointer_x;
    double pointer_y;
    GtkGesture *pinch;
    double zoom_at_pinch;
    graphene_point_t pinched; /* the point between the fingers, as a fraction of the content */
    GdkRectangle content_at_pan;
} CsViewportPrivate;

enum {
    PROP_CAN_ZOOM_IN = 1,
    PROP_CAN_ZOOM_OUT,
    N_PROPS,
    PROP_HADJUSTMENT = N_PROPS,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(CsViewport, cs_viewport, GTK_TYPE_WIDGET,
                                 G_ADD_PRIVATE(CsViewport)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static CsViewportPrivate *private_of(gpointer self)
{
    return cs_viewport_get_instance_private(self);
}

GtkWidget *cs_viewport_add_scrollbars(CsViewport *self)
{
    /* Kinetic scrolling would take one finger's strokes once the content is zoomed. */
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self, "kinetic-scrolling", FALSE,
                        "focusable", FALSE, NULL);
}

void cs_viewport_follow_strokes(CsViewport *self, const CsStrokeFuncs *funcs, gpointer owner)
{
    /* Or the stroke, in claiming the first finger, would deny it to the pinch. */
    gtk_gesture_group(cs_stroke_follow(GTK_WIDGET(self), funcs, owner), private_of(self)->pinch);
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

static void tell_of_range(gpointer self)
{
    CsViewportPrivate *priv = private_of(self);

    g_clear_handle_id(&priv->pending_news, g_source_remove);
    cs_update(self, &priv->can_zoom_in, priv->zoom < most_zoom(self), properties[PROP_CAN_ZOOM_IN]);
    cs_update(self, &priv->can_zoom_out, cs_viewport_get_zoom(self) > 1,
              properties[PROP_CAN_ZOOM_OUT]);
}

static graphene_point_t find_fraction(CsViewport *self, double x, double y)
{
    GdkRectangle content = cs_viewport_get_content_area(self);

    return GRAPHENE_POINT_INIT((float)(x - content.x) / (float)MAX(content.width, 1),
                               (float)(y - content.y) / (float)MAX(content.height, 1));
}

/* Brings a point of the content, in fractions of its size, to a position in the widget. */
static void show_at(CsViewport *self, double zoom, graphene_point_t fraction, double x, double y)
{
    private_of(self)->zoom = CLAMP(zoom, 1, most_zoom(self));

    GdkRectangle content = cs_viewport_get_content_area(self);

    move_content(self, x - (double)fraction.x * content.width,
                 y - (double)fraction.y * content.height);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    tell_of_range(self);
}

static void zoom_around(CsViewport *self, double zoom, double x, double y)
{
    show_at(self, zoom, find_fraction(self, x, y), x, y);
}

static void zoom_by(CsViewport *self, double factor)
{
    zoom_around(self, cs_viewport_get_zoom(self) * factor,
                gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                gtk_widget_get_height(GTK_WIDGET(self)) / 2.0);
}

void cs_viewport_zoom_in(CsViewport *self)
{
    zoom_by(self, ZOOM_STEP);
}

void cs_viewport_zoom_out(CsViewport *self)
{
    zoom_by(self, 1 / ZOOM_STEP);
}

void cs_viewport_zoom_to_fit(CsViewport *self)
{
    zoom_by(self, 0);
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
    double x = 0;
    double y = 0;

    gtk_gesture_get_bounding_box_center(gesture, &x, &y);
    private_of(self)->zoom_at_pinch = cs_viewport_get_zoom(self);
    private_of(self)->pinched = find_fraction(self, x, y);
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* What was between the fingers stays between them, so they pan as well as zoom. */
static void on_pinch(CsViewport *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
    CsViewportPrivate *priv = private_of(self);
    double scale = gtk_gesture_zoom_get_scale_delta(GTK_GESTURE_ZOOM(gesture));
    double x;
    double y;

    if (gtk_gesture_get_bounding_box_center(gesture, &x, &y))
        show_at(self, priv->zoom_at_pinch * scale, priv->pinched, x, y);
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

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CsViewport *self = CS_VIEWPORT(widget);
    CsViewportPrivate *priv = private_of(self);
    GdkRectangle content = cs_viewport_get_content_area(self);

    move_content(self, content.x, content.y);
    gtk_widget_queue_draw(widget);

    /* Listeners change widgets, which they may not do in the middle of a layout. */
    if (priv->pending_news == 0)
        priv->pending_news = g_idle_add_once(tell_of_range, self);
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
    CsViewportPrivate *priv = private_of(object);

    switch (id) {
    case PROP_CAN_ZOOM_IN:
        g_value_set_boolean(value, priv->can_zoom_in);
        break;
    case PROP_CAN_ZOOM_OUT:
        g_value_set_boolean(value, priv->can_zoom_out);
        break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
        g_value_set_object(value, priv->adjustments[id - PROP_HADJUSTMENT]);
        break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
        g_value_set_enum(value, priv->policies[id - PROP_HSCROLL_POLICY]);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsViewport *self = CS_VIEWPORT(object);

    switch (id) {
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
        set_adjustment(self, id - PROP_HADJUSTMENT, g_value_get_object(value));
        break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
        private_of(self)->policies[id - PROP_HSCROLL_POLICY] = g_value_get_enum(value);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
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
    properties[PROP_CAN_ZOOM_IN] = cs_property_flag("can-zoom-in", CS_READ_ONLY);
    properties[PROP_CAN_ZOOM_OUT] = cs_property_flag("can-zoom-out", CS_READ_ONLY);
    g_object_class_install_properties(object_class, N_PROPS, properties);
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
    private_of(self)->pinch = pinch;
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(pan), GDK_BUTTON_MIDDLE);

    cs_connect(motion, "motion", on_motion, self);
    cs_connect(scroll, "scroll", on_scroll, self);
    cs_connect(pinch, "begin", on_pinch_begin, self);
    cs_connect(pinch, "update", on_pinch, self);
    cs_connect(pan, "drag-begin", on_pan_begin, self);
    cs_connect(pan, "drag-update", on_pan, self);
    gtk_widget_add_controller(widget, motion);
    gtk_widget_add_controller(widget, scroll);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pan));
}
