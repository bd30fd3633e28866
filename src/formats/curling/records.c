#include "config.h"

#include "formats/curling/records.h"

#include "core/day.h"
#include "formats/curling/writer.h"
#include "formats/file.h"
#include "formats/json.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define FORMAT "cornerstone-progress"

enum {
    VERSION = 1,
};

/* Leaves room to count on from it, and is exact in any reader of JSON. */
#define LATEST_TIME (G_GINT64_CONSTANT(1) << 52)

typedef gboolean (*ReadEntry)(JsonObject *entry, const char *key, CsRecords *records,
                              GError **error);

char *cs_records_key(const CsBoard *board)
{
    g_autofree char *rows = cs_write_grid(board);

    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, rows, -1);
}

static gboolean refuse(const char *member, GError **error)
{
    return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("“%s” holds a value that makes no sense."),
                   member);
}

static gboolean read_result(JsonObject *entry, const char *key, CsRecords *records, GError **error)
{
    CsRecord record = { 0 };

    if (!cs_json_get_int(entry, "throws", CS_JSON_REQUIRED, 1, CS_MAX_THROWS, &record.throws,
                         error) ||
        !cs_json_get_boolean(entry, "perfect", CS_JSON_OPTIONAL, &record.perfect, error))
        return FALSE;
    cs_records_add_result(records, key, record);
    return TRUE;
}

static gboolean read_attempt(JsonObject *entry, const char *key, CsRecords *records, GError **error)
{
    static const char letters[] = "UDLR"; /* in the order of CsDirection */
    CsAttempt attempt = { 0 };
    const char *throws = NULL;

    if (!cs_json_get_string(entry, "throws", CS_JSON_REQUIRED, &throws, error) ||
        !cs_json_get_boolean(entry, "helped", CS_JSON_OPTIONAL, &attempt.helped, error) ||
        !cs_json_get_int64(entry, "time", CS_JSON_REQUIRED, 1, LATEST_TIME, &attempt.time, error))
        return FALSE;
    if (strlen(throws) > CS_MAX_THROWS || throws[strspn(throws, letters)] != '\0')
        return refuse("throws", error);
    for (; *throws != '\0'; throws++)
        attempt.throws.directions[attempt.throws.length++] =
            (uint8_t)(strchr(letters, *throws) - letters);
    cs_records_add_attempt(records, key, &attempt);
    return TRUE;
}

static gboolean read_help(JsonObject *entry, const char *key, CsRecords *records, GError **error)
{
    const char *day = NULL;

    if (!cs_json_get_string(entry, "day", CS_JSON_REQUIRED, &day, error))
        return FALSE;
    if (cs_day_read(day) == 0)
        return refuse("day", error);
    cs_records_add_help(records, key, cs_day_read(day));
    return TRUE;
}

