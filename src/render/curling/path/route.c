#include "render/curling/path/route.h"

#include <glib.h>

void cs_route_init(CsRoute *route, const CsBoard *board, const CsPath *path)
{
    CsBoard remaining = *board;

    route->width = board->width;
    route->height = board->height;
    route->count = 0;
    if (!cs_board_contains(board, board->start))
        return;
    for (int i = 0; i < path->length; i++) {
        CsThrow move = cs_board_throw(&remaining, path->directions[i]);
        if (move.outcome == CS_THROW_BLOCKED)
            return;
        route->throws[route->count++] = move;
        if (move.outcome != CS_THROW_HIT)
            return;
    }
}

bool cs_route_equal(const CsRoute *a, const CsRoute *b)
{
    if (a->width != b->width || a->height != b->height || a->count != b->count)
        return false;
    for (int i = 0; i < a->count; i++) {
        const CsThrow *one = &a->throws[i];
        const CsThrow *other = &b->throws[i];

        if (one->direction != other->direction || one->outcome != other->outcome ||
            !cs_point_equal(one->from, other->from) || !cs_point_equal(one->to, other->to))
            return false;
    }
    return true;
}

bool cs_throw_is_horizontal(const CsThrow *move)
{
    return move->direction == CS_LEFT || move->direction == CS_RIGHT;
}

static int spans_apart(int a_from, int a_to, int b_from, int b_to)
{
    return MAX(0, MAX(MIN(a_from, a_to), MIN(b_from, b_to)) -
                      MIN(MAX(a_from, a_to), MAX(b_from, b_to)));
}

int cs_throws_apart(const CsThrow *a, const CsThrow *b)
{
    return MAX(spans_apart(a->from.x, a->to.x, b->from.x, b->to.x),
               spans_apart(a->from.y, a->to.y, b->from.y, b->to.y));
}
