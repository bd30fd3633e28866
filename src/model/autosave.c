#include "model/autosave.h"

#include "formats/file.h"
#include "model/job.h"
#include "model/property.h"

enum {
    DELAY_MS = 1500, /* so that the write begins within two seconds */
    RETRY_MS = 10000,
};

/* One change to the file. With no content, the file is deleted. */
typedef struct {
    GFile *file;
    CsContent content;
} Update;

typedef struct {
    guint id;
    GSourceOnceFunc write;
    gpointer data;
} Timer;

struct _CsAutosave {
    GObject parent_instance;
    GFile *file;
    CsSnapshotFunc snapshot;
    GObject *model; /* weak */
    guint timer;
    gboolean running;
    Update *next; /* updates go one at a time, so that an old one can't land after a new one */
    gboolean failing;
};

enum {
    PROP_FAILING = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint failed_signal;
static GQueue waiting; /* of Timer */

G_DEFINE_FINAL_TYPE(CsAutosave, cs_autosave, G_TYPE_OBJECT)

static void run_next(CsAutosave *self);

static gboolean go_off(gpointer data)
{
    const Timer *timer = data;

    timer->write(timer->data);
    return G_SOURCE_REMOVE;
}

static void free_timer(gpointer timer)
{
    g_queue_remove(&waiting, timer);
    g_free(timer);
}

static guint write_later(guint delay_ms, GSourceOnceFunc write, gpointer data)
{
    Timer *timer = g_new(Timer, 1);

    *timer = (Timer){ g_timeout_add_full(G_PRIORITY_DEFAULT, delay_ms, go_off, timer, free_timer),
                      write, data };
    g_queue_push_tail(&waiting, timer);
    return timer->id;
}

guint cs_autosave_write_soon(GSourceOnceFunc write, gpointer data)
{
    return write_later(DELAY_MS, write, data);
}

guint cs_autosave_retry_later(GSourceOnceFunc write, gpointer data)
{
    return write_later(RETRY_MS, write, data);
}

static void free_update(gpointer data)
{
    Update *update = data;

    if (update->content.free_state != NULL)
        update->content.free_state(update->content.state);
    g_object_unref(update->file);
    g_free(update);
}

static gboolean write_update(const Update *update, GError **error)
{
    g_autoptr(GBytes) bytes = update->content.serialize(update->content.state, NULL, error);

    return bytes != NULL && cs_file_make_parent(update->file, error) &&
           cs_file_save(update->file, bytes, NULL, NULL, NULL, error);
}

static void update_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const Update *update = data;
    GError *error = NULL;

    /* A file that can't be deleted only comes back once too often. */
    if (update->content.serialize == NULL)
        g_file_delete(update->file, NULL, NULL);
    else
        write_update(update, &error);

    if (error != NULL)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void queue_update(CsAutosave *self, CsContent content)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->next, free_update);
    self->next = g_new(Update, 1);
    *self->next = (Update){ g_object_ref(self->file), content };
    run_next(self);
}

static void on_timer(gpointer data)
{
    CsAutosave *self = data;

    self->timer = 0;
    if (self->model != NULL)
        queue_update(self, self->snapshot(self->model));
}

static void on_updated(GObject *source, GAsyncResult *result, gpointer data)
{
    CsAutosave *self = CS_AUTOSAVE(source);
    g_autoptr(GError) error = NULL;
    const Update *update = g_task_get_task_data(G_TASK(result));
    gboolean failed = !g_task_propagate_boolean(G_TASK(result), &error);
    /* A deletion says nothing of whether writes work. */
    gboolean failing = update->content.serialize != NULL ? failed : self->failing;

    self->running = FALSE;
    if (failed && self->timer == 0 && self->next == NULL)
        self->timer = cs_autosave_retry_later(on_timer, self);
    if (cs_update(self, &self->failing, failing, properties[PROP_FAILING]) && failing)
        g_signal_emit(self, failed_signal, 0, error->message);
    run_next(self);
}

static void run_next(CsAutosave *self)
{
    if (self->running || self->next == NULL)
        return;
    self->running = TRUE;
    cs_job_run(self, update_in_thread, g_steal_pointer(&self->next), free_update, CS_JOB_LASTING,
               NULL, on_updated, NULL);
}

CsAutosave *cs_autosave_new(GFile *file, CsSnapshotFunc snapshot, gpointer model)
{
    g_return_val_if_fail(G_IS_FILE(file) && G_IS_OBJECT(model), NULL);

    CsAutosave *self = g_object_new(CS_TYPE_AUTOSAVE, NULL);

    self->file = g_object_ref(file);
    self->snapshot = snapshot;
    g_set_weak_pointer(&self->model, model);
    return self;
}

void cs_autosave_touch(CsAutosave *self)
{
    g_return_if_fail(CS_IS_AUTOSAVE(self));

    /* A change doesn't wait for the longer timer of a retry. */
    if (self->failing)
        g_clear_handle_id(&self->timer, g_source_remove);
    if (self->timer == 0)
        self->timer = write_later(DELAY_MS, on_timer, self);
}

void cs_autosave_flush(CsAutosave *self)
{
    g_return_if_fail(CS_IS_AUTOSAVE(self));

    if (self->timer != 0 && self->model != NULL)
        queue_update(self, self->snapshot(self->model));
}

void cs_autosave_discard(CsAutosave *self)
{
    g_return_if_fail(CS_IS_AUTOSAVE(self));

    queue_update(self, (CsContent){ 0 });
}

gboolean cs_autosave_is_failing(CsAutosave *self)
{
    return self->failing;
}

void cs_autosave_finish_all(void)
{
    for (guint count = waiting.length; count > 0 && waiting.head != NULL; count--) {
        Timer timer = *(Timer *)g_queue_pop_head(&waiting);

        g_source_remove(timer.id);
        timer.write(timer.data);
    }
    cs_job_finish_writes();
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_FAILING:
        g_value_set_boolean(value, CS_AUTOSAVE(object)->failing);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsAutosave *self = CS_AUTOSAVE(object);

    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_weak_pointer(&self->model);
    g_object_unref(self->file);
    G_OBJECT_CLASS(cs_autosave_parent_class)->finalize(object);
}

static void cs_autosave_class_init(CsAutosaveClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    properties[PROP_FAILING] = cs_property_flag("failing", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    failed_signal = g_signal_new("failed", CS_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void cs_autosave_init(CsAutosave *self)
{
}
