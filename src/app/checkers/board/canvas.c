#include "app/checkers/board/canvas.h"

#include "app/canvas/layer.h"
#include "app/checkers/board/motion.h"
#include "app/desktop/desktop.h"
#include "model/connect.h"
#include "render/checkers/board.h"
#include "render/checkers/cheer.h"
#include "render/checkers/piece.h"
#include "render/checkers/scene.h"
#include "render/confetti.h"

#define PLANNED_OPACITY 0.45

enum {
    SIDE = CS_CHECKERS_BOARD_SIDE,
};

/* Two cached layers, and over them the little that moves. */
struct _CsCheckersCanvas {
    GtkWidget parent_instance;

    CsCheckersViewState *view_state;
    CsCheckersMatch *match; /* these two are the view state's */
    CsCheckersHand *hand;
    CsCheckersPointing pointing;

    CsLook look;
    GdkRectangle squares;
    CsLayer *board_layer;
    CsLayer *scene_layer;

    CsCheckersMotion *motion;
    const CsCheckersFrame *frame; /* the motion's */
    CsCheckersVariant variant;    /* of the board layer */
};

G_DEFINE_FINAL_TYPE(CsCheckersCanvas, cs_checkers_canvas, GTK_TYPE_WIDGET)

static bool is_carrying(CsCheckersCanvas *self)
{
    return self->pointing.carried != CS_CHECKERS_NO_SQUARE;
}

static CsCheckersPath path_at(const CsCheckersGame *game, int moves, CsCheckersMove move)
{
    CsCheckersPosition position = cs_checkers_game_position(game, moves);

    return cs_checkers_path(&position, move);
}

static CsCheckersScene scene_of(CsCheckersCanvas *self)
{
    const CsCheckersGame *game = self->frame->game;
    const CsCheckersGrip *grip = cs_checkers_hand_get_grip(self->hand);
    const CsCheckersMarks *marks = cs_checkers_view_state_get_marks(self->view_state);
    CsCheckersPosition position = cs_checkers_game_position(game, self->frame->drawn);
    CsCheckersSquares aloft =
        self->frame->cheering ? marks->winners : cs_checkers_path_ends(&self->frame->flight);
    CsCheckersScene scene = {
        .turned = self->pointing.turned,
        .held = grip->held != CS_CHECKERS_NO_SQUARE ? cs_checkers_only(grip->held) : 0,
        .destinations = grip->destinations,
        .route = self->frame->chain.count > 0 ? self->frame->chain : grip->walk,
    };
    int last = self->frame->drawn - 1;

    if (is_carrying(self))
        aloft |= cs_checkers_only(self->pointing.carried);
    if (self->frame->flight.count == 0) {
        scene.advice = marks->advice;
        scene.fault = marks->fault;
        scene.evidence = marks->evidence;
        scene.starred = marks->winners & ~aloft;
    }
    /* A trail would only crowd the arrows of a turning point. */
    if (last >= 0 && marks->fault.count == 0)
        scene.last = path_at(game, last, game->moves[last]);

    for (CsCheckersSide side = CS_CHECKERS_BLACK; side <= CS_CHECKERS_WHITE; side++) {
        CsCheckersSquares chained =
            position.pieces[side] & cs_checkers_path_ends(&self->frame->chain);

        scene.pieces[side] =
            (position.pieces[side] ^ (chained ? cs_checkers_path_ends(&self->frame->chain) : 0)) &
            ~aloft;
    }
    scene.overdue =
        marks->flagged & (scene.pieces[CS_CHECKERS_BLACK] | scene.pieces[CS_CHECKERS_WHITE]);
    return scene;
}

static void draw_board(cairo_t *cr, gpointer widget)
{
    CsCheckersCanvas *self = widget;
    double margin = cs_checkers_margin(self->look.cell);

    cairo_translate(cr, margin, margin);
    cs_checkers_draw_board(cr, self->look, self->variant, self->pointing.turned);
}

static void draw_scene(cairo_t *cr, gpointer widget)
{
    CsCheckersCanvas *self = widget;
    CsCheckersScene scene = scene_of(self);

    cs_checkers_draw_scene(cr, self->look, &scene);
}

static void paint_layer(CsCheckersCanvas *self, GtkSnapshot *snapshot, CsLayer *layer, int margin)
{
    int side = self->squares.width + 2 * margin;

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)-margin, (float)-margin));
    cs_layer_snapshot(layer, snapshot, side, side, (GdkRectangle){ 0, 0, side, side },
                      gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    gtk_snapshot_restore(snapshot);
}

