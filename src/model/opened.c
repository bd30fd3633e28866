#include "model/opened.h"

#include "formats/checkers/game-json.h"
#include "formats/file.h"
#include "model/curling/library/library.h"
#include "model/job.h"

void cs_opened_free(CsOpened *opened)
{
    g_clear_pointer(&opened->reading, cs_reading_free);
    g_clear_pointer(&opened->game, cs_checkers_game_free);
    g_free(opened->etag);
    g_free(opened);
}

static gboolean is_wrong_kind(const GError *error)
{
    return g_error_matches(error, CS_FORMAT_ERROR, CS_FORMAT_ERROR_WRONG_KIND);
}

static void read_in_thread(GTask *task, gpointer owner, gpointer file, GCancellable *cancellable)
{
    g_autoptr(CsOpened) opened = g_new0(CsOpened, 1);
    g_autofree char *name = cs_file_display_name(file);
    GError *error = NULL;
    g_autoptr(GBytes) bytes = cs_library_load(file, &opened->etag, cancellable, &error);

    if (bytes != NULL)
        opened->reading = cs_read_puzzles(bytes, name, cancellable, &error);
    if (is_wrong_kind(error)) {
        g_autoptr(GError) as_game = NULL;

        opened->game = cs_checkers_game_read(bytes, name, &as_game);
        if (!is_wrong_kind(as_game)) {
            g_error_free(error);
            error = g_steal_pointer(&as_game);
        }
    }
    if (opened->reading != NULL)
        opened->place = cs_place_read(opened->etag);
    if (error != NULL)
        g_task_return_error(task, error);
    else
        g_task_return_pointer(task, g_steal_pointer(&opened), (GDestroyNotify)cs_opened_free);
}

void cs_opened_read_async(gpointer owner, GFile *file, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
    cs_job_run(owner, read_in_thread, g_object_ref(file), g_object_unref, CS_JOB_DISCARDABLE,
               cancellable, callback, data);
}

CsOpened *cs_opened_read_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
