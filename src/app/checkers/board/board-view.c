#include "config.h"

#include "app/checkers/board/board-view.h"

#include "app/canvas/cell-grid.h"
#include "app/canvas/stroke.h"
#include "app/checkers/board/canvas.h"
#include "app/desktop/keys.h"
#include "app/widgets/focus.h"
#include "model/checkers/words.h"
#include "model/connect.h"
#include "model/property.h"
#include "render/checkers/board.h"

#include <glib/gi18n.h>

enum {
    SIDE = CS_CHECKERS_BOARD_SIDE,
    MINIMUM_SIZE = 160,
    NATURAL_SIZE = 560,
    PROP_TURNED = 1,
};

struct _CsCheckersBoardView {
    GtkWidget parent_instance;

    CsCheckersViewState *view_state; /* the canvas keeps it, and so the next five */
    CsCheckersMatch *match;
    CsCheckersExplanation *explanation;
    CsCheckersHand *hand;
    CsCheckersReview *review;
    const CsCheckersGrip *grip;
    CsCheckersCanvas *canvas;
    CsCellGrid *grid;
    char *labels[CS_CHECKERS_SQUARES]; /* by place */

    CsCheckersPointing pointing;
    guint key_down;
    graphene_point_t press_point;
    int pressed; /* the square of the piece under a press, or CS_CHECKERS_NO_SQUARE */
};

G_DEFINE_FINAL_TYPE(CsCheckersBoardView, cs_checkers_board_view, GTK_TYPE_WIDGET)

static void update_cells(CsCheckersBoardView *self)
{
    const CsCheckersGame *game = cs_checkers_view_state_get_game(self->view_state);
    CsCheckersPosition position = cs_checkers_game_position(game, game->shown);
    int cursor = cs_checkers_place(self->grip->cursor, self->pointing.turned);

    if (self->grip->chain.count > 0)
        position.pieces[cs_checkers_match_get_own_side(self->match)] ^= cs_checkers_move_squares(
            cs_checkers_move(self->grip->chain.squares[0], self->grip->held));
    for (int place = 0; place < CS_CHECKERS_SQUARES; place++) {
        int square = cs_checkers_place(place, self->pointing.turned);
        g_autofree char *label =
            cs_checkers_describe_square(&position, square, square == self->grip->held,
                                        cs_checkers_has(self->grip->destinations, square));

        /* A screen reader is told of every update, even one that changes nothing. */
        if (g_strcmp0(label, self->labels[place]) == 0)
            continue;
        cs_cell_grid_set_label(self->grid, cs_checkers_column(place), cs_checkers_row(place),
                               label);
        g_free(self->labels[place]);
        self->labels[place] = g_steal_pointer(&label);
    }
    cs_cell_grid_set_cursor(self->grid, cs_checkers_column(cursor), cs_checkers_row(cursor));
}

static int square_at(CsCheckersBoardView *self, double x, double y)
{
    GdkRectangle box = cs_checkers_canvas_get_squares(self->canvas);

    if (!gdk_rectangle_contains_point(&box, (int)x, (int)y))
        return CS_CHECKERS_NO_SQUARE;
    return cs_checkers_place(cs_checkers_square(((int)x - box.x) * SIDE / box.width,
                                                ((int)y - box.y) * SIDE / box.height),
                             self->pointing.turned);
}

static void show_cursor(CsCheckersBoardView *self, bool shown)
{
    self->pointing.shows_cursor = shown;
    cs_checkers_canvas_point(self->canvas, &self->pointing);
}

static void on_motion(gpointer view, double x, double y)
{
    CsCheckersBoardView *self = view;
    int before = self->pointing.hover;

    self->pointing.hover = square_at(self, x, y);
    self->pointing.x = x;
    self->pointing.y = y;
    if (self->pointing.hover != before || self->pointing.carried != CS_CHECKERS_NO_SQUARE)
        cs_checkers_canvas_point(self->canvas, &self->pointing);
}

static void on_leave(gpointer view)
{
    CsCheckersBoardView *self = view;

    if (self->pointing.carried == CS_CHECKERS_NO_SQUARE)
        on_motion(self, -1, -1);
}

static void end_drag(gpointer view)
{
    CsCheckersBoardView *self = view;

    self->pressed = self->pointing.carried = CS_CHECKERS_NO_SQUARE;
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    cs_checkers_canvas_point(self->canvas, &self->pointing);
}

/* Escape, an undo or another window can take the piece out of the hand in mid-drag. */
static void follow_grip(CsCheckersBoardView *self)
{
    if (self->pressed != self->grip->held)
        end_drag(self);
    update_cells(self);
}

static bool is_watching(CsCheckersBoardView *self)
{
    return cs_checkers_explanation_get_line(self->explanation) != NULL;
}

