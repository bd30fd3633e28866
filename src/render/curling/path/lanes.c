/* Each lane, and each stop that two lanes don't fix, has an offset from the middle of its cell.
 * Whatever spoils the picture has a cost, and simulated annealing looks for the cheapest offsets.
 * Sorting the lanes one by one is not enough: a lane that suits its row moves the stops at both
 * of its ends into the columns' way. */
#include "render/curling/path/lanes.h"

#include "engine/random.h"

#include <math.h>

#define FURTHEST_OFFSET 0.36
#define SHORT_OF_GOAL 0.22 /* where the last head shows best against the rings */
#define EASY_GAP 0.3       /* between lanes */
#define MOST_OFFSETS (2 * CS_MAX_THROWS + 1)

enum {
    FEWEST_NOTCHES = 4, /* that an offset can take on each side of the middle */
    MOVES_PER_OFFSET = 160,
    /* Comparisons of two throws, which bounds the time that the longest path takes. */
    MOST_COMPARISONS = 150000,
};

/* From COST_FAULT up, a cost means that something can't be read. */
enum {
    COST_OFF_MIDDLE = 32,
    COST_CROSSING = 7,
    COST_CLOSE_LANES = 12,
    COST_CRAMPED = 4,
    COST_FAULT = 30,
    COST_HIDDEN = 90,
    COST_SHARED_LANE = 100000,
};

#define HOTTEST 25.0
#define COLDEST 0.15

typedef struct {
    double left, top, right, bottom;
} Extent;

typedef struct {
    CsLane lane;
    Extent number; /* its centre */
    Extent sidestep;
    Extent shaft;
    Extent head;
    bool steps_aside;
} Shape;

typedef struct {
    int notch;
    int favourite;
    int first; /* the throws that it moves */
    int last;
} Offset;

typedef struct {
    const CsRoute *route;
    double radius;
    int notches;
    int offset_count;
    Offset offsets[MOST_OFFSETS];
    int across[CS_MAX_THROWS];    /* the offset of each throw's lane */
    int along[CS_MAX_THROWS + 1]; /* of each stop, along the throw that arrives or first leaves */
    Shape shapes[CS_MAX_THROWS];
    int neighbour_counts[CS_MAX_THROWS];
    guint8 neighbours[CS_MAX_THROWS][CS_MAX_THROWS];
    int comparisons;
} Plan;

static int add_offset(Plan *plan, int first, int last)
{
    plan->offsets[plan->offset_count] = (Offset){ .first = first, .last = last };
    return plan->offset_count++;
}

/* Throws that carry straight on keep one lane, and a corner lies where two lanes meet. */
static void list_offsets(Plan *plan)
{
    const CsThrow *throws = plan->route->throws;
    int last = plan->route->count - 1;

    plan->along[0] = add_offset(plan, 0, 0);
    plan->across[0] = add_offset(plan, 0, MIN(1, last));
    for (int i = 1; i <= last; i++) {
        bool turns = cs_throw_is_horizontal(&throws[i]) != cs_throw_is_horizontal(&throws[i - 1]);
        bool carries_on = throws[i].direction == throws[i - 1].direction;

        plan->across[i] = carries_on ? plan->across[i - 1] : add_offset(plan, i - 1, i);
        plan->offsets[plan->across[i]].last = MIN(i + 1, last);
        plan->along[i] = turns ? plan->across[i] : add_offset(plan, i - 1, i);
    }
    plan->along[last + 1] = -1;
}

/* Returns the most other lanes that one lane must keep clear of. */
static int list_neighbours(Plan *plan)
{
    const CsThrow *throws = plan->route->throws;
    int rivals[MOST_OFFSETS] = { 0 };
    int most = 0;

    for (int i = 0; i < plan->route->count; i++) {
        for (int j = 0; j < plan->route->count; j++) {
            int apart = cs_throws_apart(&throws[i], &throws[j]);

            if (j != i && apart <= 1)
                plan->neighbours[i][plan->neighbour_counts[i]++] = (guint8)j;
            if (apart == 0 && plan->across[i] != plan->across[j] &&
                cs_throw_is_horizontal(&throws[i]) == cs_throw_is_horizontal(&throws[j]))
                rivals[plan->across[i]]++;
        }
        most = MAX(most, rivals[plan->across[i]]);
    }
    return most;
}

static double get_offset(const Plan *plan, int offset)
{
    return offset < 0 ? 0 : plan->offsets[offset].notch * FURTHEST_OFFSET / plan->notches;
}

static CsVector locate(CsPoint cell, const CsThrow *move, double along, double across)
{
    bool horizontal = cs_throw_is_horizontal(move);

    return (CsVector){ cell.x + 0.5 + (horizontal ? along : across),
                       cell.y + 0.5 + (horizontal ? across : along) };
}

