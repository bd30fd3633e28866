/* What counts as a peek. Edit conceals the solution of someone else's puzzle until it is asked
 * for or the puzzle has its star, and any sight of it is entered in the records as help. */
#pragma once

#include "model/curling/edit/edit-mode.h"
#include "model/curling/play/play-records.h"

#define CS_TYPE_SPOILERS (cs_spoilers_get_type())
G_DECLARE_FINAL_TYPE(CsSpoilers, cs_spoilers, CS, SPOILERS, GObject)

CsSpoilers *cs_spoilers_new(CsEditMode *edit_mode, CsPlayRecords *records);

/* The collection that is about to be opened, if it is someone else's; or NULL. Its puzzles are
 * known by their boards, so a copy is guarded too, and one that is added is not. */
void cs_spoilers_guard(CsSpoilers *self, const CsCollection *collection);
gboolean cs_spoilers_is_guarding(CsSpoilers *self);

/* The puzzle's solution has been shown somewhere else than in Edit. */
void cs_spoilers_note_sight(CsSpoilers *self, const CsPuzzle *puzzle);
