/* Making one collection of several files. */
#pragma once

#include "core/curling/collection.h"

/* Takes an array of CsReading. The result has the first title, and the author if they all have the
 * same; if not, each author goes to their own puzzles. Warns of what it can't keep. */
CsCollection *cs_cli_join(const GPtrArray *readings);
