/* Finds the game that was on the board. Each login that runs has an autosave of its own, so none
 * writes over another's game. */
#pragma once

#include "formats/checkers/autosave.h"

#include <gio/gio.h>

/* The autosave is this login's until it is freed. */
typedef struct {
    GFile *file;               /* NULL if one that can't be read is in the way */
    CsCheckersAutosave *found; /* may be NULL */
    GError *error;             /* why it couldn't be read, and what has become of it */
    GPtrArray *others;         /* of GFile: unfinished games of other logins, now ordinary files */
    int lock;
} CsCheckersRecovery;

/* The file is the first login's autosave. The others lie beside it. */
void cs_checkers_recovery_async(gpointer owner, GFile *file, GAsyncReadyCallback callback);
CsCheckersRecovery *cs_checkers_recovery_finish(GAsyncResult *result);
void cs_checkers_recovery_free(CsCheckersRecovery *recovery);
