/* A place in a document's list: the puzzle there now, and what is known of its answer. */
#pragma once

#include "model/curling/solving/verdict.h"

#include <glib-object.h>

/* Properties: "puzzle" and "verdict". */
#define CS_TYPE_ENTRY (cs_entry_get_type())
G_DECLARE_FINAL_TYPE(CsEntry, cs_entry, CS, ENTRY, GObject)

CsEntry *cs_entry_new(CsPuzzle *puzzle);

CsPuzzle *cs_entry_get_puzzle(CsEntry *self);

/* Forgets the verdict, unless the board is the same. */
void cs_entry_set_puzzle(CsEntry *self, CsPuzzle *puzzle);

CsVerdict cs_entry_get_verdict(CsEntry *self);
void cs_entry_set_verdict(CsEntry *self, CsVerdict verdict);

/* The puzzle's title, or "Puzzle 3" from its index if it has none. */
char *cs_puzzle_display_title(const CsPuzzle *puzzle, guint index);
