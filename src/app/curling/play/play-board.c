#include "config.h"

#include "app/curling/play/play-board.h"

#include "app/curling/board/board-view.h"
#include "app/desktop/compat.h"
#include "app/desktop/desktop.h"
#include "app/widgets/focus.h"
#include "model/connect.h"
#include "model/curling/play/play-motion.h"
#include "render/confetti.h"
#include "render/curling/path.h"

#include <glib/gi18n.h>
#include <math.h>

#define SHORTEST_SWIPE 24 /* in pixels */
#define CONFETTI_REACH 120

struct _CsPlayBoard {
    AdwBin parent_instance;
    CsBoardView *view;
    CsPlayGame *game;
    CsPlayMotion motion;
    CsPoint stone; /* where the cursor last followed it to */
    CsVector pointer;
    gboolean has_pointer;
    CsVector pressed_at;
    gboolean pressed;
    int aim; /* the CsDirection under the pointer, or CS_NO_DIRECTION */
    guint tick;
    gint64 frame_time;
};

static guint settled_signal;

G_DEFINE_FINAL_TYPE(CsPlayBoard, cs_play_board, ADW_TYPE_BIN)

static gboolean has_puzzle(CsPlayBoard *self)
{
    return self->game != NULL && cs_play_game_get_puzzle(self->game) != NULL;
}

gboolean cs_play_board_is_settled(CsPlayBoard *self)
{
    return cs_play_motion_is_settled(&self->motion, self->game);
}

/* A refused throw is marked as its aim would be. */
static int aim_to_show(CsPlayBoard *self)
{
    return self->aim != CS_NO_DIRECTION ? self->aim : cs_play_game_get_refused(self->game);
}

static void draw_marks(cairo_t *cr, CsLook look, gpointer owner)
{
    CsPlayBoard *self = owner;
    int shown = self->motion.shown;
    const CsAdvice *advice = cs_play_game_get_advice(self->game, shown);
    CsBoard board = cs_play_game_get_board(self->game, shown);
    gboolean has_plan = advice->outlook == CS_OUTLOOK_REACHABLE && advice->plan.length > shown;

    if (has_plan && cs_play_game_get_guide(self->game) == CS_GUIDE_SOLUTION)
        cs_draw_path_step(cr, look, &cs_play_game_get_puzzle(self->game)->board, &advice->plan,
                          shown, CS_THROW_AHEAD);
    if (!cs_play_board_is_settled(self))
        return;

    if (cs_play_game_get_state(self->game) == CS_PLAY_SLID_OFF) {
        CsThrow lost = cs_play_game_get_throw(self->game, shown - 1);
        cs_draw_lost_stone(cr, look, &lost);
    } else if (aim_to_show(self) != CS_NO_DIRECTION) {
        CsThrow aim = cs_board_aim(&board, aim_to_show(self));
        cs_draw_aim(cr, look, &aim);
    }
    if (has_plan && cs_play_game_get_guide(self->game) == CS_GUIDE_HINT) {
        CsThrow hint = cs_board_aim(&board, advice->plan.directions[shown]);
        cs_draw_hint(cr, look, &hint);
    }
}

static void redraw_marks(CsPlayBoard *self)
{
    gboolean has_marks =
        has_puzzle(self) && (cs_play_game_get_guide(self->game) != CS_GUIDE_NONE ||
                             aim_to_show(self) != CS_NO_DIRECTION ||
                             cs_play_game_get_state(self->game) == CS_PLAY_SLID_OFF);

    cs_board_view_set_marks(self->view, has_marks ? draw_marks : NULL, self);
}

/* The way from the stone to a place in its row or column, or CS_NO_DIRECTION. */
static int find_direction(CsPlayBoard *self, CsVector place)
{
    CsPoint stone = cs_play_game_get_board(self->game, CS_MAX_THROWS).start;
    CsPoint cell = cs_board_view_cell_at(self->view, place.x, place.y);

    if ((cell.x == stone.x) == (cell.y == stone.y))
        return CS_NO_DIRECTION;
    if (cell.x == stone.x)
        return cell.y < stone.y ? CS_UP : CS_DOWN;
    return cell.x < stone.x ? CS_LEFT : CS_RIGHT;
}

