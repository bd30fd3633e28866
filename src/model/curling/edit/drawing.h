/* A board with its locks and symmetry, and the changes that keep to them. A plain value. */
#pragma once

#include "core/curling/puzzle.h"
#include "engine/curling/rules/edit.h"

typedef struct {
    CsBoard board;
    CsCells locked;
    CsSymmetry symmetry;
} CsDrawing;

/* Why a cell stayed as it was. */
typedef enum {
    CS_OBSTACLE_NONE,
    CS_OBSTACLE_LOCK,
    CS_OBSTACLE_TWIN_LOCK,
    CS_OBSTACLE_TWIN_MARKER, /* the block's twin would cover the start or the goal */
} CsObstacle;

CsDrawing cs_drawing_of(const CsPuzzle *puzzle);

/* A copy of the puzzle that shows the drawing. */
CsPuzzle *cs_drawing_apply(const CsDrawing *drawing, const CsPuzzle *puzzle);

/* A block comes and goes with its twin, or not at all. */
CsObstacle cs_drawing_set(CsDrawing *drawing, CsPoint point, CsCell cell);

/* The twin too. */
void cs_drawing_lock(CsDrawing *drawing, CsPoint point, bool locked);

/* Clears the region, and returns what it took away. */
CsBoard cs_drawing_lift(CsDrawing *drawing, CsRect region);

/* Lays a part that fits. It passes under locked cells, and under a start or goal unless it brings
 * its own. If one of those can't be placed, nothing changes. */
CsObstacle cs_drawing_lay(CsDrawing *drawing, const CsBoard *part, CsPoint corner);

/* These move the whole picture, locks included. */
void cs_drawing_transform(CsDrawing *drawing, CsTransform transform);
void cs_drawing_shift(CsDrawing *drawing, CsDirection direction);

/* Round the symmetry's axis or centre; otherwise on the right and at the bottom. */
void cs_drawing_resize(CsDrawing *drawing, int width, int height);

/* A line of ice on either side, across and down, wherever there is room for both. */
void cs_drawing_add_margin(CsDrawing *drawing);

/* The least change of width and of height that doesn't stretch the picture's middle. */
CsPoint cs_drawing_get_size_step(const CsDrawing *drawing);

/* The cells of the area, and their twins, that aren't locked. */
CsFreedom cs_drawing_get_freedom(const CsDrawing *drawing, CsRect area);
