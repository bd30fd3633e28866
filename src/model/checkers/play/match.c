#include "model/checkers/play/match.h"

#include "core/deadline.h"
#include "engine/checkers/rules/result.h"
#include "model/checkers/play/thinker.h"
#include "model/connect.h"
#include "model/job.h"
#include "model/progress.h"
#include "model/property.h"

enum {
    PASS_DELAY_MS = 600, /* long enough to see that the turn came and went */
    TAKE_BACK_TURNS = 2, /* a move and its reply */

    /* A level's node budget is normally spent well before these. On a slow or busy machine the
     * computer then moves at once: within half a second, or a whole one for Expert. */
    PATIENCE_MS = 450,
    EXPERT_PATIENCE_MS = 950,
};

enum {
    PROP_GAME = 1,
    PROP_HINT,
    PROP_HINTING,
    PROP_CAN_HINT,
    PROP_CAN_UNDO,
    PROP_CAN_RESIGN,
    PROP_HAS_EARLIER,
    PROP_HAS_LATER,
    PROP_FINISHED,
    PROP_JUST_REPLACED,
    N_PROPS,
};

struct _CsCheckersMatch {
    GObject parent_instance;

    CsCheckersGame *game;
    CsCheckersGame *former; /* the one to bring back, or NULL */
    bool moved_on;          /* a person has played since that one was put aside */
    CsCheckersPosition position;
    CsCheckersMove hint;
    gboolean flags[N_PROPS];

    /* At most one search runs: for the computer on its turn, or for a hint on a person's. */
    GCancellable *search;
    guint pass_timer;
};

G_DEFINE_BOXED_TYPE(CsCheckersGame, cs_checkers_game, cs_checkers_game_copy, cs_checkers_game_free)
CS_DEFINE_VALUE_TYPE(CsCheckersMove, cs_checkers_move)
G_DEFINE_FINAL_TYPE(CsCheckersMatch, cs_checkers_match, G_TYPE_OBJECT)

enum {
    STARTED,
    BRANCHED,
    PLAYED,
    JUMPED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPS];

typedef struct {
    CsCheckersPosition position;
    CsCheckersRequest request;
    gint64 deadline;
    CsCheckersMove move;
} Search;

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

/* -1 if there is none, as when the only move so far is the computer's opening. */
static int undo_target(const CsCheckersGame *game)
{
    int turns = game->shown - 1;

    while (turns >= 0 && !is_persons_turn(game, turns))
        turns--;

    /* A resignation can be taken back even if it came before any turn of one's own. */
    return turns < 0 && game->shown > game->move_count ? game->move_count : turns;
}

static void update_flags(CsCheckersMatch *self)
{
    bool can_move = cs_checkers_match_can_move(self);
    bool at_end = cs_checkers_match_is_at_end(self);
    const gboolean flags[N_PROPS] = {
        [PROP_HINTING] = can_move && self->search != NULL,
        [PROP_CAN_HINT] = can_move && self->search == NULL,
        [PROP_CAN_UNDO] = undo_target(self->game) >= 0,
        [PROP_CAN_RESIGN] = !cs_checkers_game_is_finished(self->game),
        [PROP_HAS_EARLIER] = self->game->shown > 0,
        [PROP_HAS_LATER] = !at_end,
        [PROP_FINISHED] = cs_checkers_game_is_finished(self->game),
        [PROP_JUST_REPLACED] = self->former != NULL && !self->moved_on,
    };

    for (int id = PROP_HINTING; id < N_PROPS; id++)
        cs_update(self, &self->flags[id], flags[id], properties[id]);
}

static void set_hint(CsCheckersMatch *self, CsCheckersMove hint)
{
    bool same = cs_checkers_move_equal(self->hint, hint);

    self->hint = hint;
    update_flags(self);
    if (!same)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_HINT]);
}

static void choose_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    Search *search = data;
    g_autoptr(CsCheckersPlayer) player = cs_checkers_thinker_new(CS_CHECKERS_DEFAULT_HASH_MIB);
    CsDeadline deadline = { search->deadline, cs_stop_on_cancel(cancellable) };

    search->request.stop = cs_stop_at(&deadline);
    search->move = cs_checkers_player_choose(player, &search->position, &search->request).move;
    g_task_return_pointer(task, search, NULL);
}

