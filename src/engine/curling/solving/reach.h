/* Where the stone could ever slide, however many throws it had.
 *
 * It errs only by saying too much: it lets the stone pass every block that some throw could have
 * hit, and still stop before it. So each real throw is among those it considers, whatever came
 * before. What it rules out is, for one, sliding along an edge that the stone didn't start on. */
#pragma once

#include "engine/curling/rules/bits.h"

typedef struct {
    CsCells entered[CS_DIRECTION_COUNT]; /* by a stone that moves in the direction */
} CsReach;

void cs_reach_compute(CsReach *reach, const CsBoard *board);
