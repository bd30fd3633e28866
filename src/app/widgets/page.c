#include "app/widgets/page.h"

#include "model/property.h"

typedef struct {
    GSimpleActionGroup *actions;
    const char *action_prefix;
    GMenuModel *menu;
    char *title;
    gboolean hides_tools;
} CsPagePrivate;

enum {
    PROP_TITLE = 1,
    PROP_HIDES_TOOLS,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(CsPage, cs_page, CS_TYPE_PANE)

static CsPagePrivate *private_of(CsPage *self)
{
    return cs_page_get_instance_private(self);
}

void cs_page_set_action_prefix(CsPage *self, const char *prefix)
{
    CsPagePrivate *priv = private_of(self);

    priv->action_prefix = g_intern_string(prefix);
    gtk_widget_insert_action_group(GTK_WIDGET(self), prefix, G_ACTION_GROUP(priv->actions));
}

const char *cs_page_get_action_prefix(CsPage *self)
{
    return private_of(self)->action_prefix;
}

GActionMap *cs_page_get_actions(CsPage *self)
{
    return G_ACTION_MAP(private_of(self)->actions);
}

void cs_page_set_menu(CsPage *self, GMenuModel *menu)
{
    g_set_object(&private_of(self)->menu, menu);
}

GMenuModel *cs_page_get_menu(CsPage *self)
{
    return private_of(self)->menu;
}

void cs_page_set_title(CsPage *self, const char *name, gboolean modified)
{
    char *title =
        g_strdup_printf("%s%s – %s", modified ? "• " : "", name, g_get_application_name());

    cs_update_text(self, &private_of(self)->title, title, properties[PROP_TITLE]);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_TITLE:
        g_value_set_string(value, private_of(CS_PAGE(object))->title);
        break;
    case PROP_HIDES_TOOLS:
        g_value_set_boolean(value, private_of(CS_PAGE(object))->hides_tools);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    cs_update(object, &private_of(CS_PAGE(object))->hides_tools, g_value_get_boolean(value), pspec);
}

static void finalize(GObject *object)
{
    CsPagePrivate *priv = private_of(CS_PAGE(object));

    g_object_unref(priv->actions);
    g_clear_object(&priv->menu);
    g_free(priv->title);
    G_OBJECT_CLASS(cs_page_parent_class)->finalize(object);
}

static void cs_page_class_init(CsPageClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;

    properties[PROP_TITLE] = cs_property_text("title", CS_READ_ONLY);
    properties[PROP_HIDES_TOOLS] = cs_property_flag("hides-tools", CS_READ_WRITE);
    g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void cs_page_init(CsPage *self)
{
    private_of(self)->actions = g_simple_action_group_new();
    private_of(self)->title = g_strdup(g_get_application_name());
}
