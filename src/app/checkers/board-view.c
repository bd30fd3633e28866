#include "config.h"

#include "app/checkers/board-view-private.h"

#include "app/desktop.h"
#include "app/focus.h"
#include "model/checkers/words.h"
#include "model/connect.h"
#include "render/checkers/board.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum {
    SIDE = CS_CHECKERS_BOARD_SIDE,
    MINIMUM_SIZE = 160,
    NATURAL_SIZE = 560,
    HOP_MS = 150,
    MAX_LAG = 2, /* a move and its reply; further behind than that, the picture jumps */
};

G_DEFINE_FINAL_TYPE(CsCheckersBoardView, cs_checkers_board_view, GTK_TYPE_WIDGET)

void cs_checkers_board_view_invalidate(CsCheckersBoardView *self)
{
    cs_tile_cache_clear(self->scene_layer);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void invalidate_all(CsCheckersBoardView *self)
{
    cs_tile_cache_clear(self->board_layer);
    cs_checkers_board_view_invalidate(self);
}

static int moves_shown(CsCheckersBoardView *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);

    return MIN(game->shown, game->move_count);
}

static void stop_animation(CsCheckersBoardView *self)
{
    self->flying = -1;
    adw_animation_reset(self->animation);
}

/* Starts the animation of the next move between the picture and the match, if there is one. */
static void catch_up(CsCheckersBoardView *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    int wanted = moves_shown(self);

    if (abs(wanted - self->drawn) > MAX_LAG || !cs_desktop_animates(GTK_WIDGET(self)) ||
        !gtk_widget_get_mapped(GTK_WIDGET(self))) {
        stop_animation(self);
        self->drawn = wanted;
    }

    while (self->flying < 0 && self->drawn != wanted) {
        bool forward = wanted > self->drawn;
        int move = forward ? self->drawn : self->drawn - 1;
        CsCheckersPosition before = cs_checkers_game_position(game, move);
        int hops = cs_checkers_path(&before, game->moves[move]).count - 1;

        self->drawn += forward ? 1 : -1;
        /* A piece that was dragged has already made its journey. */
        if (hops > 0 && !(self->dropping && self->drawn == wanted)) {
            self->flying = move;
            g_object_set(self->animation, "duration", hops * HOP_MS, "reverse", !forward, NULL);
            adw_animation_play(self->animation);
        }
    }
    cs_checkers_board_view_invalidate(self);
}

static void on_landed(CsCheckersBoardView *self)
{
    self->flying = -1;
    catch_up(self);
}

static void on_frame(double progress, gpointer self)
{
    gtk_widget_queue_draw(self);
}

static void update_cells(CsCheckersBoardView *self)
{
    const CsCheckersPosition *position = cs_checkers_match_get_position(self->match);
    CsCheckersSquares destinations = cs_checkers_hand_get_destinations(self->hand);
    int held = cs_checkers_hand_get_held(self->hand);
    int cursor = cs_checkers_place(cs_checkers_hand_get_cursor(self->hand), self->turned);

    for (int place = 0; place < CS_CHECKERS_SQUARES; place++) {
        int square = cs_checkers_place(place, self->turned);
        g_autofree char *label = cs_checkers_describe_square(position, square, square == held,
                                                             cs_checkers_has(destinations, square));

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

static void update(CsCheckersBoardView *self)
{
    update_cells(self);
    catch_up(self);
}

static void on_started(CsCheckersBoardView *self)
{
    stop_animation(self);
    self->drawn = moves_shown(self);
    invalidate_all(self);
}

/* The moves that the picture was on its way through may be gone. */
static void on_branched(CsCheckersBoardView *self)
{
    if (self->flying >= 0) {
        stop_animation(self);
        self->drawn = moves_shown(self);
    }
}

static void on_review_changed(CsCheckersBoardView *self)
{
    /* Of all the notes that arrive, only that of the move shown is drawn. */
    if (!cs_checkers_review_is_open(self->review) ||
        cs_checkers_review_get_count(self->review) == moves_shown(self))
        cs_checkers_board_view_invalidate(self);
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
    int side = SIDE * (int)cs_checkers_fit(width, height);
    GtkAllocation squares = { (width - side) / 2, (height - side) / 2, side, side };
    int minimum;

    if (side != SIDE * (int)self->look.cell)
        invalidate_all(self);
    self->look.cell = (double)side / SIDE;
    self->origin = (CsVector){ squares.x, squares.y };
    gtk_widget_measure(GTK_WIDGET(self->grid), GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL,
                       NULL);
    gtk_widget_size_allocate(GTK_WIDGET(self->grid), &squares, -1);
}

static gboolean grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(CS_CHECKERS_BOARD_VIEW(widget)->grid));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_boolean(value, CS_CHECKERS_BOARD_VIEW(object)->turned);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    CsCheckersBoardView *self = CS_CHECKERS_BOARD_VIEW(object);

    self->turned = g_value_get_boolean(value);
    self->hover = CS_CHECKERS_NO_SQUARE;
    update_cells(self);
    invalidate_all(self);
}

