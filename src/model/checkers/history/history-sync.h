/* One visit to the history's folder, by a worker: it clears, writes and reads, in that order. */
#pragma once

#include "core/checkers/record.h"

#include <gio/gio.h>

typedef struct {
    CsCheckersRecord *record;
    char *name; /* of its file; NULL until it has one */
    char *etag;
    bool unsaved;
} CsCheckersEntry;

typedef struct {
    GFile *folder;
    bool clears;
    GPtrArray *writes; /* of entries, which it brings up to date */
    GHashTable *known; /* the names that needn't be read */

    GPtrArray *found;    /* of entries, oldest first */
    GHashTable *present; /* the names that are there afterwards; NULL if it couldn't be listed */
    int unreadable;
    GError *read_error; /* the first of each kind */
    GError *write_error;
    GError *clear_error;
} CsCheckersHistorySync;

/* Takes the record. */
CsCheckersEntry *cs_checkers_entry_new(CsCheckersRecord *record, const char *name,
                                       const char *etag);
void cs_checkers_entry_free(gpointer data);

CsCheckersHistorySync *cs_checkers_history_sync_new(GFile *folder, bool clears);
void cs_checkers_history_sync_free(gpointer data);

/* Blocks. */
void cs_checkers_history_sync_run(CsCheckersHistorySync *history_sync);
