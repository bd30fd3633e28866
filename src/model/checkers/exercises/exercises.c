#include "config.h"

#include "model/checkers/exercises/exercises.h"

#include "engine/checkers/coach/exercise.h"
#include "engine/checkers/rules/steps.h"
#include "model/checkers/coach/reasons.h"
#include "model/checkers/play/refusals.h"
#include "model/checkers/play/thinker.h"
#include "model/checkers/words.h"
#include "model/connect.h"
#include "model/job.h"
#include "model/progress.h"
#include "model/property.h"

#include <glib/gi18n.h>

enum {
    HASH_MIB = 16,
    TAKE_BACK_MS = 900, /* time to see a wrong move land */
    SOLVED_PER_LEVEL = 3,
};

enum {
    PROP_KIND = 1,
    PROP_HEADLINE,
    PROP_REMARK,
    PROP_TALLY,
    PROP_HAS_BOARD,
    PROP_CAN_REVEAL,
    PROP_SOLVED,
    N_PROPS,
};

typedef enum {
    STAGE_PREPARING,
    STAGE_NONE, /* there is no exercise of the kind */
    STAGE_ASKING,
    STAGE_JUDGING,
    STAGE_SOLVED,
} Stage;

/* A worker makes the exercise, or judges a move in its position. */
typedef struct {
    CsCheckersExercise exercise;
    int level;
    guint32 seed;
    bool made;
    CsCheckersMove move;
    bool as_good;            /* as the solution */
    CsCheckersReason reason; /* against the move, if it is not */
} Work;

struct _CsCheckersExercises {
    GObject parent_instance;

    CsCheckersViewState *view_state;
    CsCheckersMatch *match; /* the view state's */
    CsCheckersMistakes *mistakes;
    CsCheckersSolved *solved;
    CsCheckersVariant variant;
    guint32 seed;

    Stage stage;
    CsCheckersExercise exercise; /* of a past mistake, only the position and the solution */
    CsCheckersReason mistake;
    bool revealed;
    char *feedback; /* on the last try, or NULL */
    GCancellable *working;
    guint reply_source;

    int values[N_PROPS];
    char *texts[N_PROPS];
};

