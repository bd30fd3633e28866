#include "engine/curling/teaching/course.h"

#include "engine/curling/rules/edit.h"
#include "engine/curling/teaching/mistake.h"

/* From 0 to count - 1, with half of the chances at the two ends. */
static int favour_ends(CsRandom *random, int count)
{
    int choice = cs_random_below(random, 4);

    return choice == 0 ? 0 : choice == 1 ? count - 1 : cs_random_below(random, count);
}

/* Picks a cell that the path hasn't touched, at least `nearest` cells from the stone, and marks the
 * way there. Returns the cell before it, or CS_NOWHERE if there is no such cell. */
static CsPoint pick_target(CsRandom *random, CsBoard *touched, CsPoint stone, int nearest,
                           CsPoint *target)
{
    int first = cs_random_below(random, CS_DIRECTION_COUNT);

    for (int turn = 0; turn < CS_DIRECTION_COUNT; turn++) {
        CsDirection direction = (first + turn) % CS_DIRECTION_COUNT;
        CsPoint choices[CS_BOARD_MAX_SIDE];
        int count = 0;
        CsPoint point = cs_point_step(stone, direction);

        for (int distance = 1; cs_board_contains(touched, point); distance++) {
            if (distance >= nearest && !cs_board_has_block(touched, point))
                choices[count++] = point;
            point = cs_point_step(point, direction);
        }
        if (count == 0)
            continue;

        *target = choices[favour_ends(random, count)];
        for (;; stone = point) {
            point = cs_point_step(stone, direction);
            touched->blocks[point.y] |= UINT64_C(1) << point.x;
            if (cs_point_equal(point, *target))
                return stone;
        }
    }
    return CS_NOWHERE;
}

CsBoard cs_course_lay(CsRandom *random, int width, int height, int throws, int density)
{
    CsBoard board;
    CsBoard touched; /* has a block on each cell that the path relies on */
    CsPoint stone;
    CsPoint target = CS_NOWHERE;

    cs_board_init(&board, width, height);
    cs_board_init(&touched, width, height);
    stone.x = favour_ends(random, width);
    stone.y = favour_ends(random, height);
    cs_board_set(&board, stone, CS_CELL_START);
    cs_board_set(&touched, stone, CS_CELL_BLOCK);

    for (int i = 1; i < throws; i++) {
        CsPoint stop = pick_target(random, &touched, stone, 2, &target);

        if (stop.x < 0)
            break;
        cs_board_set(&board, target, CS_CELL_BLOCK);
        stone = stop;
    }
    /* If no cell is left for the goal, it takes the place of the last block. */
    pick_target(random, &touched, stone, 1, &target);
    cs_board_set(&board, target, CS_CELL_GOAL);

    for (int y = 0; y < height && density > 0; y++) {
        for (int x = 0; x < width; x++) {
            bool is_free = !cs_board_has_block(&touched, (CsPoint){ x, y });

            if (is_free && cs_random_below(random, 100) < density)
                board.blocks[y] |= UINT64_C(1) << x;
        }
    }
    return board;
}

CsBoard cs_course_lane(int length, int blocks, CsDirection direction)
{
    bool upright = direction == CS_UP || direction == CS_DOWN;
    CsBoard board;

    cs_board_init(&board, length, upright ? CS_CONTEST_MIN_WIDTH : 1);
    cs_board_set(&board, (CsPoint){ 0, 0 }, CS_CELL_START);
    cs_board_set(&board, (CsPoint){ length - 1, 0 }, CS_CELL_GOAL);
    for (int i = 1; i <= blocks; i++)
        cs_board_set(&board, (CsPoint){ length - 1 - i, 0 }, CS_CELL_BLOCK);
    if (direction == CS_LEFT || direction == CS_UP)
        board = cs_board_transform(&board, CS_MIRROR_HORIZONTALLY);
    return upright ? cs_board_transform(&board, CS_ROTATE_RIGHT) : board;
}

CsBoard cs_course_tweak(CsRandom *random, CsBoard board)
{
    CsPoint point = { cs_random_below(random, board.width), 0 };

    point.y = cs_random_below(random, board.height);
    CsCell cell = cs_board_get(&board, point);
    if (cell == CS_CELL_BLOCK)
        cs_board_set(&board, point, CS_CELL_ICE);
    else if (cell == CS_CELL_ICE)
        cs_board_set(&board, point, cs_random_below(random, 3) == 0 ? CS_CELL_GOAL : CS_CELL_BLOCK);
    return board;
}
