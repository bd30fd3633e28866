#include "model/curling/watch/watch.h"

#include "model/job.h"
#include "model/progress.h"
#include "model/property.h"

#include <math.h>

#define USUAL_PACE 0.0
#define STEP_SECONDS 0.5
#define FASTEST_ANIMATED 12 /* steps in a second */

G_DEFINE_ENUM_TYPE(CsMethod, cs_method, G_DEFINE_ENUM_VALUE(CS_METHOD_DEPTH_FIRST, "depth-first"),
                   G_DEFINE_ENUM_VALUE(CS_METHOD_PRUNING, "pruning"),
                   G_DEFINE_ENUM_VALUE(CS_METHOD_DEEPENING, "deepening"),
                   G_DEFINE_ENUM_VALUE(CS_METHOD_BREADTH_FIRST, "breadth-first"))

CS_DEFINE_VALUE_TYPE(CsMoment, cs_moment)

typedef struct {
    CsBoard board;
    int limit;
    int method;
} Subject;

struct _CsWatch {
    GObject parent_instance;
    Subject subject;
    GCancellable *recording;
    CsTrace *trace;
    CsMoment moment;
    double pace;
    double owed;     /* the part of the next step that has been waited for */
    double progress; /* of the present step's animation, from 0 to 1 */

    gboolean ready;
    gboolean playing;
    int step;
    int last_step;
    gboolean can_go_back;
    gboolean can_go_on;
    gboolean has_next_solution;
};

enum {
    PROP_METHOD = 1,
    PROP_STEP,
    PROP_PLAYING,
    PROP_PACE,
    PROP_READY,
    PROP_MOMENT,
    PROP_LAST_STEP,
    PROP_CAN_GO_BACK,
    PROP_CAN_GO_ON,
    PROP_HAS_NEXT_SOLUTION,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsWatch, cs_watch, G_TYPE_OBJECT)

static void set_playing(CsWatch *self, gboolean playing)
{
    /* The first step comes at once. */
    if (playing && !self->playing)
        self->owed = 1;
    cs_update(self, &self->playing, playing, properties[PROP_PLAYING]);
}

/* Brings every property into line with the trace and the step. */
static void show(CsWatch *self, int step, gboolean animated)
{
    gboolean ready = self->trace != NULL;
    int last_step = ready ? cs_trace_get_last_step(self->trace) : 0;

    step = CLAMP(step, 0, last_step);
    if (step == self->step && ready == self->ready)
        return;
    if (ready)
        cs_trace_get_moment(self->trace, step, &self->moment);
    self->progress = animated ? 0 : 1;

    g_object_freeze_notify(G_OBJECT(self));
    cs_update(self, &self->ready, ready, properties[PROP_READY]);
    cs_update(self, &self->step, step, properties[PROP_STEP]);
    cs_update(self, &self->last_step, last_step, properties[PROP_LAST_STEP]);
    cs_update(self, &self->can_go_back, step > 0, properties[PROP_CAN_GO_BACK]);
    cs_update(self, &self->can_go_on, step < last_step, properties[PROP_CAN_GO_ON]);
    cs_update(self, &self->has_next_solution,
              ready && cs_trace_find_solution(self->trace, step) > 0,
              properties[PROP_HAS_NEXT_SOLUTION]);
    if (step == last_step)
        set_playing(self, FALSE);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MOMENT]);
    g_object_thaw_notify(G_OBJECT(self));
}

static void record_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const Subject *subject = data;

    g_task_return_pointer(task,
                          cs_trace_new(&subject->board, subject->limit, subject->method,
                                       cs_stop_on_cancel(cancellable)),
                          (GDestroyNotify)cs_trace_free);
}

/* A job doesn't hold the watch, which cancels it on going; so a trace means the watch is alive. */
static void on_recorded(GObject *source, GAsyncResult *result, gpointer data)
{
    CsTrace *trace = g_task_propagate_pointer(G_TASK(result), NULL);

    if (trace == NULL)
        return;
    CS_WATCH(data)->trace = trace;
    show(data, 0, FALSE);
}

static void record(CsWatch *self)
{
    cs_cancel_and_clear(&self->recording);
    g_clear_pointer(&self->trace, cs_trace_free);
    show(self, 0, FALSE);

    self->recording = g_cancellable_new();
    cs_job_run(NULL, record_in_thread, g_memdup2(&self->subject, sizeof self->subject), g_free,
               CS_JOB_DISCARDABLE, self->recording, on_recorded, self);
}

CsWatch *cs_watch_new(const CsBoard *board, int limit)
{
    g_return_val_if_fail(cs_board_is_complete(board), NULL);

    CsWatch *self = g_object_new(CS_TYPE_WATCH, NULL);

    self->subject = (Subject){ *board, limit, CS_METHOD_DEPTH_FIRST };
    record(self);
    return self;
}

const CsBoard *cs_watch_get_board(CsWatch *self)
{
    return &self->subject.board;
}

CsMethod cs_watch_get_method(CsWatch *self)
{
    return self->subject.method;
}

gboolean cs_watch_is_playing(CsWatch *self)
{
    return self->playing;
}

const CsTrace *cs_watch_get_trace(CsWatch *self)
{
    return self->trace;
}

const CsMoment *cs_watch_get_moment(CsWatch *self)
{
    return self->trace != NULL ? &self->moment : NULL;
}

void cs_watch_go_to(CsWatch *self, int step)
{
    set_playing(self, FALSE);
    show(self, step, step == self->step + 1);
}

