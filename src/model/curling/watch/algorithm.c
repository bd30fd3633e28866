#include "config.h"

#include "model/curling/watch/algorithm.h"

#include <glib/gi18n.h>

enum {
    PLAIN = 1 << CS_METHOD_DEPTH_FIRST,
    PRUNING = 1 << CS_METHOD_PRUNING,
    DEEPENING = 1 << CS_METHOD_DEEPENING,
    QUEUE = 1 << CS_METHOD_BREADTH_FIRST,
    RECURSIVE = PLAIN | PRUNING | DEEPENING,
};

typedef enum {
    NOTHING,
    BEGINS,
    TAKES,
    MEETS_LIMIT,
    PRUNES,
    SKIPS,
    MEETS_GOAL,
    HITS,
    RESTORES,
} Deed;

static const struct {
    int methods;
    int indent;
    Deed deed;
    const char *text;
} listing[] = {
    /* Translators: this and the following are lines of an algorithm. Keep them short. */
    { DEEPENING, 0, BEGINS, N_("for limit = 1, 2, 3…, search(0)") },
    { DEEPENING, 0, NOTHING, N_("search(throws):") },
    { PLAIN | PRUNING, 0, BEGINS, N_("search(throws):") },
    { QUEUE, 0, BEGINS, N_("put the start in the queue") },
    { QUEUE, 0, NOTHING, N_("while the queue isn’t empty:") },
    { QUEUE, 1, TAKES, N_("take the oldest position") },
    { QUEUE, 1, MEETS_LIMIT, N_("if throws = limit, drop it") },
    { RECURSIVE, 1, MEETS_LIMIT, N_("if throws = limit, return") },
    { PRUNING, 1, PRUNES, N_("if throws + 1 ≥ best, return") },
    { RECURSIVE | QUEUE, 1, NOTHING, N_("for each direction:") },
    { RECURSIVE | QUEUE, 2, SKIPS, N_("if blocked or slid off, skip it") },
    { PLAIN | PRUNING, 2, MEETS_GOAL, N_("else if at the goal, keep the best") },
    { DEEPENING | QUEUE, 2, MEETS_GOAL, N_("else if at the goal, stop") },
    { RECURSIVE, 2, HITS, N_("else break the block,") },
    { RECURSIVE, 3, HITS, N_("search(throws + 1),") },
    { RECURSIVE, 3, RESTORES, N_("and put the block back") },
    { QUEUE, 2, HITS, N_("else break the block in a copy,") },
    { QUEUE, 3, HITS, N_("and add that to the queue") },
};

static Deed find_deed(const CsMoment *moment)
{
    static const Deed by_kind[] = {
        [CS_STEP_BEGIN] = BEGINS,
        [CS_STEP_TAKE] = TAKES,
        [CS_STEP_OUT_OF_THROWS] = MEETS_LIMIT,
        [CS_STEP_NO_BETTER] = PRUNES,
        [CS_STEP_RESTORE] = RESTORES,
        [CS_STEP_END] = NOTHING,
    };
    static const Deed by_outcome[] = {
        [CS_THROW_BLOCKED] = SKIPS,
        [CS_THROW_LOST] = SKIPS,
        [CS_THROW_GOAL] = MEETS_GOAL,
        [CS_THROW_HIT] = HITS,
    };

    if (moment == NULL)
        return NOTHING;
    return moment->kind == CS_STEP_TRY ? by_outcome[moment->throw.outcome] : by_kind[moment->kind];
}

int cs_algorithm_list(CsMethod method, const CsMoment *moment,
                      CsAlgorithmLine lines[CS_ALGORITHM_MOST_LINES])
{
    Deed deed = find_deed(moment);
    int count = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(listing); i++) {
        if (listing[i].methods & (1 << method))
            lines[count++] = (CsAlgorithmLine){ _(listing[i].text), listing[i].indent,
                                                deed != NOTHING && listing[i].deed == deed };
    }
    return count;
}
