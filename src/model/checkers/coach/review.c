#include "model/checkers/coach/review.h"

#include "model/checkers/play/thinker.h"
#include "model/connect.h"
#include "model/job.h"
#include "model/progress.h"
#include "model/property.h"

#include <stdlib.h>

G_STATIC_ASSERT(CS_CHECKERS_MAX_MISTAKES == 2 * CS_CHECKERS_MAX_TURNING_POINTS);

enum {
    HASH_MIB = 16,
    MOVE_HASH_MIB = 4, /* no search of one move could fill a larger table */
};

/* The share of the work that is left for the turning points once every move is judged. */
#define CONFIRMING_SHARE 0.15

enum {
    PROP_COUNT = 1,
    PROP_OPEN,
    PROP_CAN_START,
    PROP_DONE,
    PROP_HAS_NEXT,
    PROP_HAS_PREVIOUS,
    PROP_PAUSED,
    N_PROPS,
};

/* A worker gets a copy, takes it one stage further, and hands it back. */
typedef struct {
    CsCheckersGame game; /* without its unknown members */
    int count;           /* of the first moves, which have been judged */
    CsCheckersJudgement judgements[CS_CHECKERS_MAX_PLIES];
    bool done;
    int point_count;
    CsCheckersTurningPoint points[CS_CHECKERS_MAX_MISTAKES];
} Findings;

struct _CsCheckersReview {
    GObject parent_instance;

    CsCheckersMatch *match;
    CsCheckersHistory *history;
    bool wanted;
    bool leads; /* to the first turning point, once it is done */
    GCancellable *working;
    Findings findings;
    int values[N_PROPS];
};

G_DEFINE_FINAL_TYPE(CsCheckersReview, cs_checkers_review, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static void update(CsCheckersReview *self);

static void find_points(Findings *findings, CsStop stop)
{
    const CsCheckersGame *game = &findings->game;
    g_autoptr(CsCheckersPlayer) player = cs_checkers_thinker_new(HASH_MIB);

    for (CsCheckersSide side = CS_CHECKERS_BLACK; side <= CS_CHECKERS_WHITE; side++) {
        if (!game->setup.seats[side].computer)
            findings->point_count += cs_checkers_turning_points(
                player, &game->start, game->moves, findings->judgements, game->move_count, side,
                stop, findings->points + findings->point_count);
    }
    cs_checkers_sort_turning_points(findings->points, findings->point_count);
    findings->done = true;
}

static void judge_next(Findings *findings, CsStop stop)
{
    g_autoptr(CsCheckersPlayer) player = cs_checkers_thinker_new(MOVE_HASH_MIB);
    CsCheckersPosition position = cs_checkers_game_position(&findings->game, findings->count);
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT,
                                  .max_nodes = CS_CHECKERS_REVIEW_NODES,
                                  .stop = stop };

    findings->judgements[findings->count] = cs_checkers_player_judge(
        player, &position, findings->game.moves[findings->count], &request);
    findings->count++;
}

static void work_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    Findings *findings = data;

    if (findings->count < findings->game.move_count)
        judge_next(findings, cs_stop_on_cancel(cancellable));
    else
        find_points(findings, cs_stop_on_cancel(cancellable));
    g_task_return_pointer(task, findings, NULL);
}

static void lead_to_first_point(CsCheckersReview *self)
{
    const CsCheckersTurningPoint *first = cs_checkers_review_get_point(self, 0);

    if (self->leads && first != NULL)
        cs_checkers_match_show(self->match, first->ply);
}

static void on_worked(GObject *source, GAsyncResult *result, gpointer data)
{
    const Findings *findings = g_task_propagate_pointer(G_TASK(result), NULL);
    int moves[CS_CHECKERS_MAX_MISTAKES];

    if (findings == NULL)
        return;

    /* Whoever hears that it is done may let go of it. */
    g_autoptr(CsCheckersReview) self = g_object_ref(data);
    g_clear_object(&self->working);
    self->findings = *findings;
    if (findings->done) {
        for (int i = 0; i < findings->point_count; i++)
            moves[i] = findings->points[i].ply;
        cs_checkers_history_set_mistakes(self->history, &findings->game, moves,
                                         findings->point_count);
        lead_to_first_point(self);
    }
    update(self);
}