G_DEFINE_FINAL_TYPE(CsCheckersExercises, cs_checkers_exercises, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static CsCheckersDrill drill_of(CsCheckersExercises *self)
{
    return self->values[PROP_KIND];
}

static int level_of(CsCheckersExercises *self)
{
    return MIN(cs_checkers_solved_count(self->solved, drill_of(self)) / SOLVED_PER_LEVEL,
               CS_CHECKERS_EXERCISE_LEVELS - 1);
}

static char *tally_of(CsCheckersExercises *self)
{
    int solved = cs_checkers_solved_count(self->solved, drill_of(self));

    if (drill_of(self) == CS_CHECKERS_DRILL_MISTAKE)
        return g_strdup_printf(_("Solved: %d"), solved);
    return g_strdup_printf(_("Level %d of %d · Solved: %d"), level_of(self) + 1,
                           CS_CHECKERS_EXERCISE_LEVELS, solved);
}

static char *headline_of(CsCheckersExercises *self)
{
    int goal = self->exercise.goal;

    if (self->stage == STAGE_PREPARING)
        return g_strdup(_("Preparing…"));
    if (self->stage == STAGE_NONE)
        return g_strdup(_("Nothing to Practice"));
    if (self->stage == STAGE_SOLVED)
        return g_strdup(_("Well Done!"));
    if (drill_of(self) == CS_CHECKERS_DRILL_FINISH)
        return g_strdup_printf(ngettext("Finish in %d Move", "Finish in %d Moves", goal), goal);
    return g_strdup(drill_of(self) == CS_CHECKERS_DRILL_CHAIN ? _("Find the Longest Chain")
                                                              : _("Find a Better Move"));
}

static char *describe_task(CsCheckersExercises *self)
{
    if (drill_of(self) == CS_CHECKERS_DRILL_CHAIN)
        return g_strdup(_("You are Black. One chain of jumps goes further than any other."));
    if (drill_of(self) == CS_CHECKERS_DRILL_FINISH)
        return g_strdup(_("You are Black. Fill your target while White stands still."));
    /* Translators: each %s is a square, such as c6. */
    return cs_checkers_with_squares(
        cs_checkers_by_side(cs_checkers_side_to_move(&self->exercise.position),
                            _("You were Black, and moved %s to %s here."),
                            _("You were White, and moved %s to %s here.")),
        self->mistake.lines[CS_CHECKERS_WORSE].moves[0]);
}

static char *remark_of(CsCheckersExercises *self)
{
    const CsCheckersPosition *position = cs_checkers_match_get_position(self->match);
    CsCheckersMove hint = cs_checkers_match_get_hint(self->match);
    bool of_mistakes = drill_of(self) == CS_CHECKERS_DRILL_MISTAKE;

    if (self->stage == STAGE_PREPARING)
        return g_strdup(of_mistakes ? _("Looking through your games.") : "");
    if (self->stage == STAGE_NONE)
        return g_strdup(of_mistakes ? _("New turning points from your games against the computer "
                                        "will come here, and so will those you skipped.")
                                    : "");

    char *text = cs_checkers_explain_grip(
        cs_checkers_hand_get_grip(cs_checkers_view_state_get_hand(self->view_state)), position);
    if (text != NULL)
        return text;
    if (!cs_checkers_move_is_pass(hint))
        return cs_checkers_explain_hint(hint, of_mistakes ? &self->mistake : NULL);
    return self->feedback != NULL ? g_strdup(self->feedback) : describe_task(self);
}

static void take_text(CsCheckersExercises *self, int id, char *text)
{
    cs_update_text(self, &self->texts[id], text, properties[id]);
}

static void update(CsCheckersExercises *self)
{
    const int flags[N_PROPS] = {
        [PROP_HAS_BOARD] = self->stage >= STAGE_ASKING,
        [PROP_CAN_REVEAL] = self->stage == STAGE_ASKING && cs_checkers_match_can_move(self->match),
        [PROP_SOLVED] = self->stage == STAGE_SOLVED,
    };

    g_object_freeze_notify(G_OBJECT(self));
    take_text(self, PROP_HEADLINE, headline_of(self));
    take_text(self, PROP_REMARK, remark_of(self));
    take_text(self, PROP_TALLY, tally_of(self));
    for (int id = PROP_HAS_BOARD; id < N_PROPS; id++)
        cs_update(self, &self->values[id], flags[id], properties[id]);
    g_object_thaw_notify(G_OBJECT(self));
}

static void enter(CsCheckersExercises *self, Stage stage, char *feedback)
{
    g_free(self->feedback);
    self->feedback = feedback;
    self->stage = stage;
    update(self);
}

static void run(CsCheckersExercises *self, GTaskThreadFunc task, const Work *work,
                GAsyncReadyCallback callback)
{
    cs_job_replace(&self->working, task, g_memdup2(work, sizeof *work), g_free, callback, self);
}

static void make_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    Work *work = data;

    work->made =
        cs_checkers_exercise_make(work->exercise.kind, work->exercise.position.variant, work->level,
                                  work->seed, cs_stop_on_cancel(cancellable), &work->exercise);
    g_task_return_pointer(task, work, NULL);
}

/* With the budget that bore out the turning point, so that the two agree. A try is compared with
 * the solution; the mistake itself has none yet. */
static void judge_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    Work *work = data;
    CsCheckersExercise *exercise = &work->exercise;
    g_autoptr(CsCheckersPlayer) player = cs_checkers_thinker_new(HASH_MIB);
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT,
                                  .max_nodes = CS_CHECKERS_SECOND_LOOK_NODES,
                                  .stop = cs_stop_on_cancel(cancellable) };
    CsCheckersJudgement judgement =
        cs_checkers_player_judge(player, &exercise->position, work->move, &request);

    if (cs_checkers_move_is_pass(exercise->solution))
        exercise->solution = judgement.best;
    work->as_good =
        cs_checkers_is_as_good(judgement) || cs_checkers_move_equal(work->move, exercise->solution);
    if (!work->as_good)
        work->reason =
            cs_checkers_reason_against(player, &exercise->position, work->move, exercise->solution,
                                       CS_CHECKERS_LINE_NODES, request.stop);
    g_task_return_pointer(task, work, NULL);
}

static void pose(CsCheckersExercises *self, const Work *work)
{
    const CsCheckersPosition *position = &work->exercise.position;
    CsCheckersSetup setup = { .variant = position->variant, .exercise = true };

    setup.seats[cs_checkers_opponent(cs_checkers_side_to_move(position))].computer = true;

    g_autoptr(CsCheckersGame) game = cs_checkers_game_new(&setup);
    game->start = *position;
    self->exercise = work->exercise;
    self->mistake = work->reason;
    self->revealed = false;
    cs_checkers_solved_note_seen(self->solved, drill_of(self), position);
    cs_checkers_match_set_game(self->match, game);
    enter(self, STAGE_ASKING, NULL);
}

static void on_made(GObject *source, GAsyncResult *result, gpointer data)
{
    const Work *work = g_task_propagate_pointer(G_TASK(result), NULL);
    CsCheckersExercises *self = data;

    if (work == NULL)
        return;
    if (!work->made)
        enter(self, STAGE_NONE, NULL);
    else if (cs_checkers_solved_is_new(self->solved, drill_of(self), &work->exercise.position))
        pose(self, work);
    else
        cs_checkers_exercises_next(self);
}

