/* The reader of puzzles, off the main thread. */
#pragma once

#include "formats/curling/reader.h"

/* The name is for messages. */
void cs_read_async(gpointer owner, GBytes *bytes, const char *name, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer data);
CsReading *cs_read_finish(GAsyncResult *result, GError **error);
