/* Paths for a person who is waiting: the shortest if it is proven soon, or else the best found.
 * These block, and belong on a worker. */
#pragma once

#include "core/curling/answer-key.h"
#include "core/curling/collection.h"
#include "engine/curling/solving/solver.h"
#include "model/progress.h"

/* The board must be complete. It searches until it has a path, proves that there is none, or is
 * cancelled. */
CsSolveResult cs_find_good_path(const CsBoard *board, int limit, GCancellable *cancellable);

/* A key for each puzzle. Its path is empty for a draft, and where half a minute finds none. Free
 * the result with g_free(). */
CsAnswerKey *cs_find_answer_keys(const CsCollection *collection, CsProgress *progress);
