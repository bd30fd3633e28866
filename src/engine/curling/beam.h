/* Beam search: finds a good solution quickly, and proves nothing. */
#pragma once

#include "engine/curling/search.h"

/* Goes forward a throw at a time, keeping the `width` positions that look nearest to the goal.
 * Returns whether it found a solution within `throws`; if so, it is in `path`. */
bool cs_beam_search(const CsProblem *problem, int width, int throws, CsPath *path, CsStop stop);

/* The most memory that a beam of the width takes. */
size_t cs_beam_bytes(int width);
