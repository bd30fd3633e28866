/* Work on a thread of its own, for an owner that lives on the main thread. */
#pragma once

#include <gio/gio.h>

typedef enum {
    CS_JOB_DISCARDABLE, /* once cancelled, it delivers G_IO_ERROR_CANCELLED whatever it found */
    CS_JOB_LASTING,     /* it changes files: its true result is told, and the application waits */
} CsJobKind;

/* Like g_task_run_in_thread(), except that the worker never holds the owner, which so can't be
 * finalized on the wrong thread. The callback gets the owner, which may be NULL, as its source, and
 * the GTask as its result. The input is the task's data, and may be freed on any thread. */
void cs_job_run(gpointer owner, GTaskThreadFunc work, gpointer input, GDestroyNotify free_input,
                CsJobKind kind, GCancellable *cancellable, GAsyncReadyCallback callback,
                gpointer data);
