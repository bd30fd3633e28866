/* The marks for the ways in which a branch of a search ends. */
#pragma once

#include "engine/curling/rules/throw.h"
#include "render/draw.h"

typedef enum {
    CS_LEAF_BLOCKED,
    CS_LEAF_LOST,
    CS_LEAF_CUT, /* out of throws, or no better than the best */
    CS_LEAF_GOAL,
} CsLeaf;

/* The outcome must not be a hit. */
CsLeaf cs_leaf_of(CsThrowOutcome outcome);

void cs_draw_leaf(cairo_t *cr, CsTheme theme, CsLeaf leaf, CsVector centre, double radius);