/* The turn before the nearest turning point that way, or -1. */
static int find_point(CsCheckersReview *self, bool forward)
{
    int shown = cs_checkers_match_get_game(self->match)->shown;
    int found = -1;
    const CsCheckersTurningPoint *point;

    for (int i = 0; (point = cs_checkers_review_get_point(self, i)) != NULL; i++) {
        if (forward ? point->ply > shown && found < 0 : point->ply < shown)
            found = point->ply;
    }
    return found;
}

static void update(CsCheckersReview *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    bool open = cs_checkers_review_is_open(self);
    const int values[N_PROPS] = {
        [PROP_COUNT] = open ? self->findings.count : 0,
        [PROP_OPEN] = open,
        [PROP_CAN_START] = game->move_count > 0 && cs_checkers_game_is_finished(game),
        [PROP_DONE] = cs_checkers_review_is_done(self),
        [PROP_HAS_NEXT] = find_point(self, true) >= 0,
        [PROP_HAS_PREVIOUS] = find_point(self, false) >= 0,
    };

    if (!open || self->findings.done || self->values[PROP_PAUSED]) {
        cs_cancel_and_clear(&self->working);
    } else if (self->working == NULL) {
        cs_job_replace(&self->working, work_in_thread,
                       g_memdup2(&self->findings, sizeof self->findings), g_free, on_worked, self);
    }

    g_object_freeze_notify(G_OBJECT(self));
    for (int id = PROP_COUNT; id < PROP_PAUSED; id++)
        cs_update(self, &self->values[id], values[id], properties[id]);
    g_object_thaw_notify(G_OBJECT(self));
}

