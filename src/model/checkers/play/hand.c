#include "model/checkers/play/hand.h"

#include "model/connect.h"
#include "model/property.h"

#include <string.h>

enum {
    WALK_PACE_MS = 320, /* time to see a step and its reply */
    PROP_GRIP = 1,
};

struct _CsCheckersHand {
    GObject parent_instance;

    CsCheckersMatch *match;
    int cursor;
    /* By side, so that two people at one board each keep their piece and their walk. The hand acts
     * as if the plan had been carried out. */
    int held[2];
    CsCheckersPlan plans[2];
    guint plan_source;
    CsCheckersPath chain; /* it begins on the held piece */
    CsCheckersRefusal refusal;
    CsCheckersObstacle obstacle;

    CsCheckersGrip grip; /* what the views are told of all this */
};

CS_DEFINE_VALUE_TYPE(CsCheckersGrip, cs_checkers_grip)
G_DEFINE_FINAL_TYPE(CsCheckersHand, cs_checkers_hand, G_TYPE_OBJECT)

static GParamSpec *grip_property;
static guint refused_signal;
static guint chose_signal;

static CsCheckersSide own_side(CsCheckersHand *self)
{
    return cs_checkers_match_get_own_side(self->match);
}

static bool is_in_play(CsCheckersHand *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);

    return cs_checkers_match_can_move(self->match) ||
           (cs_checkers_match_is_waiting(self->match) &&
            cs_checkers_setup_has_computer(&game->setup));
}

static CsCheckersPlan *own_plan(CsCheckersHand *self)
{
    return &self->plans[own_side(self)];
}

/* The board as it is, with the hand's side to move. */
static CsCheckersPosition own_position(CsCheckersHand *self)
{
    CsCheckersPosition position = *cs_checkers_match_get_position(self->match);

    if (cs_checkers_side_to_move(&position) != own_side(self))
        position.ply++;
    return position;
}

static CsCheckersPosition planned_position(CsCheckersHand *self)
{
    CsCheckersPosition position = own_position(self);

    cs_checkers_plan_apply(own_plan(self), &position);
    return position;
}

static bool is_own_piece(CsCheckersHand *self, int square)
{
    return square != CS_CHECKERS_NO_SQUARE && is_in_play(self) &&
           cs_checkers_has(planned_position(self).pieces[own_side(self)], square);
}

/* A move made in another window may have taken the piece away. */
static int held_square(CsCheckersHand *self)
{
    int held = self->held[own_side(self)];

    return is_own_piece(self, held) ? held : CS_CHECKERS_NO_SQUARE;
}

/* Where a chain can go on to, by squares that it has not stood on. */
static CsCheckersSquares onward_ends(const CsCheckersPosition *position,
                                     const CsCheckersPath *chain)
{
    CsCheckersSquares visited = 0;
    CsCheckersSquares ends = 0;

    for (int i = 0; i < chain->count; i++)
        visited |= cs_checkers_only(chain->squares[i]);
    for (CsCheckersSquares rest = cs_checkers_only(chain->squares[chain->count - 1]); rest != 0;) {
        int at = cs_checkers_take_first(&rest);
        CsCheckersSquares fresh =
            cs_checkers_next_hops(position, chain->squares[0], at) & ~visited & ~ends;

        ends |= fresh;
        rest |= fresh;
    }
    return ends;
}

static void update_grip(CsCheckersHand *self)
{
    CsCheckersPosition position = planned_position(self);
    CsCheckersSide side = own_side(self);
    CsCheckersGrip grip = {
        .planned = position.pieces[side] & ~own_position(self).pieces[side],
        .chain = self->chain,
        .walk = cs_checkers_plan_walk(own_plan(self)),
        .cursor = self->cursor,
        .held = held_square(self),
        .refusal = self->refusal,
        .obstacle = self->obstacle,
    };

    if (grip.chain.count > 0) {
        grip.held = grip.chain.squares[grip.chain.count - 1];
        grip.destinations = onward_ends(&position, &grip.chain);
    } else if (grip.held != CS_CHECKERS_NO_SQUARE) {
        grip.destinations = cs_checkers_destinations(&position, grip.held);
    }
    if (memcmp(&grip, &self->grip, sizeof grip) != 0) {
        self->grip = grip;
        g_object_notify_by_pspec(G_OBJECT(self), grip_property);
    }
}

