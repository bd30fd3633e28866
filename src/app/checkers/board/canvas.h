/* The picture of a view state's board.
 */
#pragma once

#include "model/checkers/view-state.h"

#include <adwaita.h>

#define CS_TYPE_CHECKERS_CANVAS (cs_checkers_canvas_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersCanvas, cs_checkers_canvas, CS, CHECKERS_CANVAS, GtkWidget)

/* What the user's pointer and keys add to the picture. Squares may be CS_CHECKERS_NO_SQUARE. */
typedef struct {
    bool turned;
    bool shows_cursor;
    int hover;
    int carried; /* the square of the piece being dragged, which is drawn at x and y */
    double x;
    double y;
} CsCheckersPointing;

CsCheckersCanvas *cs_checkers_canvas_new(CsCheckersViewState *view_state);
void cs_checkers_canvas_point(CsCheckersCanvas *self, const CsCheckersPointing *pointing);

/* Where the squares lie, inside the frame. */
GdkRectangle cs_checkers_canvas_get_squares(CsCheckersCanvas *self);
