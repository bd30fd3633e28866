/* Keeps the visible part of a Cairo drawing as one image, and redraws only what has changed or come
 * into view. It is one image because tiles show seams on a screen with a fractional scale. */
#pragma once

#include <gtk/gtk.h>

typedef struct CsLayer CsLayer;

/* Draws whatever lies within the clip, in the drawing's own coordinates, from 0, 0. */
typedef void (*CsLayerFunc)(cairo_t *cr, gpointer owner);

CsLayer *cs_layer_new(CsLayerFunc draw, gpointer owner);
void cs_layer_free(CsLayer *layer);

void cs_layer_clear(CsLayer *layer);
void cs_layer_invalidate(CsLayer *layer, GdkRectangle area);

/* Appends the visible part of a drawing of the given size. Clear the layer when that changes. */
void cs_layer_snapshot(CsLayer *layer, GtkSnapshot *snapshot, int width, int height,
                       GdkRectangle visible, int scale_factor);