static void refuse(CsCheckersHand *self, CsCheckersRefusal refusal)
{
    self->refusal = refusal;
    update_grip(self);
    g_signal_emit(self, refused_signal, 0);
}

/* Each thing that the player asks for ends in this, or in a refusal. */
static void comply(CsCheckersHand *self)
{
    self->refusal = CS_CHECKERS_REFUSAL_NONE;
    update_grip(self);
}

static void forget_plan(CsCheckersHand *self)
{
    /* The piece never got there, so the hand can't stay where it would have gone. */
    if (own_plan(self)->length > 0 && self->held[own_side(self)] != CS_CHECKERS_NO_SQUARE)
        self->cursor = self->held[own_side(self)] = own_plan(self)->turns[0].move.from;
    own_plan(self)->length = self->chain.count = 0;
    g_clear_handle_id(&self->plan_source, g_source_remove);
}

static void let_go_of_all(CsCheckersHand *self)
{
    forget_plan(self);
    for (CsCheckersSide side = CS_CHECKERS_BLACK; side <= CS_CHECKERS_WHITE; side++) {
        self->plans[side].length = 0;
        self->held[side] = CS_CHECKERS_NO_SQUARE;
    }
    self->refusal = CS_CHECKERS_REFUSAL_NONE;
}

static void follow_plan(gpointer data)
{
    CsCheckersHand *self = data;

    self->plan_source = 0;
    if (cs_checkers_match_can_move(self->match) && own_plan(self)->length > 0)
        cs_checkers_match_move(self->match, cs_checkers_plan_take(own_plan(self)));
}

static void send_held(CsCheckersHand *self, int to, const CsCheckersPath *walk)
{
    CsCheckersPlan *plan = own_plan(self);
    bool was_idle = plan->length == 0;

    if (walk != NULL ? !cs_checkers_plan_add_walk(plan, walk)
                     : !cs_checkers_plan_add_move(plan, cs_checkers_move(held_square(self), to))) {
        refuse(self, CS_CHECKERS_REFUSAL_PLAN_FULL);
        return;
    }

    self->cursor = self->held[own_side(self)] = to;
    self->chain.count = 0;
    self->refusal = CS_CHECKERS_REFUSAL_NONE;
    if (was_idle) {
        g_clear_handle_id(&self->plan_source, g_source_remove);
        follow_plan(self);
    }
    update_grip(self);
}

/* Jumps that could only lose ground are not worth keeping the player waiting for. */
static bool leads_on(CsCheckersHand *self, const CsCheckersPath *chain)
{
    CsCheckersPosition position = planned_position(self);
    int reached = cs_checkers_progress(own_side(self), chain->squares[chain->count - 1]);

    for (CsCheckersSquares rest = onward_ends(&position, chain); rest != 0;) {
        if (cs_checkers_progress(own_side(self), cs_checkers_take_first(&rest)) >= reached)
            return true;
    }
    return false;
}

/* Returns whether the square is one jump away, and the turn has stayed open there. */
static bool hop(CsCheckersHand *self, int square)
{
    CsCheckersPosition position = planned_position(self);
    CsCheckersPath chain = self->chain;

    if (!cs_checkers_has(cs_checkers_next_hops(&position, held_square(self), self->grip.held) &
                             self->grip.destinations,
                         square))
        return false;
    if (chain.count == 0)
        chain.squares[chain.count++] = self->grip.held;
    chain.squares[chain.count++] = square;
    if (!leads_on(self, &chain))
        return false;

    self->chain = chain;
    self->cursor = square;
    comply(self);
    return true;
}

