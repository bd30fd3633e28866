#include "config.h"

#include "app/curling/library/shelf-view.h"

#include "app/desktop/desktop.h"
#include "render/curling/pieces.h"

#include <glib/gi18n.h>

enum {
    THUMBNAIL_SIDE = 88,
    TITLE_WIDTH = 11, /* in characters */
    TITLE_LINES = 2,
};

struct _CsShelfView {
    AdwBin parent_instance;
    GtkLabel *title;
    GtkLabel *progress;
    GtkFlowBox *tiles;
    const CsShelf *shelf;
};

G_DEFINE_FINAL_TYPE(CsShelfView, cs_shelf_view, ADW_TYPE_BIN)

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const CsPuzzle *puzzle = data;

    cs_draw_thumbnail(cr, cs_desktop_theme(), &puzzle->board, width, height);
}

void cs_shelf_view_draw_puzzle(GtkDrawingArea *area, CsPuzzle *puzzle)
{
    gtk_drawing_area_set_draw_func(area, draw_thumbnail, cs_puzzle_ref(puzzle),
                                   (GDestroyNotify)cs_puzzle_unref);
    cs_desktop_follow_theme(GTK_WIDGET(area));
}

/* GTK 4.8 tells of a description as news when the focus first arrives, so it is read twice. */
void cs_shelf_view_name(GtkWidget *widget, const char *name, const char *detail)
{
    g_autofree char *label = g_strjoin(", ", name, *detail != '\0' ? detail : NULL, NULL);

    /* On the newest GTK, a button's text would outrank its name. */
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
}

static GtkWidget *thumbnail_new(CsPuzzle *puzzle)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_SIDE,
                                   "content-height", THUMBNAIL_SIDE, "halign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    cs_shelf_view_draw_puzzle(GTK_DRAWING_AREA(area), puzzle);
    return area;
}

static void add_label(GtkWidget *box, const char *text, const char *const *styles)
{
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "ellipsize",
                                PANGO_ELLIPSIZE_END, "lines", TITLE_LINES, "max-width-chars",
                                TITLE_WIDTH, "css-classes", styles, NULL));
}

static void add_tile(CsShelfView *self, const CsShelfItem *item, const char *caption,
                     gboolean is_solved)
{
    g_autofree char *title = cs_shelf_name_item(item);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *tile = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL);

    gtk_box_append(GTK_BOX(box), thumbnail_new(item->puzzle));
    add_label(box, title, (const char *[]){ "caption-heading", NULL });
    add_label(box, caption,
              (const char *[]){ "caption", is_solved ? "success" : "dim-label", NULL });
    cs_shelf_view_name(tile, title, caption);
    gtk_flow_box_append(self->tiles, tile);
}

static char *describe_progress(const CsShelf *shelf, guint solved)
{
    if (shelf->playable > shelf->count)
        /* Translators: the library shows only the beginning of a long collection. */
        return g_strdup_printf(_("First %1$u of %2$u"), shelf->count, shelf->playable);
    /* Translators: how many of a collection's puzzles the player has solved. */
    return g_strdup_printf(ngettext("%1$u of %2$u solved", "%1$u of %2$u solved", solved), solved,
                           shelf->count);
}

static void on_tile_activated(CsShelfView *self, GtkFlowBoxChild *tile)
{
    g_autofree char *uri = g_file_get_uri(self->shelf->file);

    gtk_widget_activate_action(GTK_WIDGET(self), "library.play", "(su)", uri,
                               self->shelf->items[gtk_flow_box_child_get_index(tile)].position);
}

CsShelfView *cs_shelf_view_new(const CsShelf *shelf, CsPlayRecords *records)
{
    CsShelfView *self = g_object_new(CS_TYPE_SHELF_VIEW, NULL);
    guint solved = 0;

    self->shelf = shelf;
    gtk_label_set_text(self->title, shelf->title);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->tiles), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   shelf->title, -1);
    for (const CsShelfItem *item = shelf->items; item < shelf->items + shelf->count; item++) {
        gboolean is_solved = cs_play_records_lookup(records, &item->puzzle->board).throws > 0;

        add_tile(self, item, cs_shelf_describe_item(item, records), is_solved);
        solved += is_solved;
    }

    g_autofree char *progress = describe_progress(shelf, solved);

    gtk_label_set_text(self->progress, progress);
    gtk_widget_add_css_class(GTK_WIDGET(self->progress),
                             solved == shelf->playable ? "success" : "dim-label");
    return self;
}

GtkWidget *cs_shelf_view_get_tile(CsShelfView *self, guint index)
{
    return GTK_WIDGET(gtk_flow_box_get_child_at_index(self->tiles, (int)index));
}

static void cs_shelf_view_class_init(CsShelfViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    gtk_widget_class_set_template_from_resource(widget_class, CS_RESOURCE_PATH
                                                "/curling/library/library-shelf.ui");
    gtk_widget_class_bind_template_child(widget_class, CsShelfView, title);
    gtk_widget_class_bind_template_child(widget_class, CsShelfView, progress);
    gtk_widget_class_bind_template_child(widget_class, CsShelfView, tiles);
    gtk_widget_class_bind_template_callback(widget_class, on_tile_activated);
}

static void cs_shelf_view_init(CsShelfView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
