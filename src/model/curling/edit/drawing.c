#include "model/curling/edit/drawing.h"

#include <string.h>

CsDrawing cs_drawing_of(const CsPuzzle *puzzle)
{
    return (CsDrawing){ puzzle->board, cs_puzzle_get_locked(puzzle), puzzle->symmetry };
}

CsPuzzle *cs_drawing_apply(const CsDrawing *drawing, const CsPuzzle *puzzle)
{
    CsPuzzle *copy = cs_puzzle_copy(puzzle);

    copy->board = drawing->board;
    copy->symmetry = drawing->symmetry;
    cs_puzzle_set_locked(copy, &drawing->locked);
    return copy;
}

static CsPoint twin_of(const CsDrawing *drawing, CsPoint point)
{
    return cs_symmetry_twin(drawing->symmetry, &drawing->board, point);
}

static bool is_locked(const CsDrawing *drawing, CsPoint point)
{
    return cs_board_contains(&drawing->board, point) && cs_cells_has(&drawing->locked, point);
}

CsObstacle cs_drawing_set(CsDrawing *drawing, CsPoint point, CsCell cell)
{
    CsBoard *board = &drawing->board;
    CsPoint twin = twin_of(drawing, point);
    bool block = cell == CS_CELL_BLOCK;
    bool twin_changes = !cs_point_equal(twin, point) && cs_board_has_block(board, twin) != block &&
                        (block || cs_board_has_block(board, point));

    if ((cs_board_get(board, point) != cell || twin_changes) &&
        (is_locked(drawing, point) || (cell == CS_CELL_START && is_locked(drawing, board->start)) ||
         (cell == CS_CELL_GOAL && is_locked(drawing, board->goal))))
        return CS_OBSTACLE_LOCK;
    if (twin_changes && is_locked(drawing, twin))
        return CS_OBSTACLE_TWIN_LOCK;
    if (twin_changes && !cs_board_can_toggle(board, twin))
        return CS_OBSTACLE_TWIN_MARKER;
    if (twin_changes)
        cs_board_toggle(board, twin);
    cs_board_set(board, point, cell);
    return CS_OBSTACLE_NONE;
}

void cs_drawing_lock(CsDrawing *drawing, CsPoint point, bool locked)
{
    CsPoint pair[] = { point, twin_of(drawing, point) };

    for (gsize i = 0; i < G_N_ELEMENTS(pair); i++) {
        drawing->locked.rows[pair[i].y] &= ~cs_bit(pair[i].x);
        if (locked)
            cs_cells_add(&drawing->locked, pair[i]);
    }
}

static CsPoint offset(CsPoint point, int x, int y)
{
    return (CsPoint){ point.x + x, point.y + y };
}

CsBoard cs_drawing_lift(CsDrawing *drawing, CsRect region)
{
    CsBoard part = cs_board_extract(&drawing->board, region);

    for (CsPoint cell = { 0, 0 }; cell.y < region.height; cell.y++) {
        for (cell.x = 0; cell.x < region.width; cell.x++) {
            if (cs_drawing_set(drawing, offset(cell, region.x, region.y), CS_CELL_ICE) !=
                CS_OBSTACLE_NONE)
                cs_board_set(&part, cell, CS_CELL_ICE);
        }
    }
    return part;
}

static CsObstacle lay_marker(CsDrawing *drawing, CsPoint marker, CsPoint corner, CsCell cell)
{
    return cs_point_equal(marker, CS_NOWHERE)
               ? CS_OBSTACLE_NONE
               : cs_drawing_set(drawing, offset(marker, corner.x, corner.y), cell);
}

static bool brings_block(const CsBoard *part, CsPoint corner, CsPoint point)
{
    CsPoint cell = offset(point, -corner.x, -corner.y);

    return cs_board_contains(part, cell) && cs_board_has_block(part, cell);
}

CsObstacle cs_drawing_lay(CsDrawing *drawing, const CsBoard *part, CsPoint corner)
{
    CsDrawing result = *drawing;
    CsObstacle obstacle = lay_marker(&result, part->start, corner, CS_CELL_START);

    if (obstacle == CS_OBSTACLE_NONE)
        obstacle = lay_marker(&result, part->goal, corner, CS_CELL_GOAL);
    if (obstacle != CS_OBSTACLE_NONE)
        return obstacle;
    for (CsPoint point = corner; point.y < corner.y + part->height; point.y++) {
        for (point.x = corner.x; point.x < corner.x + part->width; point.x++) {
            /* Where the part covers both of a pair, a block wins. */
            bool block = brings_block(part, corner, point) ||
                         brings_block(part, corner, twin_of(&result, point));

            if (cs_board_can_toggle(&result.board, point))
                cs_drawing_set(&result, point, block ? CS_CELL_BLOCK : CS_CELL_ICE);
        }
    }
    *drawing = result;
    return CS_OBSTACLE_NONE;
}

