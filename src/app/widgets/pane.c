#include "app/widgets/pane.h"

#include "model/property.h"

typedef struct {
    gboolean narrow;
} CsPanePrivate;

enum {
    PROP_NARROW = 1,
};

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(CsPane, cs_pane, ADW_TYPE_BIN)

gboolean cs_pane_is_narrow(CsPane *self)
{
    return ((CsPanePrivate *)cs_pane_get_instance_private(self))->narrow;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_NARROW:
        g_value_set_boolean(value, cs_pane_is_narrow(CS_PANE(object)));
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsPanePrivate *priv = cs_pane_get_instance_private(CS_PANE(object));

    switch (id) {
    case PROP_NARROW:
        cs_update(object, &priv->narrow, g_value_get_boolean(value), pspec);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void cs_pane_class_init(CsPaneClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_NARROW,
                                    cs_property_flag("narrow", CS_READ_WRITE));
}

static void cs_pane_init(CsPane *self)
{
}
