#include "model/checkers/play/finisher.h"

#include "engine/checkers/opponent/foregone.h"
#include "model/checkers/play/thinker.h"
#include "model/connect.h"
#include "model/job.h"
#include "model/progress.h"
#include "model/property.h"

enum {
    HASH_MIB = 4,
    PROP_OFFERED = 1,
};

typedef struct {
    CsCheckersPosition position;
    bool foregone;
    CsCheckersEnding ending;
} Look;

struct _CsCheckersFinisher {
    GObject parent_instance;

    CsCheckersMatch *match;
    GCancellable *looking;
    Look last;
    gboolean offered;
    bool accepted;
};

G_DEFINE_FINAL_TYPE(CsCheckersFinisher, cs_checkers_finisher, G_TYPE_OBJECT)

static GParamSpec *offered_property;

static void withdraw(CsCheckersFinisher *self)
{
    self->accepted = false;
    cs_update(self, &self->offered, FALSE, offered_property);
}

static void look_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    Look *look = data;
    g_autoptr(CsCheckersPlayer) player = cs_checkers_thinker_new(HASH_MIB);

    look->foregone = cs_checkers_foregone(player, &look->position, cs_stop_on_cancel(cancellable),
                                          &look->ending);
    g_task_return_pointer(task, look, NULL);
}

static void on_looked(GObject *source, GAsyncResult *result, gpointer data)
{
    const Look *look = g_task_propagate_pointer(G_TASK(result), NULL);
    CsCheckersFinisher *self = data;

    if (look == NULL)
        return;
    g_clear_object(&self->looking);

    /* What was accepted is one result, and not whichever comes. */
    if (!look->foregone || look->ending.outcome != self->last.ending.outcome)
        withdraw(self);
    self->last = *look;
    cs_update(self, &self->offered, look->foregone, offered_property);
    if (self->accepted)
        cs_checkers_finisher_accept(self);
}

static void follow_game(CsCheckersFinisher *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);

    cs_cancel_and_clear(&self->looking);
    if (!cs_checkers_match_is_at_end(self->match) || cs_checkers_game_is_finished(game) ||
        game->setup.exercise) {
        withdraw(self);
    } else if (cs_checkers_match_can_move(self->match)) {
        Look *look = g_new0(Look, 1);

        look->position = *cs_checkers_match_get_position(self->match);
        cs_job_replace(&self->looking, look_in_thread, look, g_free, on_looked, self);
    }
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_OFFERED:
        g_value_set_boolean(value, CS_CHECKERS_FINISHER(object)->offered);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void dispose(GObject *object)
{
    CsCheckersFinisher *self = CS_CHECKERS_FINISHER(object);

    cs_cancel_and_clear(&self->looking);
    g_clear_object(&self->match);
    G_OBJECT_CLASS(cs_checkers_finisher_parent_class)->dispose(object);
}

static void cs_checkers_finisher_class_init(CsCheckersFinisherClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->dispose = dispose;
    offered_property = cs_property_flag("offered", CS_READ_ONLY);
    g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_OFFERED, offered_property);
}

static void cs_checkers_finisher_init(CsCheckersFinisher *self)
{
}

CsCheckersFinisher *cs_checkers_finisher_new(CsCheckersMatch *match)
{
    CsCheckersFinisher *self = g_object_new(CS_TYPE_CHECKERS_FINISHER, NULL);

    self->match = g_object_ref(match);
    cs_connect(match, "notify::game", follow_game, self);
    cs_connect(match, "started", withdraw, self);
    follow_game(self);
    return self;
}

CsCheckersOutcome cs_checkers_finisher_get_outcome(CsCheckersFinisher *self)
{
    return self->offered ? self->last.ending.outcome : CS_CHECKERS_UNDECIDED;
}

void cs_checkers_finisher_accept(CsCheckersFinisher *self)
{
    g_return_if_fail(CS_IS_CHECKERS_FINISHER(self));

    self->accepted = self->offered;
    if (self->accepted && self->looking == NULL && cs_checkers_match_can_move(self->match))
        cs_checkers_match_append(self->match, self->last.ending.moves, self->last.ending.count);
}