static void on_chosen(GObject *source, GAsyncResult *result, gpointer data)
{
    const Search *search = g_task_propagate_pointer(G_TASK(result), NULL);
    CsCheckersMatch *self = data;

    if (search == NULL)
        return;
    g_clear_object(&self->search);
    if (cs_checkers_match_can_move(self))
        set_hint(self, search->move);
    else
        play(self, search->move);
}

static void start_search(CsCheckersMatch *self, CsCheckersLevel level)
{
    /* A seed for each ply: a game repeats from its seed, however it was undone or reloaded. */
    guint64 seed = (guint64)self->game->setup.seed * CS_CHECKERS_MAX_PLIES + self->position.ply;
    gint64 patience_ms = level == CS_CHECKERS_EXPERT ? EXPERT_PATIENCE_MS : PATIENCE_MS;
    Search *search = g_new(Search, 1);

    *search = (Search){
        .position = self->position,
        .request = { .level = level, .seed = seed },
        .deadline = g_get_monotonic_time() + patience_ms * G_TIME_SPAN_MILLISECOND,
    };
    cs_job_replace(&self->search, choose_in_thread, search, g_free, on_chosen, self);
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
    self->position = cs_checkers_game_position(self->game, self->game->shown);
    if (cs_checkers_match_is_waiting(self) && cs_checkers_must_pass(&self->position))
        self->pass_timer = g_timeout_add_once(PASS_DELAY_MS, on_pass_due, self);
    else if (cs_checkers_match_is_waiting(self))
        start_search(self, seat_to_move(self->game, &self->position).level);

    g_object_freeze_notify(G_OBJECT(self));
    set_hint(self, CS_CHECKERS_PASS);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_GAME]);
    g_object_thaw_notify(G_OBJECT(self));
}

static void keep_as_former(CsCheckersMatch *self, CsCheckersGame *game)
{
    g_clear_pointer(&self->former, cs_checkers_game_free);
    self->former = game;
    self->moved_on = false;
}

/* A finished game is what it was: help with it now is help with a retry. */
static void note_aid(CsCheckersGame *game, CsCheckersAid aid)
{
    if (game->aid == CS_CHECKERS_UNAIDED && !cs_checkers_game_is_finished(game))
        game->aid = aid;
}

/* Returns whether it kept the game to bring back. A move taken back must not displace that one. */
static bool drop_later_turns(CsCheckersMatch *self)
{
    CsCheckersGame *game = self->game;
    int dropped = cs_checkers_game_turn_count(game) - game->shown;
    bool costly = dropped > (cs_checkers_game_is_finished(game) ? 0 : TAKE_BACK_TURNS);

    self->moved_on |= is_persons_turn(game, game->shown);
    /* Before the copy is made, or the player could try a line and then bring back a clean game. */
    if (dropped > 0)
        note_aid(game, CS_CHECKERS_AID_TAKE_BACK);
    if (costly)
        keep_as_former(self, cs_checkers_game_copy(game));
    /* A finished game is never changed: what branches from it is another game. */
    if (costly && cs_checkers_game_is_finished(game) && !game->setup.exercise) {
        game->setup.retry = true;
        game->setup.seed = g_random_int();
    }
    cs_checkers_game_cut(game);
    return costly;
}

static void finish_turn(CsCheckersMatch *self, bool branched)
{
    self->game->shown++;
    settle(self);
    if (branched)
        g_signal_emit(self, signals[BRANCHED], 0);
    g_signal_emit(self, signals[PLAYED], 0);
}

static void play(CsCheckersMatch *self, CsCheckersMove move)
{
    bool branched = drop_later_turns(self);

    self->game->moves[self->game->move_count++] = move;
    finish_turn(self, branched);
}

