#include "app/canvas/layer.h"

#include "app/desktop/compat.h"

enum {
    /* Beyond this many scattered changes, one pass over them all is cheaper. */
    MOST_PATCHES = 8,
};

struct CsLayer {
    CsLayerFunc draw;
    gpointer owner;
    int scale_factor;
    GdkRectangle area;      /* of the drawing, which the image shows */
    cairo_surface_t *image; /* NULL while nothing is drawn */
    cairo_region_t *stale;
    GskRenderNode *node; /* GTK repaints nothing where it meets the same node again */
};

CsLayer *cs_layer_new(CsLayerFunc draw, gpointer owner)
{
    CsLayer *layer = g_new(CsLayer, 1);

    *layer = (CsLayer){ .draw = draw, .owner = owner, .stale = cairo_region_create() };
    return layer;
}

void cs_layer_free(CsLayer *layer)
{
    cs_layer_clear(layer);
    cairo_region_destroy(layer->stale);
    g_free(layer);
}

void cs_layer_clear(CsLayer *layer)
{
    g_clear_pointer(&layer->image, cairo_surface_destroy);
    g_clear_pointer(&layer->node, gsk_render_node_unref);
}

void cs_layer_invalidate(CsLayer *layer, GdkRectangle area)
{
    cairo_region_union_rectangle(layer->stale, &area);
}

static void redraw(CsLayer *layer, cairo_t *cr, GdkRectangle patch)
{
    cairo_save(cr);
    gdk_cairo_rectangle(cr, &patch);
    cairo_clip(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    layer->draw(cr, layer->owner);
    cairo_restore(cr);
}

/* A node's image must never change, so what still holds is copied to a new one. */
static cairo_surface_t *renew_image(CsLayer *layer, GdkRectangle area)
{
    int scale = layer->scale_factor;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width * scale, area.height * scale);
    cairo_region_t *missing = cairo_region_create_rectangle(&area);

    cairo_surface_set_device_scale(image, scale, scale);

    cairo_t *cr = cairo_create(image);

    cairo_translate(cr, -area.x, -area.y);
    if (layer->image != NULL) {
        cairo_set_source_surface(cr, layer->image, layer->area.x, layer->area.y);
        cairo_paint(cr);
        cairo_region_subtract_rectangle(missing, &layer->area);
        cairo_region_union(missing, layer->stale);
        cairo_region_intersect_rectangle(missing, &area);
    }

    int count = cairo_region_num_rectangles(missing);
    GdkRectangle patch;

    if (count > MOST_PATCHES) {
        cairo_region_get_extents(missing, &patch);
        redraw(layer, cr, patch);
    }
    for (int i = 0; count <= MOST_PATCHES && i < count; i++) {
        cairo_region_get_rectangle(missing, i, &patch);
        redraw(layer, cr, patch);
    }
    cairo_destroy(cr);
    cairo_region_destroy(missing);
    return image;
}

void cs_layer_snapshot(CsLayer *layer, GtkSnapshot *snapshot, int width, int height,
                       GdkRectangle visible, int scale_factor)
{
    if (scale_factor != layer->scale_factor)
        cs_layer_clear(layer);
    layer->scale_factor = scale_factor;
    if (!gdk_rectangle_intersect(&visible, &(GdkRectangle){ 0, 0, width, height }, &visible))
        return;

    if (layer->image == NULL || !cairo_region_is_empty(layer->stale) ||
        !gdk_rectangle_equal(&visible, &layer->area)) {
        cairo_surface_t *image = renew_image(layer, visible);

        cs_layer_clear(layer);
        cairo_region_intersect_rectangle(layer->stale, &(GdkRectangle){ 0 });
        layer->image = image;
        layer->area = visible;
        layer->node = cs_compat_image_node_new(
            cairo_surface_reference(image),
            &GRAPHENE_RECT_INIT((float)visible.x, (float)visible.y, (float)visible.width,
                                (float)visible.height));
    }
    gtk_snapshot_append_node(snapshot, layer->node);
}
