/* Does numbered jobs side by side, each thread with a curling solver of its own. */
#pragma once

#include "engine/curling/solving/solver.h"

#include <glib.h>

/* Returns FALSE to end the run, after which the stop is requested and no job begins. */
typedef gboolean (*CsJobFunc)(guint index, CsSolver *solver, CsStop stop, GString *output,
                              gpointer data);

/* Each job's output goes to standard output, in the order of the jobs. A failed write ends the run.
 * With fewer jobs than threads, the solvers get the rest. */
void cs_pool_run(guint count, int threads, CsJobFunc job, gpointer data);
