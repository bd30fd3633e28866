#include "config.h"

#include "model/checkers/coach/explanation.h"

#include "engine/checkers/rules/notation.h"
#include "model/checkers/coach/ending.h"
#include "model/checkers/coach/reasons.h"
#include "model/checkers/play/thinker.h"
#include "model/checkers/words.h"
#include "model/connect.h"
#include "model/job.h"
#include "model/property.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    HASH_MIB = 4,
};

enum {
    PROP_BETTER_MOVE = 1,
    PROP_WORSE_MOVE,
    PROP_AVAILABLE,
    PROP_BLAMES,
    PROP_SHOWS_BETTER,
    PROP_SHOWS_WORSE,
    PROP_HAS_EARLIER,
    PROP_HAS_LATER,
    N_PROPS,
};

struct _CsCheckersExplanation {
    GObject parent_instance;

    CsCheckersMatch *match;
    CsCheckersReview *review;

    /* What is being explained: at most one of the two. */
    CsCheckersMove hint;
    const CsCheckersTurningPoint *point;

    GCancellable *working;
    CsCheckersReason reason; /* it has no lines if there is none */

    CsCheckersBranch branch;
    int step;            /* how many moves of that line are shown; 0 outside the lines */
    CsCheckersGame line; /* without its unknown members */

    char *texts[PROP_AVAILABLE];
    gboolean flags[N_PROPS];
};

G_DEFINE_FINAL_TYPE(CsCheckersExplanation, cs_checkers_explanation, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];
static guint explained_signal;
static guint stepped_signal;

static bool has_lines(CsCheckersExplanation *self)
{
    return self->reason.lines[CS_CHECKERS_WORSE].count > 0;
}

static void update(CsCheckersExplanation *self)
{
    const gboolean flags[N_PROPS] = {
        [PROP_AVAILABLE] = has_lines(self),
        [PROP_BLAMES] = cs_checkers_explanation_blames(self),
        [PROP_SHOWS_BETTER] = self->step > 0 && self->branch == CS_CHECKERS_BETTER,
        [PROP_SHOWS_WORSE] = self->step > 0 && self->branch == CS_CHECKERS_WORSE,
        [PROP_HAS_EARLIER] = self->step > 0,
        [PROP_HAS_LATER] = has_lines(self) && self->step < self->reason.lines[self->branch].count,
    };

    g_object_freeze_notify(G_OBJECT(self));
    for (CsCheckersBranch branch = CS_CHECKERS_BETTER; branch <= CS_CHECKERS_WORSE; branch++)
        cs_update_text(self, &self->texts[PROP_BETTER_MOVE + branch],
                       cs_checkers_with_squares("%s–%s", self->reason.lines[branch].moves[0]),
                       properties[PROP_BETTER_MOVE + branch]);
    for (int id = PROP_AVAILABLE; id < N_PROPS; id++)
        cs_update(self, &self->flags[id], flags[id], properties[id]);
    g_object_thaw_notify(G_OBJECT(self));
}

static void show(CsCheckersExplanation *self, CsCheckersBranch branch, int step)
{
    const CsCheckersLine *line = &self->reason.lines[branch];

    step = has_lines(self) ? CLAMP(step, 0, line->count) : 0;
    if (step == self->step && (step == 0 || branch == self->branch))
        return;

    self->step = step;
    self->branch = step > 0 ? branch : cs_checkers_subject_of(&self->reason);
    if (step > 0) {
        self->line = *cs_checkers_match_get_game(self->match);
        self->line.unknown = NULL;
        cs_checkers_game_cut(&self->line);
        memcpy(self->line.moves + self->line.move_count, line->moves,
               (size_t)line->count * sizeof line->moves[0]);
        self->line.move_count += line->count;
        self->line.shown += step;
    }
    update(self);
    g_signal_emit(self, stepped_signal, 0);
}

static void take_reason(CsCheckersExplanation *self, const CsCheckersReason *reason)
{
    cs_cancel_and_clear(&self->working);
    self->reason = reason != NULL ? *reason : (CsCheckersReason){ 0 };
    self->branch = cs_checkers_subject_of(&self->reason);
    self->step = 0;
    update(self);
}

static void explain_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    CsCheckersReason *reason = data;
    g_autoptr(CsCheckersPlayer) player = cs_checkers_thinker_new(HASH_MIB);

    *reason = cs_checkers_reason_for(player, &reason->position,
                                     reason->lines[CS_CHECKERS_BETTER].moves[0],
                                     CS_CHECKERS_LINE_NODES, cs_stop_on_cancel(cancellable));
    g_task_return_pointer(task, reason, NULL);
}

