/* A quick proof that the goal is out of reach at any length. */
#pragma once

#include "engine/curling/bits.h"

/* False only if the board has no solution.
 *
 * Why that is safe: it lets the stone pass every block that some throw could have hit, and still
 * stop before it. Each real throw is then among those it considers, whatever came before. Unlike
 * the bounds, it asks whether the stone can get to the side from which it is to enter a gap. */
bool cs_goal_may_be_reached(const CsBoard *board);