/* Returns whether the chain had passed the square, and now ends there. */
static bool hop_back(CsCheckersHand *self, int square)
{
    for (int i = 0; i < self->chain.count - 1; i++) {
        if (self->chain.squares[i] == square) {
            self->chain.count = i > 0 ? i + 1 : 0;
            self->cursor = square;
            comply(self);
            return true;
        }
    }
    return false;
}

/* The board with the held piece where it has come to. */
static CsCheckersPosition held_position(CsCheckersHand *self)
{
    CsCheckersPosition position = planned_position(self);

    if (self->chain.count > 0)
        position.pieces[own_side(self)] ^=
            cs_checkers_move_squares(cs_checkers_move(self->chain.squares[0], self->grip.held));
    return position;
}

static CsCheckersObstacle obstacle_to(CsCheckersHand *self, int square)
{
    CsCheckersPosition position = held_position(self);

    return cs_checkers_obstacle(&position, cs_checkers_move(self->grip.held, square));
}

/* What looks like a jump is not taken for a walk round the piece, which would cost four moves. */
static bool asks_for_walk(CsCheckersHand *self, int square)
{
    CsCheckersObstacle obstacle = obstacle_to(self, square);

    return !cs_checkers_rules(own_position(self).variant)->jumps &&
           (obstacle == CS_CHECKERS_OBSTACLE_TOO_FAR || obstacle == CS_CHECKERS_OBSTACLE_DIAGONAL);
}

static void refuse_square(CsCheckersHand *self, int square)
{
    self->obstacle = obstacle_to(self, square);
    refuse(self, self->obstacle != CS_CHECKERS_OBSTACLE_NONE ? CS_CHECKERS_REFUSAL_OBSTACLE
                                                             : CS_CHECKERS_REFUSAL_ONLY_JUMPS);
}

static void follow_held(CsCheckersHand *self)
{
    int held = held_square(self);

    if (held != CS_CHECKERS_NO_SQUARE)
        self->cursor = held;
}

static bool chain_holds(CsCheckersHand *self)
{
    CsCheckersPosition position = planned_position(self);
    const int *squares = self->chain.squares;

    for (int i = 1; i < self->chain.count; i++) {
        if (!cs_checkers_has(cs_checkers_next_hops(&position, squares[0], squares[i - 1]),
                             squares[i]))
            return false;
    }
    return true;
}

static void on_played(CsCheckersHand *self)
{
    CsCheckersPlan *plan = own_plan(self);

    if (!cs_checkers_setup_has_computer(&cs_checkers_match_get_game(self->match)->setup))
        follow_held(self);

    if (cs_checkers_match_is_over(self->match)) {
        let_go_of_all(self);
    } else if (!cs_checkers_plan_mend(plan, own_position(self)) || !chain_holds(self)) {
        forget_plan(self);
        refuse(self, CS_CHECKERS_REFUSAL_WAY_CHANGED);
    } else if (plan->length > 0) {
        /* Never at once: the match's other listeners have yet to hear of this turn. */
        g_clear_handle_id(&self->plan_source, g_source_remove);
        self->plan_source = g_timeout_add_once(
            plan->turns[0].goal != CS_CHECKERS_NO_SQUARE ? WALK_PACE_MS : 0, follow_plan, self);
    }
    update_grip(self);
}

/* After an undo the hand holds the piece that went back, ready to try another move. */
static void on_jumped(CsCheckersHand *self, int before)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    bool was_holding = self->held[own_side(self)] != CS_CHECKERS_NO_SQUARE;

    let_go_of_all(self);
    if (was_holding && game->shown < MIN(before, game->move_count) &&
        !cs_checkers_game_is_finished(game) && cs_checkers_match_can_move(self->match))
        self->held[own_side(self)] = game->moves[game->shown].from;
    follow_held(self);
    update_grip(self);
}

