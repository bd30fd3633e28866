/* Finds the drafts of the documents that were open when the application last ended abruptly. */
#pragma once

#include "formats/curling/draft.h"

typedef struct {
    GFile *file;
    CsDraft *draft; /* one that isn't modified has been deleted: open the file that it names */
} CsRecovered;

/* This instance counts as running until it is freed. While another runs, nothing is found. */
typedef struct {
    GPtrArray *drafts;    /* of CsRecovered, oldest first */
    GPtrArray *problems;  /* a sentence for each draft that can't be read, and is left as it is */
    char *folder_problem; /* why no draft can be kept, or NULL */
    int lock;
} CsRecovery;

/* A place for one more draft. */
GFile *cs_recovery_new_draft_file(void);

/* First passes the URIs, if any, to cs_place_adopt(). */
void cs_recovery_async(gpointer owner, const char *const *earlier_uris,
                       GAsyncReadyCallback callback, gpointer data);
CsRecovery *cs_recovery_finish(GAsyncResult *result);
void cs_recovery_free(CsRecovery *recovery);