/* A context that reaches a cell's width round a point, with its origin on the board's. */
static cairo_t *begin_near(CsCheckersCanvas *self, GtkSnapshot *snapshot, CsVector centre)
{
    float reach = (float)self->look.cell;
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT((float)centre.x - reach, (float)centre.y - reach, 2 * reach, 2 * reach);

    graphene_rect_round_extents(&bounds, &bounds);
    return gtk_snapshot_append_cairo(snapshot, &bounds);
}

static void paint_mark(CsCheckersCanvas *self, GtkSnapshot *snapshot, int square,
                       void (*draw)(cairo_t *, CsLook, int, int))
{
    int place = cs_checkers_place(square, self->pointing.turned);
    cairo_t *cr = begin_near(self, snapshot,
                             cs_checkers_square_centre(self->look, square, self->pointing.turned));

    draw(cr, self->look, cs_checkers_column(place), cs_checkers_row(place));
    cairo_destroy(cr);
}

static void paint_piece(CsCheckersCanvas *self, GtkSnapshot *snapshot, CsCheckersSide side,
                        CsVector centre, double lift)
{
    cairo_t *cr = begin_near(self, snapshot, centre);

    cs_checkers_draw_piece(cr, self->look, side, centre, lift);
    cairo_destroy(cr);
}

static void paint_loose_pieces(CsCheckersCanvas *self, GtkSnapshot *snapshot)
{
    CsCheckersSide own = cs_checkers_match_get_own_side(self->match);

    gtk_snapshot_push_opacity(snapshot, PLANNED_OPACITY);
    for (CsCheckersSquares rest = cs_checkers_hand_get_grip(self->hand)->planned; rest != 0;) {
        int square = cs_checkers_take_first(&rest);
        paint_piece(self, snapshot, own,
                    cs_checkers_square_centre(self->look, square, self->pointing.turned), 0);
    }
    gtk_snapshot_pop(snapshot);

    if (self->frame->flight.count > 0) {
        CsCheckersFlight flight = cs_checkers_flight(self->look, &self->frame->flight,
                                                     self->pointing.turned, self->frame->flown);

        paint_piece(self, snapshot, self->frame->flier, flight.centre, flight.lift);
    }
    if (is_carrying(self))
        paint_piece(
            self, snapshot, own,
            (CsVector){ CLAMP(self->pointing.x - self->squares.x, 0, self->squares.width),
                        CLAMP(self->pointing.y - self->squares.y, 0, self->squares.height) },
            1);
}

static cairo_t *begin_board(CsCheckersCanvas *self, GtkSnapshot *snapshot)
{
    float margin = (float)cs_checkers_margin(self->look.cell);
    float side = (float)self->squares.width + 2 * margin;

    return gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(-margin, -margin, side, side));
}

static void paint_cheer(CsCheckersCanvas *self, GtkSnapshot *snapshot)
{
    CsCheckersSquares winners = cs_checkers_view_state_get_marks(self->view_state)->winners;
    CsCheckersSide side = cs_checkers_winner(cs_checkers_game_outcome(self->frame->game));
    double progress = self->frame->cheered;
    cairo_t *cr = begin_board(self, snapshot);
    int corner = side == CS_CHECKERS_BLACK ? CS_CHECKERS_SQUARES - 1 : 0;

    while (winners != 0) {
        int square = cs_checkers_take_first(&winners);
        CsVector centre = cs_checkers_square_centre(self->look, square, self->pointing.turned);

        centre.y -= self->look.cell / 6 * cs_checkers_cheer_lift(square, progress);
        cs_checkers_draw_piece(cr, self->look, side, centre, 0);
        cs_checkers_draw_star(cr, self->look, centre);
    }
    cs_draw_confetti(cr, (CsBox){ 0, 0, SIDE * self->look.cell, SIDE * self->look.cell },
                     cs_checkers_square_centre(self->look, corner, self->pointing.turned),
                     progress);
    cairo_destroy(cr);
}

/* The way to the square under the pointer, or under the cursor while the keys are in use. */
static void paint_route(CsCheckersCanvas *self, GtkSnapshot *snapshot)
{
    int square = self->pointing.shows_cursor ? cs_checkers_hand_get_grip(self->hand)->cursor
                                             : self->pointing.hover;
    CsCheckersPath route = cs_checkers_hand_route_to(self->hand, square);

    if (route.count > 0 && self->frame->flight.count == 0) {
        cairo_t *cr = begin_board(self, snapshot);

        cs_checkers_draw_route(cr, self->look, &route, self->pointing.turned);
        cairo_destroy(cr);
    }
}

