#include "model/checkers/match.h"

#include "engine/checkers/result.h"
#include "model/checkers/thinking.h"
#include "model/connect.h"
#include "model/progress.h"

enum {
    PASS_DELAY_MS = 600, /* long enough to see that the turn came and went */
    TAKE_BACK_TURNS = 2, /* a move and its reply */
};

struct _CsCheckersMatch {
    GObject parent_instance;

    CsCheckersGame *game;
    CsCheckersGame *former; /* the one to bring back, or NULL */
    CsCheckersPosition position;
    CsCheckersMove hint;

    /* At most one search runs: for the computer on its turn, or for a hint on a person's. */
    GCancellable *search;
    guint pass_timer;
};

G_DEFINE_FINAL_TYPE(CsCheckersMatch, cs_checkers_match, G_TYPE_OBJECT)

enum {
    STARTED,
    BRANCHED,
    PLAYED,
    JUMPED,
    CHANGED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void play(CsCheckersMatch *self, CsCheckersMove move);

static CsCheckersSeat seat_to_move(const CsCheckersGame *game, const CsCheckersPosition *position)
{
    return game->setup.seats[cs_checkers_side_to_move(position)];
}

static bool is_persons_turn(const CsCheckersGame *game, int turns)
{
    CsCheckersPosition position = cs_checkers_game_position(game, turns);

    return !cs_checkers_game_is_over_at(game, turns) && !seat_to_move(game, &position).computer &&
           !cs_checkers_must_pass(&position);
}

static void stop_work(CsCheckersMatch *self)
{
    cs_cancel_and_clear(&self->search);
    g_clear_handle_id(&self->pass_timer, g_source_remove);
}

static void on_chosen(GObject *source, GAsyncResult *result, gpointer user_data)
{
    CsCheckersMove move;

    /* Once cancelled, the match may be gone. */
    if (!cs_checkers_choose_finish(result, &move))
        return;

    CsCheckersMatch *self = user_data;
    g_clear_object(&self->search);
    if (cs_checkers_match_can_move(self)) {
        self->hint = move;
        g_signal_emit(self, signals[CHANGED], 0);
    } else {
        play(self, move);
    }
}

static void start_search(CsCheckersMatch *self, CsCheckersLevel level)
{
    /* A seed for each ply: a game repeats from its seed, however it was undone or reloaded. */
    guint64 seed = (guint64)self->game->setup.seed * CS_CHECKERS_MAX_PLIES + self->position.ply;

    self->search = g_cancellable_new();
    cs_checkers_choose_async(&self->position, level, seed, self->search, on_chosen, self);
}

static void on_pass_due(gpointer user_data)
{
    CsCheckersMatch *self = user_data;

    self->pass_timer = 0;
    play(self, CS_CHECKERS_PASS);
}

/* Every change to the game passes through here, before anyone is told of it. */
static void settle(CsCheckersMatch *self)
{
    stop_work(self);
    self->hint = CS_CHECKERS_PASS;
    self->position = cs_checkers_game_position(self->game, self->game->shown);

    if (!cs_checkers_match_is_waiting(self))
        return;
    if (cs_checkers_must_pass(&self->position))
        self->pass_timer = g_timeout_add_once(PASS_DELAY_MS, on_pass_due, self);
    else
        start_search(self, seat_to_move(self->game, &self->position).level);
}

static void keep_as_former(CsCheckersMatch *self, CsCheckersGame *game)
{
    g_clear_pointer(&self->former, cs_checkers_game_free);
    self->former = game;
}

typedef enum {
    LOSS_NONE,
    LOSS_SLIGHT, /* a move taken back, which must not displace the game that a toast offers */
    LOSS_COSTLY,
} Loss;

static Loss drop_later_turns(CsCheckersMatch *self)
{
    CsCheckersGame *game = self->game;

    if (cs_checkers_match_is_at_end(self))
        return LOSS_NONE;

    bool costly = cs_checkers_game_is_finished(game) ||
                  cs_checkers_game_turn_count(game) - game->shown > TAKE_BACK_TURNS;

    if (costly)
        keep_as_former(self, cs_checkers_game_copy(game));
    cs_checkers_game_cut(game);
    return costly ? LOSS_COSTLY : LOSS_SLIGHT;
}

static void tell_of_branch(CsCheckersMatch *self, Loss loss)
{
    if (loss != LOSS_NONE)
        g_signal_emit(self, signals[BRANCHED], 0, loss == LOSS_COSTLY);
}

static void finish_turn(CsCheckersMatch *self, Loss loss)
{
    self->game->shown++;
    settle(self);
    tell_of_branch(self, loss);
    g_signal_emit(self, signals[PLAYED], 0);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void play(CsCheckersMatch *self, CsCheckersMove move)
{
    Loss loss = drop_later_turns(self);

    self->game->moves[self->game->move_count++] = move;
    finish_turn(self, loss);
}

static void replace_game(CsCheckersMatch *self, CsCheckersGame *game, CsCheckersGame *former)
{
    keep_as_former(self, former);
    self->game = game;
    settle(self);
    g_signal_emit(self, signals[STARTED], 0);
    g_signal_emit(self, signals[CHANGED], 0);
}

static void cs_checkers_match_dispose(GObject *object)
{
    stop_work(CS_CHECKERS_MATCH(object));
    G_OBJECT_CLASS(cs_checkers_match_parent_class)->dispose(object);
}

static void cs_checkers_match_finalize(GObject *object)
{
    CsCheckersMatch *self = CS_CHECKERS_MATCH(object);

    cs_checkers_game_free(self->game);
    g_clear_pointer(&self->former, cs_checkers_game_free);
    G_OBJECT_CLASS(cs_checkers_match_parent_class)->finalize(object);
}

static void cs_checkers_match_class_init(CsCheckersMatchClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = cs_checkers_match_dispose;
    G_OBJECT_CLASS(klass)->finalize = cs_checkers_match_finalize;

    signals[STARTED] = cs_signal_new_plain(klass, "started");
    signals[BRANCHED] = g_signal_new("branched", CS_TYPE_CHECKERS_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    signals[PLAYED] = cs_signal_new_plain(klass, "played");
    signals[JUMPED] = g_signal_new("jumped", CS_TYPE_CHECKERS_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    signals[CHANGED] = cs_signal_new_plain(klass, "changed");
}

static void cs_checkers_match_init(CsCheckersMatch *self)
{
    CsCheckersSetup setup = {
        .variant = CS_CHECKERS_CLASSIC,
        .seats[CS_CHECKERS_WHITE] = { .computer = true, .level = CS_CHECKERS_USUAL_LEVEL },
        .seed = g_random_int(),
    };

    self->game = cs_checkers_game_new(&setup);
    settle(self);
}

CsCheckersMatch *cs_checkers_match_new(void)
{
    return g_object_new(CS_TYPE_CHECKERS_MATCH, NULL);
}

void cs_checkers_match_start(CsCheckersMatch *self, const CsCheckersSetup *setup)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));
    g_return_if_fail(!setup->seats[CS_CHECKERS_BLACK].computer ||
                     !setup->seats[CS_CHECKERS_WHITE].computer);

    replace_game(self, cs_checkers_game_new(setup), self->game);
}

void cs_checkers_match_set_game(CsCheckersMatch *self, const CsCheckersGame *game)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));
    g_return_if_fail(game != NULL);

    CsCheckersGame *copy = cs_checkers_game_copy(game);
    cs_checkers_game_free(self->game);
    replace_game(self, copy, NULL);
}

