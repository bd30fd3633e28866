#include "config.h"

#include "app/curling/gallery/order-form.h"

#include "app/desktop/desktop.h"
#include "model/connect.h"

#define ORDER_KEY "generator-order"
#define RANGES_KEY "generator-ranges"

enum {
    SUGGESTED_SEEDS = 100000, /* short enough to note down */
};

struct _CsOrderForm {
    AdwBin parent_instance;
    gboolean filled;
    guint telling;

    GtkSpinButton *width;
    GtkSpinButton *height;
    GtkSpinButton *fewest;
    GtkSpinButton *most;
    GtkSpinButton *easiest;
    GtkSpinButton *hardest;
    GtkSpinButton *seed;
    GtkDropDown *symmetry; /* in the order of CsSymmetry */
    GtkCheckButton *unique;
};

static guint ordered_signal;

G_DEFINE_FINAL_TYPE(CsOrderForm, cs_order_form, ADW_TYPE_BIN)

static CsRange read_range(GtkSpinButton *min, GtkSpinButton *max)
{
    return (CsRange){ gtk_spin_button_get_value_as_int(min),
                      gtk_spin_button_get_value_as_int(max) };
}

CsOrder cs_order_form_get_order(CsOrderForm *self)
{
    return (CsOrder){
        .width = gtk_spin_button_get_value_as_int(self->width),
        .height = gtk_spin_button_get_value_as_int(self->height),
        .throws = read_range(self->fewest, self->most),
        .difficulty = read_range(self->easiest, self->hardest),
        .symmetry = gtk_drop_down_get_selected(self->symmetry),
        .unique = gtk_check_button_get_active(self->unique),
        .seed = (uint64_t)gtk_spin_button_get_value_as_int(self->seed),
    };
}

/* An end of a range pushes the other before it. */
static void keep_in_order(GtkSpinButton *min, GtkSpinButton *max, gpointer changed)
{
    if (gtk_spin_button_get_value(min) > gtk_spin_button_get_value(max))
        gtk_spin_button_set_value(changed == min ? max : min,
                                  gtk_spin_button_get_value(changed == min ? min : max));
}

static void tell_of_order(gpointer self)
{
    CS_ORDER_FORM(self)->telling = 0;
    g_signal_emit(self, ordered_signal, 0);
}

static void on_field_changed(CsOrderForm *self, gpointer field)
{
    keep_in_order(self->fewest, self->most, field);
    keep_in_order(self->easiest, self->hardest, field);
    if (!self->filled)
        return;

    CsOrder order = cs_order_form_get_order(self);

    g_settings_set(cs_settings(), ORDER_KEY, "(iiib)", order.width, order.height, order.throws.min,
                   (gboolean)order.unique);
    g_settings_set(cs_settings(), RANGES_KEY, "(iiiu)", order.throws.max - order.throws.min,
                   order.difficulty.min, order.difficulty.max, order.symmetry);
    /* Not at once: a field takes its text as GTK moves the focus, perhaps to a tile that goes. */
    if (self->telling == 0)
        self->telling = g_idle_add_once(tell_of_order, self);
}

static void finalize(GObject *object)
{
    g_clear_handle_id(&CS_ORDER_FORM(object)->telling, g_source_remove);
    G_OBJECT_CLASS(cs_order_form_parent_class)->finalize(object);
}

static void cs_order_form_class_init(CsOrderFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = finalize;
    ordered_signal = cs_signal_new_plain(klass, "ordered");
    gtk_widget_class_set_template_from_resource(widget_class,
                                                CS_RESOURCE_PATH "/curling/gallery/order.ui");
    gtk_widget_class_bind_template_child(widget_class, CsOrderForm, width);
    gtk_widget_class_bind_template_child(widget_class, CsOrderForm, height);
    gtk_widget_class_bind_template_child(widget_class, CsOrderForm, fewest);
    gtk_widget_class_bind_template_child(widget_class, CsOrderForm, most);
    gtk_widget_class_bind_template_child(widget_class, CsOrderForm, easiest);
    gtk_widget_class_bind_template_child(widget_class, CsOrderForm, hardest);
    gtk_widget_class_bind_template_child(widget_class, CsOrderForm, seed);
    gtk_widget_class_bind_template_child(widget_class, CsOrderForm, symmetry);
    gtk_widget_class_bind_template_child(widget_class, CsOrderForm, unique);
    gtk_widget_class_bind_template_callback(widget_class, on_field_changed);
}

static void cs_order_form_init(CsOrderForm *self)
{
    CsOrder order;
    int extra_throws;
    guint symmetry;
    gboolean unique;

    gtk_widget_init_template(GTK_WIDGET(self));
    g_settings_get(cs_settings(), ORDER_KEY, "(iiib)", &order.width, &order.height,
                   &order.throws.min, &unique);
    g_settings_get(cs_settings(), RANGES_KEY, "(iiiu)", &extra_throws, &order.difficulty.min,
                   &order.difficulty.max, &symmetry);
    gtk_spin_button_set_value(self->width, order.width);
    gtk_spin_button_set_value(self->height, order.height);
    gtk_spin_button_set_value(self->fewest, order.throws.min);
    gtk_spin_button_set_value(self->most, (double)order.throws.min + extra_throws);
    gtk_spin_button_set_value(self->easiest, order.difficulty.min);
    gtk_spin_button_set_value(self->hardest, order.difficulty.max);
    gtk_spin_button_set_value(self->seed, g_random_int_range(1, SUGGESTED_SEEDS));
    gtk_drop_down_set_selected(self->symmetry, MIN(symmetry, CS_SYMMETRY_TURN));
    gtk_check_button_set_active(self->unique, unique);
    self->filled = TRUE;
}
