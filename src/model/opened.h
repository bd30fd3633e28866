/* Reads a file of either game, off the main thread. Its content decides which, never its name. */
#pragma once

#include "core/checkers/game.h"
#include "formats/curling/reader.h"
#include "model/curling/document/place.h"

typedef struct {
    char *etag;
    CsPlace place;
    CsReading *reading; /* either this */
    CsCheckersGame *game;
} CsOpened;

void cs_opened_read_async(gpointer owner, GFile *file, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data);
CsOpened *cs_opened_read_finish(GAsyncResult *result, GError **error);

void cs_opened_free(CsOpened *opened);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsOpened, cs_opened_free)
