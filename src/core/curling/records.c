#include "core/curling/records.h"

CsRecords *cs_records_new(void)
{
    CsRecords *records = g_new0(CsRecords, 1);

    records->results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    records->attempts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    records->help = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    records->days = g_hash_table_new(NULL, NULL);
    return records;
}

void cs_records_free(CsRecords *records)
{
    g_hash_table_unref(records->results);
    g_hash_table_unref(records->attempts);
    g_hash_table_unref(records->help);
    g_hash_table_unref(records->days);
    g_free(records->last.uri);
    g_free(records);
}

gboolean cs_records_is_empty(const CsRecords *records)
{
    return records->last.uri == NULL &&
           g_hash_table_size(records->results) + g_hash_table_size(records->attempts) +
                   g_hash_table_size(records->help) + g_hash_table_size(records->days) ==
               0;
}

gboolean cs_records_add_result(CsRecords *records, const char *key, CsRecord record)
{
    const CsRecord *known = g_hash_table_lookup(records->results, key);
    gboolean is_better = known == NULL || record.throws < known->throws ||
                         (record.throws == known->throws && record.perfect && !known->perfect);

    if (is_better)
        g_hash_table_insert(records->results, g_strdup(key), g_memdup2(&record, sizeof record));
    return is_better;
}

gboolean cs_records_add_attempt(CsRecords *records, const char *key, const CsAttempt *attempt)
{
    const CsAttempt *known = g_hash_table_lookup(records->attempts, key);

    if (known != NULL && known->time >= attempt->time)
        return FALSE;
    g_hash_table_insert(records->attempts, g_strdup(key), g_memdup2(attempt, sizeof *attempt));
    return TRUE;
}

gboolean cs_records_add_help(CsRecords *records, const char *key, guint32 day)
{
    if (GPOINTER_TO_UINT(g_hash_table_lookup(records->help, key)) >= day)
        return FALSE;
    g_hash_table_insert(records->help, g_strdup(key), GUINT_TO_POINTER(day));
    return TRUE;
}

gboolean cs_records_add_day(CsRecords *records, guint32 day)
{
    return g_hash_table_add(records->days, GUINT_TO_POINTER(day));
}

gboolean cs_records_set_last(CsRecords *records, const CsLastPlayed *last)
{
    if (last->time <= records->last.time)
        return FALSE;
    g_free(records->last.uri);
    records->last = (CsLastPlayed){ g_strdup(last->uri), last->position, last->time };
    return TRUE;
}

gboolean cs_records_merge(CsRecords *records, const CsRecords *others)
{
    gboolean changed = cs_records_set_last(records, &others->last);
    GHashTableIter iter;
    gpointer key;
    gpointer value;

    for (g_hash_table_iter_init(&iter, others->results);
         g_hash_table_iter_next(&iter, &key, &value);)
        changed |= cs_records_add_result(records, key, *(CsRecord *)value);
    for (g_hash_table_iter_init(&iter, others->attempts);
         g_hash_table_iter_next(&iter, &key, &value);)
        changed |= cs_records_add_attempt(records, key, value);
    for (g_hash_table_iter_init(&iter, others->help); g_hash_table_iter_next(&iter, &key, &value);)
        changed |= cs_records_add_help(records, key, GPOINTER_TO_UINT(value));
    for (g_hash_table_iter_init(&iter, others->days); g_hash_table_iter_next(&iter, &key, NULL);)
        changed |= cs_records_add_day(records, GPOINTER_TO_UINT(key));
    return changed;
}

static gboolean is_before(gpointer key, gpointer day, gpointer today)
{
    return GPOINTER_TO_UINT(day) < GPOINTER_TO_UINT(today);
}

static int compare_ages(gconstpointer one, gconstpointer other, gpointer attempts)
{
    const CsAttempt *a = g_hash_table_lookup(attempts, one);
    const CsAttempt *b = g_hash_table_lookup(attempts, other);

    return a->time == b->time ? g_strcmp0(one, other) : a->time > b->time ? -1 : 1;
}

void cs_records_prune(CsRecords *records, guint32 today)
{
    g_autoptr(GList) keys = g_list_sort_with_data(g_hash_table_get_keys(records->attempts),
                                                  compare_ages, records->attempts);

    for (const GList *key = g_list_nth(keys, CS_MAX_ATTEMPTS); key != NULL; key = key->next)
        g_hash_table_remove(records->attempts, key->data);
    g_hash_table_foreach_remove(records->help, is_before, GUINT_TO_POINTER(today));
}

int cs_records_count_stars(const CsRecords *records)
{
    GHashTableIter iter;
    int stars = 0;

    g_hash_table_iter_init(&iter, records->results);
    for (gpointer record; g_hash_table_iter_next(&iter, NULL, &record);)
        stars += ((const CsRecord *)record)->perfect;
    return stars;
}

int cs_records_count_run(const CsRecords *records, guint32 today)
{
    int run = g_hash_table_contains(records->days, GUINT_TO_POINTER(today));

    for (guint32 day = today - 1; g_hash_table_contains(records->days, GUINT_TO_POINTER(day));
         day--)
        run++;
    return run;
}