const CsCheckersGame *cs_checkers_match_get_game(CsCheckersMatch *self)
{
    return self->game;
}

const CsCheckersPosition *cs_checkers_match_get_position(CsCheckersMatch *self)
{
    return &self->position;
}

gboolean cs_checkers_match_is_over(CsCheckersMatch *self)
{
    return cs_checkers_game_is_over_at(self->game, self->game->shown);
}

gboolean cs_checkers_match_is_at_end(CsCheckersMatch *self)
{
    return self->game->shown == cs_checkers_game_turn_count(self->game);
}

CsCheckersSide cs_checkers_match_get_own_side(CsCheckersMatch *self)
{
    CsCheckersSide side = cs_checkers_side_to_move(&self->position);

    return self->game->setup.seats[side].computer ? cs_checkers_opponent(side) : side;
}

gboolean cs_checkers_match_can_move(CsCheckersMatch *self)
{
    return is_persons_turn(self->game, self->game->shown);
}

gboolean cs_checkers_match_is_waiting(CsCheckersMatch *self)
{
    return cs_checkers_match_is_at_end(self) && !cs_checkers_match_is_over(self) &&
           !cs_checkers_match_can_move(self);
}

gboolean cs_checkers_match_move(CsCheckersMatch *self, CsCheckersMove move)
{
    g_return_val_if_fail(CS_IS_CHECKERS_MATCH(self), FALSE);

    if (!cs_checkers_match_can_move(self) || !cs_checkers_is_legal(&self->position, move))
        return FALSE;
    play(self, move);
    return TRUE;
}