/* The history keeps only where a mistake was, so one that can't be shown today is passed over. */
static void on_recalled(GObject *source, GAsyncResult *result, gpointer data)
{
    const Work *work = g_task_propagate_pointer(G_TASK(result), NULL);
    CsCheckersExercises *self = data;

    if (work == NULL)
        return;
    if (work->reason.claim != CS_CHECKERS_CLAIM_NONE) {
        pose(self, work);
    } else {
        cs_checkers_solved_note_seen(self->solved, drill_of(self), &work->exercise.position);
        cs_checkers_exercises_next(self);
    }
}

static void on_dealt(CsCheckersExercises *self)
{
    Work work = { 0 };

    if (cs_checkers_mistakes_get_dealt(self->mistakes, &work.exercise.position, &work.move))
        run(self, judge_in_thread, &work, on_recalled);
    else
        enter(self, STAGE_NONE, NULL);
}

static void accept_answer(CsCheckersExercises *self, char *praise)
{
    if (!self->revealed)
        cs_checkers_solved_add(self->solved, drill_of(self),
                               &cs_checkers_match_get_game(self->match)->start);
    enter(self, STAGE_SOLVED, praise);
}

static void take_back(gpointer data)
{
    CsCheckersExercises *self = data;

    self->reply_source = 0;
    cs_checkers_match_undo(self->match);
}

static void reject(CsCheckersExercises *self, char *why)
{
    self->reply_source = g_timeout_add_once(TAKE_BACK_MS, take_back, self);
    enter(self, STAGE_ASKING, cs_checkers_join(why, g_strdup(_("Try again."))));
}

static void on_judged(GObject *source, GAsyncResult *result, gpointer data)
{
    const Work *work = g_task_propagate_pointer(G_TASK(result), NULL);
    CsCheckersExercises *self = data;

    if (work == NULL)
        return;
    if (work->as_good)
        accept_answer(self, g_strdup(_("That is better than the move you played.")));
    else if (work->reason.claim == CS_CHECKERS_CLAIM_NONE)
        reject(self, g_strdup(_("There is a better move.")));
    else
        /* Translators: makes a sentence of a mistake’s name, such as “Missed a ladder”. */
        reject(self,
               g_strdup_printf(C_("sentence", "%s."), cs_checkers_name_mistake(&work->reason)));
}

static void stand_still(gpointer data)
{
    CsCheckersExercises *self = data;

    self->reply_source = 0;
    cs_checkers_match_append(self->match, &CS_CHECKERS_PASS, 1);
}

static void try_move(CsCheckersExercises *self, CsCheckersMove move)
{
    bool is_chain = drill_of(self) == CS_CHECKERS_DRILL_CHAIN;
    int gain = cs_checkers_gain(&self->exercise.position, move);
    int goal = self->exercise.goal;
    CsCheckersAnswer answer = cs_checkers_exercise_try(&self->exercise, move);

    if (answer == CS_CHECKERS_ANSWER_RIGHT) {
        /* Not at once: the match's other listeners have yet to hear of this turn. */
        self->reply_source = g_idle_add_once(stand_still, self);
        enter(self, STAGE_ASKING, g_strdup(_("Right. Go on.")));
    } else if (answer == CS_CHECKERS_ANSWER_SOLVED) {
        accept_answer(self, is_chain ? g_strdup_printf(ngettext("This chain gains %d step.",
                                                                "This chain gains %d steps.", gain),
                                                       gain)
                                     : g_strdup(_("There is no quicker way.")));
    } else if (is_chain) {
        reject(self, g_strdup_printf(ngettext("The longest chain gains %d step.",
                                              "The longest chain gains %d steps.", goal),
                                     goal));
    } else {
        reject(self, g_strdup(_("After that move it takes longer.")));
    }
}

static void on_played(CsCheckersExercises *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    CsCheckersMove move = game->moves[game->move_count - 1];

    if (cs_checkers_move_is_pass(move) || self->stage != STAGE_ASKING)
        return;
    if (drill_of(self) != CS_CHECKERS_DRILL_MISTAKE) {
        try_move(self, move);
        return;
    }
    run(self, judge_in_thread, &(Work){ .exercise = self->exercise, .move = move }, on_judged);
    enter(self, STAGE_JUDGING, g_strdup(_("Checking your move…")));
}

static void stop_work(CsCheckersExercises *self)
{
    cs_cancel_and_clear(&self->working);
    g_clear_handle_id(&self->reply_source, g_source_remove);
    cs_checkers_mistakes_cancel(self->mistakes);
}

