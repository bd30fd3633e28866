/* All that the checker finds out about a program. */
#pragma once

#include "cli/check/runner.h"
#include "engine/curling/teaching/cause.h"

typedef struct {
    CsVerdict *whole;    /* on the suite */
    CsVerdict *smallest; /* the least failure found, or NULL */
    gboolean is_run_in_parts;
    int right_count; /* -1 if time ran out before all the parts were run */
    CsCause cause;
} CsFindings;

/* Takes the verdict on the suite. Each cause is one that further runs have failed to refute. With
 * `counts_all` the right answers are counted however long that takes. */
CsFindings cs_inquire(CsRunner *runner, CsVerdict *whole, gboolean counts_all);

void cs_findings_clear(CsFindings *findings);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CsFindings, cs_findings_clear)
