/* The shortest solutions of the puzzle being edited, worked out anew after each change. */
#pragma once

#include "engine/curling/analysis/ideas.h"
#include "model/curling/solving/verdict.h"

#include <glib-object.h>

/* Properties: "verdict", "solved", "over-limit", "busy" (searching or counting), "slow" (busy for
 * long enough to say so), "stopped", "path-index", "n-paths", "has-alternatives" and "ideas".
 * Signals: "path-chosen", and "concluded" when a verdict is final. */
#define CS_TYPE_SOLUTION (cs_solution_get_type())
G_DECLARE_FINAL_TYPE(CsSolution, cs_solution, CS, SOLUTION, GObject)

enum {
    CS_MOST_PATHS = 1000, /* that can be stepped through */
};

CsSolution *cs_solution_new(void);

/* Forgets the old board's results at once. The puzzle may be NULL. */
void cs_solution_set_puzzle(CsSolution *self, CsPuzzle *puzzle);

CsVerdict cs_solution_get_verdict(CsSolution *self);

/* Stopping keeps what has been found; the search can then be run again. */
void cs_solution_stop(CsSolution *self);
void cs_solution_restart(CsSolution *self);

/* The chosen solution, which until the search is over is the best so far; or NULL. */
const CsPath *cs_solution_get_path(CsSolution *self);

/* Those of the chosen solution; none until the shortest have been counted. */
const CsIdeas *cs_solution_get_ideas(CsSolution *self);

/* They name throws, and so give part of the way away. */
void cs_solution_withhold_ideas(CsSolution *self, gboolean withholds);

/* These choose another of the shortest solutions, going round at either end. */
void cs_solution_previous_path(CsSolution *self);
void cs_solution_next_path(CsSolution *self);
