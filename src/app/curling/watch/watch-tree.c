#include "config.h"

#include "app/curling/watch/watch-tree.h"

#include "app/desktop/desktop.h"
#include "model/connect.h"
#include "render/curling/watch/leaf.h"
#include "render/curling/watch/search-tree.h"

#include <glib/gi18n.h>

struct _CsWatchTree {
    GtkBox parent_instance;
    CsWatch *watch;
    GtkWidget *picture;
};

G_DEFINE_FINAL_TYPE(CsWatchTree, cs_watch_tree, GTK_TYPE_BOX)

static CsTreeView get_view(CsWatchTree *self)
{
    PangoContext *context = gtk_widget_get_pango_context(self->picture);
    const PangoFontDescription *font = pango_context_get_font_description(context);
    /* GTK gives it in pixels. */
    double size = pango_units_to_double(pango_font_description_get_size(font));
    CsBox box = { 0, 0, gtk_widget_get_width(self->picture), gtk_widget_get_height(self->picture) };

    return (CsTreeView){ cs_watch_get_trace(self->watch), cs_watch_get_moment(self->watch),
                         cs_box_inset(box, size / 2), size };
}

static void draw_tree(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    CsWatchTree *self = data;
    CsTreeView view = get_view(self);

    if (view.moment != NULL)
        cs_draw_search_tree(cr, cs_desktop_theme(), &view);
}

static void on_clicked(CsWatchTree *self, int presses, double x, double y)
{
    CsTreeView view = get_view(self);

    if (view.moment != NULL)
        cs_watch_go_to(self->watch, cs_search_tree_step_at(&view, (CsVector){ x, y }));
}

void cs_watch_tree_attach(CsWatchTree *self, CsWatch *watch)
{
    self->watch = g_object_ref(watch);
    cs_connect(watch, "notify::moment", gtk_widget_queue_draw, self->picture);
}

static void draw_key(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer leaf)
{
    cs_draw_leaf(cr, cs_desktop_theme(), GPOINTER_TO_INT(leaf),
                 (CsVector){ width / 2.0, height / 2.0 }, width * 0.42);
}

static GtkWidget *make_key(void)
{
    static const char *const names[] = {
        [CS_LEAF_BLOCKED] = N_("Blocked"),
        [CS_LEAF_LOST] = N_("Slid off"),
        /* Translators: a branch that was out of throws, or no better than the best. */
        [CS_LEAF_CUT] = N_("Cut short"),
        [CS_LEAF_GOAL] = N_("Goal"),
    };
    GtkWidget *key = g_object_new(GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class(key, "key");
    for (gsize leaf = 0; leaf < G_N_ELEMENTS(names); leaf++) {
        GtkWidget *mark = g_object_new(GTK_TYPE_DRAWING_AREA, "css-classes",
                                       (const char *[]){ "mark", NULL }, NULL);

        cs_desktop_draw(mark, draw_key, GINT_TO_POINTER(leaf));
        gtk_box_append(GTK_BOX(key), mark);
        gtk_box_append(GTK_BOX(key), g_object_new(GTK_TYPE_LABEL, "label", _(names[leaf]),
                                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL));
    }
    return key;
}

static void finalize(GObject *object)
{
    g_clear_object(&CS_WATCH_TREE(object)->watch);
    G_OBJECT_CLASS(cs_watch_tree_parent_class)->finalize(object);
}

static void cs_watch_tree_class_init(CsWatchTreeClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void cs_watch_tree_init(CsWatchTree *self)
{
    GtkGesture *click = gtk_gesture_click_new();

    self->picture = g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "css-classes",
                                 (const char *[]){ "picture", NULL }, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("The tree so far"), -1);
    cs_desktop_draw(self->picture, draw_tree, self);
    gtk_widget_set_cursor_from_name(self->picture, "pointer");
    cs_connect(click, "released", on_clicked, self);
    gtk_widget_add_controller(self->picture, GTK_EVENT_CONTROLLER(click));

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), self->picture);
    gtk_box_append(GTK_BOX(self), make_key());
}