/* With a block for each lock, so that whatever moves a board moves them. */
static CsBoard locks_as_board(const CsDrawing *drawing)
{
    CsBoard locks;

    cs_board_init(&locks, drawing->board.width, drawing->board.height);
    memcpy(locks.blocks, drawing->locked.rows, sizeof locks.blocks);
    return locks;
}

static void replace(CsDrawing *drawing, CsBoard board, CsBoard locks)
{
    drawing->board = board;
    memcpy(drawing->locked.rows, locks.blocks, sizeof locks.blocks);
}

void cs_drawing_transform(CsDrawing *drawing, CsTransform transform)
{
    CsBoard locks = locks_as_board(drawing);

    replace(drawing, cs_board_transform(&drawing->board, transform),
            cs_board_transform(&locks, transform));
    /* A quarter turn lays the mirror's axis on its side. */
    if (drawing->symmetry == CS_SYMMETRY_MIRROR &&
        (transform == CS_ROTATE_LEFT || transform == CS_ROTATE_RIGHT))
        drawing->symmetry = CS_SYMMETRY_NONE;
}

void cs_drawing_shift(CsDrawing *drawing, CsDirection direction)
{
    CsBoard locks = locks_as_board(drawing);

    replace(drawing, cs_board_shift(&drawing->board, direction), cs_board_shift(&locks, direction));
}

/* The line of the old board that a line of the new one shows. Where the middle is to stay and the
 * size changes by an odd number, the middle line is doubled, or the middle two become one: and that
 * one has two sources, on either `side`. */
static int source_line(int line, int size, int old_size, bool keeps_middle, int side)
{
    int from_middle = 2 * line - (size - 1); /* in half cells */

    if (!keeps_middle)
        return line;
    if ((size - old_size) % 2 != 0 && from_middle == 0)
        from_middle = side;
    else if ((size - old_size) % 2 != 0)
        from_middle += (from_middle > 0) == (size < old_size) ? 1 : -1;
    return (from_middle + old_size - 1) / 2;
}

static CsBoard resize(const CsBoard *old, CsSymmetry symmetry, int width, int height)
{
    CsBoard board;

    cs_board_init(&board, width, height);
    for (CsPoint point = { 0, 0 }; point.y < height; point.y++) {
        for (point.x = 0; point.x < width; point.x++) {
            int sources[CS_CELL_GOAL + 1] = { 0 }; /* of each kind, among four */

            for (int i = 0; i < 4; i++) {
                CsPoint source = {
                    source_line(point.x, width, old->width, symmetry != CS_SYMMETRY_NONE,
                                i & 1 ? 1 : -1),
                    source_line(point.y, height, old->height, symmetry == CS_SYMMETRY_TURN,
                                i & 2 ? 1 : -1),
                };

                sources[cs_board_contains(old, source) ? cs_board_get(old, source) : CS_CELL_ICE]++;
            }
            if (sources[CS_CELL_BLOCK] == 4)
                cs_board_set(&board, point, CS_CELL_BLOCK);
            else if (sources[CS_CELL_START] > 0 &&
                     (sources[CS_CELL_START] == 4 || board.start.x < 0))
                cs_board_set(&board, point, CS_CELL_START);
            else if (sources[CS_CELL_GOAL] > 0 && (sources[CS_CELL_GOAL] == 4 || board.goal.x < 0))
                cs_board_set(&board, point, CS_CELL_GOAL);
        }
    }
    return board;
}

void cs_drawing_resize(CsDrawing *drawing, int width, int height)
{
    CsBoard locks = locks_as_board(drawing);

    replace(drawing, resize(&drawing->board, drawing->symmetry, width, height),
            resize(&locks, drawing->symmetry, width, height));
}

void cs_drawing_add_margin(CsDrawing *drawing)
{
    CsBoard locks = locks_as_board(drawing);
    int across = locks.width + 2 <= CS_BOARD_MAX_SIDE;
    int down = locks.height + 2 <= CS_BOARD_MAX_SIDE;
    CsRect frame = { -across, -down, locks.width + 2 * across, locks.height + 2 * down };

    replace(drawing, cs_board_extract(&drawing->board, frame), cs_board_extract(&locks, frame));
}

CsPoint cs_drawing_get_size_step(const CsDrawing *drawing)
{
    CsSymmetry symmetry =
        cs_board_count_blocks(&drawing->board) > 0 ? drawing->symmetry : CS_SYMMETRY_NONE;

    return (CsPoint){ symmetry == CS_SYMMETRY_NONE ? 1 : 2, symmetry == CS_SYMMETRY_TURN ? 2 : 1 };
}

CsFreedom cs_drawing_get_freedom(const CsDrawing *drawing, CsRect area)
{
    CsFreedom freedom = { .symmetry = drawing->symmetry };

    for (CsPoint point = { 0, 0 }; point.y < drawing->board.height; point.y++) {
        for (point.x = 0; point.x < drawing->board.width; point.x++) {
            if (!is_locked(drawing, point) &&
                (cs_rect_contains(area, point) || cs_rect_contains(area, twin_of(drawing, point))))
                cs_cells_add(&freedom.cells, point);
        }
    }
    return freedom;
}
