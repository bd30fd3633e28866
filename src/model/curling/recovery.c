#include "model/curling/recovery.h"

#include "formats/file.h"
#include "model/autosave.h"
#include "model/job.h"

#include <errno.h>
#include <fcntl.h>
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
    g_clear_pointer(&recovered->draft, cs_draft_free);
    g_clear_error(&recovered->error);
    g_free(recovered);
}

static CsDraft *recover(GFile *file, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GBytes) bytes = cs_file_load(file, NULL, NULL, error);
    g_autoptr(CsDraft) draft = bytes ? cs_draft_read(bytes, name, error) : NULL;

    /* It holds no work, and opening the file that it names makes a new one. */
    if (draft != NULL && !draft->modified)
        g_file_delete(file, NULL, NULL);
    return g_steal_pointer(&draft);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    const CsRecovered *const *first = a;
    const CsRecovered *const *second = b;

    return g_strcmp0(g_file_peek_path((*first)->file), g_file_peek_path((*second)->file));
}

static void list_drafts(GFile *folder, GPtrArray *found)
{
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
}

typedef struct {
    GFile *folder;
    int lock; /* a descriptor of the folder, or -1 */
} Claim;

static void free_claim(gpointer data)
{
    Claim *claim = data;

    if (claim->lock >= 0)
        close(claim->lock);
    g_object_unref(claim->folder);
    g_free(claim);
}

/* Every running instance shares a lock on the folder. Only one that could have it all to itself
 * knows that the drafts there have been left behind, and are not another's live ones. */
static gboolean claim_folder(Claim *claim)
{
    const char *path = g_file_peek_path(claim->folder);

    g_mkdir_with_parents(path, 0700);
    claim->lock = open(path, O_RDONLY | O_CLOEXEC);
    return claim->lock < 0 || flock(claim->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static void find_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    Claim *claim = data;
    GPtrArray *found = g_ptr_array_new_with_free_func(free_recovered);

    if (claim_folder(claim))
        list_drafts(claim->folder, found);
    if (claim->lock >= 0)
        flock(claim->lock, LOCK_SH);
    g_task_return_pointer(task, found, (GDestroyNotify)g_ptr_array_unref);
}

void cs_recovery_find_async(gpointer owner, GAsyncReadyCallback callback, gpointer data)
{
    Claim *claim = g_new(Claim, 1);

    *claim = (Claim){ cs_user_data_file(FOLDER), -1 };
    g_object_set_data_full(owner, "cs-drafts-claim", claim, free_claim);
    cs_job_run(owner, find_in_thread, claim, NULL, CS_JOB_LASTING, NULL, callback, data);
}

GPtrArray *cs_recovery_find_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
