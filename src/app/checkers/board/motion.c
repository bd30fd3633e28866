#include "app/checkers/board/motion.h"

#include "app/desktop/desktop.h"
#include "model/connect.h"

#include <stdlib.h>
#include <string.h>

enum {
    HOP_MS = 150,
    MAX_LAG = 2,      /* a move and its reply; further behind than that, the picture jumps */
    RUN_IN_MS = 2500, /* about, for all the moves that finish a game at once */
    CHEER_MS = 2600,
};

struct _CsCheckersMotion {
    GObject parent_instance;

    GtkWidget *widget;
    CsCheckersViewState *view_state;
    CsCheckersMatch *match;
    CsCheckersHand *hand;
    CsCheckersFrame frame;
    int carried;
    bool hurried;      /* it plays through its moves however far behind it is */
    bool cheer_wanted; /* once the last piece has landed */
    AdwAnimation *animation;
    AdwAnimation *cheer;
};

G_DEFINE_FINAL_TYPE(CsCheckersMotion, cs_checkers_motion, G_TYPE_OBJECT)

static guint changed_signal;

static void tell(CsCheckersMotion *self)
{
    self->frame.cheering = adw_animation_get_state(self->cheer) == ADW_ANIMATION_PLAYING;
    g_signal_emit(self, changed_signal, 0);
}

static int end_of(const CsCheckersPath *path)
{
    return path->squares[path->count - 1];
}

static bool animates(CsCheckersMotion *self)
{
    return cs_desktop_animates(self->widget) && gtk_widget_get_mapped(self->widget);
}

static int moves_wanted(CsCheckersMotion *self)
{
    return MIN(self->frame.game->shown, self->frame.game->move_count);
}

static void jump_ahead(CsCheckersMotion *self)
{
    self->frame.flight.count = 0;
    self->frame.drawn = moves_wanted(self);
    adw_animation_reset(self->animation);
}

static void fly(CsCheckersMotion *self, CsCheckersSide side, const CsCheckersPath *path,
                bool reverse)
{
    int duration = (path->count - 1) * HOP_MS;

    if (self->hurried)
        duration =
            MIN(duration, RUN_IN_MS / 2 / (moves_wanted(self) - self->frame.drawn + MAX_LAG));
    self->frame.flight = *path;
    self->frame.flier = side;
    self->frame.flown = reverse ? 1 : 0;
    g_object_set(self->animation, "duration", duration, "reverse", reverse, NULL);
    adw_animation_play(self->animation);
}

static void fly_move(CsCheckersMotion *self, int number, bool reverse)
{
    CsCheckersPosition before = cs_checkers_game_position(self->frame.game, number);
    CsCheckersSide side = cs_checkers_side_to_move(&before);
    CsCheckersMove move = self->frame.game->moves[number];

    /* A piece has already made the part of its journey that it was dragged, or hopped. */
    if (cs_checkers_move_is_pass(move) || move.from == self->carried)
        return;
    if (self->frame.chain.count > 0 && move.from == self->frame.chain.squares[0] && !reverse) {
        before.pieces[side] ^= cs_checkers_path_ends(&self->frame.chain);
        move.from = (uint8_t)end_of(&self->frame.chain);
        self->frame.chain.count = 0;
    }
    if (move.from != move.to) {
        CsCheckersPath path = cs_checkers_path(&before, move);
        fly(self, side, &path, reverse);
    }
}

/* Starts the animation of the next move between the picture and the match, if there is one. */
static void catch_up(CsCheckersMotion *self)
{
    int wanted = moves_wanted(self);

    if ((abs(wanted - self->frame.drawn) > MAX_LAG && !self->hurried) || !animates(self))
        jump_ahead(self);

    while (self->frame.flight.count == 0 && self->frame.drawn != wanted) {
        if (wanted > self->frame.drawn)
            fly_move(self, self->frame.drawn++, false);
        else
            fly_move(self, --self->frame.drawn, true);
    }
    if (self->frame.flight.count == 0 && self->cheer_wanted) {
        self->cheer_wanted = false;
        if (animates(self))
            adw_animation_play(self->cheer);
    }
    tell(self);
}