static bool is_inviting(CsCheckersCanvas *self, int square)
{
    if (cs_checkers_view_state_get_game(self->view_state) !=
        cs_checkers_match_get_game(self->match))
        return false;
    return cs_checkers_hand_route_to(self->hand, square).count > 0 ||
           (!is_carrying(self) && cs_checkers_hand_can_hold(self->hand, square) &&
            square != cs_checkers_hand_get_grip(self->hand)->held);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CsCheckersCanvas *self = CS_CHECKERS_CANVAS(widget);
    int cursor = cs_checkers_hand_get_grip(self->hand)->cursor;

    if (!cs_theme_equal(self->look.theme, cs_desktop_theme()) ||
        self->variant != self->frame->game->setup.variant) {
        self->look.theme = cs_desktop_theme();
        self->variant = self->frame->game->setup.variant;
        cs_layer_clear(self->board_layer);
        cs_layer_clear(self->scene_layer);
    }

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)self->squares.x, (float)self->squares.y));

    paint_layer(self, snapshot, self->board_layer, (int)cs_checkers_margin(self->look.cell));
    if (is_inviting(self, self->pointing.hover))
        paint_mark(self, snapshot, self->pointing.hover, cs_draw_hover);
    paint_layer(self, snapshot, self->scene_layer, 0);
    /* On the held piece, its ring stands for the cursor. */
    if (self->pointing.shows_cursor && cursor != cs_checkers_hand_get_grip(self->hand)->held)
        paint_mark(self, snapshot, cursor, cs_draw_cursor);
    paint_route(self, snapshot);
    paint_loose_pieces(self, snapshot);
    if (self->frame->cheering)
        paint_cheer(self, snapshot);
    gtk_snapshot_restore(snapshot);
}

static void invalidate(CsCheckersCanvas *self)
{
    cs_layer_clear(self->scene_layer);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void invalidate_all(CsCheckersCanvas *self)
{
    cs_layer_clear(self->board_layer);
    invalidate(self);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    CsCheckersCanvas *self = CS_CHECKERS_CANVAS(widget);
    int side = SIDE * (int)cs_checkers_fit(width, height);

    if (side != self->squares.width)
        invalidate_all(self);
    self->look.cell = (double)side / SIDE;
    self->squares = (GdkRectangle){ (width - side) / 2, (height - side) / 2, side, side };
}

static void finalize(GObject *object)
{
    CsCheckersCanvas *self = CS_CHECKERS_CANVAS(object);

    g_object_unref(self->motion);
    cs_layer_free(self->board_layer);
    cs_layer_free(self->scene_layer);
    g_object_unref(self->view_state);
    G_OBJECT_CLASS(cs_checkers_canvas_parent_class)->finalize(object);
}

static void cs_checkers_canvas_class_init(CsCheckersCanvasClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void cs_checkers_canvas_init(CsCheckersCanvas *self)
{
    self->pointing.hover = self->pointing.carried = CS_CHECKERS_NO_SQUARE;
    self->board_layer = cs_layer_new(draw_board, self);
    self->scene_layer = cs_layer_new(draw_scene, self);
    cs_desktop_follow_theme(GTK_WIDGET(self));
}

CsCheckersCanvas *cs_checkers_canvas_new(CsCheckersViewState *view_state)
{
    CsCheckersCanvas *self = g_object_new(CS_TYPE_CHECKERS_CANVAS, NULL);

    self->view_state = g_object_ref(view_state);
    self->match = cs_checkers_view_state_get_match(view_state);
    self->hand = cs_checkers_view_state_get_hand(view_state);
    self->motion = cs_checkers_motion_new(GTK_WIDGET(self), view_state);
    self->frame = cs_checkers_motion_get_frame(self->motion);
    cs_connect(self->motion, "changed", invalidate, self);
    cs_connect(self->hand, "notify::grip", invalidate, self);
    cs_connect(view_state, "marked", invalidate, self);
    return self;
}

void cs_checkers_canvas_point(CsCheckersCanvas *self, const CsCheckersPointing *pointing)
{
    if (pointing->turned != self->pointing.turned)
        invalidate_all(self);
    if (pointing->carried != self->pointing.carried)
        invalidate(self);
    self->pointing = *pointing;
    cs_checkers_motion_set_carried(self->motion, pointing->carried);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

GdkRectangle cs_checkers_canvas_get_squares(CsCheckersCanvas *self)
{
    return self->squares;
}
