/* Keeps a Cairo drawing as square images, made when they first come into view. A frame in which
 * little has changed then redraws little, however large the drawing is. */
#pragma once

#include <gtk/gtk.h>

typedef struct CsTileCache CsTileCache;

/* Draws whatever lies within the clip, in the drawing's own coordinates, from 0, 0. */
typedef void (*CsTileFunc)(cairo_t *cr, gpointer owner);

/* Small tiles suit a drawing that changes bit by bit, and large ones one that changes whole. */
CsTileCache *cs_tile_cache_new(int tile_side, CsTileFunc draw, gpointer owner);
void cs_tile_cache_free(CsTileCache *cache);

void cs_tile_cache_clear(CsTileCache *cache);
void cs_tile_cache_invalidate(CsTileCache *cache, GdkRectangle area);

/* Appends the visible part of a drawing of the given size. Clear the cache when the size changes.
 */
void cs_tile_cache_snapshot(CsTileCache *cache, GtkSnapshot *snapshot, int width, int height,
                            GdkRectangle visible, int scale_factor);
