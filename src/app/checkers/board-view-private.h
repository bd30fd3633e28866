/* Shared by the board view's three parts: the widget, its painting and its input. */
#pragma once

#include "app/cell-grid.h"
#include "app/checkers/board-view.h"
#include "app/tile-cache.h"
#include "render/checkers/scene.h"

struct _CsCheckersBoardView {
    GtkWidget parent_instance;

    CsCheckersMatch *match;
    CsCheckersHand *hand;
    CsCheckersReview *review;
    gboolean turned;

    CsCellGrid *grid;
    char *labels[CS_CHECKERS_SQUARES]; /* by place */

    CsLook look;
    CsVector origin; /* of the top left square */
    CsTileCache *board_layer;
    CsTileCache *scene_layer;

    /* The picture follows the match one move at a time, so that each can be seen. */
    int drawn;  /* how many moves the picture shows */
    int flying; /* the move being animated, or -1 */
    AdwAnimation *animation;

    int hover; /* a square, or CS_CHECKERS_NO_SQUARE */
    gboolean shows_cursor;
    guint key_down;
    int pressed; /* the square of the piece under a press, or CS_CHECKERS_NO_SQUARE */
    gboolean dragging;
    gboolean dropping; /* the move being made is that of the piece dragged */
    CsVector pointer;  /* from the origin */
};

/* Redraws the pieces and marks. */
void cs_checkers_board_view_invalidate(CsCheckersBoardView *self);

void cs_checkers_board_view_add_layers(CsCheckersBoardView *self);
void cs_checkers_board_view_paint(GtkWidget *widget, GtkSnapshot *snapshot);
void cs_checkers_board_view_add_controllers(CsCheckersBoardView *self);
