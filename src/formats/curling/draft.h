/* What is kept of an open document in case of a crash: a collection with one more member. */
#pragma once

#include "core/curling/collection.h"

#include <gio/gio.h>

typedef struct {
    gboolean modified;        /* if not, the file has it all, and the collection is left empty */
    CsCollection *collection; /* never NULL */
    int current;              /* the index of the puzzle being shown */
    char *uri;                /* of the file that was opened or last saved, or NULL */
    char *etag;               /* of that file then, or NULL */
    gboolean imported;        /* that file is not a collection, so Save may not replace it */
    gboolean received;        /* it began as someone else's, so its solutions are concealed */
} CsDraft;

/* Takes the collection. */
CsDraft *cs_draft_new(CsCollection *collection);
void cs_draft_free(CsDraft *draft);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsDraft, cs_draft_free)

GBytes *cs_draft_write(const CsDraft *draft, GError **error);

/* The name is for messages. */
CsDraft *cs_draft_read(GBytes *bytes, const char *name, GError **error);
