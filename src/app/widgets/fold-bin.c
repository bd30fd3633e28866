#include "app/widgets/fold-bin.h"

enum {
    MINIMUM_WIDTH = 360,
    FOLD_WIDTH = 760, /* with text of the usual size */
    USUAL_DPI = 96 * 1024,
};

struct _CsFoldBin {
    AdwBin parent_instance;
    gboolean narrow;
    int unfolded_minimum; /* what the child last asked for while unfolded */
    guint pending_fold;
};

static GParamSpec *narrow_property;

G_DEFINE_FINAL_TYPE(CsFoldBin, cs_fold_bin, ADW_TYPE_BIN)

static gboolean must_fold(CsFoldBin *self, int width)
{
    int dpi;

    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-xft-dpi", &dpi, NULL);
    return width < MAX(FOLD_WIDTH * MAX(dpi, USUAL_DPI) / USUAL_DPI, self->unfolded_minimum);
}

void cs_fold_bin_expect_width(CsFoldBin *self, int width)
{
    if (self->narrow != must_fold(self, width)) {
        self->narrow = !self->narrow;
        g_object_notify_by_pspec(G_OBJECT(self), narrow_property);
    }
}

static void fold_when_idle(gpointer data)
{
    CsFoldBin *self = data;

    self->pending_fold = 0;
    cs_fold_bin_expect_width(self, gtk_widget_get_width(GTK_WIDGET(self)));
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));
    gboolean narrow = CS_FOLD_BIN(widget)->narrow;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, minimum, natural, NULL, NULL);
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        /* Enough at the least width that this layout is used for, where the most text wraps. */
        gtk_widget_measure(child, orientation, MAX(*minimum, narrow ? MINIMUM_WIDTH : FOLD_WIDTH),
                           minimum, natural, NULL, NULL);
        return;
    }
    *minimum = narrow ? MAX(*minimum, MINIMUM_WIDTH) : MINIMUM_WIDTH;
    *natural = MAX(*natural, *minimum);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CsFoldBin *self = CS_FOLD_BIN(widget);
    GtkWidget *child = adw_bin_get_child(ADW_BIN(self));
    int least_width;
    int least_height;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, MAX(width, least_width), &least_height,
                       NULL, NULL, NULL);
    gtk_widget_allocate(child, MAX(width, least_width), MAX(height, least_height), -1, NULL);

    if (!self->narrow)
        self->unfolded_minimum = least_width;
    /* Widgets may not change while they are being laid out. */
    if (self->narrow != must_fold(self, width) && self->pending_fold == 0)
        self->pending_fold = g_idle_add_once(fold_when_idle, self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_boolean(value, CS_FOLD_BIN(object)->narrow);
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&CS_FOLD_BIN(object)->pending_fold, g_source_remove);
    G_OBJECT_CLASS(cs_fold_bin_parent_class)->dispose(object);
}

static void cs_fold_bin_class_init(CsFoldBinClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = get_property;
    object_class->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;

    narrow_property = g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_READABLE);
    g_object_class_install_property(object_class, 1, narrow_property);
}

static void cs_fold_bin_init(CsFoldBin *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
}
