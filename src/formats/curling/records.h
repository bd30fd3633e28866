/* The file of a player's best results. docs/playing.md describes it. */
#pragma once

#include "engine/curling/throw.h"

#include <json-glib/json-glib.h>

typedef struct {
    int throws;
    gboolean perfect; /* no solution is shorter */
} CsRecord;

/* Records by board. It keeps the members that this version doesn't know. */
typedef struct CsRecords CsRecords;

CsRecords *cs_records_new(void);
CsRecords *cs_records_copy(const CsRecords *records);
void cs_records_free(CsRecords *records);

/* Its throws are 0 if there is none. */
CsRecord cs_records_lookup(const CsRecords *records, const CsBoard *board);

/* Both keep the better of two results for one board, and tell whether anything changed. */
gboolean cs_records_add(CsRecords *records, const CsBoard *board, CsRecord record);
gboolean cs_records_merge(CsRecords *records, const CsRecords *others);

CsRecords *cs_records_read(GBytes *bytes, GError **error);
GBytes *cs_records_write(const CsRecords *records, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsRecords, cs_records_free)
