/* The collection that one window has open: its document, its files, and the two modes that
 * it is seen in. */
#pragma once

#include "formats/curling/draft.h"
#include "formats/curling/reader.h"
#include "model/curling/document/document.h"
#include "model/curling/document/place.h"
#include "model/curling/edit/edit-mode.h"
#include "model/curling/play/play-game.h"
#include "model/stored.h"

typedef enum {
    CS_MODE_EDIT,
    CS_MODE_PLAY,
} CsMode;

#define CS_TYPE_MODE (cs_mode_get_type())
GType cs_mode_get_type(void);

/* Properties: "mode", which is Edit whenever there are no puzzles. "original": the collection is
 * the library's, which can't be edited. "new-puzzle": it was made on request. "only-playing": it is
 * someone else's, in Play, with nothing to save. "awaiting": the sample only stands in for a
 * collection that is on its way. "can-undo" and "can-redo", in the present mode. */
#define CS_TYPE_CURLING_SESSION (cs_curling_session_get_type())
G_DECLARE_FINAL_TYPE(CsCurlingSession, cs_curling_session, CS, CURLING_SESSION, CsStored)

/* It begins with the sample puzzle. */
CsCurlingSession *cs_curling_session_new(CsPlayRecords *records);

CsDocument *cs_curling_session_get_document(CsCurlingSession *self);

/* Only that of the present mode has a puzzle. */
CsEditMode *cs_curling_session_get_edit_mode(CsCurlingSession *self);
CsPlayGame *cs_curling_session_get_game(CsCurlingSession *self);

gboolean cs_curling_session_is_playing(CsCurlingSession *self);
void cs_curling_session_set_mode(CsCurlingSession *self, CsMode mode);
void cs_curling_session_switch_mode(CsCurlingSession *self);

/* Whether the collection is someone else's. Saving it in Edit makes it the user's own. */
gboolean cs_curling_session_is_guest(CsCurlingSession *self);

/* Any other collection ends the wait. */
gboolean cs_curling_session_is_awaiting(CsCurlingSession *self);
void cs_curling_session_set_awaiting(CsCurlingSession *self, gboolean awaiting);

/* A throw in Play, and an edit in Edit. */
void cs_curling_session_undo(CsCurlingSession *self);
void cs_curling_session_redo(CsCurlingSession *self);

/* The puzzle's solution has been shown outside the two modes, as by Export. That is help, unless
 * the puzzle is the user's own. */
void cs_curling_session_note_sight(CsCurlingSession *self, const CsPuzzle *puzzle);

/* Its window has gone, so neither mode has anything to search for or to change. */
void cs_curling_session_stop(CsCurlingSession *self);

/* Whether another document can take its place without anyone missing the present one. */
gboolean cs_curling_session_is_vacant(CsCurlingSession *self);

/* Starts a blank collection, once unsaved changes have been asked about. */
void cs_curling_session_start_over(CsCurlingSession *self);

/* These two replace the document without asking, and take the collection out of the reading or the
 * draft. Someone else's collection opens in Play. A draft must be modified, and its file is taken
 * over too. */
void cs_curling_session_open(CsCurlingSession *self, CsSource source, CsReading *reading,
                             CsPlace place);
void cs_curling_session_restore(CsCurlingSession *self, GFile *draft_file, CsDraft *draft);

/* Turns an original into a new document that can be edited. */
void cs_curling_session_detach(CsCurlingSession *self);