/* The throw that a click there would make, or letting go there. */
static int find_aim(CsPlayBoard *self, CsVector place)
{
    double x = place.x - self->pressed_at.x;
    double y = place.y - self->pressed_at.y;

    if (!self->pressed)
        return find_direction(self, place);
    if (hypot(x, y) < SHORTEST_SWIPE)
        return find_direction(self, self->pressed_at);
    if (fabs(x) > fabs(y))
        return x < 0 ? CS_LEFT : CS_RIGHT;
    return y < 0 ? CS_UP : CS_DOWN;
}

static void update_aim(CsPlayBoard *self)
{
    gboolean aiming = self->has_pointer && has_puzzle(self) &&
                      cs_play_game_get_state(self->game) == CS_PLAY_UNDER_WAY;
    int aim = aiming ? find_aim(self, self->pointer) : CS_NO_DIRECTION;

    if (aim == self->aim)
        return;
    self->aim = aim;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), aim == CS_NO_DIRECTION ? NULL : "pointer");
    redraw_marks(self);
}

static void show_scene(CsPlayBoard *self)
{
    CsScene scene = cs_play_motion_get_scene(&self->motion, self->game);

    if (!cs_point_equal(scene.board.start, self->stone)) {
        self->stone = scene.board.start;
        cs_board_view_follow_stone(self->view, &scene);
    } else {
        cs_board_view_set_scene(self->view, &scene);
    }
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    CsPlayBoard *self = CS_PLAY_BOARD(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = (double)MAX(now - self->frame_time, 0) / G_USEC_PER_SEC;
    int shown = self->motion.shown;
    gboolean moving = cs_play_motion_advance(&self->motion, self->game, seconds);

    self->frame_time = now;
    if (!moving)
        self->tick = 0;
    show_scene(self);
    if (self->motion.shown != shown) {
        redraw_marks(self);
        if (cs_play_board_is_settled(self))
            g_signal_emit(self, settled_signal, 0);
    }
    return moving;
}

static void follow_throws(CsPlayBoard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    if (!has_puzzle(self))
        return;
    if (!gtk_widget_get_mapped(widget) || !cs_desktop_animates(widget))
        self->motion = cs_play_motion_at_rest(self->game);
    if (cs_play_motion_advance(&self->motion, self->game, 0) && self->tick == 0) {
        self->frame_time = g_get_monotonic_time();
        self->tick = gtk_widget_add_tick_callback(widget, on_tick, NULL, NULL);
    }
    show_scene(self);
    update_aim(self);
    redraw_marks(self);
    if (cs_play_board_is_settled(self))
        g_signal_emit(self, settled_signal, 0);
}

static void follow_puzzle(CsPlayBoard *self)
{
    if (self->tick != 0)
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
    self->tick = 0;
    self->motion = cs_play_motion_at_rest(self->game);
    self->stone = CS_NOWHERE;
    redraw_marks(self);
    follow_throws(self);
    cs_viewport_zoom_to_fit(CS_VIEWPORT(self->view));
}

void cs_play_board_attach(CsPlayBoard *self, CsPlayGame *game)
{
    self->game = g_object_ref(game);
    cs_connect(game, "notify::puzzle", follow_puzzle, self);
    cs_connect(game, "notify::throws", follow_throws, self);
    cs_connect(game, "notify::advice", redraw_marks, self);
    cs_connect(game, "notify::guide", redraw_marks, self);
    cs_connect(game, "notify::refused", redraw_marks, self);
    follow_puzzle(self);
}

static void throw_stone(CsPlayBoard *self, int direction)
{
    if (direction != CS_NO_DIRECTION && !cs_play_game_throw(self->game, direction))
        gtk_widget_error_bell(GTK_WIDGET(self));
}

gboolean cs_play_board_press_key(CsPlayBoard *self, guint keyval, GdkModifierType modifiers)
{
    CsDirection direction;

    modifiers &= gtk_accelerator_get_default_mod_mask();
    if (!has_puzzle(self) || !cs_direction_of_key(keyval, &direction) ||
        (modifiers & ~GDK_SHIFT_MASK) != 0)
        return FALSE;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (modifiers == GDK_SHIFT_MASK) {
        cs_board_view_step_cursor(self->view, direction);
    } else {
        /* A pointer left lying on the board shouldn't preview throws for a player at the keys. */
        self->has_pointer = FALSE;
        throw_stone(self, direction);
    }
    return TRUE;
}

static void on_point(gpointer owner, double x, double y)
{
    CsPlayBoard *self = owner;

    /* GTK repeats the last position after each layout. */
    if (x == self->pointer.x && y == self->pointer.y)
        return;
    self->pointer = (CsVector){ x, y };
    self->has_pointer = TRUE;
    update_aim(self);
}

static void on_leave(gpointer owner)
{
    CS_PLAY_BOARD(owner)->has_pointer = FALSE;
    update_aim(owner);
}

static void on_press(gpointer owner, double x, double y, gboolean secondary)
{
    CsPlayBoard *self = owner;

    self->pressed = !secondary;
    self->pressed_at = (CsVector){ x, y };
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_cancel(gpointer owner)
{
    CS_PLAY_BOARD(owner)->pressed = FALSE;
}

static void on_release(gpointer owner, double x, double y)
{
    CsPlayBoard *self = owner;
    int direction =
        self->pressed && has_puzzle(self) ? find_aim(self, (CsVector){ x, y }) : CS_NO_DIRECTION;

    self->pressed = FALSE;
    throw_stone(self, direction);
    update_aim(self);
}

static void snapshot_board(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CsPlayBoard *self = CS_PLAY_BOARD(widget);

    GTK_WIDGET_CLASS(cs_play_board_parent_class)->snapshot(widget, snapshot);
    if (!has_puzzle(self) || self->motion.celebration >= 1)
        return;

    CsPoint goal = cs_play_game_get_puzzle(self->game)->board.goal;
    GdkRectangle area = cs_board_view_locate_cells(self->view, (CsRect){ goal.x, goal.y, 1, 1 });
    CsVector centre = { area.x + area.width / 2.0, area.y + area.height / 2.0 };
    double reach = CONFETTI_REACH + 2 * area.width;
    CsBox box = { centre.x - reach, centre.y - reach, 2 * reach, 2 * reach };
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT((float)box.x, (float)box.y, (float)box.width, (float)box.height));

    cs_draw_confetti(cr, box, centre, self->motion.celebration);
    cairo_destroy(cr);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(CS_PLAY_BOARD(widget)->view));
}

static void finalize(GObject *object)
{
    g_clear_object(&CS_PLAY_BOARD(object)->game);
    G_OBJECT_CLASS(cs_play_board_parent_class)->finalize(object);
}

static void cs_play_board_class_init(CsPlayBoardClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    GTK_WIDGET_CLASS(klass)->focus = cs_focus_children;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot_board;
    settled_signal = cs_signal_new_plain(klass, "settled");
}

static void cs_play_board_init(CsPlayBoard *self)
{
    static const CsStrokeFuncs strokes = { on_point, on_leave,   on_press,
                                           on_point, on_release, on_cancel };

    self->aim = CS_NO_DIRECTION;
    self->view = g_object_new(CS_TYPE_BOARD_VIEW, NULL);
    adw_bin_set_child(ADW_BIN(self), cs_viewport_add_scrollbars(CS_VIEWPORT(self->view)));
    cs_compat_describe(
        GTK_WIDGET(self->view),
        _("Arrow keys throw. L looks around the stone. Shift and arrow keys read the board."));
    cs_viewport_follow_strokes(CS_VIEWPORT(self->view), &strokes, self);
}