static CsVector locate_stop(const Plan *plan, int index)
{
    int leading = MAX(index - 1, 0);
    const CsThrow *move = &plan->route->throws[leading];

    return locate(index > 0 ? move->to : move->from, move, get_offset(plan, plan->along[index]),
                  get_offset(plan, plan->across[leading]));
}

static Extent span(CsVector a, CsVector b)
{
    return (Extent){ MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y) };
}

static void shape_throw(Plan *plan, int index)
{
    const CsThrow *move = &plan->route->throws[index];
    CsPoint step = cs_point_step((CsPoint){ 0, 0 }, move->direction);
    CsVector stop = locate_stop(plan, index);
    CsVector end = locate_stop(plan, index + 1);

    if (move->outcome == CS_THROW_GOAL)
        end = (CsVector){ end.x - step.x * SHORT_OF_GOAL, end.y - step.y * SHORT_OF_GOAL };

    CsVector tail = step.x != 0 ? (CsVector){ stop.x, end.y } : (CsVector){ end.x, stop.y };
    double tip = index + 1 < plan->route->count ? plan->radius * (1 + CS_PATH_RIM) : 0;
    double neck = tip + plan->radius * CS_PATH_HEAD_LENGTH;
    double wing = plan->radius * CS_PATH_HEAD_WIDTH / 2;

    plan->shapes[index] = (Shape){
        .lane = { stop, tail, end },
        .number = span(stop, stop),
        .sidestep = span(stop, tail),
        .shaft = span(tail, end),
        .head = span((CsVector){ end.x - step.x * tip - step.y * wing,
                                 end.y - step.y * tip - step.x * wing },
                     (CsVector){ end.x - step.x * neck + step.y * wing,
                                 end.y - step.y * neck + step.x * wing }),
        .steps_aside = stop.x != tail.x || stop.y != tail.y,
    };
}

static double squared_gap(const Extent *a, const Extent *b)
{
    double x = MAX(0, MAX(a->left, b->left) - MIN(a->right, b->right));
    double y = MAX(0, MAX(a->top, b->top) - MIN(a->bottom, b->bottom));

    return x * x + y * y;
}

/* The cost of standing closer than is needed, which grows with the overlap so as to show the way
 * out; or a little for standing barely clear. */
static double crowding(const Plan *plan, const Extent *a, const Extent *b, double radii, int cost)
{
    double needed = radii * plan->radius;
    double easy = needed + plan->radius / 3;
    double squared = squared_gap(a, b);

    if (squared >= easy * easy)
        return 0;

    double gap = sqrt(squared);
    return gap < needed ? cost * (2 - gap / needed) : COST_CRAMPED * (easy - gap) / (easy - needed);
}

/* What a throw's line does to another's number and head, and its head to the other's number. */
static double covering(const Plan *plan, int index, int other_index)
{
    const Shape *own = &plan->shapes[index];
    const Shape *other = &plan->shapes[other_index];
    const double line = CS_PATH_SHAFT / 2 + CS_PATH_RIM;
    double cost = 0;

    if (other_index != index + 1) {
        cost += crowding(plan, &own->head, &other->number, 1 + CS_PATH_RIM, COST_HIDDEN);
        cost += crowding(plan, &own->shaft, &other->number, 1 + line, COST_FAULT);
    }
    cost += crowding(plan, &own->shaft, &other->head, line, COST_FAULT);
    if (own->steps_aside) {
        cost += crowding(plan, &own->sidestep, &other->number, 1 + line, COST_FAULT);
        cost += crowding(plan, &own->sidestep, &other->head, line, COST_FAULT);
        if (other_index != index - 1 && squared_gap(&own->sidestep, &other->shaft) == 0)
            cost += 3 * COST_CROSSING;
    }
    return cost;
}

static double lane_cost(const Plan *plan, int a, int b)
{
    const CsThrow *throws = plan->route->throws;
    double squared = squared_gap(&plan->shapes[a].shaft, &plan->shapes[b].shaft);
    double touching = 2 * CS_PATH_SHAFT * plan->radius;

    if (plan->across[a] == plan->across[b] || squared >= EASY_GAP * EASY_GAP)
        return 0;
    if (cs_throw_is_horizontal(&throws[a]) != cs_throw_is_horizontal(&throws[b]))
        return squared == 0 && ABS(a - b) > 1 ? COST_CROSSING : 0;
    if (squared == 0)
        return COST_SHARED_LANE;

    double gap = sqrt(squared);
    return gap < touching ? COST_HIDDEN * (2 - gap / touching)
                          : COST_CLOSE_LANES * (1 - gap / EASY_GAP);
}

static double pair_cost(const Plan *plan, int a, int b)
{
    const Shape *first = &plan->shapes[a];
    const Shape *second = &plan->shapes[b];
    double reach = 3 * plan->radius;

    if (!first->steps_aside && !second->steps_aside &&
        squared_gap(&first->shaft, &second->shaft) > reach * reach)
        return 0;
    return lane_cost(plan, a, b) + covering(plan, a, b) + covering(plan, b, a) +
           crowding(plan, &first->number, &second->number, 2 + 2 * CS_PATH_RIM, COST_HIDDEN) +
           crowding(plan, &first->head, &second->head, CS_PATH_RIM, COST_FAULT);
}

