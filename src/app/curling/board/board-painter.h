/* Turns a scene into render nodes, keeping whatever didn't change since the last frame. */
#pragma once

#include "model/curling/board/scene.h"
#include "render/rink.h"

#include <gtk/gtk.h>

typedef struct CsBoardPainter CsBoardPainter;

/* Draws, as render/rink.h describes, over the blocks. */
typedef void (*CsMarksFunc)(cairo_t *cr, CsLook look, gpointer owner);

/* What one frame shows. Points that aren't to be shown are CS_NOWHERE. */
typedef struct {
    const CsScene *scene;
    CsLook look;
    gboolean marks_over_stone;
    CsRect selection;
    CsPoint hover;
    CsPoint cursor;
    GdkRectangle visible; /* measured from the outer corner of the rink's frame */
    int scale_factor;
} CsBoardFrame;

CsBoardPainter *cs_board_painter_new(void);
void cs_board_painter_free(CsBoardPainter *painter);

void cs_board_painter_set_marks(CsBoardPainter *painter, CsMarksFunc draw, gpointer owner);

/* The snapshot's origin is the outer corner of the rink's frame. */
void cs_board_painter_snapshot(CsBoardPainter *painter, GtkSnapshot *snapshot,
                               const CsBoardFrame *frame);
