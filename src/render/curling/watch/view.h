#pragma once

#include "engine/curling/teaching/trace.h"
#include "render/draw.h"

/* A moment of a search, and the room that there is for its tree. */
typedef struct {
    const CsTrace *trace;
    const CsMoment *moment;
    CsBox box;
    double text_size; /* marks and lines are in proportion to it */
} CsTreeView;
