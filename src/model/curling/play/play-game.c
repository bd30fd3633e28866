#include "model/curling/play/play-game.h"

#include "model/connect.h"
#include "model/curling/solving/good-path.h"
#include "model/curling/types.h"
#include "model/job.h"
#include "model/property.h"

#include <string.h>

#define NO_POSITION (-1)

struct _CsPlayGame {
    GObject parent_instance;
    CsPuzzle *puzzle;
    CsPlayRecords *records;
    CsPlayState state;
    CsPath throws;
    int furthest; /* the directions go on this far, with the throws that were taken back */
    CsPlayStep step;
    int steps;
    gboolean can_undo;
    gboolean can_redo;
    gboolean can_hint;
    gboolean shows_solution;
    gboolean warns;
    int guide;
    int refused;
    CsAdvice *advice; /* by the number of throws made */
    GCancellable *search;
    int searched;        /* the position that the search is about */
    gboolean has_thrown; /* here, or in the game that was resumed */
    gboolean helped;     /* with the throws that are on the board */
    gboolean switching;  /* between games, so the throws are not the player's */
};

typedef struct {
    CsBoard board;
    int limit;
} Question;

enum {
    PROP_PUZZLE = 1,
    PROP_THROWS,
    PROP_STEPS,
    PROP_ADVICE,
    PROP_CAN_UNDO,
    PROP_CAN_REDO,
    PROP_CAN_HINT,
    PROP_GUIDE,
    PROP_SHOWS_SOLUTION,
    PROP_WARNS,
    PROP_REFUSED,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

CS_DEFINE_VALUE_TYPE(CsAdvice, cs_advice)
G_DEFINE_FINAL_TYPE(CsPlayGame, cs_play_game, G_TYPE_OBJECT)

static void after_change(CsPlayGame *self, int property);

/* The latest position that isn't known to be hopeless. */
static int find_last_hope(CsPlayGame *self)
{
    int position = self->throws.length;

    while (position >= 0 && self->advice[position].outlook == CS_OUTLOOK_UNREACHABLE)
        position--;
    return position;
}

static int choose_position_to_search(CsPlayGame *self)
{
    int position = find_last_hope(self);

    if (position >= 0 && self->advice[position].outlook == CS_OUTLOOK_UNKNOWN)
        return position;
    return self->advice[0].outlook == CS_OUTLOOK_UNKNOWN ? 0 : NO_POSITION;
}

static void search_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const Question *question = data;
    CsSolveResult answer = cs_find_good_path(&question->board, question->limit, cancellable);

    g_task_return_pointer(task, g_memdup2(&answer, sizeof answer), g_free);
}

static void take_answer(CsPlayGame *self, int position, const CsSolveResult *answer)
{
    CsAdvice *advice = &self->advice[position];

    if (answer->path.length == 0) {
        advice->outlook = CS_OUTLOOK_UNREACHABLE;
        return;
    }
    *advice = (CsAdvice){ CS_OUTLOOK_REACHABLE, self->throws, answer->status == CS_SOLVE_SOLVED };
    memcpy(advice->plan.directions + position, answer->path.directions, answer->path.length);
    advice->plan.length = position + answer->path.length;
}

static void on_searched(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree CsSolveResult *answer = g_task_propagate_pointer(G_TASK(result), NULL);

    if (answer == NULL)
        return;

    CsPlayGame *self = data;
    take_answer(self, self->searched, answer);
    g_clear_object(&self->search);
    self->searched = NO_POSITION;
    after_change(self, PROP_ADVICE);
}

static void update_search(CsPlayGame *self)
{
    int position = self->puzzle ? choose_position_to_search(self) : NO_POSITION;

    if (position == self->searched)
        return;
    cs_cancel_and_clear(&self->search);
    self->searched = position;
    if (position == NO_POSITION)
        return;

    Question *question = g_new(Question, 1);
    *question =
        (Question){ cs_play_game_get_board(self, position), self->puzzle->limit - position };
    cs_job_replace(&self->search, search_in_thread, question, g_free, on_searched, self);
}

