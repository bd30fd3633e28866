#include "config.h"

#include "model/checkers/recovery.h"

#include "formats/file.h"
#include "model/data-folder.h"
#include "model/job.h"

#include <glib/gi18n.h>
#include <unistd.h>

void cs_checkers_recovery_free(CsCheckersRecovery *recovery)
{
    if (recovery->lock >= 0)
        close(recovery->lock);
    g_clear_object(&recovery->file);
    g_clear_pointer(&recovery->found, cs_checkers_autosave_free);
    g_clear_error(&recovery->error);
    g_ptr_array_unref(recovery->others);
    g_free(recovery);
}

static GFile *file_of_login(GFile *first, int number, const char *ending)
{
    g_autofree char *name = g_strdup_printf("../login-%d.%s", number, ending);

    return g_file_resolve_relative_path(first, name);
}

/* Gives NULL and no error if there is none. */
static CsCheckersAutosave *load(GFile *file, GError **error)
{
    g_autofree char *name = cs_file_display_name(file);
    g_autoptr(GBytes) bytes = cs_file_load(file, NULL, NULL, error);

    if (g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
        g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
        g_clear_error(error);
    return bytes ? cs_checkers_autosave_read(bytes, name, error) : NULL;
}

static GFile *set_aside(GFile *file, const char *reason)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%Y%m%d-%H%M%S-%f");
    g_autofree char *name = g_strdup_printf("%s-%s.checkers", reason, time);

    return g_file_set_display_name(file, name, NULL, NULL);
}

static void take_own(CsCheckersRecovery *recovery, GFile *file)
{
    g_autoptr(GError) cause = NULL;

    recovery->file = g_object_ref(file);
    recovery->found = load(file, &cause);
    if (cause == NULL)
        return;

    g_autoptr(GFile) kept = set_aside(file, "unreadable");
    g_autofree char *path = g_file_get_parse_name(kept != NULL ? kept : file);

    recovery->error =
        g_error_new(G_IO_ERROR, G_IO_ERROR_FAILED,
                    /* Translators: why a file could not be read, and then its path. */
                    kept == NULL ? _("%s\n\nGames will not be autosaved until “%s” is moved away.")
                                 /* Translators: why a file could not be read, and its new path. */
                                 : _("%s\n\nThe file has been kept as “%s”."),
                    cause->message, path);
    if (kept == NULL)
        g_clear_object(&recovery->file);
}

static gboolean holds_work(const CsCheckersAutosave *autosave)
{
    return autosave != NULL && autosave->modified;
}

/* The game of a login that has ended takes the board if that is free, and else becomes a file. */
static void take_over(CsCheckersRecovery *recovery, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(CsCheckersAutosave) theirs = load(file, &error);

    if (error == NULL && !holds_work(theirs)) {
        g_file_delete(file, NULL, NULL);
    } else if (error == NULL && recovery->file != NULL && !holds_work(recovery->found) &&
               g_file_move(file, recovery->file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL)) {
        g_clear_pointer(&recovery->found, cs_checkers_autosave_free);
        recovery->found = g_steal_pointer(&theirs);
    } else {
        GFile *kept = set_aside(file, "unfinished");

        if (kept != NULL)
            g_ptr_array_add(recovery->others, kept);
    }
}

/* Logins are numbered from 1, and each takes the lowest number that is free. Lock files are never
 * deleted, so the first that is missing ends the search. */
static void find_in_thread(GTask *task, gpointer owner, gpointer first, GCancellable *cancellable)
{
    CsCheckersRecovery *recovery = g_new0(CsCheckersRecovery, 1);
    gboolean has_number = FALSE;

    recovery->others = g_ptr_array_new_with_free_func(g_object_unref);
    for (int number = 1;; number++) {
        g_autoptr(GFile) lock_file = file_of_login(first, number, "lock");
        g_autoptr(GFile) file =
            number == 1 ? g_object_ref(first) : file_of_login(first, number, "checkers");
        int lock;

        if (has_number && !g_file_query_exists(lock_file, NULL))
            break;

        gboolean is_free = cs_data_folder_lock(lock_file, &lock);

        if (is_free && !has_number) {
            has_number = TRUE;
            recovery->lock = lock;
            take_own(recovery, file);
        } else if (lock >= 0) {
            if (is_free)
                take_over(recovery, file);
            close(lock);
        }
    }
    g_task_return_pointer(task, recovery, (GDestroyNotify)cs_checkers_recovery_free);
}

void cs_checkers_recovery_async(gpointer owner, GFile *file, GAsyncReadyCallback callback)
{
    cs_job_run(owner, find_in_thread, g_object_ref(file), g_object_unref, CS_JOB_LASTING, NULL,
               callback, NULL);
}

CsCheckersRecovery *cs_checkers_recovery_finish(GAsyncResult *result)
{
    return g_task_propagate_pointer(G_TASK(result), NULL);
}
