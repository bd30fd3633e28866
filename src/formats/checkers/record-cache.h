/* A copy of the history's games in one file, which spares a long history the parsing of them all at
 * each start. The games' own files decide: whatever the cache lacks, has damaged or has in an older
 * state is read from them. These block, and may be called from any thread. */
#pragma once

#include "core/checkers/record.h"

#include <gio/gio.h>

enum {
    CS_CHECKERS_WORTH_CACHING = 100, /* games */
};

typedef struct CsCheckersCache CsCheckersCache;

/* For one pass over all the games of the folder. */
CsCheckersCache *cs_checkers_cache_open(GFile *folder);

/* As cs_checkers_folder_load(). */
CsCheckersRecord *cs_checkers_cache_load(CsCheckersCache *cache, const char *name, char **etag,
                                         GError **error);

/* Frees it. The file then holds no game but those that were loaded. */
void cs_checkers_cache_close(CsCheckersCache *cache);
