#include "render/curling/path/route.h"

#include <glib.h>

/* A diagram's tangle is one for each throw, and this for each time that it meets an earlier one. */
#define MEETING 2
#define MOST_TANGLE 24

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

/* What a throw adds to the tangle of a leg. Leaving where the last one stopped is no meeting. */
static int added_tangle(const CsRoute *route, int first, int index)
{
    int tangle = 1;

    for (int i = first; i < index - 1; i++)
        tangle += cs_throws_apart(&route->throws[i], &route->throws[index]) == 0 ? MEETING : 0;
    return tangle;
}

/* Makes each leg as long as the bound allows. Returns how many that takes, or one more than
 * `most`. */
static int cut(const CsRoute *route, int bound, int most, CsLeg *legs)
{
    int count = 1;
    int tangle = 0;

    legs[0] = (CsLeg){ 0, 0 };
    for (int i = 0; i < route->count; i++) {
        tangle += added_tangle(route, legs[count - 1].first, i);
        if (tangle > bound) {
            if (count == most)
                return most + 1;
            legs[count++] = (CsLeg){ i, 0 };
            tangle = 1;
        }
        legs[count - 1].count++;
    }
    return count;
}

int cs_route_split(const CsRoute *route, CsLeg legs[CS_MOST_DIAGRAMS])
{
    int count = MIN(cut(route, MOST_TANGLE, CS_MOST_DIAGRAMS, legs), CS_MOST_DIAGRAMS);
    int low = 1;
    int high = MEETING * route->count * route->count + 1;

    /* The lowest bound that needs no more legs than that evens them out. */
    while (low < high) {
        int middle = (low + high) / 2;
        if (cut(route, middle, count, legs) <= count)
            high = middle;
        else
            low = middle + 1;
    }
    return cut(route, low, count, legs);
}
