/* What is known of a player: results, games left half played, help, and days of play. Any two sets
 * of records can be merged, in any order, so several logins may keep one file. */
#pragma once

#include "engine/curling/rules/throw.h"

#include <glib.h>

enum {
    CS_MAX_ATTEMPTS = 500,
};

typedef struct {
    int throws;
    gboolean perfect; /* no solution is shorter */
} CsRecord;

typedef struct {
    CsPath throws; /* none once it is solved or restarted */
    gboolean helped;
    gint64 time; /* in milliseconds since 1970; the later of two is kept */
} CsAttempt;

typedef struct {
    char *uri; /* of a collection, or NULL */
    int position;
    gint64 time;
} CsLastPlayed;

/* The first three go by a key that is made from the board. */
typedef struct {
    GHashTable *results;  /* of CsRecord */
    GHashTable *attempts; /* of CsAttempt */
    GHashTable *help;     /* the last day with any, as a number */
    GHashTable *days;     /* the set of those on which a puzzle was solved */
    CsLastPlayed last;
} CsRecords;

CsRecords *cs_records_new(void);
void cs_records_free(CsRecords *records);
gboolean cs_records_is_empty(const CsRecords *records);

/* These keep the better or the later of two, and tell whether anything changed. */
gboolean cs_records_add_result(CsRecords *records, const char *key, CsRecord record);
gboolean cs_records_add_attempt(CsRecords *records, const char *key, const CsAttempt *attempt);
gboolean cs_records_add_help(CsRecords *records, const char *key, guint32 day);
gboolean cs_records_add_day(CsRecords *records, guint32 day);
gboolean cs_records_set_last(CsRecords *records, const CsLastPlayed *last);
gboolean cs_records_merge(CsRecords *records, const CsRecords *others);

/* Drops the help of earlier days, and all but the latest CS_MAX_ATTEMPTS attempts. */
void cs_records_prune(CsRecords *records, guint32 today);

int cs_records_count_stars(const CsRecords *records);

/* The days in a row with a puzzle solved. A run lasts until a whole day has gone by with none. */
int cs_records_count_run(const CsRecords *records, guint32 today);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsRecords, cs_records_free)
