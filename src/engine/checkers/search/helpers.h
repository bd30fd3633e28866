/* More threads for a search. Each searches the same root by itself, and helps only by what it
 * leaves in the table ("lazy SMP").
 */
#pragma once

#include "engine/checkers/search/root.h"

typedef struct CsCheckersHelpers CsCheckersHelpers;

/* Starts threads with copies of the search and the root, each with the search's node ceiling. It
 * starts fewer if the system refuses. NULL stands for none, and both functions below accept it. */
CsCheckersHelpers *cs_checkers_helpers_start(int count, const CsCheckersSearch *search,
                                             const CsCheckersRoot *root, int max_depth);

/* The nodes that they had searched when they last looked up. */
uint64_t cs_checkers_helpers_nodes(const CsCheckersHelpers *helpers);

/* Stops and frees them, and returns the nodes they searched. */
uint64_t cs_checkers_helpers_finish(CsCheckersHelpers *helpers);
