/* Finds the drafts of the documents that were open when the application last ended abruptly. */
#pragma once

#include "formats/curling/draft.h"

typedef struct {
    GFile *file;
    CsDraft *draft; /* holds the puzzles, read from the user's file if they were all saved */
    GError *error;  /* set instead, if that failed; a draft that can't be read is left as it is */
} CsRecovered;

/* A place for one more draft. */
GFile *cs_recovery_new_draft_file(void);

/* Gives an array of CsRecovered, oldest first. */
void cs_recovery_find_async(gpointer owner, GAsyncReadyCallback callback, gpointer data);
GPtrArray *cs_recovery_find_finish(GAsyncResult *result);
