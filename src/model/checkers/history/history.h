/* The player's history: the finished games, kept in a folder that other logins may share.
 *
 * Properties: "ready", once the folder has been read; and "problem", which names the games that
 * can't be read, or is NULL.
 * Signals: "changed", when a record has come, gone or been stored; and "failed", with a heading and
 * a GError.
 */
#pragma once

#include "model/checkers/history/totals.h"

#include <gio/gio.h>

#define CS_TYPE_CHECKERS_HISTORY (cs_checkers_history_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersHistory, cs_checkers_history, CS, CHECKERS_HISTORY, GObject)

/* Starts to read the folder. */
CsCheckersHistory *cs_checkers_history_new(GFile *folder);

/* Takes in what other logins have done, and tries again any write that failed. */
void cs_checkers_history_refresh(CsCheckersHistory *self);

/* By age, 0 being the latest; NULL past the oldest. A record lasts until "changed". */
const CsCheckersRecord *cs_checkers_history_get(CsCheckersHistory *self, int age);

/* Whether the game is among them, and is on the disk or on its way there with no failure. */
gboolean cs_checkers_history_has_stored(CsCheckersHistory *self, const CsCheckersGame *game);

/* Adds a finished game, unless it is there already. It counts only if it is unaided. */
void cs_checkers_history_add(CsCheckersHistory *self, const CsCheckersGame *game,
                             gboolean may_count);

/* Keeps what a review found, if the game is among them. */
void cs_checkers_history_set_mistakes(CsCheckersHistory *self, const CsCheckersGame *game,
                                      const int *moves, int count);

void cs_checkers_history_clear(CsCheckersHistory *self);

/* Appends to the array of int, if there is one, the strength at first and after each game. */
CsCheckersTotals cs_checkers_history_get_totals(CsCheckersHistory *self, CsCheckersVariant variant,
                                                GArray *strengths);

/* The setup of a new game with these players and this variant. */
CsCheckersSetup cs_checkers_history_set_up(CsCheckersHistory *self, const CsCheckersSetup *like);
