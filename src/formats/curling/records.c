#include "config.h"

#include "formats/curling/records.h"

#include "formats/json.h"

#define FORMAT "cornerstone-progress"
#define VERSION 1

/* The file's tree is kept as it was read, once every result in it has been checked. */
struct CsRecords {
    JsonObject *root;
};

static CsRecords *take_root(JsonObject *root)
{
    CsRecords *records = g_new(CsRecords, 1);

    records->root = root;
    return records;
}

static JsonObject *get_results(const CsRecords *records)
{
    return json_object_get_object_member(records->root, "results");
}

CsRecords *cs_records_new(void)
{
    JsonObject *root = cs_json_new_root(FORMAT, VERSION);

    json_object_set_object_member(root, "results", json_object_new());
    return take_root(root);
}

CsRecords *cs_records_copy(const CsRecords *records)
{
    return take_root(cs_json_copy_object(records->root));
}

void cs_records_free(CsRecords *records)
{
    if (records != NULL)
        json_object_unref(records->root);
    g_free(records);
}

static char *make_key(const CsBoard *board)
{
    g_autoptr(GString) rows = g_string_new(NULL);

    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++)
            g_string_append_c(rows, ".#SG"[cs_board_get(board, (CsPoint){ x, y })]);
        g_string_append_c(rows, '\n');
    }
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, rows->str, (gssize)rows->len);
}

static gboolean read_record(JsonObject *results, const char *key, CsJsonPresence presence,
                            CsRecord *record, GError **error)
{
    JsonObject *result = NULL;

    *record = (CsRecord){ 0 };
    if (!cs_json_get_object(results, key, presence, &result, error))
        return FALSE;
    return result == NULL ||
           (cs_json_get_int(result, "throws", CS_JSON_REQUIRED, 1, CS_MAX_THROWS, &record->throws,
                            error) &&
            cs_json_get_boolean(result, "perfect", CS_JSON_OPTIONAL, &record->perfect, error));
}

static CsRecord lookup_key(const CsRecords *records, const char *key)
{
    CsRecord record;

    read_record(get_results(records), key, CS_JSON_OPTIONAL, &record, NULL);
    return record;
}

CsRecord cs_records_lookup(const CsRecords *records, const CsBoard *board)
{
    g_autofree char *key = make_key(board);

    return lookup_key(records, key);
}

static gboolean is_better(CsRecord record, CsRecord known)
{
    if (record.throws == known.throws)
        return record.perfect && !known.perfect;
    return known.throws == 0 || record.throws < known.throws;
}

static gboolean add_key(CsRecords *records, const char *key, CsRecord record)
{
    JsonObject *results = get_results(records);

    if (!is_better(record, lookup_key(records, key)))
        return FALSE;
    if (!json_object_has_member(results, key))
        json_object_set_object_member(results, key, json_object_new());

    JsonObject *result = json_object_get_object_member(results, key);
    json_object_set_int_member(result, "throws", record.throws);
    json_object_set_boolean_member(result, "perfect", record.perfect);
    return TRUE;
}

gboolean cs_records_add(CsRecords *records, const CsBoard *board, CsRecord record)
{
    g_return_val_if_fail(record.throws >= 1 && record.throws <= CS_MAX_THROWS, FALSE);

    g_autofree char *key = make_key(board);

    return add_key(records, key, record);
}

gboolean cs_records_merge(CsRecords *records, const CsRecords *others)
{
    g_autoptr(GList) keys = json_object_get_members(get_results(others));
    gboolean changed = FALSE;

    for (GList *key = keys; key != NULL; key = key->next)
        changed |= add_key(records, key->data, lookup_key(others, key->data));
    return changed;
}

CsRecords *cs_records_read(GBytes *bytes, GError **error)
{
    g_autoptr(JsonObject) root = cs_json_parse(bytes, error);
    JsonObject *results = NULL;

    if (root == NULL || !cs_json_check_format(root, FORMAT, VERSION, error) ||
        !cs_json_get_object(root, "results", CS_JSON_REQUIRED, &results, error))
        return NULL;

    g_autoptr(GList) keys = json_object_get_members(results);
    for (GList *key = keys; key != NULL; key = key->next) {
        CsRecord record;
        if (!read_record(results, key->data, CS_JSON_REQUIRED, &record, error))
            return NULL;
    }
    return take_root(g_steal_pointer(&root));
}

GBytes *cs_records_write(const CsRecords *records, GError **error)
{
    return cs_json_write(records->root, error);
}
