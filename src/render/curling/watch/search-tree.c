#include "render/curling/watch/search-tree.h"

#include "render/curling/watch/leaf.h"
#include "render/curling/watch/overview.h"

#include <math.h>

/* In the layout's units. */
#define POSITION_RADIUS 0.48
#define LEAF_RADIUS 0.25
#define ARROW_RADIUS 0.135
#define ARROW_HEIGHT 0.72 /* above the lower end of its edge, where the four are furthest apart */
#define THIN_LINE 0.04
#define THICK_LINE 0.1

typedef struct {
    cairo_t *cr;
    CsTheme theme;
    const CsPalette *palette;
    const CsTreeView *view;
    CsTidyTree tree;
    CsPath in_hand;
} Drawing;

/* Which of the two marked paths lead through an item. */
typedef struct {
    bool in_hand;
    bool best;
} Routes;

static bool leads_on(const CsPath *path, const CsTidyItem *child)
{
    return child->throws <= path->length && path->directions[child->throws - 1] == child->direction;
}

static CsColor choose_color(const Drawing *self, Routes routes, double opacity)
{
    if (routes.in_hand)
        return self->palette->accent;
    return routes.best ? self->palette->green : cs_color_with_alpha(self->palette->ink, opacity);
}

static double choose_line_width(const Drawing *self, Routes routes)
{
    return MAX(self->tree.unit * (routes.in_hand || routes.best ? THICK_LINE : THIN_LINE), 1);
}

static void add_arrow(cairo_t *cr, CsVector centre, double radius, CsDirection direction)
{
    CsPoint way = cs_point_step((CsPoint){ 0, 0 }, direction);
    double x = way.x * radius;
    double y = way.y * radius;

    cairo_move_to(cr, centre.x - x, centre.y - y);
    cairo_line_to(cr, centre.x + x, centre.y + y);
    cairo_move_to(cr, centre.x + 0.25 * x - 0.75 * y, centre.y + 0.25 * y - 0.75 * x);
    cairo_line_to(cr, centre.x + x, centre.y + y);
    cairo_line_to(cr, centre.x + 0.25 * x + 0.75 * y, centre.y + 0.25 * y + 0.75 * x);
}

static void add_stretch(cairo_t *cr, CsVector from, CsVector to, double start, double end)
{
    CsVector first = cs_vector_between(from, to, start);
    CsVector last = cs_vector_between(from, to, end);

    if (start >= end)
        return;
    cairo_move_to(cr, first.x, first.y);
    cairo_line_to(cr, last.x, last.y);
}

/* Down, across and down again, which keeps clear of the child's neighbours. */
static void draw_elbow(const Drawing *self, const CsTidyItem *child, bool is_tried, Routes routes)
{
    cairo_t *cr = self->cr;
    double unit = self->tree.unit;
    CsVector from = self->tree.items[child->parent].centre;
    CsVector to = child->centre;
    double middle = (from.y + to.y) / 2;

    cs_set_color(cr, choose_color(self, routes, is_tried ? 0.6 : 0.22));
    cairo_set_line_width(cr, choose_line_width(self, routes));
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, from.x, middle);
    cairo_line_to(cr, to.x, middle);
    cairo_line_to(cr, to.x, to.y - 1.3 * LEAF_RADIUS * unit);
    cairo_stroke(cr);
}

/* A line with a gap for its direction, or for a try that is still to come, only the first part. */
static void draw_edge(const Drawing *self, const CsTidyItem *child, bool is_tried, Routes routes)
{
    cairo_t *cr = self->cr;
    double unit = self->tree.unit;
    CsVector from = self->tree.items[child->parent].centre;
    CsVector to = child->centre;
    double length = hypot(to.x - from.x, to.y - from.y) / unit;
    double place = 1 - ARROW_HEIGHT * unit / (to.y - from.y);
    double gap = 1.7 * ARROW_RADIUS / length;
    double clearance = child->node >= 0 ? POSITION_RADIUS : 1.3 * LEAF_RADIUS;

    cs_set_color(cr, choose_color(self, routes, is_tried ? 0.6 : 0.22));
    cairo_set_line_width(cr, choose_line_width(self, routes));
    add_stretch(cr, from, to, POSITION_RADIUS / length, place - gap);
    if (is_tried)
        add_stretch(cr, from, to, place + gap, 1 - clearance / length);
    cairo_stroke(cr);

    cs_set_color(cr, choose_color(self, routes, is_tried ? 1 : 0.4));
    cairo_set_line_width(cr, MAX(1.4 * unit * THIN_LINE, 1));
    add_arrow(cr, cs_vector_between(from, to, place), unit * ARROW_RADIUS, child->direction);
    cairo_stroke(cr);
}

