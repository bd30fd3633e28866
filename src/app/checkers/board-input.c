/* The board view's pointer and keys, turned into calls on its hand. */
#include "app/checkers/board-view-private.h"

#include "model/connect.h"
#include "render/checkers/board.h"

#include <math.h>

static int square_at(CsCheckersBoardView *self, double x, double y)
{
    double column = floor((x - self->origin.x) / self->look.cell);
    double row = floor((y - self->origin.y) / self->look.cell);

    if (!(column >= 0 && column < CS_CHECKERS_BOARD_SIDE && row >= 0 &&
          row < CS_CHECKERS_BOARD_SIDE))
        return CS_CHECKERS_NO_SQUARE;
    return cs_checkers_place(cs_checkers_square((int)column, (int)row), self->turned);
}

static void set_hover(CsCheckersBoardView *self, int square)
{
    if (self->hover != square) {
        self->hover = square;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
}

static void on_motion(CsCheckersBoardView *self, double x, double y)
{
    set_hover(self, square_at(self, x, y));
}

static void on_leave(CsCheckersBoardView *self)
{
    set_hover(self, CS_CHECKERS_NO_SQUARE);
}

static void end_drag(CsCheckersBoardView *self)
{
    self->pressed = CS_CHECKERS_NO_SQUARE;
    if (self->dragging) {
        self->dragging = FALSE;
        gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
        cs_checkers_board_view_invalidate(self);
    }
}

/* Escape, an undo or another window can take the piece out of the hand in mid-drag. */
static void on_hand_changed(CsCheckersBoardView *self)
{
    if (self->pressed != cs_checkers_hand_get_held(self->hand) && !self->dropping)
        end_drag(self);
}

static void on_drag_begin(CsCheckersBoardView *self, double x, double y)
{
    int square = square_at(self, x, y);

    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->shows_cursor = FALSE;
    if (square == CS_CHECKERS_NO_SQUARE) {
        cs_checkers_hand_let_go(self->hand);
        return;
    }

    /* A press that makes a move is a click, however the pointer slips before the release. */
    bool takes_hold = cs_checkers_hand_can_hold(self->hand, square);
    cs_checkers_hand_touch(self->hand, square);
    self->pressed = takes_hold ? square : CS_CHECKERS_NO_SQUARE;
}

static void on_drag_update(CsCheckersBoardView *self, double dx, double dy, GtkGestureDrag *drag)
{
    double x;
    double y;

    if (self->pressed == CS_CHECKERS_NO_SQUARE || !gtk_gesture_drag_get_start_point(drag, &x, &y))
        return;
    if (!self->dragging) {
        if (!gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)dx, (int)dy))
            return;
        self->dragging = TRUE;
        gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "grabbing");
        cs_checkers_board_view_invalidate(self);
    }

    double side = CS_CHECKERS_BOARD_SIDE * self->look.cell;
    self->pointer = (CsVector){ CLAMP(x + dx - self->origin.x, 0, side),
                                CLAMP(y + dy - self->origin.y, 0, side) };
    set_hover(self, square_at(self, x + dx, y + dy));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(CsCheckersBoardView *self, double dx, double dy, GtkGestureDrag *drag)
{
    on_drag_update(self, dx, dy, drag);

    /* Dropped anywhere else, the piece goes back and stays held. */
    if (self->dragging && self->hover != CS_CHECKERS_NO_SQUARE &&
        cs_checkers_has(cs_checkers_hand_get_destinations(self->hand), self->hover)) {
        self->dropping = TRUE;
        cs_checkers_hand_touch(self->hand, self->hover);
        self->dropping = FALSE;
    }
    end_drag(self);
}

static bool direction_of(guint keyval, bool turned, CsCheckersDirection *direction)
{
    static const guint keys[CS_CHECKERS_DIRECTIONS][2] = {
        [CS_CHECKERS_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
        [CS_CHECKERS_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
        [CS_CHECKERS_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
        [CS_CHECKERS_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
    };

    for (int way = 0; way < CS_CHECKERS_DIRECTIONS; way++) {
        if (keyval == keys[way][0] || keyval == keys[way][1]) {
            *direction = (way + (turned ? CS_CHECKERS_DIRECTIONS / 2 : 0)) % CS_CHECKERS_DIRECTIONS;
            return true;
        }
    }
    return false;
}

/* A key that is held down moves a piece once each turn. It must neither pile up moves while the
 * computer thinks, nor go on to move the other person's piece. */
static bool may_repeat(CsCheckersBoardView *self)
{
    return cs_checkers_hand_get_held(self->hand) == CS_CHECKERS_NO_SQUARE ||
           (cs_checkers_match_can_move(self->match) &&
            cs_checkers_setup_has_computer(&cs_checkers_match_get_game(self->match)->setup));
}

static gboolean on_key_pressed(CsCheckersBoardView *self, guint keyval, guint keycode,
                               GdkModifierType state)
{
    bool repeated = keycode == self->key_down;
    CsCheckersDirection direction;

    self->key_down = keycode;
    if ((state & gtk_accelerator_get_default_mod_mask() & ~GDK_SHIFT_MASK) != 0)
        return GDK_EVENT_PROPAGATE;

    if (direction_of(keyval, self->turned, &direction)) {
        if ((state & GDK_SHIFT_MASK) != 0)
            cs_checkers_hand_reach(self->hand, direction);
        else if (!repeated || may_repeat(self))
            cs_checkers_hand_push(self->hand, direction);
    } else if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) {
        cs_checkers_hand_touch(self->hand, cs_checkers_hand_get_cursor(self->hand));
    } else if (keyval == GDK_KEY_Escape) {
        cs_checkers_hand_let_go(self->hand);
    } else {
        return GDK_EVENT_PROPAGATE;
    }

    self->shows_cursor = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return GDK_EVENT_STOP;
}

static void on_key_released(CsCheckersBoardView *self)
{
    self->key_down = 0;
}

static void on_focus_changed(CsCheckersBoardView *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));

    self->key_down = 0;
    if (GTK_IS_WINDOW(root) && gtk_window_get_focus_visible(GTK_WINDOW(root)))
        self->shows_cursor = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void cs_checkers_board_view_add_controllers(CsCheckersBoardView *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(end_drag), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    g_signal_connect_swapped(focus, "notify::contains-focus", G_CALLBACK(on_focus_changed), self);
    cs_connect(self->hand, "changed", on_hand_changed, self);

    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_controller(GTK_WIDGET(self), drag);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
