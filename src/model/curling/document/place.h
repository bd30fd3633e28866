/* What is remembered of a collection from one opening to the next. It is known by the digest of its
 * content, so it survives a move, and ends when anyone else changes the file. */
#pragma once

#include "model/file-job.h"

enum {
    CS_MAX_PLACES = 1000,
};

typedef struct {
    gboolean own; /* it was last saved here */
    gboolean playing;
    guint position;
} CsPlace;

/* Where it is kept, and what to write there. */
GFile *cs_place_file(const char *etag);
CsContent cs_place_content(CsPlace place);

/* Blocks. Zeroed for a collection that is not known. */
CsPlace cs_place_read(const char *etag);

/* Blocks. Takes the local files among these, as they are now, for the user's own. */
void cs_place_adopt(const char *const *uris);

/* Blocks. Forgets all but the CS_MAX_PLACES that were last used. */
void cs_place_prune(void);
