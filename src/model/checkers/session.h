/* A match with its files: the user's own, the autosave that carries it from run to run, and
 * the history, which takes each game that is finished. */
#pragma once

#include "model/checkers/history/history.h"
#include "model/checkers/play/match.h"
#include "model/stored.h"

/* Property "ready": it has a match. A game counts as modified if it has turns that are in no file
 * of the user's, and not in the history. */
#define CS_TYPE_CHECKERS_SESSION (cs_checkers_session_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersSession, cs_checkers_session, CS, CHECKERS_SESSION, CsStored)

/* It costs nothing until it is started. */
CsCheckersSession *cs_checkers_session_new(GFile *autosave_file);

/* The first call starts to bring back the autosaved game. One that can't be read is renamed, never
 * overwritten, and so is one that another login has left. */
void cs_checkers_session_start(CsCheckersSession *self);

/* NULL until it is ready. */
CsCheckersMatch *cs_checkers_session_get_match(CsCheckersSession *self);
CsCheckersHistory *cs_checkers_session_get_history(CsCheckersSession *self);

/* Whether a move is on the board, or a game in the history. */
gboolean cs_checkers_session_has_play(CsCheckersSession *self);

/* Starts a game with that variant and those players. If that replaces unsaved moves, the prompter
 * offers them back. */
void cs_checkers_session_new_game(CsCheckersSession *self, const CsCheckersSetup *like,
                                  CsPrompter *prompter);

/* Starts a game like the one on the board, with the colours swapped. */
void cs_checkers_session_rematch(CsCheckersSession *self);

/* Puts a game of the history on the board, once any question about the present one is settled. */
void cs_checkers_session_revisit_async(CsCheckersSession *self, const CsCheckersGame *game,
                                       GAsyncReadyCallback callback, gpointer data);
gboolean cs_checkers_session_revisit_finish(GAsyncResult *result);

void cs_checkers_session_clear_history(CsCheckersSession *self);

/* Puts a game on the board that was read from the source, without asking about the present one. */
void cs_checkers_session_open(CsCheckersSession *self, CsSource source, const CsCheckersGame *game);