/* That a lost game is lost is no news, but that it was so a throw earlier is. */
static gboolean gives_warning(CsPlayGame *self)
{
    int position = self->throws.length - (self->state != CS_PLAY_UNDER_WAY);

    return self->warns && position > 0 && self->advice[position].outlook == CS_OUTLOOK_UNREACHABLE;
}

static void update_records(CsPlayGame *self)
{
    if (self->puzzle == NULL || self->switching)
        return;

    const CsBoard *board = &self->puzzle->board;

    if (self->guide != CS_GUIDE_NONE || gives_warning(self))
        cs_play_records_note_help(self->records, board);

    gboolean helped_today = cs_play_records_had_help(self->records, board);

    /* A fresh start for the star leaves nothing of the helped throws to redo. */
    if (self->helped && self->throws.length == 0 && !helped_today)
        self->furthest = 0;
    self->helped = self->throws.length > 0 && (self->helped || helped_today);
    if (self->state == CS_PLAY_SOLVED) {
        const CsAdvice *opening = &self->advice[0];
        gboolean is_shortest = opening->shortest && opening->plan.length == self->throws.length;

        cs_play_records_keep_attempt(self->records, board, (CsAttempt){ 0 });
        cs_play_records_add(self->records, board,
                            (CsRecord){ self->throws.length, is_shortest && !self->helped });
    } else if (self->has_thrown) {
        cs_play_records_keep_attempt(self->records, board,
                                     (CsAttempt){ self->throws, .helped = self->helped });
    }
}

static void after_change(CsPlayGame *self, int property)
{
    update_search(self);
    update_records(self);
    g_object_freeze_notify(G_OBJECT(self));
    g_object_notify_by_pspec(G_OBJECT(self), properties[property]);
    cs_update(self, &self->can_undo, self->throws.length > 0, properties[PROP_CAN_UNDO]);
    cs_update(self, &self->can_redo, self->furthest > self->throws.length,
              properties[PROP_CAN_REDO]);
    cs_update(self, &self->can_hint, self->puzzle != NULL && self->state != CS_PLAY_SOLVED,
              properties[PROP_CAN_HINT]);
    if (property != PROP_ADVICE)
        cs_update(self, &self->refused, CS_NO_DIRECTION, properties[PROP_REFUSED]);
    if (property != PROP_ADVICE && self->guide == CS_GUIDE_HINT)
        cs_update(self, &self->guide, CS_GUIDE_NONE, properties[PROP_GUIDE]);
    g_object_thaw_notify(G_OBJECT(self));
}

static void note_step(CsPlayGame *self, CsPlayStep step)
{
    self->step = step;
    cs_update(self, &self->steps, self->steps + 1, properties[PROP_STEPS]);
}

/* The property is that which the step has changed. */
static void take_step(CsPlayGame *self, CsPlayStep step, int property)
{
    g_object_freeze_notify(G_OBJECT(self));
    note_step(self, step);
    after_change(self, property);
    g_object_thaw_notify(G_OBJECT(self));
}

CsPlayRecords *cs_play_game_get_records(CsPlayGame *self)
{
    return self->records;
}

static void resume(CsPlayGame *self)
{
    CsAttempt attempt = cs_play_records_get_attempt(self->records, &self->puzzle->board);

    /* Under a lower limit than before, it ends early. */
    for (int i = 0; i < attempt.throws.length; i++)
        cs_play_game_throw(self, attempt.throws.directions[i]);
    self->helped = attempt.helped;
}

