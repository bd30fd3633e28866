/* The file that holds a player's records. docs/reference/formats.md describes it. */
#pragma once

#include "core/curling/records.h"

#include <gio/gio.h>

/* Made from the board alone, so that records survive renaming, copying and reordering. */
char *cs_records_key(const CsBoard *board);

/* Merges a file's content, or NULL for none, into the records, and they into it. The update is
 * the new content, or NULL if the file has it all. What this version doesn't know stays in it. */
gboolean cs_records_exchange(CsRecords *records, GBytes *stored, GBytes **update, GError **error);

/* The same with the file itself, taking turns with other logins that share it. Blocks. */
gboolean cs_records_sync(CsRecords *records, GFile *file, GError **error);
