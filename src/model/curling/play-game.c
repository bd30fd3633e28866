#include "model/curling/play-game.h"

#include "model/connect.h"
#include "model/curling/good-path.h"
#include "model/job.h"

#include <string.h>

#define NO_POSITION (-1)

struct _CsPlayGame {
    GObject parent_instance;
    CsPuzzle *puzzle;
    CsPlayRecords *records;
    CsPlayState state;
    CsPath throws;
    CsAdvice *advice; /* by the number of throws made */
    GCancellable *search;
    int searched; /* the position that the search is about */
};

typedef struct {
    CsBoard board;
    int limit;
} Question;

static guint changed_signal;

G_DEFINE_FINAL_TYPE(CsPlayGame, cs_play_game, G_TYPE_OBJECT)

static void after_change(CsPlayGame *self);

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

/* A job doesn't hold the game, which cancels it on going; so an answer means the game is alive. */
static void on_searched(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree CsSolveResult *answer = g_task_propagate_pointer(G_TASK(result), NULL);

    if (answer == NULL)
        return;

    CsPlayGame *self = data;
    take_answer(self, self->searched, answer);
    g_clear_object(&self->search);
    self->searched = NO_POSITION;
    after_change(self);
}

static void update_search(CsPlayGame *self)
{
    int position = choose_position_to_search(self);

    if (position == self->searched)
        return;
    cs_cancel_and_clear(&self->search);
    self->searched = position;
    if (position == NO_POSITION)
        return;

    Question *question = g_new(Question, 1);
    *question =
        (Question){ cs_play_game_get_board(self, position), self->puzzle->limit - position };
    self->search = g_cancellable_new();
    cs_job_run(NULL, search_in_thread, question, g_free, CS_JOB_DISCARDABLE, self->search,
               on_searched, self);
}

static void after_change(CsPlayGame *self)
{
    update_search(self);
    if (self->state == CS_PLAY_SOLVED) {
        const CsAdvice *opening = &self->advice[0];
        CsRecord record = { self->throws.length,
                            opening->shortest && opening->plan.length == self->throws.length };
        cs_play_records_add(self->records, &self->puzzle->board, record);
    }
    g_signal_emit(self, changed_signal, 0);
}

CsPlayGame *cs_play_game_new(CsPuzzle *puzzle, CsPlayRecords *records)
{
    g_return_val_if_fail(puzzle != NULL && cs_board_is_complete(&puzzle->board), NULL);
    g_return_val_if_fail(CS_IS_PLAY_RECORDS(records), NULL);

    CsPlayGame *self = g_object_new(CS_TYPE_PLAY_GAME, NULL);

    self->puzzle = cs_puzzle_ref(puzzle);
    self->records = g_object_ref(records);
    self->advice = g_new0(CsAdvice, puzzle->limit + 1);
    update_search(self);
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

gboolean cs_play_game_throw(CsPlayGame *self, CsDirection direction)
{
    g_return_val_if_fail(CS_IS_PLAY_GAME(self), FALSE);

    if (self->state != CS_PLAY_UNDER_WAY)
        return FALSE;

    CsBoard board = cs_play_game_get_board(self, self->throws.length);
    CsThrowOutcome outcome = cs_board_aim(&board, direction).outcome;
    if (outcome == CS_THROW_BLOCKED)
        return FALSE;

    self->throws.directions[self->throws.length++] = direction;
    if (outcome == CS_THROW_GOAL)
        self->state = CS_PLAY_SOLVED;
    else if (outcome == CS_THROW_LOST)
        self->state = CS_PLAY_SLID_OFF;
    else if (self->throws.length == self->puzzle->limit)
        self->state = CS_PLAY_OUT_OF_THROWS;
    self->advice[self->throws.length] = infer_advice(self);
    after_change(self);
    return TRUE;
}

void cs_play_game_go_back(CsPlayGame *self, int throws)
{
    g_return_if_fail(CS_IS_PLAY_GAME(self) && throws >= 0);

    if (throws >= self->throws.length)
        return;
    self->throws.length = throws;
    self->state = CS_PLAY_UNDER_WAY;
    after_change(self);
}

void cs_play_game_return_to_best(CsPlayGame *self)
{
    g_return_if_fail(CS_IS_PLAY_GAME(self));

    /* A finished game has no throws left to show. */
    int position = self->state == CS_PLAY_SOLVED ? 0 : self->throws.length;

    while (position > 0 && (self->advice[position].outlook != CS_OUTLOOK_REACHABLE ||
                            self->advice[position].plan.length > self->advice[0].plan.length))
        position--;
    cs_play_game_go_back(self, position);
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

gboolean cs_play_game_is_searching(CsPlayGame *self)
{
    return self->search != NULL;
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
    changed_signal = cs_signal_new_plain(klass, "changed");
}

static void cs_play_game_init(CsPlayGame *self)
{
    self->searched = NO_POSITION;
}
