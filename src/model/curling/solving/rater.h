/* A puzzle's difficulty for someone who mustn't see its solution, worked out in the background. */
#pragma once

#include "core/curling/answer.h"
#include "core/curling/puzzle.h"

#include <gio/gio.h>

/* Property "difficulty", which is CS_NOT_RATED until it is known. */
#define CS_TYPE_RATER (cs_rater_get_type())
G_DECLARE_FINAL_TYPE(CsRater, cs_rater, CS, RATER, GObject)

/* NULL ends the work. */
void cs_rater_set_puzzle(CsRater *self, CsPuzzle *puzzle);

/* Blocks, and belongs on a worker. CS_NOT_RATED for a draft, a puzzle with no solution, and one
 * that takes longer than the patience. */
int cs_rate_puzzle(const CsPuzzle *puzzle, GTimeSpan patience, GCancellable *cancellable);