/* The cursor starts on the foremost piece, which in the starting position is free to move. */
static void on_started(CsCheckersHand *self)
{
    CsCheckersSide side = own_side(self);
    CsCheckersSquares pieces = cs_checkers_match_get_position(self->match)->pieces[side];

    let_go_of_all(self);
    self->cursor = side == CS_CHECKERS_WHITE
                       ? cs_checkers_first(pieces)
                       : CS_CHECKERS_SQUARES - 1 - cs_checkers_first(cs_checkers_turned(pieces));
    update_grip(self);
}

/* A hint takes the place of the last refusal. */
static void on_hinting(CsCheckersHand *self)
{
    if (cs_checkers_match_is_hinting(self->match))
        comply(self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    switch (id) {
    case PROP_GRIP:
        g_value_set_boxed(value, &CS_CHECKERS_HAND(object)->grip);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void cs_checkers_hand_dispose(GObject *object)
{
    CsCheckersHand *self = CS_CHECKERS_HAND(object);

    g_clear_handle_id(&self->plan_source, g_source_remove);
    g_clear_object(&self->match);
    G_OBJECT_CLASS(cs_checkers_hand_parent_class)->dispose(object);
}

static void cs_checkers_hand_class_init(CsCheckersHandClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = cs_checkers_hand_dispose;
    G_OBJECT_CLASS(klass)->get_property = get_property;

    grip_property = cs_property_boxed("grip", cs_checkers_grip_get_type());
    g_object_class_install_property(G_OBJECT_CLASS(klass), PROP_GRIP, grip_property);
    refused_signal = cs_signal_new_plain(klass, "refused");
    chose_signal = cs_signal_new_plain(klass, "chose");
}

static void cs_checkers_hand_init(CsCheckersHand *self)
{
}

CsCheckersHand *cs_checkers_hand_new(CsCheckersMatch *match)
{
    g_return_val_if_fail(CS_IS_CHECKERS_MATCH(match), NULL);

    CsCheckersHand *self = g_object_new(CS_TYPE_CHECKERS_HAND, NULL);
    self->match = g_object_ref(match);
    cs_connect(match, "notify::hinting", on_hinting, self);
    cs_connect(match, "started", on_started, self);
    cs_connect(match, "played", on_played, self);
    cs_connect(match, "jumped", on_jumped, self);
    on_started(self);
    return self;
}

const CsCheckersGrip *cs_checkers_hand_get_grip(CsCheckersHand *self)
{
    return &self->grip;
}

gboolean cs_checkers_hand_can_hold(CsCheckersHand *self, int square)
{
    return is_own_piece(self, square);
}

CsCheckersPath cs_checkers_hand_route_to(CsCheckersHand *self, int square)
{
    int held = self->grip.held;

    if (held_square(self) == CS_CHECKERS_NO_SQUARE || held == CS_CHECKERS_NO_SQUARE ||
        square == CS_CHECKERS_NO_SQUARE)
        return (CsCheckersPath){ 0 };

    CsCheckersPosition position = held_position(self);
    if (cs_checkers_has(self->grip.destinations, square))
        return cs_checkers_path(&position, cs_checkers_move(held, square));
    return asks_for_walk(self, square) ? cs_checkers_walk(&position, held, square)
                                       : (CsCheckersPath){ 0 };
}

void cs_checkers_hand_drop(CsCheckersHand *self, int square)
{
    g_return_if_fail(CS_IS_CHECKERS_HAND(self));

    if (self->grip.held == CS_CHECKERS_NO_SQUARE || square == CS_CHECKERS_NO_SQUARE ||
        square == self->grip.held)
        return;

    CsCheckersPath route = cs_checkers_hand_route_to(self, square);
    if (route.count > 0)
        send_held(self, square, cs_checkers_has(self->grip.destinations, square) ? NULL : &route);
    else if (asks_for_walk(self, square))
        refuse(self, CS_CHECKERS_REFUSAL_NO_WAY);
    else
        refuse_square(self, square);
}

void cs_checkers_hand_touch(CsCheckersHand *self, int square)
{
    g_return_if_fail(CS_IS_CHECKERS_HAND(self));
    g_return_if_fail(square >= 0 && square < CS_CHECKERS_SQUARES);

    CsCheckersPosition position = own_position(self);

    if (hop_back(self, square))
        return;
    self->cursor = square;
    if (is_own_piece(self, square)) {
        /* Touching the held piece keeps it, or every click-and-click after the first would fail. */
        self->held[own_side(self)] = square;
        self->chain.count = 0;
        comply(self);
        g_signal_emit(self, chose_signal, 0);
    } else if (self->grip.held == square) {
        cs_checkers_hand_end_turn(self);
    } else if (self->grip.held != CS_CHECKERS_NO_SQUARE) {
        if (!hop(self, square))
            cs_checkers_hand_drop(self, square);
    } else if (is_in_play(self) &&
               cs_checkers_has(position.pieces[cs_checkers_opponent(own_side(self))], square)) {
        self->obstacle = CS_CHECKERS_OBSTACLE_RIVALS_PIECE;
        refuse(self, CS_CHECKERS_REFUSAL_OBSTACLE);
    } else {
        comply(self);
    }
}

void cs_checkers_hand_push(CsCheckersHand *self, CsCheckersDirection direction)
{
    g_return_if_fail(CS_IS_CHECKERS_HAND(self));

    if (self->grip.held == CS_CHECKERS_NO_SQUARE) {
        cs_checkers_hand_reach(self, direction);
        return;
    }

    CsCheckersPosition position = held_position(self);
    CsCheckersSquares next = cs_checkers_shift(cs_checkers_only(self->grip.held), direction);
    CsCheckersSquares beyond = cs_checkers_shift(next & cs_checkers_occupied(&position), direction);
    if (beyond != 0 && cs_checkers_rules(position.variant)->jumps)
        next = beyond;

    if (next == 0)
        refuse(self, CS_CHECKERS_REFUSAL_EDGE);
    else if (!hop_back(self, cs_checkers_first(next)) && !hop(self, cs_checkers_first(next)))
        cs_checkers_hand_drop(self, cs_checkers_first(next));
}

void cs_checkers_hand_reach(CsCheckersHand *self, CsCheckersDirection direction)
{
    g_return_if_fail(CS_IS_CHECKERS_HAND(self));

    CsCheckersSquares next = cs_checkers_shift(cs_checkers_only(self->cursor), direction);
    cs_checkers_hand_point_at(self, next != 0 ? cs_checkers_first(next) : self->cursor);
}

void cs_checkers_hand_point_at(CsCheckersHand *self, int square)
{
    g_return_if_fail(CS_IS_CHECKERS_HAND(self));
    g_return_if_fail(square >= 0 && square < CS_CHECKERS_SQUARES);

    self->cursor = square;
    comply(self);
}

void cs_checkers_hand_end_turn(CsCheckersHand *self)
{
    g_return_if_fail(CS_IS_CHECKERS_HAND(self));

    if (self->chain.count > 0)
        send_held(self, self->grip.held, NULL);
}

void cs_checkers_hand_let_go(CsCheckersHand *self)
{
    g_return_if_fail(CS_IS_CHECKERS_HAND(self));

    bool was_holding = self->grip.held != CS_CHECKERS_NO_SQUARE;

    forget_plan(self);
    self->plans[cs_checkers_opponent(own_side(self))].length = 0;
    self->held[own_side(self)] = CS_CHECKERS_NO_SQUARE;
    comply(self);
    if (was_holding)
        g_signal_emit(self, chose_signal, 0);
}
