/* One pass of the search, shared among threads. */
#pragma once

#include "engine/curling/search.h"

/* Gives what cs_search_subtree() gives for the whole tree, the node count aside. The pass must want
 * either the first solution (a capacity of one) or only their number (no capacity). */
void cs_search_in_parallel(CsProblem *problem, CsPass *pass, int threads);
