#include "render/curling/path/layout.h"

#include <math.h>

#define SMALLEST_NUMBERED_CELL 6
#define SMALLEST_NUMBER_RADIUS 6.5

/* What it costs a number to cover a line, or to stand beside its own, against moving one radius
 * from its stop. */
enum {
    COST_SHAFT = 25,
    COST_BESIDE = 30,
};

/* How many places along an arrow are tried for its number. */
#define MOST_PLACES 48

CsVector cs_vector_advance(CsVector from, CsDirection direction, double distance)
{
    CsPoint step = cs_point_step((CsPoint){ 0, 0 }, direction);
    return (CsVector){ from.x + step.x * distance, from.y + step.y * distance };
}

static double distance(CsVector a, CsVector b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static CsVector scale(CsVector point, double factor)
{
    return (CsVector){ point.x * factor, point.y * factor };
}

/* The radii, in cells, that lanes are planned for: a few only, so that lanes keep still while a
 * window is resized. On a phone numbers can't shrink past the second, so that gets more tries. */
static const double attempts[] = { 0.25, 0.21, 0.21, 0.21, 0.21, 0.18, 0.15, 0.125 };

typedef struct {
    bool is_made;
    bool is_clear;
    CsLane lanes[CS_MAX_THROWS];
} Attempt;

/* Each takes milliseconds, and a widget draws one path again at every step and every zoom. */
static const Attempt *make_attempt(const CsRoute *route, guint index)
{
    static _Thread_local CsRoute known;
    static _Thread_local Attempt made[G_N_ELEMENTS(attempts)];
    Attempt *attempt = &made[index];

    if (!cs_route_equal(route, &known)) {
        known = *route;
        for (size_t i = 0; i < G_N_ELEMENTS(made); i++)
            made[i].is_made = false;
    }
    if (!attempt->is_made)
        attempt->is_clear = cs_lanes_plan(route, attempts[index], index + 1, attempt->lanes);
    attempt->is_made = true;
    return attempt;
}

/* Gives the numbers' radius too: the largest at which all stand clear, or else the smallest. */
static const CsLane *plan_lanes(const CsRoute *route, double cell, double *radius)
{
    const guint last = G_N_ELEMENTS(attempts) - 1;
    double largest = fmax(SMALLEST_NUMBER_RADIUS, 5 + cell * 0.11);
    guint i = 0;

    for (guint j = 1; j <= last; j++) {
        if (attempts[j] < attempts[i] && attempts[j] * cell >= largest)
            i = j;
    }
    while (!make_attempt(route, i)->is_clear && i < last &&
           attempts[i] * cell > SMALLEST_NUMBER_RADIUS)
        i++;
    *radius = CLAMP(attempts[i] * cell, SMALLEST_NUMBER_RADIUS, largest);
    return make_attempt(route, i)->lanes;
}

/* In cells, between any two throws that run side by side. */
static double narrowest_gap(const CsRoute *route, const CsLane *lanes)
{
    double narrowest = INFINITY;

    for (int i = 0; i < route->count; i++) {
        bool horizontal = cs_throw_is_horizontal(&route->throws[i]);

        for (int j = 0; j < i; j++) {
            double gap = fabs(horizontal ? lanes[i].end.y - lanes[j].end.y
                                         : lanes[i].end.x - lanes[j].end.x);

            if (gap > 0 && cs_throw_is_horizontal(&route->throws[j]) == horizontal &&
                cs_throws_apart(&route->throws[i], &route->throws[j]) == 0)
                narrowest = fmin(narrowest, gap);
        }
    }
    return narrowest;
}

static void place_arrow(CsPathLayout *layout, double cell, int index, CsLane lane)
{
    CsPathArrow *arrow = &layout->arrows[index];
    CsDirection direction = arrow->move.direction;

    lane = (CsLane){ scale(lane.stop, cell), scale(lane.tail, cell), scale(lane.end, cell) };
    if (arrow->move.outcome == CS_THROW_LOST)
        lane.end = cs_vector_advance(lane.end, direction, -cell / 2);

    double spare = fmax(distance(lane.tail, lane.end) - layout->head_length, 0);
    double gap = index + 1 < layout->count ? layout->number_radius * (1 + CS_PATH_RIM) : 0;

    arrow->lane = lane;
    arrow->tip = cs_vector_advance(lane.end, direction, -fmin(gap, spare));
}

/* From a point to the box that has the other two as corners. */
static double distance_to_span(CsVector point, CsVector a, CsVector b)
{
    return distance(point, (CsVector){ CLAMP(point.x, MIN(a.x, b.x), MAX(a.x, b.x)),
                                       CLAMP(point.y, MIN(a.y, b.y), MAX(a.y, b.y)) });
}

static CsDirection across(const CsPathArrow *arrow)
{
    return cs_throw_is_horizontal(&arrow->move) ? CS_DOWN : CS_RIGHT;
}

static bool hides_something(const CsPathLayout *layout, CsVector place)
{
    double radius = layout->number_radius;

    for (int i = 0; i < layout->count; i++) {
        const CsPathArrow *other = &layout->arrows[i];

        if (other->has_number && distance(place, other->number) < radius * (2 + CS_PATH_RIM))
            return true;
        if (fabs(place.x - other->tip.x) > 3 * radius || fabs(place.y - other->tip.y) > 3 * radius)
            continue;

        CsVector neck = cs_vector_advance(other->tip, other->move.direction, -layout->head_length);
        CsVector front = cs_vector_advance(other->tip, across(other), layout->head_width / 2);
        CsVector back = cs_vector_advance(neck, across(other), -layout->head_width / 2);
        if (distance_to_span(place, front, back) < radius)
            return true;
    }
    return false;
}

static double covering_cost(const CsPathLayout *layout, int index, CsVector place)
{
    double needed = layout->number_radius + layout->shaft_width / 2;
    double cost = 0;

    for (int i = 0; i < layout->count; i++) {
        const CsPathArrow *other = &layout->arrows[i];

        if (i != index)
            cost += fmax(0, 1 - distance_to_span(place, other->lane.tail, other->tip) / needed);
    }
    return COST_SHAFT * cost;
}

static CsVector keep_in(CsBox room, CsVector place)
{
    return (CsVector){ CLAMP(place.x, room.x, room.x + room.width),
                       CLAMP(place.y, room.y, room.y + room.height) };
}

/* For a number whose stop is taken, as happens where cells are smaller than numbers. */
static void place_number_nearby(CsPathLayout *layout, CsBox room, int index)
{
    static const double sides[] = { 0, -1, 1, -1.7, 1.7 };
    CsPathArrow *arrow = &layout->arrows[index];
    double radius = layout->number_radius;
    double length = distance(arrow->lane.tail, arrow->tip);
    int steps = (int)fmin(MOST_PLACES, ceil(3 * length / radius));
    double best = INFINITY;

    for (int step = 0; step <= steps; step++) {
        double along = length * step / MAX(steps, 1);

        for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
            double cost = along / radius + COST_BESIDE * pow(sides[i], 4);
            CsVector place = cs_vector_advance(arrow->lane.tail, arrow->move.direction, along);

            place = keep_in(room, cs_vector_advance(place, across(arrow), sides[i] * radius * 1.1));
            if (cost >= best || hides_something(layout, place))
                continue;
            cost += covering_cost(layout, index, place);
            if (cost < best) {
                best = cost;
                arrow->number = place;
            }
        }
    }
    arrow->has_number = isfinite(best);
}