static gboolean read_table(JsonObject *root, const char *member, CsJsonPresence presence,
                           ReadEntry read_entry, CsRecords *records, GError **error)
{
    JsonObject *table = NULL;

    if (!cs_json_get_object(root, member, presence, &table, error))
        return FALSE;

    g_autoptr(GList) keys = table ? json_object_get_members(table) : NULL;

    for (const GList *key = keys; key != NULL; key = key->next) {
        JsonObject *entry = NULL;

        if (!cs_json_get_object(table, key->data, CS_JSON_REQUIRED, &entry, error) ||
            !read_entry(entry, key->data, records, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_days(JsonObject *root, CsRecords *records, GError **error)
{
    JsonArray *days = NULL;

    if (!cs_json_get_array(root, "days", CS_JSON_OPTIONAL, &days, error))
        return FALSE;
    for (guint i = 0; days != NULL && i < json_array_get_length(days); i++) {
        const char *text = cs_json_string_at(days, i);
        guint32 day = text ? cs_day_read(text) : 0;

        if (day == 0)
            return refuse("days", error);
        cs_records_add_day(records, day);
    }
    return TRUE;
}

static gboolean read_last(JsonObject *root, CsRecords *records, GError **error)
{
    JsonObject *entry = NULL;
    CsLastPlayed last = { 0 };

    if (!cs_json_get_object(root, "last-played", CS_JSON_OPTIONAL, &entry, error))
        return FALSE;
    if (entry != NULL &&
        (!cs_json_get_string(entry, "uri", CS_JSON_REQUIRED, (const char **)&last.uri, error) ||
         !cs_json_get_int(entry, "position", CS_JSON_REQUIRED, 0, CS_MAX_PUZZLES - 1,
                          &last.position, error) ||
         !cs_json_get_int64(entry, "time", CS_JSON_REQUIRED, 1, LATEST_TIME, &last.time, error)))
        return FALSE;
    cs_records_set_last(records, &last);
    return TRUE;
}

static JsonObject *add_object(JsonObject *parent, const char *member)
{
    JsonObject *object = json_object_new();

    json_object_set_object_member(parent, member, object);
    return object;
}

/* In place, since a result may hold members that this version doesn't know. */
static void write_result(gpointer key, gpointer value, gpointer results)
{
    const CsRecord *record = value;
    JsonObject *entry = json_object_has_member(results, key)
                            ? json_object_get_object_member(results, key)
                            : add_object(results, key);

    json_object_set_int_member(entry, "throws", record->throws);
    json_object_set_boolean_member(entry, "perfect", record->perfect);
}

static void write_attempt(gpointer key, gpointer value, gpointer attempts)
{
    const CsAttempt *attempt = value;
    JsonObject *entry = add_object(attempts, key);
    char throws[CS_MAX_THROWS + 1];

    cs_path_spell(&attempt->throws, throws);
    json_object_set_string_member(entry, "throws", throws);
    json_object_set_boolean_member(entry, "helped", attempt->helped);
    json_object_set_int_member(entry, "time", attempt->time);
}

static void write_help(gpointer key, gpointer day, gpointer help)
{
    g_autofree char *text = cs_day_write(GPOINTER_TO_UINT(day));

    json_object_set_string_member(add_object(help, key), "day", text);
}

static int compare_days(gconstpointer a, gconstpointer b)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static void write_records(JsonObject *root, const CsRecords *records)
{
    g_autoptr(GList) days = g_list_sort(g_hash_table_get_keys(records->days), compare_days);
    JsonArray *array = json_array_new();

    g_hash_table_foreach(records->results, write_result,
                         json_object_get_object_member(root, "results"));
    g_hash_table_foreach(records->attempts, write_attempt, add_object(root, "attempts"));
    g_hash_table_foreach(records->help, write_help, add_object(root, "help"));
    for (const GList *day = days; day != NULL; day = day->next) {
        g_autofree char *text = cs_day_write(GPOINTER_TO_UINT(day->data));

        json_array_add_string_element(array, text);
    }
    json_object_set_array_member(root, "days", array);
    if (records->last.uri != NULL) {
        JsonObject *last = add_object(root, "last-played");

        json_object_set_string_member(last, "uri", records->last.uri);
        json_object_set_int_member(last, "position", records->last.position);
        json_object_set_int_member(last, "time", records->last.time);
    }
}

gboolean cs_records_exchange(CsRecords *records, GBytes *stored, GBytes **update, GError **error)
{
    static const char *const known[] = {
        "format", "version", "results", "attempts", "help", "days", "last-played", NULL,
    };
    g_autofree char *unknown = NULL;
    g_autoptr(CsRecords) theirs = cs_records_new();
    g_autoptr(JsonObject) root = stored != NULL ? cs_json_parse(stored, known, &unknown, error)
                                                : cs_json_new_root(FORMAT, VERSION);

    *update = NULL;
    if (stored == NULL)
        add_object(root, "results");
    if (root == NULL || !cs_json_check_format(root, FORMAT, VERSION, error) ||
        !read_table(root, "results", CS_JSON_REQUIRED, read_result, theirs, error) ||
        !read_table(root, "attempts", CS_JSON_OPTIONAL, read_attempt, theirs, error) ||
        !read_table(root, "help", CS_JSON_OPTIONAL, read_help, theirs, error) ||
        !read_days(root, theirs, error) || !read_last(root, theirs, error))
        return FALSE;

    cs_records_merge(records, theirs);
    cs_records_prune(records, cs_day_today());
    if (!cs_records_merge(theirs, records))
        return TRUE;
    write_records(root, records);
    *update = cs_json_write(root, unknown, error);
    return *update != NULL;
}

static gboolean sync_once(CsRecords *records, GFile *file, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *etag = NULL;
    g_autoptr(GBytes) stored = cs_file_load(file, &etag, NULL, &cause);
    g_autoptr(GBytes) update = NULL;

    if (stored == NULL && !g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    if (!cs_records_exchange(records, stored, &update, error)) {
        g_autofree char *name = g_file_get_parse_name(file);

        cs_error_locate(error, name, 0, 0);
        return FALSE;
    }
    /* No content has an empty etag, so a file that has appeared since counts as changed. */
    return update == NULL || cs_file_save(file, update, etag ? etag : "", NULL, NULL, error);
}

gboolean cs_records_sync(CsRecords *records, GFile *file, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(g_file_peek_path(file));
    GError *cause = NULL;

    if (!cs_records_is_empty(records) && !cs_file_make_parent(file, error))
        return FALSE;

    /* Where the lock doesn't reach, as to another machine, the etag shows a change under way. */
    int lock = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    while (!sync_once(records, file, &cause) &&
           g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        g_clear_error(&cause);
    if (lock >= 0)
        close(lock);

    if (cause != NULL)
        g_propagate_error(error, cause);
    return cause == NULL;
}