static void on_landed(CsCheckersMotion *self)
{
    self->frame.flight.count = 0;
    catch_up(self);
}

static void on_tick(double progress, gpointer data)
{
    CsCheckersMotion *self = data;

    self->frame.flown = adw_animation_get_value(self->animation);
    self->frame.cheered = adw_animation_get_value(self->cheer);
    gtk_widget_queue_draw(self->widget);
}

static void on_won(CsCheckersMotion *self)
{
    self->cheer_wanted = true;
    catch_up(self);
}

static void follow_game(CsCheckersMotion *self)
{
    g_autoptr(CsCheckersGame) old = self->frame.game;
    const CsCheckersGame *game = cs_checkers_view_state_get_game(self->view_state);

    self->frame.game = cs_checkers_game_copy(game);
    self->cheer_wanted = self->hurried = false;
    adw_animation_reset(self->cheer);
    if (old == NULL || !cs_checkers_position_equal(&old->start, &game->start) ||
        self->frame.drawn > game->move_count ||
        memcmp(old->moves, game->moves, (size_t)self->frame.drawn * sizeof old->moves[0]) != 0) {
        jump_ahead(self);
    } else {
        self->hurried = cs_checkers_setup_equal(&old->setup, &game->setup) &&
                        game->move_count > old->move_count + 1;
    }
    catch_up(self);
}

static void follow_grip(CsCheckersMotion *self)
{
    const CsCheckersPath *chain = &cs_checkers_hand_get_grip(self->hand)->chain;
    bool hopped = chain->count > self->frame.chain.count;

    self->frame.chain = *chain;
    if (hopped && animates(self)) {
        jump_ahead(self);
        fly(self, cs_checkers_match_get_own_side(self->match),
            &(CsCheckersPath){ 2, { chain->squares[chain->count - 2], end_of(chain) } }, false);
    }
    tell(self);
}

static void finalize(GObject *object)
{
    CsCheckersMotion *self = CS_CHECKERS_MOTION(object);

    g_object_unref(self->animation);
    g_object_unref(self->cheer);
    cs_checkers_game_free(self->frame.game);
    G_OBJECT_CLASS(cs_checkers_motion_parent_class)->finalize(object);
}

static void cs_checkers_motion_class_init(CsCheckersMotionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = cs_signal_new_plain(klass, "changed");
}

static void cs_checkers_motion_init(CsCheckersMotion *self)
{
    self->carried = CS_CHECKERS_NO_SQUARE;
}

/* The drawing does its own easing. */
static AdwAnimation *new_animation(CsCheckersMotion *self, guint duration)
{
    AdwAnimation *animation = adw_timed_animation_new(
        self->widget, 0, 1, duration, adw_callback_animation_target_new(on_tick, self, NULL));

    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(animation), ADW_LINEAR);
    return animation;
}

CsCheckersMotion *cs_checkers_motion_new(GtkWidget *widget, CsCheckersViewState *view_state)
{
    CsCheckersMotion *self = g_object_new(CS_TYPE_CHECKERS_MOTION, NULL);

    self->widget = widget;
    self->view_state = view_state;
    self->match = cs_checkers_view_state_get_match(view_state);
    self->hand = cs_checkers_view_state_get_hand(view_state);
    self->animation = new_animation(self, HOP_MS);
    self->cheer = new_animation(self, CHEER_MS);
    cs_connect(self->animation, "done", on_landed, self);
    cs_connect(self->cheer, "done", tell, self);
    cs_connect(view_state, "moved", follow_game, self);
    cs_connect(self->hand, "notify::grip", follow_grip, self);
    cs_connect(view_state, "won", on_won, self);
    follow_game(self);
    return self;
}

const CsCheckersFrame *cs_checkers_motion_get_frame(CsCheckersMotion *self)
{
    return &self->frame;
}

void cs_checkers_motion_set_carried(CsCheckersMotion *self, int square)
{
    self->carried = square;
}
