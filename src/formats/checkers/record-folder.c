#include "formats/checkers/record-folder.h"

#include "formats/checkers/record-json.h"
#include "formats/file.h"

#include <string.h>

/* A serial number orders the games whatever the clock says, and a random one parts two logins. */
#define NAME_FORMAT "%08u-%08x.checkers"
#define NAME_PATTERN "^[0-9]{8}-[0-9a-f]{8}\\.checkers$"
#define LAST_SERIAL 99999999

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static gboolean is_absent(const GError *error)
{
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
           g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

GPtrArray *cs_checkers_folder_list(GFile *folder, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GRegex) pattern =
        g_regex_new(NAME_PATTERN, G_REGEX_DOLLAR_ENDONLY | G_REGEX_RAW, 0, NULL);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GFileEnumerator) files = g_file_enumerate_children(
        folder, "standard::name,standard::type", G_FILE_QUERY_INFO_NONE, NULL, &cause);
    GFileInfo *info;

    while (files != NULL && g_file_enumerator_iterate(files, &info, NULL, NULL, &cause) &&
           info != NULL) {
        if (g_file_info_get_file_type(info) == G_FILE_TYPE_REGULAR &&
            g_regex_match(pattern, g_file_info_get_name(info), 0, NULL))
            g_ptr_array_add(names, g_strdup(g_file_info_get_name(info)));
    }
    if (cause != NULL && !is_absent(cause)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    g_ptr_array_sort(names, compare_names);
    return g_steal_pointer(&names);
}

CsCheckersRecord *cs_checkers_folder_load(GFile *folder, const char *name, char **etag,
                                          GError **error)
{
    g_autoptr(GFile) file = g_file_get_child(folder, name);
    g_autoptr(GBytes) bytes = cs_file_load(file, etag, NULL, error);

    return bytes != NULL ? cs_checkers_record_read(bytes, name, error) : NULL;
}

static char *new_name(GFile *folder, GError **error)
{
    g_autoptr(GPtrArray) names = cs_checkers_folder_list(folder, error);
    if (names == NULL)
        return NULL;

    guint64 last = names->len > 0 ? g_ascii_strtoull(names->pdata[names->len - 1], NULL, 10) : 0;
    return g_strdup_printf(NAME_FORMAT, (guint)MIN(last + 1, LAST_SERIAL), g_random_int());
}

gboolean cs_checkers_folder_save(GFile *folder, const CsCheckersRecord *record, char **name,
                                 char **etag, GError **error)
{
    g_autoptr(GBytes) bytes = cs_checkers_record_write(record, error);
    if (bytes == NULL)
        return FALSE;

    g_autofree char *used = *name != NULL ? g_strdup(*name) : new_name(folder, error);
    if (used == NULL)
        return FALSE;

    g_autoptr(GFile) file = g_file_get_child(folder, used);
    g_autoptr(GError) cause = NULL;
    char *new_etag = NULL;

    if (*name != NULL && !g_file_query_exists(file, NULL))
        return TRUE;
    if (cs_file_make_parent(file, &cause) &&
        cs_file_save(file, bytes, *etag, &new_etag, NULL, &cause)) {
        g_free(*name);
        g_free(*etag);
        *name = g_steal_pointer(&used);
        *etag = new_etag;
    } else if (!g_error_matches(cause, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    return TRUE;
}

gboolean cs_checkers_folder_remove(GFile *folder, const char *name, GError **error)
{
    g_autoptr(GFile) file = g_file_get_child(folder, name);
    g_autoptr(GError) cause = NULL;

    if (g_file_delete(file, NULL, &cause) || is_absent(cause))
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&cause));
    return FALSE;
}
