#include "app/page.h"

#include "model/connect.h"

typedef struct {
    GSimpleActionGroup *actions;
    const char *action_prefix;
    GMenuModel *menu;
    char *title;
    gboolean modified;
    gboolean narrow;
} CsPagePrivate;

enum {
    PROP_NARROW = 1,
    PROP_TITLE,
    PROP_MODIFIED,
    N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint close_allowed_signal;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(CsPage, cs_page, ADW_TYPE_BIN)

static CsPagePrivate *private_of(CsPage *self)
{
    return cs_page_get_instance_private(self);
}

void cs_page_install_actions(CsPage *self, const char *prefix, const GActionEntry *entries,
                             int n_entries)
{
    CsPagePrivate *priv = private_of(self);

    priv->action_prefix = g_intern_string(prefix);
    g_action_map_add_action_entries(G_ACTION_MAP(priv->actions), entries, n_entries, self);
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

void cs_page_enable_action(CsPage *self, const char *name, gboolean enabled)
{
    GAction *action = g_action_map_lookup_action(cs_page_get_actions(self), name);

    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

void cs_page_set_menu(CsPage *self, GMenuModel *menu)
{
    g_set_object(&private_of(self)->menu, menu);
}

GMenuModel *cs_page_get_menu(CsPage *self)
{
    return private_of(self)->menu;
}

void cs_page_set_title(CsPage *self, const char *title, gboolean modified)
{
    CsPagePrivate *priv = private_of(self);

    if (g_strcmp0(priv->title, title) != 0) {
        g_free(priv->title);
        priv->title = g_strdup(title);
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
    }
    if (priv->modified != modified) {
        priv->modified = modified;
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MODIFIED]);
    }
}

const char *cs_page_get_title(CsPage *self)
{
    return private_of(self)->title;
}

gboolean cs_page_is_modified(CsPage *self)
{
    return private_of(self)->modified;
}

gboolean cs_page_is_narrow(CsPage *self)
{
    return private_of(self)->narrow;
}

void cs_page_open(CsPage *self, CsLoadedFile *loaded)
{
    g_return_if_fail(CS_IS_PAGE(self));

    CS_PAGE_GET_CLASS(self)->open(self, loaded);
}

gboolean cs_page_request_close(CsPage *self)
{
    g_return_val_if_fail(CS_IS_PAGE(self), TRUE);

    CsPageClass *klass = CS_PAGE_GET_CLASS(self);

    return klass->request_close == NULL || klass->request_close(self);
}

void cs_page_allow_close(CsPage *self)
{
    g_return_if_fail(CS_IS_PAGE(self));

    g_signal_emit(self, close_allowed_signal, 0);
}

void cs_page_closed(CsPage *self)
{
    g_return_if_fail(CS_IS_PAGE(self));

    if (CS_PAGE_GET_CLASS(self)->closed != NULL)
        CS_PAGE_GET_CLASS(self)->closed(self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsPagePrivate *priv = private_of(CS_PAGE(object));

    if (id == PROP_TITLE)
        g_value_set_string(value, priv->title);
    else
        g_value_set_boolean(value, id == PROP_NARROW ? priv->narrow : priv->modified);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    private_of(CS_PAGE(object))->narrow = g_value_get_boolean(value);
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

    properties[PROP_NARROW] = g_param_spec_boolean("narrow", NULL, NULL, FALSE, G_PARAM_READWRITE);
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, G_PARAM_READABLE);
    properties[PROP_MODIFIED] =
        g_param_spec_boolean("modified", NULL, NULL, FALSE, G_PARAM_READABLE);
    g_object_class_install_properties(object_class, N_PROPS, properties);
    close_allowed_signal = cs_signal_new_plain(klass, "close-allowed");
}

static void cs_page_init(CsPage *self)
{
    private_of(self)->actions = g_simple_action_group_new();
}
