/* What to export or print, and what that would give. It solves the puzzles in the background. */
#pragma once

#include "model/curling/export/export-output.h"

typedef enum {
    CS_EXPORT_ALL,
    CS_EXPORT_CURRENT,
    CS_EXPORT_SELECTED,
} CsExportScope;

/* The choices are properties:
 *   "format"; "scope", which a picture ignores, being of the current puzzle;
 *   "solutions", which each format sets to what most people want of it;
 *   "unfinished": drafts and puzzles with no solution go in too.
 * These follow from them:
 *   "picture", "solving", "fraction" (of the solving), "ready";
 *   "summary": how many puzzles go in;
 *   "left-out": how many are unfinished, and why, or NULL if all are sound;
 *   "preview": PNG bytes, or NULL; "pages": of a booklet, or 0;
 *   "boards-only": it is judge text, which ignores the last two choices, and has instead an
 *   "excerpt" of its first lines, and "warnings" of what it can't carry, or NULL.
 * Signal "gave-away" (CsPuzzle): the preview shows its solution, or what was confirmed does. */
#define CS_TYPE_EXPORT (cs_export_get_type())
G_DECLARE_FINAL_TYPE(CsExport, cs_export, CS, EXPORT, GObject)

/* Takes over the collection, which is not empty. `selected` holds positions, as guint, or is NULL.
 */
CsExport *cs_export_new(CsCollection *collection, guint current, const GArray *selected,
                        CsPaper paper);

/* How many puzzles the scope holds, sound or not. */
guint cs_export_count(CsExport *self, CsExportScope scope);

/* What has been chosen, or NULL unless it is ready. Not a new reference. */
CsExportOutput *cs_export_get_output(CsExport *self);

/* The same, once it is ready, as a new reference for writing or printing. */
CsExportOutput *cs_export_confirm(CsExport *self);

/* Previews the booklet's next page (1) or previous one (-1), going round at the ends. */
void cs_export_turn_page(CsExport *self, int step);

/* Ends the background work, once nobody is looking. */
void cs_export_stop(CsExport *self);
