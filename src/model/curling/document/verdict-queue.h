/* Fills in the verdicts of a list's entries in the background, one after another. */
#pragma once

#include "model/curling/document/entry.h"

#define CS_TYPE_VERDICT_QUEUE (cs_verdict_queue_get_type())
G_DECLARE_FINAL_TYPE(CsVerdictQueue, cs_verdict_queue, CS, VERDICT_QUEUE, GObject)

enum {
    CS_VERDICT_QUEUE_MIB = 16, /* what a solver needs for cs_verdict_queue_find() */
};

/* Blocks, for half a second at most: solves and rates the board, or says how far it came. */
CsVerdict cs_verdict_queue_find(CsSolver *solver, const CsBoard *board, CsStop stop);

CsVerdictQueue *cs_verdict_queue_new(void);

/* Ask while an entry is in view, and withdraw once it isn't: then the size of the list costs
 * nothing. An entry that has a verdict by its turn is passed over. */
void cs_verdict_queue_request(CsVerdictQueue *self, CsEntry *entry);
void cs_verdict_queue_withdraw(CsVerdictQueue *self, CsEntry *entry);
