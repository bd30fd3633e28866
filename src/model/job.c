#include "model/job.h"

typedef struct {
    GObject *owner;
    GApplication *held;
    GAsyncReadyCallback callback;
    gpointer data;
} Delivery;

static void deliver(GObject *no_source, GAsyncResult *result, gpointer data)
{
    g_autofree Delivery *delivery = data;

    if (delivery->callback != NULL)
        delivery->callback(delivery->owner, result, delivery->data);
    g_clear_object(&delivery->owner);
    g_clear_pointer(&delivery->held, g_application_release);
}

void cs_job_run(gpointer owner, GTaskThreadFunc work, gpointer input, GDestroyNotify free_input,
                CsJobKind kind, GCancellable *cancellable, GAsyncReadyCallback callback,
                gpointer data)
{
    Delivery *delivery = g_new(Delivery, 1);
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, deliver, delivery);

    *delivery = (Delivery){
        .owner = owner ? g_object_ref(owner) : NULL,
        .held = kind == CS_JOB_LASTING ? g_application_get_default() : NULL,
        .callback = callback,
        .data = data,
    };
    if (delivery->held != NULL)
        g_application_hold(delivery->held);

    g_task_set_check_cancellable(task, kind == CS_JOB_DISCARDABLE);
    g_task_set_task_data(task, input, free_input);
    g_task_run_in_thread(task, work);
}
