/* One board in a gallery. */
#pragma once

#include "engine/curling/making/candidate.h"
#include "engine/curling/making/freedom.h"

#include <glib-object.h>

/* Property "picked". */
#define CS_TYPE_PROPOSAL (cs_proposal_get_type())
G_DECLARE_FINAL_TYPE(CsProposal, cs_proposal, CS, PROPOSAL, GObject)

CsProposal *cs_proposal_new(const CsCandidate *candidate, CsSymmetry symmetry);

const CsCandidate *cs_proposal_get_candidate(CsProposal *self);
CsSymmetry cs_proposal_get_symmetry(CsProposal *self);
gboolean cs_proposal_is_picked(CsProposal *self);
void cs_proposal_set_picked(CsProposal *self, gboolean picked);