static void on_press(gpointer view, double x, double y, gboolean secondary)
{
    CsCheckersBoardView *self = view;
    int square = square_at(self, x, y);

    gtk_widget_grab_focus(GTK_WIDGET(self));
    show_cursor(self, false);
    if (is_watching(self)) {
        cs_checkers_explanation_leave(self->explanation);
        return;
    }
    self->press_point = GRAPHENE_POINT_INIT((float)x, (float)y);
    if (square == CS_CHECKERS_NO_SQUARE || secondary) {
        cs_checkers_hand_let_go(self->hand);
        return;
    }

    /* A press that makes a move is a click, however the pointer slips before the release. */
    bool takes_hold = cs_checkers_hand_can_hold(self->hand, square);
    cs_checkers_hand_touch(self->hand, square);
    self->pressed = takes_hold ? square : CS_CHECKERS_NO_SQUARE;
}

static void on_drag(gpointer view, double x, double y)
{
    CsCheckersBoardView *self = view;

    if (self->pressed == CS_CHECKERS_NO_SQUARE)
        return;
    if (self->pointing.carried == CS_CHECKERS_NO_SQUARE) {
        if (!gtk_drag_check_threshold(GTK_WIDGET(self), (int)self->press_point.x,
                                      (int)self->press_point.y, (int)x, (int)y))
            return;
        self->pointing.carried = self->pressed;
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "grabbing");
    }
    on_motion(self, x, y);
}

static void on_release(gpointer view, double x, double y)
{
    CsCheckersBoardView *self = view;

    on_drag(self, x, y);

    /* Dropped where it can't go, the piece goes back and stays held. */
    if (self->pointing.carried != CS_CHECKERS_NO_SQUARE)
        cs_checkers_hand_drop(self->hand, self->pointing.hover);
    end_drag(self);
}

