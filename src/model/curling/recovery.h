/* Finds the drafts of the documents that were open when the application last ended abruptly. */
#pragma once

#include "formats/curling/draft.h"

typedef struct {
    GFile *file;
    CsDraft *draft; /* one that isn't modified has been deleted: open the file that it names */
    GError *error;  /* set instead, if that failed; a draft that can't be read is left as it is */
} CsRecovered;

/* A place for one more draft. */
GFile *cs_recovery_new_draft_file(void);

/* Gives an array of CsRecovered, oldest first; an empty one while another instance is running.
 * This one counts as running for as long as the owner lives. */
void cs_recovery_find_async(gpointer owner, GAsyncReadyCallback callback, gpointer data);
GPtrArray *cs_recovery_find_finish(GAsyncResult *result);
