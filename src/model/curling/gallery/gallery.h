/* Boards to choose from, found in the background: new puzzles, or changes to the current one. */
#pragma once

#include "engine/curling/making/generator.h"
#include "engine/curling/making/suggest.h"
#include "model/curling/edit/editor.h"
#include "model/curling/gallery/proposal.h"

/* Properties: "busy", "fraction" (of the search), "hopeful" (searching on may find more),
 * "n-picked", and "trouble", which says why the last search fell short, or is NULL. */
#define CS_TYPE_GALLERY (cs_gallery_get_type())
G_DECLARE_FINAL_TYPE(CsGallery, cs_gallery, CS, GALLERY, GObject)

enum {
    CS_GALLERY_BATCH = 12, /* that one search looks for */
};

CsGallery *cs_gallery_new(CsEditor *editor);

/* Of CsProposal, best first. */
GListModel *cs_gallery_get_proposals(CsGallery *self);

/* The puzzle that changes are proposed for, or NULL. */
const CsPuzzle *cs_gallery_get_original(CsGallery *self);

/* Looks for new puzzles, one from each seed onwards. Of those on show, the picked ones stay. */
void cs_gallery_generate(CsGallery *self, const CsOrder *order);

/* The grades that a tool can be asked to bring a puzzle to, nearest first. Returns how many. */
int cs_gallery_list_grades(CsSuggestKind kind, int difficulty, CsGrade grades[CS_GRADE_COUNT]);

/* Looks for changes to the current puzzle within the editor's freedom, in place of those on show.
 * The grade may be NULL, for a small step. Only one can be picked. Where the start and the goal
 * have no good places, it goes on to add blocks; and so does any further batch. */
void cs_gallery_suggest(CsGallery *self, CsSuggestKind kind, const CsGrade *grade, uint64_t seed);

/* Adds another batch. */
void cs_gallery_continue(CsGallery *self);
void cs_gallery_stop(CsGallery *self);

/* Adds the picked puzzles, easiest first, or makes the picked change: one undo step. Returns a
 * sentence on what was done, or NULL with an error that says why nothing was. */
char *cs_gallery_accept(CsGallery *self, GError **error);
