#include "render/curling/watch/tidy-tree.h"

#include <math.h>

/* In sizes of the text. */
#define LEAST_UNIT 1.4
#define GREATEST_UNIT 3.6

/* In units. */
#define SQUAT_LEVEL 1.18
#define LEAST_LEVEL 1.8
#define GREATEST_LEVEL 3.2

enum {
    MOST_LEVELS = CS_TIDY_MOST_POSITIONS + 1,
    MOST_ITEMS = 1 + CS_DIRECTION_COUNT * CS_TIDY_MOST_POSITIONS,
};

typedef struct {
    CsTidyTree *tree;
    const CsTrace *trace;
    const CsMoment *end; /* of the search */
    int horizon;         /* the first position that gets no room for its tries */
    int depth;
} Growth;

static void grow(Growth *growth, CsTidyItem item, const CsBoard *board)
{
    CsTidyTree *tree = growth->tree;
    int index = tree->count++;
    CsBranch branches[CS_DIRECTION_COUNT];

    item.stone = board->start;
    tree->items[index] = item;
    growth->depth = MAX(growth->depth, item.throws);
    if (item.node >= 0 && item.node < growth->horizon &&
        cs_trace_get_arrival(growth->trace, item.node) >= 0 &&
        !cs_trace_get_branches(growth->trace, growth->end, item.node, item.throws, branches)) {
        for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
            CsBoard after = *board;

            cs_board_throw(&after, direction);
            grow(growth,
                 (CsTidyItem){ index, .throws = item.throws + 1, .direction = direction,
                               .node = branches[direction].node },
                 &after);
        }
    }
    tree->items[index].end = tree->count;
}

static double half_width(const CsTidyItem *item)
{
    return (item->node >= 0 ? CS_TIDY_POSITION_WIDTH : CS_TIDY_LEAF_WIDTH) / 2;
}

/* Packs each subtree against those that come before it, from the left if `side` is 1, or from the
 * right if it is -1. Places are measured from that side. */
static void pack(const CsTidyTree *tree, int index, int side, double *places)
{
    const CsTidyItem *items = tree->items;
    int children[CS_DIRECTION_COUNT];
    int count = 0;
    double taken[MOST_LEVELS]; /* how far the subtrees so far reach, on each level */

    for (int child = index + 1; child < items[index].end; child = items[child].end)
        children[count++] = child;
    for (int level = 0; level < MOST_LEVELS && count > 0; level++)
        taken[level] = -INFINITY;

    for (int turn = 0; turn < count; turn++) {
        int child = children[side > 0 ? turn : count - 1 - turn];
        double shift = turn == 0 ? 0 : -INFINITY;

        pack(tree, child, side, places);
        for (int i = child; i < items[child].end; i++)
            shift = MAX(shift, taken[items[i].throws] - (places[i] - half_width(&items[i])));
        for (int i = child; i < items[child].end; i++) {
            places[i] += shift;
            taken[items[i].throws] = MAX(taken[items[i].throws], places[i] + half_width(&items[i]));
        }
    }
    places[index] = count > 0 ? (places[children[0]] + places[children[count - 1]]) / 2 : 0;
}

/* Packed from one side, leaves bunch there. The mean of the two spreads them, and keeps each gap.
 * Returns the width, in units. */
static double place_across(CsTidyTree *tree)
{
    double from_left[MOST_ITEMS] = { 0 };
    double from_right[MOST_ITEMS] = { 0 };
    double left = INFINITY;
    double right = -INFINITY;

    pack(tree, 0, 1, from_left);
    pack(tree, 0, -1, from_right);
    for (CsTidyItem *item = tree->items; item < tree->items + tree->count; item++) {
        item->centre.x = (from_left[item - tree->items] - from_right[item - tree->items]) / 2;
        left = MIN(left, item->centre.x - half_width(item));
        right = MAX(right, item->centre.x + half_width(item));
    }
    for (int i = 0; i < tree->count; i++)
        tree->items[i].centre.x -= (left + right) / 2;
    return right - left;
}

static bool fit(CsTidyTree *tree, const CsTreeView *view, int depth)
{
    CsBox box = view->box;
    double width = place_across(tree);
    /* The lowest positions need room for a mark below them. */
    double ends = 1.3;
    double least_level = tree->is_squat ? SQUAT_LEVEL : LEAST_LEVEL;
    double unit = MIN(box.width / width, box.height / (depth * least_level + ends));

    if (unit < LEAST_UNIT * view->text_size)
        return false;
    tree->unit = unit = MIN(unit, GREATEST_UNIT * view->text_size);

    double level = MIN((box.height - ends * unit) / MAX(depth, 1), GREATEST_LEVEL * unit);
    double across = MIN(box.width / width, level);
    for (CsTidyItem *item = tree->items; item < tree->items + tree->count; item++)
        item->centre = (CsVector){ box.x + box.width / 2 + item->centre.x * across,
                                   box.y + unit / 2 + item->throws * level };
    return true;
}

static bool fit_most(CsTidyTree *tree, const CsTreeView *view, const CsMoment *end)
{
    static const int sizes[] = { CS_TIDY_MOST_POSITIONS, 48, 36, 27, 20, 15, 11, 8, 6, 4, 2, 1 };
    const CsMoment *moment = view->moment;
    int root = moment->frames[0].node;
    /* Positions that only wait in the queue need no room for their tries yet. */
    int needed = moment->positions - moment->waiting - root;

    for (size_t i = 0; i < G_N_ELEMENTS(sizes) && sizes[i] >= needed; i++) {
        Growth growth = { tree, view->trace, end, .horizon = root + sizes[i] };

        tree->count = 0;
        grow(&growth, (CsTidyItem){ .parent = -1, .node = root }, cs_trace_get_board(view->trace));
        if (fit(tree, view, growth.depth))
            return true;
    }
    return false;
}

bool cs_tidy_tree_lay_out(CsTidyTree *self, const CsTreeView *view)
{
    CsMoment end;

    cs_trace_get_moment(view->trace, cs_trace_get_last_step(view->trace), &end);
    self->is_squat = false;
    if (fit_most(self, view, &end))
        return true;
    self->is_squat = true;
    return fit_most(self, view, &end);
}
