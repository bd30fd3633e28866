/* What is known about a puzzle's answer, and how to say it. */
#pragma once

#include "core/curling/answer.h"
#include "core/curling/puzzle.h"

#include <glib-object.h>

typedef enum {
    CS_VERDICT_UNKNOWN, /* nobody has looked */
    CS_VERDICT_NO_START,
    CS_VERDICT_NO_GOAL,
    CS_VERDICT_SEARCHING,
    CS_VERDICT_STOPPED,
    CS_VERDICT_SOLVED, /* perhaps over the limit */
    CS_VERDICT_IMPOSSIBLE,
    CS_VERDICT_TOO_LONG, /* none within CS_MAX_THROWS, but longer ones aren't ruled out */
} CsVerdictKind;

typedef struct {
    CsVerdictKind kind;
    int limit;
    int throws;      /* of the best solution found, or 0 */
    int lower_bound; /* no solution is shorter */
    int solutions;   /* how many are shortest, or 0 until they are counted */
    gboolean is_rated;
    int difficulty;
} CsVerdict;

#define CS_TYPE_VERDICT (cs_verdict_get_type())
GType cs_verdict_get_type(void);

/* What can be said without a search: that it is a draft, or nothing. */
CsVerdict cs_verdict_at_a_glance(const CsPuzzle *puzzle);

/* From a search with a limit of CS_MAX_THROWS. An unfinished one gives CS_VERDICT_SEARCHING. */
CsVerdict cs_verdict_from_answer(const CsAnswer *answer, int limit);

/* Proven to need more throws than the limit allows. */
gboolean cs_verdict_is_over_limit(CsVerdict verdict);

/* One line, such as "4 throws, only one solution". */
char *cs_verdict_describe(CsVerdict verdict);

/* A word or two, such as "4 throws". */
char *cs_verdict_summarize(CsVerdict verdict);

/* Such as "Difficulty 43". */
char *cs_describe_difficulty(int difficulty);
