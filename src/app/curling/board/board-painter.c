#include "app/curling/board/board-painter.h"

#include "app/canvas/layer.h"
#include "render/curling/pieces.h"

#include <math.h>

struct CsBoardPainter {
    CsLayer *ground; /* the rink, the blocks and the goal */
    CsLayer *marks;
    CsMarksFunc draw_marks;
    gpointer marks_owner;
    CsBoard board; /* what the layers show */
    CsLook look;
};

static void move_to_cells(cairo_t *cr, CsLook look)
{
    cairo_translate(cr, cs_rink_margin(look.cell), cs_rink_margin(look.cell));
}

static void draw_ground(cairo_t *cr, gpointer data)
{
    CsBoardPainter *painter = data;
    CsBoard stoneless = painter->board;

    stoneless.start = CS_NOWHERE;
    move_to_cells(cr, painter->look);
    cs_draw_board(cr, painter->look, &stoneless);
}

static void draw_marks(cairo_t *cr, gpointer data)
{
    CsBoardPainter *painter = data;

    move_to_cells(cr, painter->look);
    painter->draw_marks(cr, painter->look, painter->marks_owner);
}

CsBoardPainter *cs_board_painter_new(void)
{
    CsBoardPainter *painter = g_new0(CsBoardPainter, 1);

    painter->ground = cs_layer_new(draw_ground, painter);
    painter->marks = cs_layer_new(draw_marks, painter);
    return painter;
}

void cs_board_painter_free(CsBoardPainter *painter)
{
    cs_layer_free(painter->ground);
    cs_layer_free(painter->marks);
    g_free(painter);
}

void cs_board_painter_set_marks(CsBoardPainter *painter, CsMarksFunc draw, gpointer owner)
{
    painter->draw_marks = draw;
    painter->marks_owner = owner;
    cs_layer_clear(painter->marks);
}

/* The whole pixels that cover some cells. */
static GdkRectangle cover(CsLook look, double column, double row, int columns, int rows)
{
    double margin = cs_rink_margin(look.cell);
    int left = (int)floor(margin + column * look.cell);
    int top = (int)floor(margin + row * look.cell);

    return (GdkRectangle){ left, top, (int)ceil(margin + (column + columns) * look.cell) - left,
                           (int)ceil(margin + (row + rows) * look.cell) - top };
}

static void invalidate_cell(CsBoardPainter *painter, CsPoint point)
{
    cs_layer_invalidate(painter->ground, cover(painter->look, point.x, point.y, 1, 1));
}

static void catch_up(CsBoardPainter *painter, const CsBoard *board, CsLook look)
{
    const CsBoard *old = &painter->board;

    if (old->width != board->width || old->height != board->height ||
        painter->look.cell != look.cell || !cs_theme_equal(painter->look.theme, look.theme)) {
        cs_layer_clear(painter->ground);
        cs_layer_clear(painter->marks);
    } else {
        for (int y = 0; y < board->height; y++) {
            for (guint64 changed = old->blocks[y] ^ board->blocks[y]; changed != 0;
                 changed &= changed - 1)
                invalidate_cell(painter, (CsPoint){ __builtin_ctzll(changed), y });
        }
        if (!cs_point_equal(old->goal, board->goal)) {
            invalidate_cell(painter, old->goal);
            invalidate_cell(painter, board->goal);
        }
    }
    painter->board = *board;
    painter->look = look;
}

/* A context for something small and changing that stays within the area. */
static cairo_t *begin_sprite(GtkSnapshot *snapshot, const CsBoardFrame *frame, GdkRectangle area)
{
    gdk_rectangle_intersect(&area, &frame->visible, &area);

    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT((float)area.x, (float)area.y, (float)area.width, (float)area.height));

    move_to_cells(cr, frame->look);
    return cr;
}

static void snapshot_stone(GtkSnapshot *snapshot, const CsBoardFrame *frame)
{
    const CsScene *scene = frame->scene;
    double overshoot_x = MAX(-scene->stone_x, scene->stone_x - (scene->board.width - 1));
    double overshoot_y = MAX(-scene->stone_y, scene->stone_y - (scene->board.height - 1));
    double overshoot = MAX(0, MAX(overshoot_x, overshoot_y));

    /* A stone fades as it slides off; a draft's missing one is a whole cell away. */
    if (overshoot >= 1)
        return;
    gtk_snapshot_push_opacity(snapshot, 1 - overshoot);

    cairo_t *cr =
        begin_sprite(snapshot, frame, cover(frame->look, scene->stone_x, scene->stone_y, 1, 1));

    cs_draw_stone(cr, frame->look, scene->stone_x, scene->stone_y);
    cairo_destroy(cr);
    gtk_snapshot_pop(snapshot);
}

