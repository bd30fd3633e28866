/* The board view's picture: two cached layers, and over them the little that moves. */
#include "app/checkers/board-view-private.h"

#include "app/desktop.h"
#include "model/checkers/words.h"
#include "render/checkers/board.h"
#include "render/checkers/piece.h"

#define PLANNED_OPACITY 0.45
#define TILE_SIDE 2048 /* each layer changes whole, so one tile usually holds it */

static CsCheckersPath path_at(const CsCheckersGame *game, int moves, CsCheckersMove move)
{
    CsCheckersPosition position = cs_checkers_game_position(game, moves);

    return cs_checkers_path(&position, move);
}

/* The move that the review prefers to the last one, or else the hint. */
static CsCheckersPath advice_of(CsCheckersBoardView *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    const CsCheckersNote *mistake = cs_checkers_review_get_shown_mistake(self->review);
    CsCheckersMove hint = cs_checkers_match_get_hint(self->match);

    if (mistake != NULL && cs_checkers_move_is_pass(hint))
        return path_at(game, game->shown - 1, mistake->better);
    return path_at(game, game->shown, hint);
}

static CsCheckersScene scene_of(CsCheckersBoardView *self)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    CsCheckersPosition position = cs_checkers_game_position(game, self->drawn);
    CsCheckersSquares aloft = self->dragging ? cs_checkers_only(self->pressed) : 0;
    int held = cs_checkers_hand_get_held(self->hand);
    CsCheckersScene scene = { .turned = self->turned };

    if (self->flying >= 0)
        aloft |= cs_checkers_move_squares(game->moves[self->flying]);
    else
        scene.advice = advice_of(self);
    if (self->drawn > 0)
        scene.last = path_at(game, self->drawn - 1, game->moves[self->drawn - 1]);

    for (CsCheckersSide side = CS_CHECKERS_BLACK; side <= CS_CHECKERS_WHITE; side++)
        scene.pieces[side] = position.pieces[side] & ~aloft;
    scene.held = held != CS_CHECKERS_NO_SQUARE ? cs_checkers_only(held) : 0;
    scene.destinations = cs_checkers_hand_get_destinations(self->hand);
    scene.overdue = cs_checkers_overdue_pieces(self->match) &
                    (scene.pieces[CS_CHECKERS_BLACK] | scene.pieces[CS_CHECKERS_WHITE]);
    return scene;
}

static void draw_board(cairo_t *cr, gpointer widget)
{
    CsCheckersBoardView *self = widget;
    double margin = cs_checkers_margin(self->look.cell);

    cairo_translate(cr, margin, margin);
    cs_checkers_draw_board(cr, self->look, cs_checkers_match_get_position(self->match)->variant,
                           self->turned);
}

static void draw_scene(cairo_t *cr, gpointer widget)
{
    CsCheckersBoardView *self = widget;
    CsCheckersScene scene = scene_of(self);

    cs_checkers_draw_scene(cr, self->look, &scene);
}

void cs_checkers_board_view_add_layers(CsCheckersBoardView *self)
{
    self->board_layer = cs_tile_cache_new(TILE_SIDE, draw_board, self);
    self->scene_layer = cs_tile_cache_new(TILE_SIDE, draw_scene, self);
}

static void paint_layer(CsCheckersBoardView *self, GtkSnapshot *snapshot, CsTileCache *layer,
                        int margin)
{
    int side = CS_CHECKERS_BOARD_SIDE * (int)self->look.cell + 2 * margin;

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)-margin, (float)-margin));
    cs_tile_cache_snapshot(layer, snapshot, side, side, (GdkRectangle){ 0, 0, side, side },
                           gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    gtk_snapshot_restore(snapshot);
}

