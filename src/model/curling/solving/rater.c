#include "model/curling/solving/rater.h"

#include "core/deadline.h"
#include "model/job.h"
#include "model/progress.h"
#include "model/property.h"

#define PATIENCE (10 * G_TIME_SPAN_SECOND)
/* The game's own search is at work too. */
#define SOLVER_MEMORY (CS_SOLVER_DEFAULT_MEMORY / 8)

struct _CsRater {
    GObject parent_instance;
    int difficulty;
    GCancellable *job;
};

enum {
    PROP_DIFFICULTY = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsRater, cs_rater, G_TYPE_OBJECT)

int cs_rate_puzzle(const CsPuzzle *puzzle, GTimeSpan patience, GCancellable *cancellable)
{
    CsDeadline deadline = { g_get_monotonic_time() + patience, cs_stop_on_cancel(cancellable) };
    CsSolver *solver = cs_solver_new(1, SOLVER_MEMORY);
    CsAnswer answer = cs_answer_find(
        solver, &puzzle->board, (CsQuestion){ puzzle->limit, .rate = true }, cs_stop_at(&deadline));

    cs_solver_free(solver);
    return answer.difficulty;
}

static void rate_in_thread(GTask *task, gpointer owner, gpointer puzzle, GCancellable *cancellable)
{
    g_task_return_int(task, cs_rate_puzzle(puzzle, PATIENCE, cancellable));
}

static void on_rated(GObject *source, GAsyncResult *result, gpointer data)
{
    CsRater *self = data;
    gssize difficulty = g_task_propagate_int(G_TASK(result), NULL);

    if (difficulty >= 0)
        cs_update(self, &self->difficulty, (int)difficulty, properties[PROP_DIFFICULTY]);
}

void cs_rater_set_puzzle(CsRater *self, CsPuzzle *puzzle)
{
    g_return_if_fail(CS_IS_RATER(self));

    cs_cancel_and_clear(&self->job);
    cs_update(self, &self->difficulty, CS_NOT_RATED, properties[PROP_DIFFICULTY]);
    if (puzzle != NULL)
        cs_job_replace(&self->job, rate_in_thread, cs_puzzle_ref(puzzle),
                       (GDestroyNotify)cs_puzzle_unref, on_rated, self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_DIFFICULTY:
        g_value_set_int(value, CS_RATER(object)->difficulty);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    cs_cancel_and_clear(&CS_RATER(object)->job);
    G_OBJECT_CLASS(cs_rater_parent_class)->finalize(object);
}

static void cs_rater_class_init(CsRaterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_DIFFICULTY] = cs_property_number("difficulty", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_rater_init(CsRater *self)
{
    self->difficulty = CS_NOT_RATED;
}
