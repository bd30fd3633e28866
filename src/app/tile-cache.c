#include "app/tile-cache.h"

#include "app/compat.h"

typedef struct {
    GdkRectangle area;
    GskRenderNode *node; /* GTK repaints nothing where it meets the same node again */
} Tile;

struct CsTileCache {
    int side;
    CsTileFunc draw;
    gpointer owner;
    int scale_factor;
    GArray *tiles; /* those in view: a few dozen */
};

static void clear_tile(gpointer data)
{
    gsk_render_node_unref(((Tile *)data)->node);
}

CsTileCache *cs_tile_cache_new(int tile_side, CsTileFunc draw, gpointer owner)
{
    CsTileCache *cache = g_new(CsTileCache, 1);

    *cache = (CsTileCache){ tile_side, draw, owner, 1, g_array_new(FALSE, FALSE, sizeof(Tile)) };
    g_array_set_clear_func(cache->tiles, clear_tile);
    return cache;
}

void cs_tile_cache_free(CsTileCache *cache)
{
    g_array_unref(cache->tiles);
    g_free(cache);
}

void cs_tile_cache_clear(CsTileCache *cache)
{
    g_array_set_size(cache->tiles, 0);
}

static void drop_tiles(CsTileCache *cache, GdkRectangle area, gboolean touching)
{
    for (guint i = cache->tiles->len; i-- > 0;) {
        if (gdk_rectangle_intersect(&g_array_index(cache->tiles, Tile, i).area, &area, NULL) ==
            touching)
            g_array_remove_index_fast(cache->tiles, i);
    }
}

void cs_tile_cache_invalidate(CsTileCache *cache, GdkRectangle area)
{
    drop_tiles(cache, area, TRUE);
}

static GskRenderNode *draw_tile(CsTileCache *cache, GdkRectangle area)
{
    int width = area.width * cache->scale_factor;
    int height = area.height * cache->scale_factor;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);

    cairo_surface_set_device_scale(surface, cache->scale_factor, cache->scale_factor);

    cairo_t *cr = cairo_create(surface);

    cairo_translate(cr, -area.x, -area.y);
    cache->draw(cr, cache->owner);
    cairo_destroy(cr);

    return cs_compat_image_node_new(
        surface,
        &GRAPHENE_RECT_INIT((float)area.x, (float)area.y, (float)area.width, (float)area.height));
}

static GskRenderNode *get_tile(CsTileCache *cache, GdkRectangle area)
{
    for (guint i = 0; i < cache->tiles->len; i++) {
        const Tile *tile = &g_array_index(cache->tiles, Tile, i);

        if (gdk_rectangle_equal(&tile->area, &area))
            return tile->node;
    }

    Tile tile = { area, draw_tile(cache, area) };

    g_array_append_val(cache->tiles, tile);
    return tile.node;
}

void cs_tile_cache_snapshot(CsTileCache *cache, GtkSnapshot *snapshot, int width, int height,
                            GdkRectangle visible, int scale_factor)
{
    int side = cache->side;

    if (scale_factor != cache->scale_factor)
        cs_tile_cache_clear(cache);
    cache->scale_factor = scale_factor;
    if (!gdk_rectangle_intersect(&visible, &(GdkRectangle){ 0, 0, width, height }, &visible))
        return;
    drop_tiles(cache, visible, FALSE);

    for (int y = visible.y / side * side; y < visible.y + visible.height; y += side) {
        for (int x = visible.x / side * side; x < visible.x + visible.width; x += side) {
            GdkRectangle area = { x, y, MIN(side, width - x), MIN(side, height - y) };

            gtk_snapshot_append_node(snapshot, get_tile(cache, area));
        }
    }
}
