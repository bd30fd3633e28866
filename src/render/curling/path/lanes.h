/* Moves a path's lines and stops off the middles of their cells until each can be told from the
 * rest, as on a map of an underground. Lengths are in cells. */
#pragma once

#include "render/curling/path/route.h"
#include "render/draw.h"

/* An arrow's proportions, in radii of its number. */
#define CS_PATH_SHAFT 0.38
#define CS_PATH_HEAD_LENGTH 1.15
#define CS_PATH_HEAD_WIDTH 1.2
#define CS_PATH_RIM 0.12

/* A throw leaves its stop along its lane, or steps sideways into it if it turns straight back. */
typedef struct {
    CsVector stop; /* where its number belongs */
    CsVector tail; /* the same, but for that step */
    CsVector end;  /* the next throw's stop */
} CsLane;

/* Fills in a lane for each throw, for numbers of the radius; no two throws share a lane. Returns
 * whether the numbers and the arrowheads all stand clear. Another seed may do better. */
bool cs_lanes_plan(const CsRoute *route, double radius, guint seed, CsLane *lanes);
