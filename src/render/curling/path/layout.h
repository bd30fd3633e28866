/* Where a path's arrows and numbers go, so that each can be read. The path is one line: each throw
 * starts from its number, and points at the next one's. */
#pragma once

#include "render/curling/path/lanes.h"
#include "render/rink.h"

typedef struct {
    CsThrow move;
    CsLane lane;
    CsVector tip;    /* of its head, on the lane */
    bool has_number; /* not if every place for it would hide a number or a head */
    CsVector number; /* the centre of its disc: the stop, or as near to it as is free */
} CsPathArrow;

typedef struct {
    int count;
    double shaft_width;
    double head_length;
    double head_width;
    double number_radius; /* 0 when cells are too small for numbers */
    CsPathArrow arrows[CS_MAX_THROWS];
} CsPathLayout;

void cs_path_layout_init(CsPathLayout *layout, double cell, const CsRoute *route);

/* The point so far from another in the direction. */
CsVector cs_vector_advance(CsVector from, CsDirection direction, double distance);