static bool direction_of(guint keyval, bool turned, CsCheckersDirection *direction)
{
    static const guint keys[] = {
        [CS_CHECKERS_DOWN] = GDK_KEY_Down,
        [CS_CHECKERS_RIGHT] = GDK_KEY_Right,
        [CS_CHECKERS_UP] = GDK_KEY_Up,
        [CS_CHECKERS_LEFT] = GDK_KEY_Left,
    };

    for (int way = 0; way < CS_CHECKERS_DIRECTIONS; way++) {
        if (keyval == keys[way]) {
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
    return self->grip->held == CS_CHECKERS_NO_SQUARE ||
           (cs_checkers_match_can_move(self->match) &&
            cs_checkers_setup_has_computer(&cs_checkers_match_get_game(self->match)->setup));
}

/* Then Escape is free for whatever holds the board, such as a dialog that it closes. */
static bool is_idle(CsCheckersBoardView *self)
{
    return self->grip->held == CS_CHECKERS_NO_SQUARE &&
           self->grip->refusal == CS_CHECKERS_REFUSAL_NONE;
}

static bool is_browsing(CsCheckersBoardView *self)
{
    return cs_checkers_review_is_open(self->review) && self->grip->held == CS_CHECKERS_NO_SQUARE;
}

static void browse(CsCheckersBoardView *self, guint keyval)
{
    int shown = cs_checkers_match_get_game(self->match)->shown;

    if (keyval == GDK_KEY_Up)
        cs_checkers_review_show_previous(self->review);
    else if (keyval == GDK_KEY_Down)
        cs_checkers_review_show_next(self->review);
    else
        cs_checkers_match_show(self->match, shown + (keyval == GDK_KEY_Right ? 1 : -1));
}

/* Returns whether the key is one of those that go through a line. */
static bool watch(CsCheckersBoardView *self, guint keyval)
{
    switch (keyval) {
    case GDK_KEY_Left:
        cs_checkers_explanation_step_back(self->explanation);
        return true;
    case GDK_KEY_Right:
        cs_checkers_explanation_step_on(self->explanation);
        return true;
    case GDK_KEY_Up:
        cs_checkers_explanation_toggle_worse(self->explanation);
        return true;
    case GDK_KEY_Down:
        cs_checkers_explanation_toggle_better(self->explanation);
        return true;
    case GDK_KEY_space:
    case GDK_KEY_Return:
    case GDK_KEY_Escape:
        cs_checkers_explanation_leave(self->explanation);
        return true;
    default:
        return false;
    }
}

static gboolean on_key_pressed(CsCheckersBoardView *self, guint keyval, guint keycode,
                               GdkModifierType state)
{
    bool repeated = keycode == self->key_down;
    CsCheckersDirection direction;

    self->key_down = keycode;
    keyval = cs_key_plain(keyval);
    if ((state & gtk_accelerator_get_default_mod_mask() & ~GDK_SHIFT_MASK) != 0)
        return GDK_EVENT_PROPAGATE;

    bool is_arrow = direction_of(keyval, self->pointing.turned, &direction);
    if (is_watching(self) && !(is_arrow && (state & GDK_SHIFT_MASK) != 0))
        return watch(self, keyval);
    if (is_arrow && (state & GDK_SHIFT_MASK) == 0 && is_browsing(self)) {
        browse(self, keyval);
        show_cursor(self, false);
        return GDK_EVENT_STOP;
    }

    if (is_arrow) {
        if ((state & GDK_SHIFT_MASK) != 0)
            cs_checkers_hand_reach(self->hand, direction);
        else if (!repeated || may_repeat(self))
            cs_checkers_hand_push(self->hand, direction);
    } else if (keyval == GDK_KEY_space || keyval == GDK_KEY_Return) {
        cs_checkers_hand_touch(self->hand, self->grip->cursor);
    } else if (keyval == GDK_KEY_Escape && !is_idle(self)) {
        cs_checkers_hand_let_go(self->hand);
    } else {
        return GDK_EVENT_PROPAGATE;
    }

    show_cursor(self, true);
    return GDK_EVENT_STOP;
}

static void on_key_released(CsCheckersBoardView *self)
{
    self->key_down = 0;
}

static void on_focus_changed(CsCheckersBoardView *self, GParamSpec *pspec, gpointer focus)
{
    self->key_down = 0;
    show_cursor(self, gtk_event_controller_focus_contains_focus(focus) &&
                          (gtk_widget_get_state_flags(GTK_WIDGET(self)) &
                           GTK_STATE_FLAG_FOCUS_VISIBLE) != 0);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = MINIMUM_SIZE;
    *natural = NATURAL_SIZE;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CsCheckersBoardView *self = CS_CHECKERS_BOARD_VIEW(widget);
    int minimum;

    gtk_widget_measure(GTK_WIDGET(self->canvas), GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL,
                       NULL, NULL);
    gtk_widget_allocate(GTK_WIDGET(self->canvas), width, height, -1, NULL);

    GtkAllocation squares = cs_checkers_canvas_get_squares(self->canvas);
    gtk_widget_measure(GTK_WIDGET(self->grid), GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL,
                       NULL);
    gtk_widget_size_allocate(GTK_WIDGET(self->grid), &squares, -1);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(CS_CHECKERS_BOARD_VIEW(widget)->grid));
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsCheckersBoardView *self = CS_CHECKERS_BOARD_VIEW(object);

    switch (id) {
    case PROP_TURNED:
        self->pointing.turned = g_value_get_boolean(value);
        self->pointing.hover = CS_CHECKERS_NO_SQUARE;
        cs_checkers_canvas_point(self->canvas, &self->pointing);
        update_cells(self);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void dispose(GObject *object)
{
    CsCheckersBoardView *self = CS_CHECKERS_BOARD_VIEW(object);

    /* The grid goes first, since losing the focus is told to the canvas. */
    while (gtk_widget_get_last_child(GTK_WIDGET(self)) != NULL)
        gtk_widget_unparent(gtk_widget_get_last_child(GTK_WIDGET(self)));
    for (int place = 0; place < CS_CHECKERS_SQUARES; place++)
        g_clear_pointer(&self->labels[place], g_free);
    G_OBJECT_CLASS(cs_checkers_board_view_parent_class)->dispose(object);
}

static void cs_checkers_board_view_class_init(CsCheckersBoardViewClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->set_property = set_property;
    object_class->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->grab_focus = grab_focus;
    widget_class->focus = cs_focus_children;

    g_object_class_install_property(object_class, PROP_TURNED,
                                    cs_property_flag("turned", G_PARAM_WRITABLE));
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void cs_checkers_board_view_init(CsCheckersBoardView *self)
{
    static const CsStrokeFuncs strokes = { on_motion, on_leave,   on_press,
                                           on_drag,   on_release, end_drag };
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    cs_connect(keys, "key-pressed", on_key_pressed, self);
    cs_connect(keys, "key-released", on_key_released, self);
    cs_connect(focus, "notify::contains-focus", on_focus_changed, self);
    cs_stroke_follow(GTK_WIDGET(self), &strokes, self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    gtk_widget_add_css_class(GTK_WIDGET(self), "board");
    self->pressed = self->pointing.hover = self->pointing.carried = CS_CHECKERS_NO_SQUARE;
}

GtkWidget *cs_checkers_board_view_new(CsCheckersViewState *view_state)
{
    CsCheckersBoardView *self = g_object_new(CS_TYPE_CHECKERS_BOARD_VIEW, NULL);

    self->view_state = view_state;
    self->explanation = cs_checkers_view_state_get_explanation(view_state);
    self->match = cs_checkers_view_state_get_match(view_state);
    self->hand = cs_checkers_view_state_get_hand(view_state);
    self->review = cs_checkers_view_state_get_review(view_state);
    self->grip = cs_checkers_hand_get_grip(self->hand);
    self->canvas = cs_checkers_canvas_new(view_state);
    self->grid = cs_cell_grid_new(_("Checkers Board"));
    cs_cell_grid_set_size(self->grid, SIDE, SIDE);
    gtk_widget_set_parent(GTK_WIDGET(self->canvas), GTK_WIDGET(self));
    gtk_widget_set_parent(GTK_WIDGET(self->grid), GTK_WIDGET(self));

    cs_connect(view_state, "moved", update_cells, self);
    cs_connect(self->hand, "notify::grip", follow_grip, self);
    update_cells(self);
    return GTK_WIDGET(self);
}
