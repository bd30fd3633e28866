/* A puzzle that is made for the player on the spot, and the collection of those that were kept. */
#pragma once

#include "core/curling/collection.h"
#include "engine/curling/analysis/grade.h"
#include "model/stored.h"

enum {
    CS_NEW_PUZZLES = 1000000, /* of each grade */
};

/* A collection of the one puzzle. Blocks, and belongs on a worker. Fails only if it is cancelled.
 */
CsCollection *cs_new_puzzle_make(CsGrade grade, int number, GCancellable *cancellable,
                                 GError **error);

GFile *cs_new_puzzle_get_kept_file(void);

/* Puts it first in that file, unless it is there already, and tells the document's prompter. */
void cs_new_puzzle_keep(CsPuzzle *puzzle, CsStored *stored);