static void begin(CsPlayGame *self, CsPuzzle *puzzle)
{
    g_autoptr(CsPuzzle) old = self->puzzle;

    /* Nobody is to see a resumed game being played through again. */
    g_object_freeze_notify(G_OBJECT(self));
    self->switching = TRUE;
    cs_play_game_set_shows_solution(self, FALSE);
    cs_update(self, &self->guide, CS_GUIDE_NONE, properties[PROP_GUIDE]);
    cs_play_game_go_back(self, 0);
    cs_cancel_and_clear(&self->search);
    self->searched = NO_POSITION;
    self->furthest = 0;
    self->has_thrown = self->helped = FALSE;
    self->puzzle = puzzle ? cs_puzzle_ref(puzzle) : NULL;
    g_free(self->advice);
    self->advice = puzzle ? g_new0(CsAdvice, puzzle->limit + 1) : NULL;
    if (puzzle != NULL)
        resume(self);
    self->switching = FALSE;
    take_step(self, CS_STEP_OPENED, PROP_PUZZLE);
    g_object_thaw_notify(G_OBJECT(self));
}

void cs_play_game_set_puzzle(CsPlayGame *self, CsPuzzle *puzzle)
{
    g_return_if_fail(CS_IS_PLAY_GAME(self));

    if (puzzle != NULL && !cs_board_is_complete(&puzzle->board))
        puzzle = NULL;
    if (puzzle != self->puzzle)
        begin(self, puzzle);
}

/* At the start, the puzzle may come before the records do. */
static void on_records_read(CsPlayGame *self)
{
    if (self->puzzle != NULL && !self->has_thrown &&
        cs_play_records_get_attempt(self->records, &self->puzzle->board).throws.length > 0)
        begin(self, self->puzzle);
}

CsPlayGame *cs_play_game_new(CsPlayRecords *records)
{
    g_return_val_if_fail(CS_IS_PLAY_RECORDS(records), NULL);

    CsPlayGame *self = g_object_new(CS_TYPE_PLAY_GAME, NULL);

    self->records = g_object_ref(records);
    cs_connect(records, "read", on_records_read, self);
    return self;
}

CsPuzzle *cs_play_game_get_puzzle(CsPlayGame *self)
{
    return self->puzzle;
}

CsPlayState cs_play_game_get_state(CsPlayGame *self)
{
    return self->state;
}

const CsPath *cs_play_game_get_throws(CsPlayGame *self)
{
    return &self->throws;
}

CsPlayStep cs_play_game_get_step(CsPlayGame *self)
{
    return self->step;
}

int cs_play_game_count_steps(CsPlayGame *self)
{
    return self->steps;
}

CsBoard cs_play_game_get_board(CsPlayGame *self, int throws)
{
    CsBoard board = self->puzzle->board;

    for (int i = 0; i < MIN(throws, self->throws.length); i++)
        cs_board_throw(&board, self->throws.directions[i]);
    return board;
}

CsThrow cs_play_game_get_throw(CsPlayGame *self, int index)
{
    g_return_val_if_fail(index >= 0 && index < self->throws.length, (CsThrow){ 0 });

    CsBoard board = cs_play_game_get_board(self, index);

    return cs_board_aim(&board, self->throws.directions[index]);
}

/* What follows about the newest position from the one before it, with no search. */
static CsAdvice infer_advice(CsPlayGame *self)
{
    int last = self->throws.length - 1;
    const CsAdvice *before = &self->advice[last];

    if (self->state == CS_PLAY_SOLVED)
        return (CsAdvice){ CS_OUTLOOK_REACHABLE, self->throws, TRUE };
    if (self->state != CS_PLAY_UNDER_WAY || before->outlook == CS_OUTLOOK_UNREACHABLE)
        return (CsAdvice){ .outlook = CS_OUTLOOK_UNREACHABLE };
    if (before->outlook == CS_OUTLOOK_REACHABLE &&
        before->plan.directions[last] == self->throws.directions[last])
        return *before;
    return (CsAdvice){ .outlook = CS_OUTLOOK_UNKNOWN };
}

static gboolean refuse(CsPlayGame *self, int direction)
{
    g_object_freeze_notify(G_OBJECT(self));
    cs_update(self, &self->refused, direction, properties[PROP_REFUSED]);
    note_step(self, CS_STEP_REFUSED);
    g_object_thaw_notify(G_OBJECT(self));
    return FALSE;
}

