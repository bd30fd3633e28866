/* Deals out the player's past mistakes against the computer, from the latest game back, each
 * position once and none that has been solved. It reviews each game that has not been reviewed when
 * it comes to it.
 *
 * Property: "progress", of such a review. Signal: "dealt".
 */
#pragma once

#include "model/checkers/exercises/solved.h"
#include "model/checkers/history/history.h"

#define CS_TYPE_CHECKERS_MISTAKES (cs_checkers_mistakes_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersMistakes, cs_checkers_mistakes, CS, CHECKERS_MISTAKES, GObject)

CsCheckersMistakes *cs_checkers_mistakes_new(CsCheckersHistory *history, CsCheckersSolved *solved);

/* The signal may come before this returns. */
void cs_checkers_mistakes_deal(CsCheckersMistakes *self);
void cs_checkers_mistakes_cancel(CsCheckersMistakes *self);

/* The mistake last dealt. Returns FALSE if none was left. */
gboolean cs_checkers_mistakes_get_dealt(CsCheckersMistakes *self, CsCheckersPosition *position,
                                        CsCheckersMove *move);
