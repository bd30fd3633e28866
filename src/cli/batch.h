/* Solves a list of puzzles on all the threads allowed, and delivers the answers in order. */
#pragma once

#include "core/curling/answer.h"

#include <glib.h>

typedef struct {
    int threads;
    int limit;         /* 0 for each puzzle's own */
    gint64 time_limit; /* microseconds for each puzzle, or 0 */
    gboolean count;
    gboolean rate;
} CsBatchOptions;

/* Called on the caller's thread. The answer is stopped, too, if there was time to solve but not to
 * count. Returns FALSE to end the batch. */
typedef gboolean (*CsAnswerFunc)(guint index, const CsAnswer *answer, gint64 microseconds,
                                 gpointer data);

/* A draft counts as unsolvable. Returns FALSE if any puzzle ran out of time. */
gboolean cs_batch_solve(const GPtrArray *puzzles, const CsBatchOptions *options,
                        CsAnswerFunc deliver, gpointer data);