static gboolean make_throw(CsPlayGame *self, CsDirection direction, CsPlayStep step)
{
    if (self->state != CS_PLAY_UNDER_WAY)
        return refuse(self, CS_NO_DIRECTION);

    CsBoard board = cs_play_game_get_board(self, self->throws.length);
    CsThrowOutcome outcome = cs_board_aim(&board, direction).outcome;
    if (outcome == CS_THROW_BLOCKED)
        return refuse(self, direction);

    if (self->furthest == self->throws.length ||
        self->throws.directions[self->throws.length] != direction)
        self->furthest = self->throws.length + 1;
    self->throws.directions[self->throws.length++] = direction;
    if (outcome == CS_THROW_GOAL)
        self->state = CS_PLAY_SOLVED;
    else if (outcome == CS_THROW_LOST)
        self->state = CS_PLAY_SLID_OFF;
    else if (self->throws.length == self->puzzle->limit)
        self->state = CS_PLAY_OUT_OF_THROWS;
    self->advice[self->throws.length] = infer_advice(self);
    self->has_thrown = TRUE;
    if (self->state == CS_PLAY_SOLVED)
        cs_play_records_note_day(self->records);
    take_step(self, step, PROP_THROWS);
    return TRUE;
}

gboolean cs_play_game_throw(CsPlayGame *self, CsDirection direction)
{
    g_return_val_if_fail(CS_IS_PLAY_GAME(self), FALSE);

    return self->puzzle != NULL && make_throw(self, direction, CS_STEP_THROWN);
}

int cs_play_game_get_refused(CsPlayGame *self)
{
    return self->refused;
}

static void take_back(CsPlayGame *self, int throws, CsPlayStep step)
{
    self->throws.length = throws;
    self->state = CS_PLAY_UNDER_WAY;
    take_step(self, step, PROP_THROWS);
}

void cs_play_game_go_back(CsPlayGame *self, int throws)
{
    g_return_if_fail(CS_IS_PLAY_GAME(self) && throws >= 0);

    if (throws < self->throws.length)
        take_back(self, throws, CS_STEP_WENT_BACK);
}

gboolean cs_play_game_can_undo(CsPlayGame *self)
{
    return self->can_undo;
}

gboolean cs_play_game_can_redo(CsPlayGame *self)
{
    return self->can_redo;
}

void cs_play_game_undo(CsPlayGame *self)
{
    if (self->can_undo)
        take_back(self, self->throws.length - 1, CS_STEP_UNDONE);
}

void cs_play_game_redo(CsPlayGame *self)
{
    if (self->can_redo)
        make_throw(self, self->throws.directions[self->throws.length], CS_STEP_REDONE);
}

static void return_to_best(CsPlayGame *self)
{
    /* A finished game has no throws left to show. */
    int position = self->state == CS_PLAY_SOLVED ? 0 : self->throws.length;

    while (position > 0 && (self->advice[position].outlook != CS_OUTLOOK_REACHABLE ||
                            self->advice[position].plan.length > self->advice[0].plan.length))
        position--;
    cs_play_game_go_back(self, position);
}

static void set_guide(CsPlayGame *self, CsPlayGuide guide)
{
    cs_update(self, &self->refused, CS_NO_DIRECTION, properties[PROP_REFUSED]);
    cs_update(self, &self->guide, guide, properties[PROP_GUIDE]);
    update_records(self);
}

void cs_play_game_hint(CsPlayGame *self)
{
    set_guide(self, MAX(self->guide, CS_GUIDE_HINT));
}

void cs_play_game_set_shows_solution(CsPlayGame *self, gboolean shows_solution)
{
    if (!cs_update(self, &self->shows_solution, shows_solution, properties[PROP_SHOWS_SOLUTION]))
        return;
    if (shows_solution)
        return_to_best(self);
    set_guide(self, shows_solution ? CS_GUIDE_SOLUTION : CS_GUIDE_NONE);
}

