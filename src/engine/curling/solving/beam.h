/* Beam search: finds a good solution quickly, and proves nothing. */
#pragma once

#include "engine/curling/solving/problem.h"
#include "engine/stop.h"

/* Which positions a beam keeps. Each kind finds paths on boards where the others go astray. */
typedef enum {
    /* Those that the bounds put nearest the goal. */
    CS_BEAM_NEAREST,
    /* As many for each cell that the stone stands on, so that no corner is crowded out: those that
     * have broken the blocks that fewest others have. */
    CS_BEAM_RAREST,
    /* The same, but first those whose gaps the bounds put nearest the goal. */
    CS_BEAM_DEEPEST,
} CsBeamKind;

/* Goes forward a throw at a time, keeping `width` positions. Returns whether it found a solution
 * within `throws`; if so, it is in `path`. */
bool cs_beam_search(const CsProblem *problem, CsBeamKind kind, int width, int throws, CsPath *path,
                    CsStop stop);

/* The most memory that a beam takes. */
size_t cs_beam_bytes(int width, int throws);
