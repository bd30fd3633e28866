#include "model/curling/recovery.h"

#include "formats/curling/reader.h"
#include "formats/file.h"
#include "model/autosave.h"
#include "model/job.h"

#define FOLDER "drafts"
#define ENDING ".curling"

GFile *cs_recovery_new_draft_file(void)
{
    /* The time comes first so that names sort by age. */
    g_autofree char *path = g_strdup_printf(FOLDER "/%" G_GINT64_FORMAT "-%08x" ENDING,
                                            g_get_real_time(), g_random_int());

    return cs_user_data_file(path);
}

static void free_recovered(gpointer data)
{
    CsRecovered *recovered = data;

    g_object_unref(recovered->file);
    g_clear_pointer(&recovered->draft, cs_draft_free);
    g_clear_error(&recovered->error);
    g_free(recovered);
}

static gboolean reload_saved_file(CsDraft *draft, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_uri(draft->uri);
    g_autofree char *name = cs_file_display_name(file);

    g_clear_pointer(&draft->etag, g_free);

    g_autoptr(GBytes) bytes = cs_file_load(file, &draft->etag, NULL, error);
    g_autoptr(CsReading) reading = bytes ? cs_read_puzzles(bytes, name, NULL, error) : NULL;

    if (reading == NULL)
        return FALSE;
    cs_collection_free(draft->collection);
    draft->collection = g_steal_pointer(&reading->collection);
    draft->imported = reading->kind != CS_SOURCE_COLLECTION;
    return TRUE;
}

static CsDraft *recover(GFile *file, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GBytes) bytes = cs_file_load(file, NULL, NULL, error);
    g_autoptr(CsDraft) draft = bytes ? cs_draft_read(bytes, name, error) : NULL;

    if (draft != NULL && !draft->modified && draft->uri != NULL &&
        !reload_saved_file(draft, error)) {
        /* It held no work, only the name of a file that is now gone or damaged. */
        g_file_delete(file, NULL, NULL);
        return NULL;
    }
    return g_steal_pointer(&draft);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    const CsRecovered *const *first = a;
    const CsRecovered *const *second = b;

    return g_strcmp0(g_file_peek_path((*first)->file), g_file_peek_path((*second)->file));
}

static void find_in_thread(GTask *task, gpointer owner, gpointer folder, GCancellable *cancellable)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(free_recovered);
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) listing = g_dir_open(g_file_peek_path(folder), 0, &error);
    const char *name;

    while (listing != NULL && (name = g_dir_read_name(listing)) != NULL) {
        if (!g_str_has_suffix(name, ENDING))
            continue;

        CsRecovered *recovered = g_new0(CsRecovered, 1);

        recovered->file = g_file_get_child(folder, name);
        recovered->draft = recover(recovered->file, &recovered->error);
        g_ptr_array_add(found, recovered);
    }
    if (error != NULL && !g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT)) {
        CsRecovered unreadable = { .file = g_object_ref(folder), .error = g_steal_pointer(&error) };

        g_ptr_array_add(found, g_memdup2(&unreadable, sizeof unreadable));
    }
    g_ptr_array_sort(found, compare_names);
    g_task_return_pointer(task, found, (GDestroyNotify)g_ptr_array_unref);
}

void cs_recovery_find_async(gpointer owner, GAsyncReadyCallback callback, gpointer data)
{
    cs_job_run(owner, find_in_thread, cs_user_data_file(FOLDER), g_object_unref, CS_JOB_LASTING,
               NULL, callback, data);
}

GPtrArray *cs_recovery_find_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