static void on_jumped(CsCheckersReview *self)
{
    self->leads = false;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_COUNT:
        g_value_set_int(value, CS_CHECKERS_REVIEW(object)->values[id]);
        break;
    case PROP_OPEN ... N_PROPS - 1:
        g_value_set_boolean(value, CS_CHECKERS_REVIEW(object)->values[id]);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsCheckersReview *self = CS_CHECKERS_REVIEW(object);

    switch (id) {
    case PROP_PAUSED:
        if (cs_update(self, &self->values[id], g_value_get_boolean(value), pspec))
            update(self);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void dispose(GObject *object)
{
    CsCheckersReview *self = CS_CHECKERS_REVIEW(object);

    cs_cancel_and_clear(&self->working);
    g_clear_object(&self->match);
    g_clear_object(&self->history);
    G_OBJECT_CLASS(cs_checkers_review_parent_class)->dispose(object);
}

static void cs_checkers_review_class_init(CsCheckersReviewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->set_property = set_property;

    properties[PROP_COUNT] = cs_property_number("count", CS_READ_ONLY);
    properties[PROP_OPEN] = cs_property_flag("open", CS_READ_ONLY);
    properties[PROP_CAN_START] = cs_property_flag("can-start", CS_READ_ONLY);
    properties[PROP_DONE] = cs_property_flag("done", CS_READ_ONLY);
    properties[PROP_HAS_NEXT] = cs_property_flag("has-next", CS_READ_ONLY);
    properties[PROP_HAS_PREVIOUS] = cs_property_flag("has-previous", CS_READ_ONLY);
    properties[PROP_PAUSED] = cs_property_flag("paused", CS_READ_WRITE);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_checkers_review_init(CsCheckersReview *self)
{
}

CsCheckersReview *cs_checkers_review_new(CsCheckersMatch *match, CsCheckersHistory *history)
{
    g_return_val_if_fail(CS_IS_CHECKERS_MATCH(match) && CS_IS_CHECKERS_HISTORY(history), NULL);

    CsCheckersReview *self = g_object_new(CS_TYPE_CHECKERS_REVIEW, NULL);
    self->match = g_object_ref(match);
    self->history = g_object_ref(history);
    cs_connect(match, "notify::game", update, self);
    cs_connect(match, "jumped", on_jumped, self);
    update(self);
    return self;
}

void cs_checkers_review_start(CsCheckersReview *self)
{
    g_return_if_fail(CS_IS_CHECKERS_REVIEW(self));

    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);

    if (!self->values[PROP_CAN_START])
        return;
    if (!cs_checkers_game_equal(&self->findings.game, game)) {
        self->findings = (Findings){ .game = *game };
        self->findings.game.unknown = NULL;
    }
    self->wanted = self->leads = true;
    lead_to_first_point(self);
    update(self);
}

void cs_checkers_review_toggle(CsCheckersReview *self)
{
    g_return_if_fail(CS_IS_CHECKERS_REVIEW(self));

    if (cs_checkers_review_is_open(self)) {
        self->wanted = false;
        update(self);
    } else {
        cs_checkers_review_start(self);
    }
}

/* It asks the match, so that whoever hears of a new game first sees nothing about the old one. */
gboolean cs_checkers_review_is_open(CsCheckersReview *self)
{
    return self->wanted &&
           cs_checkers_game_equal(&self->findings.game, cs_checkers_match_get_game(self->match));
}

gboolean cs_checkers_review_is_done(CsCheckersReview *self)
{
    return self->findings.done && cs_checkers_review_is_open(self);
}

double cs_checkers_review_get_progress(CsCheckersReview *self)
{
    const Findings *findings = &self->findings;

    return findings->done
               ? 1
               : (1 - CONFIRMING_SHARE) * findings->count / MAX(findings->game.move_count, 1);
}

gboolean cs_checkers_review_get_lead(CsCheckersReview *self, int moves, int *lead)
{
    if (moves < 1 || moves > self->findings.count || !cs_checkers_review_is_open(self))
        return FALSE;
    *lead = self->findings.judgements[moves - 1].played_score * (moves % 2 == 1 ? 1 : -1);
    return TRUE;
}

void cs_checkers_review_get_graph(CsCheckersReview *self, CsCheckersGraph *graph)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    const CsCheckersTurningPoint *point;

    *graph = (CsCheckersGraph){ .move_count = game->move_count, .shown = game->shown };
    while (graph->known < game->move_count &&
           cs_checkers_review_get_lead(self, graph->known + 1, &graph->leads[graph->known]))
        graph->known++;
    for (int i = 0; (point = cs_checkers_review_get_point(self, i)) != NULL; i++)
        graph->marks[point->ply] = point->decisive ? CS_CHECKERS_BLUNDER : CS_CHECKERS_MISTAKE;
}

const CsCheckersTurningPoint *cs_checkers_review_get_point(CsCheckersReview *self, int index)
{
    return index >= 0 && index < self->findings.point_count && cs_checkers_review_is_done(self)
               ? &self->findings.points[index]
               : NULL;
}

int cs_checkers_review_get_shown_point(CsCheckersReview *self)
{
    const CsCheckersTurningPoint *point;

    for (int i = 0; (point = cs_checkers_review_get_point(self, i)) != NULL; i++) {
        if (point->ply == cs_checkers_match_get_game(self->match)->shown)
            return i;
    }
    return -1;
}

void cs_checkers_review_show_next(CsCheckersReview *self)
{
    if (self->values[PROP_HAS_NEXT])
        cs_checkers_match_show(self->match, find_point(self, true));
}

void cs_checkers_review_show_previous(CsCheckersReview *self)
{
    if (self->values[PROP_HAS_PREVIOUS])
        cs_checkers_match_show(self->match, find_point(self, false));
}