void cs_watch_go_to_start(CsWatch *self)
{
    cs_watch_go_to(self, 0);
}

void cs_watch_go_to_end(CsWatch *self)
{
    cs_watch_go_to(self, self->last_step);
}

void cs_watch_go_to_solution(CsWatch *self)
{
    if (!self->has_next_solution)
        return;
    set_playing(self, FALSE);
    show(self, cs_trace_find_solution(self->trace, self->step), TRUE);
}

void cs_watch_step_back(CsWatch *self)
{
    cs_watch_go_to(self, self->step - 1);
}

void cs_watch_step_forward(CsWatch *self)
{
    cs_watch_go_to(self, self->step + 1);
}

void cs_watch_toggle(CsWatch *self)
{
    if (!self->playing && !self->can_go_on)
        cs_watch_go_to_start(self);
    set_playing(self, self->ready && !self->playing);
}

gboolean cs_watch_advance(CsWatch *self, double seconds)
{
    double speed = pow(10, self->pace);

    /* An animation ends a little before the next step. */
    self->progress += seconds * MAX(1 / STEP_SECONDS, self->playing ? 1.25 * speed : 0);
    self->progress = MIN(self->progress, 1);
    if (self->playing) {
        double due = self->owed + seconds * speed;

        self->owed = due - floor(due);
        show(self, (int)MIN(self->step + due, self->last_step), speed <= FASTEST_ANIMATED);
    }
    return self->playing || self->progress < 1;
}

CsScene cs_watch_get_scene(CsWatch *self, gboolean animated)
{
    const CsMoment *moment = cs_watch_get_moment(self);
    double progress = animated ? self->progress : 1;

    if (moment == NULL)
        return cs_scene_at_rest(&self->subject.board);
    if (moment->kind == CS_STEP_RESTORE && progress < 1)
        return cs_scene_during(&moment->board, moment->throw, 1 - progress);
    if (moment->kind == CS_STEP_TRY && (progress < 1 || !cs_moment_tries_aside(moment)))
        return cs_scene_during(&moment->board, moment->throw, progress);
    return cs_scene_at_rest(&moment->board);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsWatch *self = CS_WATCH(object);

    switch (id) {
    case PROP_METHOD:
        g_value_set_enum(value, self->subject.method);
        break;
    case PROP_STEP:
        g_value_set_int(value, self->step);
        break;
    case PROP_PLAYING:
        g_value_set_boolean(value, self->playing);
        break;
    case PROP_PACE:
        g_value_set_double(value, self->pace);
        break;
    case PROP_READY:
        g_value_set_boolean(value, self->ready);
        break;
    case PROP_MOMENT:
        g_value_set_boxed(value, cs_watch_get_moment(self));
        break;
    case PROP_LAST_STEP:
        g_value_set_int(value, self->last_step);
        break;
    case PROP_CAN_GO_BACK:
        g_value_set_boolean(value, self->can_go_back);
        break;
    case PROP_CAN_GO_ON:
        g_value_set_boolean(value, self->can_go_on);
        break;
    case PROP_HAS_NEXT_SOLUTION:
        g_value_set_boolean(value, self->has_next_solution);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsWatch *self = CS_WATCH(object);

    switch (id) {
    case PROP_METHOD:
        if (cs_update(self, &self->subject.method, g_value_get_enum(value), pspec))
            record(self);
        break;
    case PROP_STEP:
        if (g_value_get_int(value) != self->step)
            cs_watch_go_to(self, g_value_get_int(value));
        break;
    case PROP_PLAYING:
        if (g_value_get_boolean(value) != self->playing)
            cs_watch_toggle(self);
        break;
    case PROP_PACE:
        cs_update_real(self, &self->pace, g_value_get_double(value), pspec);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void dispose(GObject *object)
{
    cs_cancel_and_clear(&CS_WATCH(object)->recording);
    G_OBJECT_CLASS(cs_watch_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&CS_WATCH(object)->trace, cs_trace_free);
    G_OBJECT_CLASS(cs_watch_parent_class)->finalize(object);
}

static void cs_watch_class_init(CsWatchClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    object_class->finalize = finalize;
    properties[PROP_METHOD] = cs_property_enum("method", CS_TYPE_METHOD, CS_READ_WRITE);
    properties[PROP_STEP] = cs_property_number("step", CS_READ_WRITE);
    properties[PROP_PLAYING] = cs_property_flag("playing", CS_READ_WRITE);
    properties[PROP_PACE] = g_param_spec_double("pace", NULL, NULL, CS_SLOWEST_PACE,
                                                CS_FASTEST_PACE, USUAL_PACE, CS_READ_WRITE);
    properties[PROP_READY] = cs_property_flag("ready", CS_READ_ONLY);
    properties[PROP_MOMENT] = cs_property_boxed("moment", cs_moment_get_type());
    properties[PROP_LAST_STEP] = cs_property_number("last-step", CS_READ_ONLY);
    properties[PROP_CAN_GO_BACK] = cs_property_flag("can-go-back", CS_READ_ONLY);
    properties[PROP_CAN_GO_ON] = cs_property_flag("can-go-on", CS_READ_ONLY);
    properties[PROP_HAS_NEXT_SOLUTION] = cs_property_flag("has-next-solution", CS_READ_ONLY);
    g_object_class_install_properties(object_class, N_PROPS, properties);
}

static void cs_watch_init(CsWatch *self)
{
    self->pace = USUAL_PACE;
    self->progress = 1;
}
