/* Edits a document's current board with the tools, and holds the selection. */
#pragma once

#include "model/curling/document/document.h"
#include "model/curling/edit/enums.h"

/* Properties: "tool", "selection", "has-selection", "symmetry" and "locked".
 * Signal "refused" (const char *reason): a click or a command could do nothing.
 * Signal "painted" (const char *change): a stroke, clearing or locking has changed some cells.
 * With no puzzle, or while the document is not editable, edits do nothing. */
#define CS_TYPE_EDITOR (cs_editor_get_type())
G_DECLARE_FINAL_TYPE(CsEditor, cs_editor, CS, EDITOR, GObject)

CsEditor *cs_editor_new(CsDocument *document);
CsDocument *cs_editor_get_document(CsEditor *self);

void cs_editor_set_tool(CsEditor *self, CsTool tool);
CsTool cs_editor_get_tool(CsEditor *self);

/* A stroke, which is one undo step. What it does depends on the tool and on where it begins:
 *   on the start or the goal, it drags that;
 *   within the selection, with the Select tool, it drags what is selected;
 *   otherwise it paints, sparing the start and the goal, or locks, or selects.
 * Paint that begins within the selection stays there, and any other stroke lets go of it.
 * A stroke of the Block tool that stays on one block removes it, and a stroke of the Ice tool that
 * stays on the start or goal removes that. It must begin on the board, but may leave it. */
void cs_editor_press(CsEditor *self, CsTool tool, CsPoint point);
void cs_editor_drag(CsEditor *self, CsPoint point);
void cs_editor_release(CsEditor *self);

/* Takes back the stroke that is under way. Returns whether there was one. */
gboolean cs_editor_cancel_stroke(CsEditor *self);

/* Its width is 0 when nothing is selected. */
CsRect cs_editor_get_selection(CsEditor *self);
void cs_editor_select(CsEditor *self, CsRect region);
void cs_editor_select_all(CsEditor *self);

/* Moves the selection's corner that is at `from`, or else begins a selection there. */
void cs_editor_extend_selection(CsEditor *self, CsPoint from, CsPoint to);

/* What a design tool may change: that area and its twins, less what is locked. */
CsFreedom cs_editor_get_freedom(CsEditor *self);

/* NULL if no cell is. */
const CsCells *cs_editor_get_locked(CsEditor *self);
CsSymmetry cs_editor_get_symmetry(CsEditor *self);

/* It holds for what is done from now on, and changes no cell. */
void cs_editor_set_symmetry(CsEditor *self, CsSymmetry symmetry);

/* These work on that area. The whole board is shifted and transformed with its locks. */
CsBoard cs_editor_copy(CsEditor *self);
void cs_editor_clear(CsEditor *self);
void cs_editor_shift(CsEditor *self, CsDirection direction);
void cs_editor_transform(CsEditor *self, CsTransform transform);
void cs_editor_lock(CsEditor *self);
void cs_editor_lock_blocks(CsEditor *self);
void cs_editor_unlock(CsEditor *self);

/* Lays the part as near to the corner as it fits, growing a board that is too small for it, and
 * selects it. Moving it at once uncovers what it hid. */
void cs_editor_paste(CsEditor *self, const CsBoard *part, CsPoint corner);

void cs_editor_add_margin(CsEditor *self);

/* Resizes in a row that pass the same gesture are one step, and growing again brings back what
 * shrinking cut off. */
void cs_editor_resize(CsEditor *self, int width, int height, guint gesture);
