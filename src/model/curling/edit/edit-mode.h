/* All that the editor shows of a document's current puzzle, kept in step with it. */
#pragma once

#include "model/curling/board/playback.h"
#include "model/curling/edit/editor.h"
#include "model/curling/edit/insight.h"
#include "model/curling/edit/solution.h"

/* Properties: "concealed"; and the current puzzle's "entry" and "has-puzzle", which are unset while
 * it isn't active. */
#define CS_TYPE_EDIT_MODE (cs_edit_mode_get_type())
G_DECLARE_FINAL_TYPE(CsEditMode, cs_edit_mode, CS, EDIT_MODE, GObject)

CsEditMode *cs_edit_mode_new(CsDocument *document);

CsDocument *cs_edit_mode_get_document(CsEditMode *self);
CsEditor *cs_edit_mode_get_editor(CsEditMode *self);
CsSolution *cs_edit_mode_get_solution(CsEditMode *self);
CsPlayback *cs_edit_mode_get_playback(CsEditMode *self);
CsInsight *cs_edit_mode_get_insight(CsEditMode *self);

/* It begins active. While it isn't, nothing is searched for. */
void cs_edit_mode_set_active(CsEditMode *self, gboolean active);

/* While it is concealed, the playback has no path and no overlay is on. Turning one on reveals it,
 * and so must whatever else would show the solution. */
gboolean cs_edit_mode_is_concealed(CsEditMode *self);
void cs_edit_mode_set_concealed(CsEditMode *self, gboolean concealed);

/* The current puzzle; NULL if there is none or the edit mode isn't active. */
CsPuzzle *cs_edit_mode_get_puzzle(CsEditMode *self);

/* Choosing the overlay that is on turns it off, so that one key does both. */
void cs_edit_mode_toggle_overlay(CsEditMode *self, CsOverlay overlay);

/* The blocks that Tidy has found and may remove. */
CsCells cs_edit_mode_get_clutter(CsEditMode *self);

/* What the marks on a cell say, in words; or NULL. */
char *cs_edit_mode_describe_cell(CsEditMode *self, CsPoint point);

/* If the puzzle needs more throws: to that many, and two to spare. */
void cs_edit_mode_raise_limit(CsEditMode *self);