/* A circle with the stone's row and column: filled if it is in hand, and dashed while it waits. */
static void draw_position(const Drawing *self, const CsTidyItem *item, Routes routes)
{
    cairo_t *cr = self->cr;
    const CsMoment *moment = self->view->moment;
    double unit = self->tree.unit;
    int arrival = cs_trace_get_arrival(self->view->trace, item->node);
    bool is_current = routes.in_hand && moment->frames[moment->frame_count - 1].node == item->node;
    bool waits = arrival < 0 || arrival > moment->step;
    char cell[16];

    cs_shape_circle(cr, item->centre, unit * POSITION_RADIUS);
    cs_set_color(cr, is_current ? self->palette->accent : self->palette->ice);
    cairo_fill_preserve(cr);
    cs_set_color(cr, choose_color(self, routes, 0.8));
    cairo_set_line_width(cr, MAX(unit * THIN_LINE * (routes.in_hand || routes.best ? 2 : 1), 1));
    cairo_set_dash(cr, (double[]){ 0.12 * unit, 0.18 * unit }, waits ? 2 : 0, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);

    g_snprintf(cell, sizeof cell, "%d,%d", item->stone.y + 1, item->stone.x + 1);
    cs_set_color(cr, is_current ? self->palette->on_color : self->palette->ink);
    cs_draw_label(cr, cell, item->centre, 0.44 * unit, 0.8 * unit);
}

static void draw_subtree(const Drawing *self, int index, Routes routes)
{
    const CsTidyItem *items = self->tree.items;
    const CsTidyItem *item = &items[index];
    const CsMoment *moment = self->view->moment;
    double unit = self->tree.unit;
    int arrival = cs_trace_get_arrival(self->view->trace, item->node);
    CsBranch branches[CS_DIRECTION_COUNT];

    if (cs_trace_get_branches(self->view->trace, moment, item->node, item->throws, branches))
        cs_draw_leaf(self->cr, self->theme, CS_LEAF_CUT,
                     (CsVector){ item->centre.x, item->centre.y + 0.65 * unit },
                     1.3 * unit * LEAF_RADIUS);

    for (int i = index + 1; i < item->end && arrival <= moment->step; i = items[i].end) {
        const CsTidyItem *child = &items[i];
        const CsBranch *branch = &branches[child->direction];
        Routes onward = { routes.in_hand && leads_on(&self->in_hand, child),
                          routes.best && leads_on(&moment->best, child) };

        if (self->tree.is_squat)
            draw_elbow(self, child, branch->is_tried, onward);
        else
            draw_edge(self, child, branch->is_tried, onward);
        if (branch->is_tried && child->node >= 0)
            draw_subtree(self, i, onward);
        else if (branch->is_tried)
            cs_draw_leaf(self->cr, self->theme, cs_leaf_of(branch->outcome), child->centre,
                         unit * LEAF_RADIUS);
    }
    draw_position(self, item, routes);
}

void cs_draw_search_tree(cairo_t *cr, CsTheme theme, const CsTreeView *view)
{
    Drawing self = { cr, theme, cs_theme_palette(theme), view,
                     .in_hand = cs_moment_get_path_in_hand(view->moment) };

    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (cs_tidy_tree_lay_out(&self.tree, view))
        draw_subtree(
            &self, 0,
            (Routes){ !cs_moment_shows_best(view->moment), view->moment->best.length > 0 });
    else
        cs_draw_tree_overview(cr, theme, view);
    cairo_restore(cr);
}

int cs_search_tree_step_at(const CsTreeView *view, CsVector point)
{
    CsTidyTree tree;
    double least = INFINITY;
    int step = view->moment->step;

    if (!cs_tidy_tree_lay_out(&tree, view))
        return cs_trace_get_arrival(view->trace, cs_tree_overview_node_at(view, point));

    for (const CsTidyItem *item = tree.items; item < tree.items + tree.count; item++) {
        double distance = hypot(item->centre.x - point.x, item->centre.y - point.y);
        bool is_drawn = item->node >= 0 && item->node < view->moment->positions;

        if (is_drawn && distance < least && cs_trace_get_arrival(view->trace, item->node) >= 0) {
            least = distance;
            step = cs_trace_get_arrival(view->trace, item->node);
        }
    }
    return step;
}
