/* A match with its files: the user's own, and the autosave that carries it from run to run.
 *
 * Signals:
 *   "changed"  it became ready, or its file, or whether it is saving or modified, may have changed
 *   "problem"  (const char *heading, const char *message): the autosave can't be read or written
 */
#pragma once

#include "model/checkers/match.h"
#include "model/file-job.h"

#define CS_TYPE_CHECKERS_SESSION (cs_checkers_session_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersSession, cs_checkers_session, CS, CHECKERS_SESSION, GObject)

/* Starts to bring back the autosaved game. One that can't be read is renamed, never overwritten. */
CsCheckersSession *cs_checkers_session_new(GFile *autosave_file);

/* Until this is true, the match must be left alone. */
gboolean cs_checkers_session_is_ready(CsCheckersSession *self);

CsCheckersMatch *cs_checkers_session_get_match(CsCheckersSession *self);

/* The user's file for the game on the board, or NULL. */
GFile *cs_checkers_session_get_file(CsCheckersSession *self);

/* Whether the game has turns that are in no file of the user's. */
gboolean cs_checkers_session_is_modified(CsCheckersSession *self);

/* Whether it is modified while the autosave is out of order, so that quitting would lose it. */
gboolean cs_checkers_session_is_at_risk(CsCheckersSession *self);

/* Puts a game on the board that was read from the file. */
void cs_checkers_session_open(CsCheckersSession *self, const CsCheckersGame *game,
                              const CsLoadedFile *source);

/* Unless told to overwrite, fails with G_IO_ERROR_WRONG_ETAG if the file is the game's own and
 * another program has changed it. One save at a time. */
void cs_checkers_session_save_async(CsCheckersSession *self, GFile *file, gboolean overwrite,
                                    GAsyncReadyCallback callback, gpointer user_data);
gboolean cs_checkers_session_save_finish(GAsyncResult *result, GError **error);
gboolean cs_checkers_session_is_saving(CsCheckersSession *self);

/* Starts the autosave's waiting write now. */
void cs_checkers_session_flush(CsCheckersSession *self);

/* Whether the autosave has nothing waiting or under way. */
gboolean cs_checkers_session_is_idle(CsCheckersSession *self);