/* An arrow needs room for its head, and a step aside must come out from under the number. */
static double own_cost(const Plan *plan, int index)
{
    const Shape *shape = &plan->shapes[index];
    Extent tail = span(shape->lane.tail, shape->lane.tail);
    double cost = crowding(plan, &shape->head, &shape->number, 1 + CS_PATH_RIM, COST_HIDDEN);

    if (shape->steps_aside)
        return cost + crowding(plan, &tail, &shape->number, 1, COST_FAULT) +
               crowding(plan, &tail, &shape->head, CS_PATH_SHAFT, COST_FAULT);
    return cost;
}

/* All that depends on one offset; or any cost over the bound, as most that are tried soon are. */
static double local_cost(Plan *plan, const Offset *offset, double bound)
{
    double away = (offset->notch - offset->favourite) * FURTHEST_OFFSET / plan->notches;
    double cost = COST_OFF_MIDDLE * away * away;

    for (int i = offset->first; i <= offset->last; i++) {
        cost += own_cost(plan, i);
        plan->comparisons += plan->neighbour_counts[i];
        for (int n = 0; n < plan->neighbour_counts[i] && cost <= bound; n++) {
            int j = plan->neighbours[i][n];
            cost += j < offset->first || j > i ? pair_cost(plan, i, j) : 0;
        }
    }
    return cost;
}

static void set_notch(Plan *plan, Offset *offset, int notch)
{
    offset->notch = notch;
    for (int i = offset->first; i <= offset->last; i++)
        shape_throw(plan, i);
}

/* Gives each offset in turn its best notch. There are more notches than rivals, so afterwards no
 * lane is shared. Returns whether any moved. */
static bool settle(Plan *plan)
{
    bool moved = false;

    for (int i = 0; i < plan->offset_count; i++) {
        Offset *offset = &plan->offsets[i];
        int was = offset->notch;
        int best = was;
        double least = local_cost(plan, offset, INFINITY);

        for (int notch = -plan->notches; notch <= plan->notches && least > 0; notch++) {
            set_notch(plan, offset, notch);

            double cost = local_cost(plan, offset, least);
            if (cost < least) {
                least = cost;
                best = notch;
            }
        }
        set_notch(plan, offset, best);
        moved |= best != was;
    }
    return moved;
}

static void anneal(Plan *plan, guint seed)
{
    CsRandom random = { seed };
    int moves = MOVES_PER_OFFSET * plan->offset_count;

    plan->comparisons = 0;
    for (int move = 0; move < moves && plan->comparisons < MOST_COMPARISONS; move++) {
        double progress = fmax((double)move / moves, (double)plan->comparisons / MOST_COMPARISONS);
        double heat = HOTTEST * pow(COLDEST / HOTTEST, progress);
        double allowed = -heat * log((cs_random_below(&random, 1000) + 1) / 1000.0);
        Offset *offset = &plan->offsets[move % plan->offset_count];
        int was = offset->notch;
        double bound = local_cost(plan, offset, INFINITY) + allowed;

        set_notch(plan, offset, cs_random_below(&random, 2 * plan->notches + 1) - plan->notches);
        if (local_cost(plan, offset, bound) > bound)
            set_notch(plan, offset, was);
    }
}

/* The highest cost of any throw or pair of throws. */
static double worst_cost(const Plan *plan)
{
    double worst = 0;

    for (int i = 0; i < plan->route->count; i++) {
        worst = fmax(worst, own_cost(plan, i));
        for (int n = 0; n < plan->neighbour_counts[i]; n++)
            worst = fmax(worst, pair_cost(plan, i, plan->neighbours[i][n]));
    }
    return worst;
}

bool cs_lanes_plan(const CsRoute *route, double radius, guint seed, CsLane *lanes)
{
    if (route->count == 0)
        return true;

    g_autofree Plan *plan = g_new0(Plan, 1);
    CsPoint step = cs_point_step((CsPoint){ 0, 0 }, route->throws[0].direction);

    plan->route = route;
    plan->radius = radius;
    list_offsets(plan);

    int rivals = list_neighbours(plan);
    plan->notches = MAX(FEWEST_NOTCHES, (rivals + 1) / 2);

    /* The first number leaves the stone in sight. */
    Offset *start = &plan->offsets[plan->along[0]];
    start->notch = start->favourite = (step.x + step.y) * plan->notches;
    for (int i = 0; i < route->count; i++)
        shape_throw(plan, i);

    if (worst_cost(plan) > COST_CROSSING)
        anneal(plan, seed);
    while (settle(plan) && plan->comparisons < MOST_COMPARISONS)
        continue;
    for (int i = 0; i < route->count; i++)
        lanes[i] = plan->shapes[i].lane;
    return worst_cost(plan) < COST_FAULT;
}
