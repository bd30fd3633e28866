/* A board with its limit and texts. */
#pragma once

#include "engine/curling/making/freedom.h"
#include "engine/curling/rules/throw.h"

#include <glib.h>

/* Only whoever makes a puzzle may change it, and only before sharing it. After that an edit makes
 * a copy, so undo steps and worker threads can all hold the same one. */
typedef struct {
    CsBoard board;
    int limit;
    char *title; /* valid UTF-8, or NULL for none; so are the author and the notes */
    char *author;
    char *notes;
    CsSymmetry symmetry; /* that the editor's tools keep to */
    CsCells *locked;     /* the cells that they leave alone, or NULL if there are none */
    char *unknown; /* what its file held that this version doesn't know, for the writer; or NULL */
} CsPuzzle;

/* With the default limit and no texts. */
CsPuzzle *cs_puzzle_new(const CsBoard *board);
CsPuzzle *cs_puzzle_copy(const CsPuzzle *puzzle);

/* Raises the limit, if need be, so that a player has two throws more than the answer. */
void cs_puzzle_leave_spare_throws(CsPuzzle *puzzle, int answer);

/* Those off the board are dropped. */
void cs_puzzle_set_locked(CsPuzzle *puzzle, const CsCells *cells);
CsCells cs_puzzle_get_locked(const CsPuzzle *puzzle);

/* A GEqualFunc for puzzles. */
gboolean cs_puzzle_same_board(gconstpointer a, gconstpointer b);

/* In board, symmetry and locks. */
bool cs_puzzle_same_picture(const CsPuzzle *a, const CsPuzzle *b);

CsPuzzle *cs_puzzle_ref(CsPuzzle *puzzle);
void cs_puzzle_unref(CsPuzzle *puzzle);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsPuzzle, cs_puzzle_unref)
