/* A game being played: its history, the turn shown, and the computer as an opponent.
 *
 * The computer moves, and a forced pass is made, only while the last turn is shown. Showing another
 * turn or changing the game cancels every search first, so a stale move never lands.
 *
 * A hint, and going on from an earlier turn, are noted as the game's aid. Looking back is not.
 *
 * Properties: "game", which includes the turn shown; "hint"; and the flags "hinting", "can-hint",
 * "can-undo", "can-resign", "has-earlier", "has-later", "finished" and "just-replaced", which holds
 * from when a game is put aside until a person's next move.
 *
 * Signals, which come once the properties are up to date:
 *   "started"   another game was put on the board
 *   "branched"  play went on from an earlier turn, which dropped more than an undo takes back
 *               or, from a finished game, began a retry
 *   "played"    turns were added, and the last is now shown
 *   "jumped"    another turn of the history is shown; its argument is the one shown before
 */
#pragma once

#include "core/checkers/game.h"
#include "model/checkers/history/totals.h"

#include <glib-object.h>

#define CS_TYPE_CHECKERS_GAME (cs_checkers_game_get_type())
GType cs_checkers_game_get_type(void);

#define CS_TYPE_CHECKERS_MOVE (cs_checkers_move_get_type())
GType cs_checkers_move_get_type(void);

#define CS_TYPE_CHECKERS_MATCH (cs_checkers_match_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersMatch, cs_checkers_match, CS, CHECKERS_MATCH, GObject)

/* A game of single steps for a newcomer, as Black against the computer. */
CsCheckersMatch *cs_checkers_match_new(void);

/* Both replace the game. Only the first keeps the old one for cs_checkers_match_bring_back(). */
void cs_checkers_match_start(CsCheckersMatch *self, const CsCheckersSetup *setup);
void cs_checkers_match_set_game(CsCheckersMatch *self, const CsCheckersGame *game);

const CsCheckersGame *cs_checkers_match_get_game(CsCheckersMatch *self);

/* These describe the turn shown. */
const CsCheckersPosition *cs_checkers_match_get_position(CsCheckersMatch *self);
gboolean cs_checkers_match_is_over(CsCheckersMatch *self);
gboolean cs_checkers_match_is_at_end(CsCheckersMatch *self);

/* The side that a person at the board handles now: against the computer, always the same. */
CsCheckersSide cs_checkers_match_get_own_side(CsCheckersMatch *self);

/* Whether a person has a move to make. */
gboolean cs_checkers_match_can_move(CsCheckersMatch *self);

/* Whether the next turn is on its way: the computer's move, or a forced pass. */
gboolean cs_checkers_match_is_waiting(CsCheckersMatch *self);

/* Makes a person's move from the turn shown. Returns FALSE if it is not allowed. */
gboolean cs_checkers_match_move(CsCheckersMatch *self, CsCheckersMove move);

/* Adds legal moves, of either side, after the last turn, which must be the one shown. */
void cs_checkers_match_append(CsCheckersMatch *self, const CsCheckersMove *moves, int count);

/* After the last move, whichever turn is shown. */
void cs_checkers_match_resign(CsCheckersMatch *self);

/* Undo and redo stop only where a person has a move to make, and at the end. */
void cs_checkers_match_undo(CsCheckersMatch *self);
void cs_checkers_match_redo(CsCheckersMatch *self);

/* Shows the board after this many turns, or the nearest number that there is. */
void cs_checkers_match_show(CsCheckersMatch *self, int turns);

/* Drops the turns after the one shown, whoever is to move. */
void cs_checkers_match_play_on(CsCheckersMatch *self);

/* The game last replaced or branched from, or NULL. Bringing it back swaps the two. */
const CsCheckersGame *cs_checkers_match_get_former(CsCheckersMatch *self);
void cs_checkers_match_bring_back(CsCheckersMatch *self);

/* Looks for Expert's move for the person to move. It lasts until another turn is shown. */
void cs_checkers_match_ask_hint(CsCheckersMatch *self);
gboolean cs_checkers_match_is_hinting(CsCheckersMatch *self);

/* The same, with a move that is known already. */
void cs_checkers_match_give_hint(CsCheckersMatch *self, CsCheckersMove move);

/* A pass if there is no hint. */
CsCheckersMove cs_checkers_match_get_hint(CsCheckersMatch *self);