gboolean cs_checkers_match_can_resign(CsCheckersMatch *self)
{
    return !cs_checkers_match_is_over(self) &&
           (cs_checkers_match_is_at_end(self) || !cs_checkers_game_is_finished(self->game));
}

void cs_checkers_match_resign(CsCheckersMatch *self)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    if (!cs_checkers_match_can_resign(self))
        return;

    Loss loss = drop_later_turns(self);
    self->game->resigned = true;
    self->game->resigner = cs_checkers_match_get_own_side(self);
    finish_turn(self, loss);
}

/* -1 if there is none, as when the only move so far is the computer's opening. */
static int undo_target(const CsCheckersGame *game)
{
    int turns = game->shown - 1;

    while (turns >= 0 && !is_persons_turn(game, turns))
        turns--;

    /* A resignation can be taken back even if it came before any turn of one's own. */
    return turns < 0 && game->shown > game->move_count ? game->move_count : turns;
}

gboolean cs_checkers_match_can_undo(CsCheckersMatch *self)
{
    return undo_target(self->game) >= 0;
}

gboolean cs_checkers_match_can_redo(CsCheckersMatch *self)
{
    return !cs_checkers_match_is_at_end(self);
}

void cs_checkers_match_undo(CsCheckersMatch *self)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    if (cs_checkers_match_can_undo(self))
        cs_checkers_match_show(self, undo_target(self->game));
}

void cs_checkers_match_redo(CsCheckersMatch *self)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    int turns = self->game->shown + 1;
    while (turns < cs_checkers_game_turn_count(self->game) && !is_persons_turn(self->game, turns))
        turns++;
    cs_checkers_match_show(self, turns);
}

void cs_checkers_match_show(CsCheckersMatch *self, int turns)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    int before = self->game->shown;
    self->game->shown = CLAMP(turns, 0, cs_checkers_game_turn_count(self->game));
    if (self->game->shown == before)
        return;

    settle(self);
    g_signal_emit(self, signals[JUMPED], 0, before);
    g_signal_emit(self, signals[CHANGED], 0);
}

void cs_checkers_match_play_on(CsCheckersMatch *self)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    Loss loss = drop_later_turns(self);

    if (loss == LOSS_NONE)
        return;
    settle(self);
    tell_of_branch(self, loss);
    g_signal_emit(self, signals[CHANGED], 0);
}

gboolean cs_checkers_match_bring_back(CsCheckersMatch *self)
{
    g_return_val_if_fail(CS_IS_CHECKERS_MATCH(self), FALSE);

    if (self->former == NULL)
        return FALSE;
    replace_game(self, g_steal_pointer(&self->former), self->game);
    return TRUE;
}

void cs_checkers_match_ask_hint(CsCheckersMatch *self)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    if (!cs_checkers_match_can_move(self) || self->search != NULL)
        return;
    self->hint = CS_CHECKERS_PASS;
    start_search(self, CS_CHECKERS_EXPERT);
    g_signal_emit(self, signals[CHANGED], 0);
}

gboolean cs_checkers_match_is_hinting(CsCheckersMatch *self)
{
    return self->search != NULL && cs_checkers_match_can_move(self);
}

CsCheckersMove cs_checkers_match_get_hint(CsCheckersMatch *self)
{
    return self->hint;
}
