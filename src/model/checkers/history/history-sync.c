#include "model/checkers/history/history-sync.h"

#include "formats/checkers/record-cache.h"
#include "formats/checkers/record-folder.h"

CsCheckersEntry *cs_checkers_entry_new(CsCheckersRecord *record, const char *name, const char *etag)
{
    return g_memdup2(&(CsCheckersEntry){ record, g_strdup(name), g_strdup(etag), false },
                     sizeof(CsCheckersEntry));
}

void cs_checkers_entry_free(gpointer data)
{
    CsCheckersEntry *entry = data;

    g_clear_pointer(&entry->record, cs_checkers_record_free);
    g_free(entry->name);
    g_free(entry->etag);
    g_free(entry);
}

CsCheckersHistorySync *cs_checkers_history_sync_new(GFile *folder, bool clears)
{
    CsCheckersHistorySync *history_sync = g_new(CsCheckersHistorySync, 1);

    *history_sync = (CsCheckersHistorySync){
        .folder = g_object_ref(folder),
        .clears = clears,
        .writes = g_ptr_array_new_with_free_func(cs_checkers_entry_free),
        .known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .found = g_ptr_array_new_with_free_func(cs_checkers_entry_free),
    };
    return history_sync;
}

void cs_checkers_history_sync_free(gpointer data)
{
    CsCheckersHistorySync *history_sync = data;

    g_object_unref(history_sync->folder);
    g_ptr_array_unref(history_sync->writes);
    g_ptr_array_unref(history_sync->found);
    g_hash_table_unref(history_sync->known);
    g_clear_pointer(&history_sync->present, g_hash_table_unref);
    g_clear_error(&history_sync->read_error);
    g_clear_error(&history_sync->write_error);
    g_clear_error(&history_sync->clear_error);
    g_free(history_sync);
}

static GError **if_first(GError **error)
{
    return *error == NULL ? error : NULL;
}

static void clear_folder(CsCheckersHistorySync *history_sync)
{
    g_autoptr(GPtrArray) names =
        cs_checkers_folder_list(history_sync->folder, &history_sync->clear_error);

    for (guint i = 0; names != NULL && i < names->len; i++)
        cs_checkers_folder_remove(history_sync->folder, names->pdata[i],
                                  if_first(&history_sync->clear_error));
}

/* Returns whether the game could be read. The cache may be NULL. */
static bool read_game(CsCheckersHistorySync *history_sync, CsCheckersCache *cache, const char *name)
{
    GError **error = if_first(&history_sync->read_error);
    g_autofree char *etag = NULL;
    CsCheckersRecord *record =
        cache != NULL ? cs_checkers_cache_load(cache, name, &etag, error)
                      : cs_checkers_folder_load(history_sync->folder, name, &etag, error);

    if (record != NULL)
        g_ptr_array_add(history_sync->found, cs_checkers_entry_new(record, name, etag));
    return record != NULL;
}

static void read_folder(CsCheckersHistorySync *history_sync, const GPtrArray *names)
{
    /* Later visits read a game or two. The one that clears knows none, and so ends the cache. */
    CsCheckersCache *cache = g_hash_table_size(history_sync->known) == 0
                                 ? cs_checkers_cache_open(history_sync->folder)
                                 : NULL;

    history_sync->present = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];

        if (g_hash_table_contains(history_sync->known, name) ||
            read_game(history_sync, cache, name))
            g_hash_table_add(history_sync->present, g_strdup(name));
        else
            history_sync->unreadable++;
    }
    g_clear_pointer(&cache, cs_checkers_cache_close);
}

void cs_checkers_history_sync_run(CsCheckersHistorySync *history_sync)
{
    if (history_sync->clears)
        clear_folder(history_sync);
    for (guint i = 0; i < history_sync->writes->len; i++) {
        CsCheckersEntry *entry = history_sync->writes->pdata[i];

        entry->unsaved =
            !cs_checkers_folder_save(history_sync->folder, entry->record, &entry->name,
                                     &entry->etag, if_first(&history_sync->write_error));
    }

    g_autoptr(GPtrArray) names =
        cs_checkers_folder_list(history_sync->folder, &history_sync->read_error);
    if (names != NULL)
        read_folder(history_sync, names);
}
