/* Fills in the verdicts of a list's entries in the background, one after another. */
#pragma once

#include "model/curling/entry.h"

#define CS_TYPE_ANSWERS (cs_answers_get_type())
G_DECLARE_FINAL_TYPE(CsAnswers, cs_answers, CS, ANSWERS, GObject)

CsAnswers *cs_answers_new(void);

/* Ask while an entry is in view, and withdraw once it isn't: then the size of the list costs
 * nothing. An entry that has a verdict by its turn is passed over. */
void cs_answers_request(CsAnswers *self, CsEntry *entry);
void cs_answers_withdraw(CsAnswers *self, CsEntry *entry);