void cs_checkers_exercises_next(CsCheckersExercises *self)
{
    g_return_if_fail(CS_IS_CHECKERS_EXERCISES(self));

    Work work = {
        .exercise.kind = drill_of(self) == CS_CHECKERS_DRILL_CHAIN ? CS_CHECKERS_LONGEST_CHAIN
                                                                   : CS_CHECKERS_FINISH_IN,
        .exercise.position.variant = self->variant,
        .level = level_of(self),
        .seed = self->seed++,
    };

    stop_work(self);
    enter(self, STAGE_PREPARING, NULL);
    if (drill_of(self) == CS_CHECKERS_DRILL_MISTAKE)
        cs_checkers_mistakes_deal(self->mistakes);
    else
        run(self, make_in_thread, &work, on_made);
}

void cs_checkers_exercises_reveal(CsCheckersExercises *self)
{
    g_return_if_fail(CS_IS_CHECKERS_EXERCISES(self));

    if (!self->values[PROP_CAN_REVEAL])
        return;
    self->revealed = true;
    cs_checkers_match_give_hint(self->match, self->exercise.solution);
    if (drill_of(self) == CS_CHECKERS_DRILL_MISTAKE)
        cs_checkers_explanation_give(cs_checkers_view_state_get_explanation(self->view_state),
                                     &self->mistake);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsCheckersExercises *self = CS_CHECKERS_EXERCISES(object);

    switch (id) {
    case PROP_KIND:
        g_value_set_int(value, self->values[id]);
        break;
    case PROP_HEADLINE ... PROP_TALLY:
        g_value_set_string(value, self->texts[id]);
        break;
    case PROP_HAS_BOARD ... N_PROPS - 1:
        g_value_set_boolean(value, self->values[id]);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsCheckersExercises *self = CS_CHECKERS_EXERCISES(object);

    switch (id) {
    case PROP_KIND:
        if (cs_update(self, &self->values[id], g_value_get_int(value), pspec))
            cs_checkers_exercises_next(self);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsCheckersExercises *self = CS_CHECKERS_EXERCISES(object);

    stop_work(self);
    g_object_unref(self->mistakes);
    g_object_unref(self->solved);
    g_object_unref(self->view_state);
    g_free(self->feedback);
    for (int id = PROP_HEADLINE; id <= PROP_TALLY; id++)
        g_free(self->texts[id]);
    G_OBJECT_CLASS(cs_checkers_exercises_parent_class)->finalize(object);
}

static void cs_checkers_exercises_class_init(CsCheckersExercisesClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;

    properties[PROP_KIND] = cs_property_number("kind", CS_READ_WRITE);
    properties[PROP_HEADLINE] = cs_property_text("headline", CS_READ_ONLY);
    properties[PROP_REMARK] = cs_property_text("remark", CS_READ_ONLY);
    properties[PROP_TALLY] = cs_property_text("tally", CS_READ_ONLY);
    properties[PROP_HAS_BOARD] = cs_property_flag("has-board", CS_READ_ONLY);
    properties[PROP_CAN_REVEAL] = cs_property_flag("can-reveal", CS_READ_ONLY);
    properties[PROP_SOLVED] = cs_property_flag("solved", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_checkers_exercises_init(CsCheckersExercises *self)
{
}

CsCheckersExercises *cs_checkers_exercises_new(CsCheckersHistory *history, CsCheckersSolved *solved,
                                               CsCheckersVariant variant, guint32 seed)
{
    CsCheckersExercises *self = g_object_new(CS_TYPE_CHECKERS_EXERCISES, NULL);
    g_autoptr(CsCheckersMatch) match = cs_checkers_match_new();

    self->match = match;
    self->view_state = cs_checkers_view_state_new(match, history);
    self->mistakes = cs_checkers_mistakes_new(history, solved);
    self->solved = g_object_ref(solved);
    self->variant = cs_checkers_rules(variant)->jumps ? variant : cs_checkers_usual_variant(true);
    self->seed = seed;
    cs_connect(match, "notify::game", update, self);
    cs_connect(match, "notify::hint", update, self);
    cs_connect(match, "played", on_played, self);
    cs_connect(cs_checkers_view_state_get_hand(self->view_state), "notify::grip", update, self);
    cs_connect(self->mistakes, "dealt", on_dealt, self);
    cs_checkers_exercises_next(self);
    return self;
}

CsCheckersViewState *cs_checkers_exercises_get_view_state(CsCheckersExercises *self)
{
    return self->view_state;
}

CsCheckersMistakes *cs_checkers_exercises_get_mistakes(CsCheckersExercises *self)
{
    return self->mistakes;
}
