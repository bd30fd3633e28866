#include "model/curling/document/place.h"

#include "formats/file.h"
#include "model/data-folder.h"

#include <string.h>
#include <utime.h>

#define FOLDER "places"
#define GROUP "Place"

GFile *cs_place_file(const char *etag)
{
    g_autofree char *path = g_build_filename(FOLDER, etag, NULL);

    return cs_user_data_file(path);
}

static GBytes *write_place(gpointer state, GCancellable *cancellable, GError **error)
{
    const CsPlace *place = state;
    g_autoptr(GKeyFile) keys = g_key_file_new();

    g_key_file_set_boolean(keys, GROUP, "own", place->own);
    g_key_file_set_boolean(keys, GROUP, "playing", place->playing);
    g_key_file_set_integer(keys, GROUP, "position", (int)place->position);

    char *text = g_key_file_to_data(keys, NULL, NULL);

    return g_bytes_new_take(text, strlen(text));
}

CsContent cs_place_content(CsPlace place)
{
    return (CsContent){ write_place, g_memdup2(&place, sizeof place), g_free };
}

CsPlace cs_place_read(const char *etag)
{
    g_autoptr(GFile) file = cs_place_file(etag);
    g_autoptr(GKeyFile) keys = g_key_file_new();

    if (!g_key_file_load_from_file(keys, g_file_peek_path(file), G_KEY_FILE_NONE, NULL))
        return (CsPlace){ 0 };
    utime(g_file_peek_path(file), NULL); /* its last use, by which places are pruned */
    return (CsPlace){ g_key_file_get_boolean(keys, GROUP, "own", NULL),
                      g_key_file_get_boolean(keys, GROUP, "playing", NULL),
                      (guint)g_key_file_get_integer(keys, GROUP, "position", NULL) };
}

void cs_place_adopt(const char *const *uris)
{
    g_autoptr(GBytes) own = write_place(&(CsPlace){ .own = TRUE }, NULL, NULL);

    for (const char *const *uri = uris; *uri != NULL; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        gboolean is_there = path != NULL && g_file_test(path, G_FILE_TEST_IS_REGULAR);
        g_autoptr(GBytes) content = is_there ? cs_file_load_path(path, NULL) : NULL;

        if (content == NULL)
            continue;

        g_autofree char *etag = cs_file_etag(content);
        g_autoptr(GFile) file = cs_place_file(etag);

        /* At worst it opens in Play. */
        if (cs_file_make_parent(file, NULL))
            cs_file_save(file, own, NULL, NULL, NULL, NULL);
    }
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    guint64 first =
        g_file_info_get_attribute_uint64(*(GFileInfo *const *)a, G_FILE_ATTRIBUTE_TIME_MODIFIED);
    guint64 second =
        g_file_info_get_attribute_uint64(*(GFileInfo *const *)b, G_FILE_ATTRIBUTE_TIME_MODIFIED);

    return (first < second) - (first > second);
}

void cs_place_prune(void)
{
    g_autoptr(GFile) folder = cs_user_data_file(FOLDER);
    g_autoptr(GFileEnumerator) files = g_file_enumerate_children(
        folder, "standard::name,time::modified", G_FILE_QUERY_INFO_NONE, NULL, NULL);
    g_autoptr(GPtrArray) places = g_ptr_array_new_with_free_func(g_object_unref);

    for (GFileInfo *info; files != NULL && (info = g_file_enumerator_next_file(files, NULL, NULL));)
        g_ptr_array_add(places, info);
    g_ptr_array_sort(places, compare_newest_first);
    for (guint i = CS_MAX_PLACES; i < places->len; i++) {
        g_autoptr(GFile) file = g_file_enumerator_get_child(files, places->pdata[i]);

        g_file_delete(file, NULL, NULL);
    }
}