/* A context that reaches a cell's width round a point, with its origin on the board's. */
static cairo_t *begin_near(CsCheckersBoardView *self, GtkSnapshot *snapshot, CsVector centre)
{
    float reach = (float)self->look.cell;
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT((float)centre.x - reach, (float)centre.y - reach, 2 * reach, 2 * reach);

    graphene_rect_round_extents(&bounds, &bounds);
    return gtk_snapshot_append_cairo(snapshot, &bounds);
}

static void paint_mark(CsCheckersBoardView *self, GtkSnapshot *snapshot, int square,
                       void (*draw)(cairo_t *, CsLook, int, int))
{
    int place = cs_checkers_place(square, self->turned);
    cairo_t *cr =
        begin_near(self, snapshot, cs_checkers_square_centre(self->look, square, self->turned));

    draw(cr, self->look, cs_checkers_column(place), cs_checkers_row(place));
    cairo_destroy(cr);
}

static void paint_piece(CsCheckersBoardView *self, GtkSnapshot *snapshot, CsCheckersSide side,
                        CsVector centre, double lift)
{
    cairo_t *cr = begin_near(self, snapshot, centre);

    cs_checkers_draw_piece(cr, self->look, side, centre, lift);
    cairo_destroy(cr);
}

static void paint_loose_pieces(CsCheckersBoardView *self, GtkSnapshot *snapshot)
{
    const CsCheckersGame *game = cs_checkers_match_get_game(self->match);
    CsCheckersSide own = cs_checkers_match_get_own_side(self->match);

    gtk_snapshot_push_opacity(snapshot, PLANNED_OPACITY);
    for (CsCheckersSquares rest = cs_checkers_hand_get_planned(self->hand); rest != 0;) {
        int square = cs_checkers_take_first(&rest);
        paint_piece(self, snapshot, own,
                    cs_checkers_square_centre(self->look, square, self->turned), 0);
    }
    gtk_snapshot_pop(snapshot);

    if (self->flying >= 0) {
        CsCheckersPosition before = cs_checkers_game_position(game, self->flying);
        CsCheckersPath path = cs_checkers_path(&before, game->moves[self->flying]);
        CsCheckersFlight flight = cs_checkers_flight(self->look, &path, self->turned,
                                                     adw_animation_get_value(self->animation));

        paint_piece(self, snapshot, cs_checkers_side_to_move(&before), flight.centre, flight.lift);
    }
    if (self->dragging)
        paint_piece(self, snapshot, own, self->pointer, 1);
}

static bool is_inviting(CsCheckersBoardView *self, int square)
{
    return square != CS_CHECKERS_NO_SQUARE &&
           (cs_checkers_has(cs_checkers_hand_get_destinations(self->hand), square) ||
            (!self->dragging && cs_checkers_hand_can_hold(self->hand, square) &&
             square != cs_checkers_hand_get_held(self->hand)));
}

void cs_checkers_board_view_paint(GtkWidget *widget, GtkSnapshot *snapshot)
{
    CsCheckersBoardView *self = CS_CHECKERS_BOARD_VIEW(widget);
    int cursor = cs_checkers_hand_get_cursor(self->hand);

    if (!cs_theme_equal(self->look.theme, cs_desktop_theme())) {
        self->look.theme = cs_desktop_theme();
        cs_tile_cache_clear(self->board_layer);
        cs_tile_cache_clear(self->scene_layer);
    }

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT((float)self->origin.x, (float)self->origin.y));

    paint_layer(self, snapshot, self->board_layer, (int)cs_checkers_margin(self->look.cell));
    if (is_inviting(self, self->hover))
        paint_mark(self, snapshot, self->hover, cs_draw_hover);
    paint_layer(self, snapshot, self->scene_layer, 0);
    /* On the held piece, its ring stands for the cursor. */
    if (self->shows_cursor && gtk_widget_get_focus_child(widget) != NULL &&
        cursor != cs_checkers_hand_get_held(self->hand))
        paint_mark(self, snapshot, cursor, cs_draw_cursor);
    paint_loose_pieces(self, snapshot);
    gtk_snapshot_restore(snapshot);
}
