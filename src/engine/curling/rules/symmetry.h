/* The symmetries that a designer can keep to, which give every block a twin. */
#pragma once

#include "engine/curling/rules/bits.h"

/* Of the blocks. The start and the goal are free. */
typedef enum {
    CS_SYMMETRY_NONE,
    CS_SYMMETRY_MIRROR, /* left and right are alike */
    CS_SYMMETRY_TURN,   /* alike after half a turn */
} CsSymmetry;

/* The cell that the symmetry pairs with the point, which may be the point itself. */
CsPoint cs_symmetry_twin(CsSymmetry symmetry, const CsBoard *board, CsPoint point);

/* Adds or removes the block, and makes its twin the same. Does nothing, and returns false, if that
 * would put a block on the start or the goal. */
bool cs_symmetry_toggle(CsSymmetry symmetry, CsBoard *board, CsPoint point);