static void on_explained(GObject *source, GAsyncResult *result, gpointer data)
{
    const CsCheckersReason *reason = g_task_propagate_pointer(G_TASK(result), NULL);

    if (reason == NULL)
        return;
    take_reason(data, reason);
    g_signal_emit(data, explained_signal, 0);
}

/* Every change to the game ends its hint, so no reason outlives its position. */
static void follow(CsCheckersExplanation *self)
{
    CsCheckersMove hint = cs_checkers_match_get_hint(self->match);
    bool hinted = !cs_checkers_move_is_pass(hint);
    const CsCheckersTurningPoint *point =
        hinted || cs_checkers_match_is_hinting(self->match)
            ? NULL
            : cs_checkers_review_get_point(self->review,
                                           cs_checkers_review_get_shown_point(self->review));

    if (cs_checkers_move_equal(hint, self->hint) && point == self->point)
        return;

    bool was_watching = self->step > 0;
    self->hint = hint;
    self->point = point;
    take_reason(self, point != NULL ? &point->reason : NULL);
    if (hinted && !cs_checkers_match_get_game(self->match)->setup.exercise) {
        CsCheckersReason wanted = { .position = *cs_checkers_match_get_position(self->match),
                                    .lines[CS_CHECKERS_BETTER] = { 1, { hint } } };

        cs_job_replace(&self->working, explain_in_thread, g_memdup2(&wanted, sizeof wanted), g_free,
                       on_explained, self);
    }
    if (was_watching)
        g_signal_emit(self, stepped_signal, 0);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsCheckersExplanation *self = CS_CHECKERS_EXPLANATION(object);

    if (id < PROP_AVAILABLE)
        g_value_set_string(value, self->texts[id]);
    else
        g_value_set_boolean(value, self->flags[id]);
}

static void finalize(GObject *object)
{
    CsCheckersExplanation *self = CS_CHECKERS_EXPLANATION(object);

    cs_cancel_and_clear(&self->working);
    g_object_unref(self->review);
    g_object_unref(self->match);
    g_free(self->texts[PROP_BETTER_MOVE]);
    g_free(self->texts[PROP_WORSE_MOVE]);
    G_OBJECT_CLASS(cs_checkers_explanation_parent_class)->finalize(object);
}

