#include "formats/checkers/record-cache.h"

#include "formats/checkers/record-folder.h"
#include "formats/checkers/record-packed.h"

#include <glib/gstdio.h>

/* A file's name, its stamp, its etag and its game. */
#define ROW_TYPE "(s(xxt)s" CS_CHECKERS_PACKED_TYPE ")"
#define ROW_FORMAT "(&s*&s*)"
#define FILE_TYPE "(sa" ROW_TYPE ")"

/* The number changes with the type. Read in the other byte order, no stamp matches. */
#define FILE_NAME "cache-1"

struct CsCheckersCache {
    GFile *folder;
    char *path;
    GHashTable *old; /* by name, the rows that no game has taken yet */
    GPtrArray *rows; /* of the games that were loaded */
    int parsed;
};

/* Damage could leave a game that is legal and wrong. */
static char *digest_of(GVariant *rows)
{
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, g_variant_get_data(rows),
                                       g_variant_get_size(rows));
}

static void read_rows(CsCheckersCache *cache)
{
    char *data;
    gsize size;

    if (!g_file_get_contents(cache->path, &data, &size, NULL))
        return;

    g_autoptr(GVariant) content = g_variant_ref_sink(
        g_variant_new_from_data(G_VARIANT_TYPE(FILE_TYPE), data, size, FALSE, g_free, data));
    g_autoptr(GVariant) rows = NULL;
    const char *digest;
    GVariantIter iter;

    g_variant_get(content, "(&s*)", &digest, &rows);

    g_autofree char *true_digest = digest_of(rows);
    if (!g_str_equal(digest, true_digest))
        return;
    g_variant_iter_init(&iter, rows);
    for (GVariant *row; (row = g_variant_iter_next_value(&iter)) != NULL;) {
        char *name;

        g_variant_get_child(row, 0, "s", &name);
        g_hash_table_replace(cache->old, name, row);
    }
}

CsCheckersCache *cs_checkers_cache_open(GFile *folder)
{
    CsCheckersCache *cache = g_new(CsCheckersCache, 1);

    *cache = (CsCheckersCache){
        .folder = g_object_ref(folder),
        .path = g_build_filename(g_file_peek_path(folder), FILE_NAME, NULL),
        .old =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_variant_unref),
        .rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_variant_unref),
    };
    read_rows(cache);
    return cache;
}

/* It changes whenever the file does. One that can't be examined can't be loaded either. */
static GVariant *stamp_of(CsCheckersCache *cache, const char *name)
{
    g_autofree char *path = g_build_filename(g_file_peek_path(cache->folder), name, NULL);
    GStatBuf status = { 0 };

    g_stat(path, &status);
    return g_variant_ref_sink(g_variant_new("(xxt)", (gint64)status.st_ctim.tv_sec,
                                            (gint64)status.st_ctim.tv_nsec,
                                            (guint64)status.st_size));
}

static CsCheckersRecord *take_old(CsCheckersCache *cache, const char *name, GVariant *stamp,
                                  char **etag)
{
    GVariant *row = g_hash_table_lookup(cache->old, name);
    g_autoptr(GVariant) old_stamp = NULL;
    g_autoptr(GVariant) packed = NULL;
    const char *old_etag;

    if (row == NULL)
        return NULL;
    g_variant_get(row, ROW_FORMAT, NULL, &old_stamp, &old_etag, &packed);

    CsCheckersRecord *record =
        g_variant_equal(stamp, old_stamp) ? cs_checkers_record_unpack(packed) : NULL;
    if (record != NULL) {
        *etag = g_strdup(old_etag);
        g_ptr_array_add(cache->rows, g_variant_ref(row));
        g_hash_table_remove(cache->old, name);
    }
    return record;
}

CsCheckersRecord *cs_checkers_cache_load(CsCheckersCache *cache, const char *name, char **etag,
                                         GError **error)
{
    /* Taken first, so that a write in between leaves a stamp that no longer matches. */
    g_autoptr(GVariant) stamp = stamp_of(cache, name);
    CsCheckersRecord *record = take_old(cache, name, stamp, etag);

    if (record != NULL)
        return record;
    record = cs_checkers_folder_load(cache->folder, name, etag, error);
    if (record != NULL) {
        g_ptr_array_add(cache->rows,
                        g_variant_ref_sink(g_variant_new(ROW_FORMAT, name, stamp, *etag,
                                                         cs_checkers_record_pack(record))));
        cache->parsed++;
    }
    return record;
}

/* A failure costs only time, at the next start. */
static void write_rows(CsCheckersCache *cache)
{
    g_autoptr(GVariant) rows = g_variant_ref_sink(
        g_variant_new_array(NULL, (GVariant **)cache->rows->pdata, cache->rows->len));
    g_autofree char *digest = digest_of(rows);
    g_autoptr(GVariant) content = g_variant_ref_sink(g_variant_new("(s*)", digest, rows));

    g_file_set_contents_full(cache->path, g_variant_get_data(content),
                             (gssize)g_variant_get_size(content), G_FILE_SET_CONTENTS_CONSISTENT,
                             0600, NULL);
}

void cs_checkers_cache_close(CsCheckersCache *cache)
{
    if (cache->rows->len < CS_CHECKERS_WORTH_CACHING)
        g_unlink(cache->path);
    else if (cache->parsed >= CS_CHECKERS_WORTH_CACHING || g_hash_table_size(cache->old) > 0)
        write_rows(cache);

    g_object_unref(cache->folder);
    g_free(cache->path);
    g_hash_table_unref(cache->old);
    g_ptr_array_unref(cache->rows);
    g_free(cache);
}
