#include "model/curling/solving/searcher.h"

#include "model/connect.h"
#include "model/job.h"
#include "model/progress.h"

#include <stdatomic.h>

typedef struct {
    CsSearch search;      /* first, so that a CsSearch is also its Run */
    CsSearcher *searcher; /* which the job keeps alive */
    CsSearchFunc func;
    GCancellable *cancellable;
    GSource *doorbell; /* rung by the worker, answered on the main thread */
    GMutex mutex;
    gpointer findings; /* not yet delivered; guarded by the mutex */
} Run;

struct _CsSearcher {
    GObject parent_instance;
    CsSolver *solver;
    Run *running;
    Run *waiting; /* for the running one to let go of the solver */
    _Atomic CsPoint focus;
};

static guint found_signal;

G_DEFINE_FINAL_TYPE(CsSearcher, cs_searcher, G_TYPE_OBJECT)

static void start_waiting_run(CsSearcher *self);

int cs_spare_threads(void)
{
    return CLAMP((int)g_get_num_processors() - 1, 1, CS_SOLVER_MAX_THREADS);
}

void cs_search_publish(CsSearch *search, gconstpointer findings, gsize size)
{
    Run *run = (Run *)search;

    g_mutex_lock(&run->mutex);
    g_free(run->findings);
    run->findings = g_memdup2(findings, size);
    g_mutex_unlock(&run->mutex);
    g_source_set_ready_time(run->doorbell, 0);
}

CsPoint cs_search_get_focus(CsSearch *search)
{
    return atomic_load(&((Run *)search)->searcher->focus);
}

static gboolean deliver_findings(gpointer data)
{
    CsSearcher *self = data;
    Run *run = self->running;

    g_mutex_lock(&run->mutex);
    g_autofree gpointer findings = g_steal_pointer(&run->findings);
    g_mutex_unlock(&run->mutex);

    if (findings != NULL && !g_cancellable_is_cancelled(run->cancellable))
        g_signal_emit(self, found_signal, 0, findings);
    return G_SOURCE_CONTINUE;
}

static gboolean answer_doorbell(GSource *doorbell, GSourceFunc callback, gpointer data)
{
    g_source_set_ready_time(doorbell, -1);
    return callback(data);
}

static void free_run(Run *run)
{
    g_source_destroy(run->doorbell);
    g_source_unref(run->doorbell);
    g_object_unref(run->cancellable);
    g_mutex_clear(&run->mutex);
    g_free(run->findings);
    g_free(run->search.request);
    g_free(run);
}

static void search_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    Run *run = data;

    run->func(&run->search);
    g_task_return_boolean(task, TRUE);
}

static void on_run_over(GObject *source, GAsyncResult *result, gpointer data)
{
    CsSearcher *self = CS_SEARCHER(source);

    deliver_findings(self);
    g_clear_pointer(&self->running, free_run);
    start_waiting_run(self);
}

static void start_waiting_run(CsSearcher *self)
{
    if (self->running != NULL || self->waiting == NULL)
        return;
    self->running = g_steal_pointer(&self->waiting);
    cs_job_run(self, search_in_thread, self->running, NULL, CS_JOB_DISCARDABLE, NULL, on_run_over,
               NULL);
}

CsSearcher *cs_searcher_new(int threads, int memory_mib)
{
    CsSearcher *self = g_object_new(CS_TYPE_SEARCHER, NULL);

    self->solver = cs_solver_new(threads, (size_t)memory_mib << 20);
    return self;
}

static void start(CsSearcher *self, CsSearchFunc func, CsSearch search)
{
    static GSourceFuncs doorbell_funcs = { .dispatch = answer_doorbell };
    Run *run = g_new0(Run, 1);

    run->searcher = self;
    run->func = func;
    run->cancellable = g_cancellable_new();
    run->search = search;
    run->search.solver = self->solver;
    run->search.stop = cs_stop_on_cancel(run->cancellable);
    g_mutex_init(&run->mutex);

    /* Below redrawing, so that a stream of news can't starve the window. */
    run->doorbell = g_source_new(&doorbell_funcs, sizeof(GSource));
    g_source_set_priority(run->doorbell, G_PRIORITY_DEFAULT_IDLE);
    g_source_set_callback(run->doorbell, deliver_findings, self, NULL);
    g_source_attach(run->doorbell, NULL);

    cs_searcher_cancel(self);
    self->waiting = run;
    start_waiting_run(self);
}

void cs_searcher_start(CsSearcher *self, CsSearchFunc func, const CsBoard *board, int limit)
{
    g_return_if_fail(CS_IS_SEARCHER(self) && cs_board_is_complete(board));

    start(self, func, (CsSearch){ .board = *board, .limit = limit });
}

void cs_searcher_request(CsSearcher *self, CsSearchFunc func, gconstpointer request, gsize size)
{
    g_return_if_fail(CS_IS_SEARCHER(self));

    start(self, func, (CsSearch){ .request = g_memdup2(request, size) });
}

void cs_searcher_cancel(CsSearcher *self)
{
    g_return_if_fail(CS_IS_SEARCHER(self));

    g_clear_pointer(&self->waiting, free_run);
    if (self->running != NULL)
        g_cancellable_cancel(self->running->cancellable);
}

void cs_searcher_set_focus(CsSearcher *self, CsPoint point)
{
    atomic_store(&self->focus, point);
}

void cs_searcher_destroy(CsSearcher *self)
{
    cs_searcher_cancel(self);
    g_object_unref(self);
}

static void finalize(GObject *object)
{
    cs_solver_free(CS_SEARCHER(object)->solver);
    G_OBJECT_CLASS(cs_searcher_parent_class)->finalize(object);
}

static void cs_searcher_class_init(CsSearcherClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    found_signal = cs_signal_new_with(klass, "found", G_TYPE_POINTER);
}

static void cs_searcher_init(CsSearcher *self)
{
    cs_searcher_set_focus(self, CS_NOWHERE);
}
