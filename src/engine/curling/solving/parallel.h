/* One pass on several threads.
 *
 * The calling thread searches exactly as it would alone. Each helper goes through the same tree in
 * another order, the first of them backwards, and all that it does is leave its proofs in the table
 * for the others to come upon. So nothing is handed out or waited for, the outcome is that of one
 * thread, and a helper that works on the wrong part of the tree delays nobody. */
#pragma once

#include "engine/curling/solving/search.h"

/* There is a helper for each of the notebooks. The pass's nodes, and its limit on them, are the
 * calling thread's. Returns the helpers' nodes. */
uint64_t cs_search_in_parallel(CsProblem *problem, CsPass *pass, CsNotebook *const *notebooks,
                               int count);