static void dispose(GObject *object)
{
    CsCheckersBoardView *self = CS_CHECKERS_BOARD_VIEW(object);

    if (self->animation != NULL) {
        stop_animation(self);
        gtk_widget_unparent(GTK_WIDGET(self->grid));
    }
    g_clear_object(&self->animation);
    G_OBJECT_CLASS(cs_checkers_board_view_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    CsCheckersBoardView *self = CS_CHECKERS_BOARD_VIEW(object);

    for (int place = 0; place < CS_CHECKERS_SQUARES; place++)
        g_free(self->labels[place]);
    cs_tile_cache_free(self->board_layer);
    cs_tile_cache_free(self->scene_layer);
    g_object_unref(self->match);
    g_object_unref(self->hand);
    g_object_unref(self->review);
    G_OBJECT_CLASS(cs_checkers_board_view_parent_class)->finalize(object);
}

static void cs_checkers_board_view_class_init(CsCheckersBoardViewClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->dispose = dispose;
    object_class->finalize = finalize;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = cs_checkers_board_view_paint;
    widget_class->grab_focus = grab_focus;
    widget_class->focus = cs_focus_children;

    g_object_class_install_property(
        object_class, 1, g_param_spec_boolean("turned", NULL, NULL, FALSE, G_PARAM_READWRITE));
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void cs_checkers_board_view_init(CsCheckersBoardView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    self->flying = -1;
    self->hover = self->pressed = CS_CHECKERS_NO_SQUARE;
    self->animation = adw_timed_animation_new(
        widget, 0, 1, HOP_MS, adw_callback_animation_target_new(on_frame, self, NULL));
    /* The flight eases each hop by itself. */
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->animation), ADW_LINEAR);
    g_signal_connect_swapped(self->animation, "done", G_CALLBACK(on_landed), self);

    self->grid = cs_cell_grid_new(_("Checkers Board"));
    cs_cell_grid_set_size(self->grid, SIDE, SIDE);
    gtk_widget_set_parent(GTK_WIDGET(self->grid), widget);

    cs_checkers_board_view_add_layers(self);
    gtk_widget_add_css_class(widget, "board");
    cs_desktop_follow_theme(widget);
}

GtkWidget *cs_checkers_board_view_new(CsCheckersMatch *match, CsCheckersHand *hand,
                                      CsCheckersReview *review)
{
    CsCheckersBoardView *self = g_object_new(CS_TYPE_CHECKERS_BOARD_VIEW, NULL);

    self->match = g_object_ref(match);
    self->hand = g_object_ref(hand);
    self->review = g_object_ref(review);

    cs_connect(match, "started", on_started, self);
    cs_connect(match, "branched", on_branched, self);
    cs_connect(match, "changed", update, self);
    cs_connect(hand, "changed", update_cells, self);
    cs_connect(hand, "changed", cs_checkers_board_view_invalidate, self);
    cs_connect(review, "changed", on_review_changed, self);
    cs_checkers_board_view_add_controllers(self);
    update(self);
    return GTK_WIDGET(self);
}
