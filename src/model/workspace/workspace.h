/* All that is open: a collection for each window, and the one game that every window shows. It
 * brings files in so that no document displaces another or is open twice. */
#pragma once

#include "model/checkers/session.h"
#include "model/curling/session.h"

/* Property "at-risk": there is unsaved work that no draft has.
 * Signal "window-wanted": its handler makes a window, which calls cs_workspace_add(). */
#define CS_TYPE_WORKSPACE (cs_workspace_get_type())
G_DECLARE_FINAL_TYPE(CsWorkspace, cs_workspace, CS, WORKSPACE, GObject)

CsWorkspace *cs_workspace_new(void);

/* Starts to bring back the documents that were open when the application last ended abruptly, and
 * no file opens before they are back. The URIs, which may be NULL, are of files that a version
 * which kept no places has had open. */
void cs_workspace_recover(CsWorkspace *self, const char *const *earlier_uris);

CsCheckersSession *cs_workspace_get_game(CsWorkspace *self);

/* The opening of files from outside, which every window shows. */
CsOperations *cs_workspace_get_operations(CsWorkspace *self);

/* At the start: the first window is to show this collection, as it was left. That gives way to a
 * draft and to any other file, and is passed over if it is gone. */
void cs_workspace_resume(CsWorkspace *self, GFile *file, guint position, CsMode mode);

/* A session for a new window. The workspace holds it until it is closed. */
CsCurlingSession *cs_workspace_add(CsWorkspace *self, CsPrompter *window);

/* The user is at this session's window, so the game and files from outside speak there. */
void cs_workspace_raise(CsWorkspace *self, CsCurlingSession *session);

/* A collection takes the session's place, unless another has the file already. A later call for the
 * same session cancels this one. With no session, the file is from outside, and goes to a vacant or
 * a new window. */
void cs_workspace_open(CsWorkspace *self, CsCurlingSession *session, GFile *file);

/* The same, to play the puzzle at the position. */
void cs_workspace_play(CsWorkspace *self, CsCurlingSession *session, GFile *file, guint position);

/* Waits for writes, and asks about whatever would be lost. Finishes with whether it has closed. */
void cs_workspace_close_async(CsWorkspace *self, CsCurlingSession *session,
                              GAsyncReadyCallback callback, gpointer data);
gboolean cs_workspace_close_finish(GAsyncResult *result);