CsPlayGuide cs_play_game_get_guide(CsPlayGame *self)
{
    return self->guide;
}

gboolean cs_play_game_get_warns(CsPlayGame *self)
{
    return self->warns;
}

gboolean cs_play_game_had_help(CsPlayGame *self)
{
    return self->helped || cs_play_records_had_help(self->records, &self->puzzle->board);
}

const CsAdvice *cs_play_game_get_advice(CsPlayGame *self, int throws)
{
    return &self->advice[CLAMP(throws, 0, self->throws.length)];
}

int cs_play_game_get_last_chance(CsPlayGame *self)
{
    int position = find_last_hope(self);

    return position >= 0 && self->advice[position].outlook == CS_OUTLOOK_REACHABLE ? position : -1;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsPlayGame *self = CS_PLAY_GAME(object);

    switch (id) {
    case PROP_PUZZLE:
        g_value_set_boxed(value, self->puzzle);
        break;
    case PROP_THROWS:
        g_value_set_int(value, self->throws.length);
        break;
    case PROP_STEPS:
        g_value_set_int(value, self->steps);
        break;
    case PROP_ADVICE:
        g_value_set_boxed(value, self->advice);
        break;
    case PROP_CAN_UNDO:
        g_value_set_boolean(value, self->can_undo);
        break;
    case PROP_CAN_REDO:
        g_value_set_boolean(value, self->can_redo);
        break;
    case PROP_CAN_HINT:
        g_value_set_boolean(value, self->can_hint);
        break;
    case PROP_GUIDE:
        g_value_set_int(value, self->guide);
        break;
    case PROP_SHOWS_SOLUTION:
        g_value_set_boolean(value, self->shows_solution);
        break;
    case PROP_WARNS:
        g_value_set_boolean(value, self->warns);
        break;
    case PROP_REFUSED:
        g_value_set_int(value, self->refused);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsPlayGame *self = CS_PLAY_GAME(object);

    switch (id) {
    case PROP_SHOWS_SOLUTION:
        cs_play_game_set_shows_solution(self, g_value_get_boolean(value));
        break;
    case PROP_WARNS:
        cs_update(self, &self->warns, g_value_get_boolean(value), pspec);
        update_records(self);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsPlayGame *self = CS_PLAY_GAME(object);

    cs_cancel_and_clear(&self->search);
    g_clear_pointer(&self->puzzle, cs_puzzle_unref);
    g_clear_object(&self->records);
    g_free(self->advice);
    G_OBJECT_CLASS(cs_play_game_parent_class)->finalize(object);
}

static void cs_play_game_class_init(CsPlayGameClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->set_property = set_property;
    properties[PROP_PUZZLE] = cs_property_boxed("puzzle", CS_TYPE_PUZZLE);
    properties[PROP_THROWS] = cs_property_number("throws", CS_READ_ONLY);
    properties[PROP_STEPS] = cs_property_number("steps", CS_READ_ONLY);
    properties[PROP_ADVICE] = cs_property_boxed("advice", CS_TYPE_ADVICE);
    properties[PROP_CAN_UNDO] = cs_property_flag("can-undo", CS_READ_ONLY);
    properties[PROP_CAN_REDO] = cs_property_flag("can-redo", CS_READ_ONLY);
    properties[PROP_CAN_HINT] = cs_property_flag("can-hint", CS_READ_ONLY);
    properties[PROP_GUIDE] = cs_property_number("guide", CS_READ_ONLY);
    properties[PROP_SHOWS_SOLUTION] = cs_property_flag("shows-solution", CS_READ_WRITE);
    properties[PROP_WARNS] = cs_property_flag("warns", CS_READ_WRITE);
    properties[PROP_REFUSED] = cs_property_number("refused", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_play_game_init(CsPlayGame *self)
{
    self->refused = CS_NO_DIRECTION;
    self->searched = NO_POSITION;
}