static void cs_checkers_explanation_class_init(CsCheckersExplanationClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;

    properties[PROP_BETTER_MOVE] = cs_property_text("better-move", CS_READ_ONLY);
    properties[PROP_WORSE_MOVE] = cs_property_text("worse-move", CS_READ_ONLY);
    properties[PROP_AVAILABLE] = cs_property_flag("available", CS_READ_ONLY);
    properties[PROP_BLAMES] = cs_property_flag("blames", CS_READ_ONLY);
    properties[PROP_SHOWS_BETTER] = cs_property_flag("shows-better", CS_READ_ONLY);
    properties[PROP_SHOWS_WORSE] = cs_property_flag("shows-worse", CS_READ_ONLY);
    properties[PROP_HAS_EARLIER] = cs_property_flag("has-earlier", CS_READ_ONLY);
    properties[PROP_HAS_LATER] = cs_property_flag("has-later", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    explained_signal = cs_signal_new_plain(klass, "explained");
    stepped_signal = cs_signal_new_plain(klass, "stepped");
}

static void cs_checkers_explanation_init(CsCheckersExplanation *self)
{
}

CsCheckersExplanation *cs_checkers_explanation_new(CsCheckersMatch *match, CsCheckersReview *review)
{
    CsCheckersExplanation *self = g_object_new(CS_TYPE_CHECKERS_EXPLANATION, NULL);

    self->match = g_object_ref(match);
    self->review = g_object_ref(review);
    cs_connect(match, "notify", follow, self);
    cs_connect(review, "notify", follow, self);
    update(self);
    follow(self);
    return self;
}

void cs_checkers_explanation_give(CsCheckersExplanation *self, const CsCheckersReason *reason)
{
    g_return_if_fail(!cs_checkers_move_is_pass(self->hint));

    cs_checkers_explanation_leave(self);
    take_reason(self, reason);
    g_signal_emit(self, explained_signal, 0);
}

const CsCheckersReason *cs_checkers_explanation_get_reason(CsCheckersExplanation *self)
{
    /* The review may tell of a new turn before the match has told this. */
    return has_lines(self) &&
                   cs_checkers_position_equal(&self->reason.position,
                                              cs_checkers_match_get_position(self->match))
               ? &self->reason
               : NULL;
}

gboolean cs_checkers_explanation_is_pending(CsCheckersExplanation *self)
{
    return self->working != NULL;
}

gboolean cs_checkers_explanation_blames(CsCheckersExplanation *self)
{
    return self->point != NULL || cs_checkers_subject_of(&self->reason) == CS_CHECKERS_WORSE;
}

const CsCheckersGame *cs_checkers_explanation_get_line(CsCheckersExplanation *self)
{
    return self->step > 0 && cs_checkers_explanation_get_reason(self) != NULL ? &self->line : NULL;
}

/* Where pieces stand after one number of a line's moves, given where they stand after another. */
static CsCheckersSquares trace(CsCheckersSquares pieces, const CsCheckersLine *line, int from,
                               int to)
{
    while (from != to) {
        bool onward = from < to;
        CsCheckersMove move = line->moves[onward ? from++ : --from];

        if (cs_checkers_has(pieces, onward ? move.from : move.to))
            pieces ^= cs_checkers_move_squares(move);
    }
    return pieces;
}

CsCheckersEvidence cs_checkers_explanation_get_evidence(CsCheckersExplanation *self)
{
    const CsCheckersReason *reason = cs_checkers_explanation_get_reason(self);

    if (reason == NULL || (self->step > 0 && self->branch != reason->branch))
        return (CsCheckersEvidence){ 0 };

    /* A way is drawn at its moment. Outside the lines, an arrow stands for the first move; at the
     * end of one, the piece has just set out. */
    const CsCheckersLine *line = &reason->lines[reason->branch];
    bool holds = self->step == reason->moment || (self->step == 0 && reason->moment == 1) ||
                 (self->step == line->count && self->step == reason->moment + 1);

    return (CsCheckersEvidence){
        .pieces = trace(reason->pieces, line, reason->moment, self->step),
        .region = holds ? reason->region : 0,
        .way = holds ? reason->path : (CsCheckersPath){ 0 },
    };
}

/* NULL if it is empty. */
static char *describe_way(const CsCheckersPath *way)
{
    g_autoptr(GString) squares = g_string_new(NULL);

    for (int i = 0; i < way->count; i++)
        g_string_append_printf(squares, "%s%s", i > 0 ? ", " : "",
                               cs_checkers_square_text(way->squares[i]).text);
    /* Translators: spoken. A list of squares, such as “c5, e5, e3”, that the board marks. */
    return way->count > 0 ? g_strdup_printf(_("Marked way: %s."), squares->str) : NULL;
}

char *cs_checkers_explanation_describe_step(CsCheckersExplanation *self)
{
    const CsCheckersGame *line = cs_checkers_explanation_get_line(self);

    if (line == NULL)
        return NULL;

    CsCheckersEvidence evidence = cs_checkers_explanation_get_evidence(self);
    CsCheckersPosition position = cs_checkers_game_position(line, line->shown);
    char *text = cs_checkers_join(cs_checkers_describe_turn(line, line->shown - 1),
                                  describe_way(&evidence.way));

    return cs_checkers_join(
        text, self->flags[PROP_HAS_LATER] ? NULL : cs_checkers_describe_race(&position));
}

void cs_checkers_explanation_toggle_better(CsCheckersExplanation *self)
{
    show(self, CS_CHECKERS_BETTER, !self->flags[PROP_SHOWS_BETTER]);
}

void cs_checkers_explanation_toggle_worse(CsCheckersExplanation *self)
{
    show(self, CS_CHECKERS_WORSE, !self->flags[PROP_SHOWS_WORSE]);
}

void cs_checkers_explanation_step_back(CsCheckersExplanation *self)
{
    show(self, self->branch, self->step - 1);
}

void cs_checkers_explanation_step_on(CsCheckersExplanation *self)
{
    show(self, self->branch, self->step + 1);
}

void cs_checkers_explanation_run_to_end(CsCheckersExplanation *self)
{
    show(self, self->branch, CS_CHECKERS_MAX_PLIES);
}

void cs_checkers_explanation_leave(CsCheckersExplanation *self)
{
    show(self, self->branch, 0);
}