static void place_numbers(CsPathLayout *layout, CsBox room)
{
    for (int i = 0; i < layout->count; i++) {
        CsPathArrow *arrow = &layout->arrows[i];

        arrow->number = keep_in(room, arrow->lane.stop);
        arrow->has_number = !hides_something(layout, arrow->number);
    }
    for (int i = 0; i < layout->count; i++) {
        if (!layout->arrows[i].has_number)
            place_number_nearby(layout, room, i);
    }
}

void cs_path_layout_init(CsPathLayout *layout, double cell, const CsRoute *route)
{
    double radius;
    const CsLane *lanes = plan_lanes(route, cell, &radius);
    /* Numbers stop shrinking with the cells before arrows do. */
    double size = fmin(radius, cell / 2);

    layout->count = route->count;
    layout->number_radius = cell < SMALLEST_NUMBERED_CELL ? 0 : radius;
    layout->shaft_width = fmin(size * CS_PATH_SHAFT, 0.7 * cell * narrowest_gap(route, lanes));
    layout->head_length = size * CS_PATH_HEAD_LENGTH;
    layout->head_width = size * CS_PATH_HEAD_WIDTH;
    for (int i = 0; i < route->count; i++) {
        layout->arrows[i] = (CsPathArrow){ .move = route->throws[i] };
        place_arrow(layout, cell, i, lanes[i]);
    }
    if (layout->number_radius == 0)
        return;

    CsBox ice = { 0, 0, route->width * cell, route->height * cell };
    place_numbers(layout, cs_box_inset(ice, radius * (1 + CS_PATH_RIM) - cs_rink_margin(cell)));
}
