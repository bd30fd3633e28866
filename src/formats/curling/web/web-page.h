/* A collection as one web page that plays. data/web holds its parts. */
#pragma once

#include "core/curling/answer-key.h"
#include "core/curling/collection.h"

#include <gio/gio.h>

/* There is a key for each puzzle. Drafts and puzzles with no known solution are shown as such. The
 * page is in the program's language, and cs_read_puzzles() gives the collection back from it. */
GBytes *cs_write_web_page(const CsCollection *collection, const CsAnswerKey *keys,
                          gboolean with_solutions, GCancellable *cancellable, GError **error);
