/* The one reader of puzzles, for opening, pasting, dropping and the command line. It blocks, and
 * may be called from any thread. docs/reference/formats.md gives the order in which it tries the
 * formats. */
#pragma once

#include "formats/curling/reading.h"

/* The name is for messages, and may be NULL. Drafts are accepted. A checkers game fails with
 * CS_FORMAT_ERROR_WRONG_KIND. */
CsReading *cs_read_puzzles(GBytes *bytes, const char *name, GCancellable *cancellable,
                           GError **error);