static void snapshot_beacon(GtkSnapshot *snapshot, const CsBoardFrame *frame, double column,
                            double row, CsColor color)
{
    int reach = (int)ceil(CS_BEACON_RADIUS / frame->look.cell);
    cairo_t *cr =
        begin_sprite(snapshot, frame,
                     cover(frame->look, column - reach, row - reach, 2 * reach + 1, 2 * reach + 1));

    cs_draw_beacon(cr, frame->look, column, row, color);
    cairo_destroy(cr);
}

static void snapshot_beacons(GtkSnapshot *snapshot, const CsBoardFrame *frame)
{
    const CsScene *scene = frame->scene;
    const CsPalette *palette = cs_theme_palette(frame->look.theme);

    if (frame->look.cell >= CS_BEACON_RADIUS)
        return;
    if (cs_board_contains(&scene->board, scene->board.goal))
        snapshot_beacon(snapshot, frame, scene->board.goal.x, scene->board.goal.y, palette->red);
    if (cs_board_contains(&scene->board, scene->board.start))
        snapshot_beacon(snapshot, frame, scene->stone_x, scene->stone_y, palette->amber);
}

static void snapshot_breakage(GtkSnapshot *snapshot, const CsBoardFrame *frame)
{
    const CsScene *scene = frame->scene;
    CsPoint block = scene->breaking;
    int span = 2 * CS_SHARD_REACH + 1;

    if (!cs_board_contains(&scene->board, block))
        return;

    cairo_t *cr = begin_sprite(
        snapshot, frame,
        cover(frame->look, block.x - CS_SHARD_REACH, block.y - CS_SHARD_REACH, span, span));

    cs_draw_breaking_block(cr, frame->look, block, scene->impact, scene->breakage);
    cairo_destroy(cr);
}

static void snapshot_selection(GtkSnapshot *snapshot, const CsBoardFrame *frame)
{
    CsRect rect = frame->selection;

    if (rect.width == 0)
        return;

    cairo_t *cr =
        begin_sprite(snapshot, frame, cover(frame->look, rect.x, rect.y, rect.width, rect.height));

    cs_draw_selection(cr, frame->look, rect.x, rect.y, rect.width, rect.height);
    cairo_destroy(cr);
}

static void snapshot_pointer(GtkSnapshot *snapshot, const CsBoardFrame *frame, CsPoint point,
                             void (*draw)(cairo_t *cr, CsLook look, int column, int row))
{
    if (!cs_board_contains(&frame->scene->board, point))
        return;

    cairo_t *cr = begin_sprite(snapshot, frame, cover(frame->look, point.x, point.y, 1, 1));

    draw(cr, frame->look, point.x, point.y);
    cairo_destroy(cr);
}

void cs_board_painter_snapshot(CsBoardPainter *painter, GtkSnapshot *snapshot,
                               const CsBoardFrame *frame)
{
    const CsBoard *board = &frame->scene->board;
    double frame_width = 2 * cs_rink_margin(frame->look.cell);
    int width = (int)ceil(board->width * frame->look.cell + frame_width);
    int height = (int)ceil(board->height * frame->look.cell + frame_width);

    catch_up(painter, board, frame->look);
    cs_layer_snapshot(painter->ground, snapshot, width, height, frame->visible,
                      frame->scale_factor);
    snapshot_beacons(snapshot, frame);
    if (frame->marks_over_stone)
        snapshot_stone(snapshot, frame);
    if (painter->draw_marks != NULL)
        cs_layer_snapshot(painter->marks, snapshot, width, height, frame->visible,
                          frame->scale_factor);
    snapshot_breakage(snapshot, frame);
    if (!frame->marks_over_stone)
        snapshot_stone(snapshot, frame);
    snapshot_selection(snapshot, frame);
    snapshot_pointer(snapshot, frame, frame->hover, cs_draw_hover);
    snapshot_pointer(snapshot, frame, frame->cursor, cs_draw_cursor);
}
