/* Offers to finish a game whose result is beyond doubt. It looks whenever a person is to move, and
 * an offer stands until the next look, so that it doesn't come and go with each move.
 *
 * Property: "offered". */
#pragma once

#include "model/checkers/play/match.h"

#define CS_TYPE_CHECKERS_FINISHER (cs_checkers_finisher_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersFinisher, cs_checkers_finisher, CS, CHECKERS_FINISHER, GObject)

CsCheckersFinisher *cs_checkers_finisher_new(CsCheckersMatch *match);

/* CS_CHECKERS_UNDECIDED while there is no offer. */
CsCheckersOutcome cs_checkers_finisher_get_outcome(CsCheckersFinisher *self);

/* Plays the game out. If a look is due, it waits for that, and goes on only if the offer stands. */
void cs_checkers_finisher_accept(CsCheckersFinisher *self);
