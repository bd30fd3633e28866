#include "model/curling/document/read-job.h"

#include "model/job.h"

typedef struct {
    GBytes *bytes;
    char *name;
} Input;

static void free_input(gpointer data)
{
    Input *input = data;

    g_bytes_unref(input->bytes);
    g_free(input->name);
    g_free(input);
}

static void read_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const Input *input = data;
    GError *error = NULL;
    CsReading *reading = cs_read_puzzles(input->bytes, input->name, cancellable, &error);

    if (reading != NULL)
        g_task_return_pointer(task, reading, (GDestroyNotify)cs_reading_free);
    else
        g_task_return_error(task, error);
}

void cs_read_async(gpointer owner, GBytes *bytes, const char *name, GCancellable *cancellable,
                   GAsyncReadyCallback callback, gpointer data)
{
    Input *input = g_new(Input, 1);

    *input = (Input){ g_bytes_ref(bytes), g_strdup(name) };
    cs_job_run(owner, read_in_thread, input, free_input, CS_JOB_DISCARDABLE, cancellable, callback,
               data);
}

CsReading *cs_read_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
