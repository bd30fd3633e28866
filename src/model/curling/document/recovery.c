#include "model/curling/document/recovery.h"

#include "formats/file.h"
#include "model/curling/document/place.h"
#include "model/data-folder.h"
#include "model/job.h"

#include <errno.h>
#include <sys/file.h>
#include <unistd.h>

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
    cs_draft_free(recovered->draft);
    g_free(recovered);
}

void cs_recovery_free(CsRecovery *recovery)
{
    if (recovery->lock >= 0)
        close(recovery->lock);
    g_ptr_array_unref(recovery->drafts);
    g_ptr_array_unref(recovery->problems);
    g_free(recovery->folder_problem);
    g_free(recovery);
}

static void recover(CsRecovery *recovery, GFile *file)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = cs_file_load(file, NULL, NULL, &error);
    CsDraft *draft = bytes ? cs_draft_read(bytes, name, &error) : NULL;

    if (draft == NULL) {
        g_ptr_array_add(recovery->problems, g_strdup(error->message));
        return;
    }
    /* It holds no work, and opening the file that it names makes a new one. */
    if (!draft->modified)
        g_file_delete(file, NULL, NULL);

    CsRecovered recovered = { g_object_ref(file), draft };

    g_ptr_array_add(recovery->drafts, g_memdup2(&recovered, sizeof recovered));
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    const CsRecovered *const *first = a;
    const CsRecovered *const *second = b;

    return g_strcmp0(g_file_peek_path((*first)->file), g_file_peek_path((*second)->file));
}

/* Every running instance shares a lock. Only one that could have it all to itself knows that what
 * it finds has been left behind, and is not another's live work. */
static gboolean is_alone(CsRecovery *recovery)
{
    g_autoptr(GFile) file = cs_user_data_file("running.lock");

    return cs_data_folder_lock(file, &recovery->lock);
}

typedef struct {
    char **earlier_uris;
    gint64 began;
} Search;

static void free_search(gpointer data)
{
    Search *search = data;

    g_strfreev(search->earlier_uris);
    g_free(search);
}

/* The user can be at work before a slow search has reached the folder. */
static gboolean is_own(const Search *search, const char *name)
{
    gint64 named_at = g_ascii_strtoll(name, NULL, 10);

    return named_at >= search->began && named_at <= g_get_real_time();
}

static void find_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const Search *search = data;
    g_autoptr(GFile) folder = cs_user_data_file(FOLDER);
    const char *path = g_file_peek_path(folder);
    CsRecovery *recovery = g_new0(CsRecovery, 1);
    gboolean alone = is_alone(recovery);
    const char *name;

    if (alone) {
        cs_data_folder_sweep();
        cs_place_prune();
    }
    if (search->earlier_uris != NULL)
        cs_place_adopt((const char *const *)search->earlier_uris);
    recovery->drafts = g_ptr_array_new_with_free_func(free_recovered);
    recovery->problems = g_ptr_array_new_with_free_func(g_free);
    if (g_mkdir_with_parents(path, 0700) != 0 || access(path, R_OK | W_OK | X_OK) != 0) {
        const char *cause = g_strerror(errno);
        g_autofree char *shown = g_file_get_parse_name(folder);

        recovery->folder_problem = g_strdup_printf("%s: %s", shown, cause);
    }

    g_autoptr(GDir) listing = alone ? g_dir_open(path, 0, NULL) : NULL;

    while (listing != NULL && (name = g_dir_read_name(listing)) != NULL) {
        g_autoptr(GFile) file = g_file_get_child(folder, name);

        if (g_str_has_suffix(name, ENDING) && !is_own(search, name))
            recover(recovery, file);
    }
    g_ptr_array_sort(recovery->drafts, compare_names);
    if (recovery->lock >= 0)
        flock(recovery->lock, LOCK_SH);
    g_task_return_pointer(task, recovery, (GDestroyNotify)cs_recovery_free);
}

void cs_recovery_async(gpointer owner, const char *const *earlier_uris,
                       GAsyncReadyCallback callback, gpointer data)
{
    Search search = { g_strdupv((char **)earlier_uris), g_get_real_time() };

    cs_job_run(owner, find_in_thread, g_memdup2(&search, sizeof search), free_search,
               CS_JOB_LASTING, NULL, callback, data);
}

CsRecovery *cs_recovery_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
