/* Writers of puzzles. They only read what they are given, so several threads may write the same
 * puzzles at once. Nothing is written that the reader would refuse or read as something else. */
#pragma once

#include "core/curling/collection.h"
#include "formats/error.h"

#include <gio/gio.h>

/* A .curling file. */
GBytes *cs_write_collection(const CsCollection *collection, GCancellable *cancellable,
                            GError **error);

/* Judge text. A draft fails with CS_FORMAT_ERROR_DRAFT. What the format can't carry is told in
 * sentences added to the warnings, an array that frees with g_free(), or NULL. */
GBytes *cs_write_judge_text(const CsCollection *collection, GPtrArray *warnings,
                            GCancellable *cancellable, GError **error);

/* Only those warnings. */
void cs_warn_of_judge_text(const CsCollection *collection, GPtrArray *warnings);

/* A bare grid in the letters .#SG, with a newline after each row. */
char *cs_write_grid(const CsBoard *board);