static void replace_game(CsCheckersMatch *self, CsCheckersGame *game, CsCheckersGame *former)
{
    keep_as_former(self, former);
    self->game = game;
    settle(self);
    g_signal_emit(self, signals[STARTED], 0);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsCheckersMatch *self = CS_CHECKERS_MATCH(object);

    switch (id) {
    case PROP_GAME:
        g_value_set_boxed(value, self->game);
        break;
    case PROP_HINT:
        g_value_set_boxed(value, &self->hint);
        break;
    case PROP_HINTING ... N_PROPS - 1:
        g_value_set_boolean(value, self->flags[id]);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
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
    G_OBJECT_CLASS(klass)->get_property = get_property;

    properties[PROP_GAME] = cs_property_boxed("game", CS_TYPE_CHECKERS_GAME);
    properties[PROP_HINT] = cs_property_boxed("hint", CS_TYPE_CHECKERS_MOVE);
    properties[PROP_HINTING] = cs_property_flag("hinting", CS_READ_ONLY);
    properties[PROP_CAN_HINT] = cs_property_flag("can-hint", CS_READ_ONLY);
    properties[PROP_CAN_UNDO] = cs_property_flag("can-undo", CS_READ_ONLY);
    properties[PROP_CAN_RESIGN] = cs_property_flag("can-resign", CS_READ_ONLY);
    properties[PROP_HAS_EARLIER] = cs_property_flag("has-earlier", CS_READ_ONLY);
    properties[PROP_HAS_LATER] = cs_property_flag("has-later", CS_READ_ONLY);
    properties[PROP_FINISHED] = cs_property_flag("finished", CS_READ_ONLY);
    properties[PROP_JUST_REPLACED] = cs_property_flag("just-replaced", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);

    signals[STARTED] = cs_signal_new_plain(klass, "started");
    signals[BRANCHED] = cs_signal_new_plain(klass, "branched");
    signals[PLAYED] = cs_signal_new_plain(klass, "played");
    signals[JUMPED] = cs_signal_new_with(klass, "jumped", G_TYPE_INT);
}

static void cs_checkers_match_init(CsCheckersMatch *self)
{
    CsCheckersSetup setup = {
        .variant = cs_checkers_usual_variant(false),
        .seats[CS_CHECKERS_WHITE] = { .computer = true, .level = CS_CHECKERS_FIRST_STRENGTH },
        .matched = true,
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
           !self->game->setup.exercise && !cs_checkers_match_can_move(self);
}

gboolean cs_checkers_match_move(CsCheckersMatch *self, CsCheckersMove move)
{
    g_return_val_if_fail(CS_IS_CHECKERS_MATCH(self), FALSE);

    if (!cs_checkers_match_can_move(self) || !cs_checkers_is_legal(&self->position, move))
        return FALSE;
    play(self, move);
    return TRUE;
}

void cs_checkers_match_append(CsCheckersMatch *self, const CsCheckersMove *moves, int count)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self) && cs_checkers_match_is_at_end(self));
    g_return_if_fail(count > 0 && self->game->move_count + count <= CS_CHECKERS_MAX_PLIES);

    for (int i = 0; i < count; i++)
        self->game->moves[self->game->move_count++] = moves[i];
    self->game->shown += count - 1;
    finish_turn(self, false);
}

void cs_checkers_match_resign(CsCheckersMatch *self)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    if (!self->flags[PROP_CAN_RESIGN])
        return;

    cs_checkers_match_show(self, self->game->move_count);
    self->game->resigned = true;
    self->game->resigner = cs_checkers_match_get_own_side(self);
    finish_turn(self, false);
}

void cs_checkers_match_undo(CsCheckersMatch *self)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    if (self->flags[PROP_CAN_UNDO])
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
}

void cs_checkers_match_play_on(CsCheckersMatch *self)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    bool branched = drop_later_turns(self);

    settle(self);
    if (branched)
        g_signal_emit(self, signals[BRANCHED], 0);
}

const CsCheckersGame *cs_checkers_match_get_former(CsCheckersMatch *self)
{
    return self->former;
}

void cs_checkers_match_bring_back(CsCheckersMatch *self)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    if (self->former != NULL)
        replace_game(self, g_steal_pointer(&self->former), self->game);
}

void cs_checkers_match_ask_hint(CsCheckersMatch *self)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self));

    if (!self->flags[PROP_CAN_HINT])
        return;

    CsCheckersAid aid = self->game->aid;

    note_aid(self->game, CS_CHECKERS_AID_HINT);
    start_search(self, CS_CHECKERS_EXPERT);
    set_hint(self, CS_CHECKERS_PASS);
    if (self->game->aid != aid)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_GAME]);
}

void cs_checkers_match_give_hint(CsCheckersMatch *self, CsCheckersMove move)
{
    g_return_if_fail(CS_IS_CHECKERS_MATCH(self) && cs_checkers_is_legal(&self->position, move));

    set_hint(self, move);
}

gboolean cs_checkers_match_is_hinting(CsCheckersMatch *self)
{
    return self->flags[PROP_HINTING];
}

CsCheckersMove cs_checkers_match_get_hint(CsCheckersMatch *self)
{
    return self->hint;
}
