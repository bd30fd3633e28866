/* A collection being edited: a GListModel of CsEntry, a current puzzle, and unlimited undo. */
#pragma once

#include "core/curling/collection.h"
#include "model/curling/document/entry.h"
#include "model/operations.h"

#include <gio/gio.h>

/* Properties: "revision", "title", "author", "dedication", "closing", "chosen", "count",
 * "has-puzzles", "has-previous", "has-next", "can-undo", "can-redo", "just-deleted" (the last step
 * was that) and "editable". Of the current puzzle: "current" (its position), "puzzle" and
 * "puzzle-title"; a puzzle that is in the list twice is notified for each of its places. Signals:
 * "deleted" (const char *first_title, guint count): puzzles have been. "reset": it holds another
 * collection; this comes after all else.
 */
#define CS_TYPE_DOCUMENT (cs_document_get_type())
G_DECLARE_FINAL_TYPE(CsDocument, cs_document, CS, DOCUMENT, GObject)

typedef enum {
    CS_DOCUMENT_SAVED,
    CS_DOCUMENT_UNSAVED,
} CsDocumentState;

CsDocument *cs_document_new(void);

/* Takes the collection, and forgets the history. */
void cs_document_reset(CsDocument *self, CsCollection *collection, CsDocumentState state);

/* A copy for another thread. It shares the puzzles, which never change. */
CsCollection *cs_document_snapshot(CsDocument *self);

/* The long work on it. A reset abandons that. */
CsOperations *cs_document_get_operations(CsDocument *self);

guint cs_document_count(CsDocument *self);
CsPuzzle *cs_document_get_puzzle(CsDocument *self, guint index);
const char *cs_document_get_text(CsDocument *self, CsCollectionText which);
const char *cs_document_get_title(CsDocument *self);
const char *cs_document_get_author(CsDocument *self);

/* In a document with no puzzles the index is 0, and the puzzle is NULL. */
guint cs_document_get_current(CsDocument *self);
CsPuzzle *cs_document_get_current_puzzle(CsDocument *self);
CsEntry *cs_document_get_current_entry(CsDocument *self);
void cs_document_set_current(CsDocument *self, guint index);
void cs_document_go_back(CsDocument *self);
void cs_document_go_forward(CsDocument *self);

/* The positions, as guint and in order, of the puzzles that work on the list applies to. The
 * current puzzle is one of them, and the only one after an edit or cs_document_set_current(). */
const GArray *cs_document_get_chosen(CsDocument *self);
gboolean cs_document_is_chosen(CsDocument *self, guint index);

/* Takes the positions, and ignores an empty choice. If `current` is not among them, the first is.
 */
void cs_document_choose(CsDocument *self, GArray *positions, guint current);

/* Edits. Those in a row that pass the same gesture, other than 0, are undone as one. */
guint cs_document_new_gesture(CsDocument *self);
void cs_document_set_text(CsDocument *self, CsCollectionText which, const char *text,
                          guint gesture);
void cs_document_replace_current(CsDocument *self, CsPuzzle *puzzle, guint gesture);
void cs_document_remove_chosen(CsDocument *self);

/* Puts the puzzles, whose array it takes, in place of a run. */
void cs_document_splice(CsDocument *self, guint position, guint removed, GPtrArray *added,
                        guint current);

/* After the chosen puzzles; the first of them becomes current. Fails past CS_MAX_PUZZLES. */
gboolean cs_document_insert(CsDocument *self, CsPuzzle **puzzles, guint count, GError **error);

/* A puzzle that is only there to begin with. While it is alone and untouched, those that are
 * inserted take its place. */
void cs_document_set_placeholder(CsDocument *self, CsPuzzle *puzzle);

gboolean cs_document_can_undo(CsDocument *self);
gboolean cs_document_can_redo(CsDocument *self);
void cs_document_undo(CsDocument *self);
void cs_document_redo(CsDocument *self);

/* The one answer to "may I edit?". While it is no, edits, undo and redo are ignored. */
gboolean cs_document_is_editable(CsDocument *self);
void cs_document_set_editable(CsDocument *self, gboolean editable);

/* For long work that will end in an edit: it is cancelled once that could not be made. */
CsOperation *cs_document_begin_edit(CsDocument *self, const char *text);

gboolean cs_document_is_modified(CsDocument *self);

/* Names the present content. Pass it back once a snapshot taken at the same time is saved. */
guint64 cs_document_get_revision(CsDocument *self);
void cs_document_mark_saved(CsDocument *self, guint64 revision);
