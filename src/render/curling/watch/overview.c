#include "render/curling/watch/overview.h"

#include "render/curling/watch/leaf.h"

#include <math.h>

/* In sizes of the text. */
#define LARGEST_LEAF 0.4
#define SMALLEST_LEAF 0.17
#define DOT 0.14
#define THIN_LINE 0.07
#define THICK_LINE 0.2
#define TALLEST_LEVEL 5.0

#define MOST_BRANCHES 800.0

/* A position, and the stretch of its level that it and all below it take. */
typedef struct {
    int node;
    int throws;
    double left;
    double width;
} Span;

typedef struct {
    cairo_t *cr;
    CsTheme theme;
    const CsTrace *trace;
    const CsMoment *moment;
    Span root;
    double size; /* of the text */
    double top;
    double level;  /* the height of one */
    double finest; /* the narrowest span whose branches are told apart */
} Tree;

static Tree plan(const CsTreeView *view)
{
    const CsMoment *moment = view->moment;
    CsBox box = cs_box_inset(view->box, LARGEST_LEAF * view->text_size);
    /* A search with a queue has got no further than the position in hand. */
    int levels =
        moment->waiting > 0 ? moment->frame_count + 1 : cs_trace_get_depth(view->trace) + 1;

    levels = MIN(levels, moment->limit);
    return (Tree){ .trace = view->trace,
                   .moment = moment,
                   .root = { moment->frames[0].node, 0, box.x, box.width },
                   .size = view->text_size,
                   .top = box.y,
                   .level = MIN(box.height / levels, TALLEST_LEVEL * view->text_size),
                   .finest = MAX(SMALLEST_LEAF * view->text_size,
                                 box.width * levels / 2 / MOST_BRANCHES) };
}

static CsVector locate(const Tree *tree, Span span)
{
    return (CsVector){ span.left + span.width / 2, tree->top + span.throws * tree->level };
}

/* Shares a span among the positions that it leads to. Returns whether it is cut short. */
static bool divide(const Tree *tree, Span span, CsBranch branches[], Span parts[])
{
    bool is_cut =
        cs_trace_get_branches(tree->trace, tree->moment, span.node, span.throws, branches);
    double left = span.left;
    int size = 0;

    for (int i = 0; i < CS_DIRECTION_COUNT; i++) {
        /* Positions are numbered as they are met, so this is the most that a branch has so far. */
        int met = tree->moment->positions - branches[i].node;

        branches[i].size = branches[i].is_tried ? MIN(branches[i].size, met) : 0;
        size += branches[i].size;
    }
    for (int i = 0; i < CS_DIRECTION_COUNT; i++) {
        parts[i] = (Span){ branches[i].node, span.throws + 1, left,
                           span.width * branches[i].size / MAX(size, 1) };
        left += parts[i].width;
    }
    return is_cut;
}

static double leaf_room(const Tree *tree, Span span)
{
    return MIN(span.width / (CS_DIRECTION_COUNT + 1),
               MIN(0.6 * tree->level, 2.4 * LARGEST_LEAF * tree->size));
}

/* A try that leads to no position hangs just below the one that it was made from. */
static CsVector locate_leaf(const Tree *tree, Span span, CsDirection direction)
{
    CsVector above = locate(tree, span);

    return (CsVector){ above.x + (direction - 1.5) * leaf_room(tree, span),
                       above.y + 0.6 * tree->level };
}

static void draw_line(const Tree *tree, CsVector from, CsVector to, double opacity)
{
    cs_set_color(tree->cr, cs_color_with_alpha(cs_theme_palette(tree->theme)->ink, opacity));
    cairo_move_to(tree->cr, from.x, from.y);
    cairo_line_to(tree->cr, to.x, to.y);
    cairo_stroke(tree->cr);
}

static void draw_dot(const Tree *tree, CsVector centre)
{
    cs_set_color(tree->cr, cs_theme_palette(tree->theme)->ink);
    cs_shape_circle(tree->cr, centre, DOT * tree->size);
    cairo_fill(tree->cr);
}

/* All that lies below a narrow span is one stroke, as long as its heaviest line of descent. */
static void draw_bundle(const Tree *tree, Span span)
{
    CsVector top = locate(tree, span);
    int throws = span.throws;

    for (int node = span.node; node >= 0;) {
        CsBranch branches[CS_DIRECTION_COUNT];
        int heaviest = 0;

        cs_trace_get_branches(tree->trace, tree->moment, node, throws, branches);
        node = -1;
        for (int i = 0; i < CS_DIRECTION_COUNT; i++) {
            if (branches[i].is_tried && branches[i].size > heaviest) {
                heaviest = branches[i].size;
                node = branches[i].node;
            }
        }
        throws += node >= 0;
    }
    cs_set_color(tree->cr, cs_color_with_alpha(cs_theme_palette(tree->theme)->ink, 0.4));
    cairo_rectangle(tree->cr, top.x - span.width / 4, top.y, span.width / 2,
                    (throws - span.throws) * tree->level);
    cairo_fill(tree->cr);
}

static void draw_span(const Tree *tree, Span span)
{
    CsBranch branches[CS_DIRECTION_COUNT];
    Span parts[CS_DIRECTION_COUNT];
    CsVector here = locate(tree, span);
    double radius = leaf_room(tree, span) / 2.4;
    bool shows_leaves = radius >= SMALLEST_LEAF * tree->size;
    /* For a mark that has the span to itself. */
    double lone_radius = MIN(0.4 * MIN(span.width, tree->level), LARGEST_LEAF * tree->size);

    if (span.width < tree->finest) {
        draw_bundle(tree, span);
        return;
    }
    if (divide(tree, span, branches, parts))
        cs_draw_leaf(tree->cr, tree->theme, CS_LEAF_CUT, here, lone_radius);
    else if (shows_leaves)
        draw_dot(tree, here);

    for (int i = 0; i < CS_DIRECTION_COUNT && branches[i].is_tried; i++) {
        if (branches[i].outcome == CS_THROW_HIT) {
            if (parts[i].width >= 0.25)
                draw_line(tree, here, locate(tree, parts[i]), 0.6);
            draw_span(tree, parts[i]);
        } else if (branches[i].outcome == CS_THROW_GOAL || shows_leaves) {
            CsVector leaf = locate_leaf(tree, span, i);

            draw_line(tree, here, leaf, 0.25);
            cs_draw_leaf(tree->cr, tree->theme, cs_leaf_of(branches[i].outcome), leaf,
                         shows_leaves ? radius : MIN(lone_radius / 2, SMALLEST_LEAF * tree->size));
        }
    }
}

/* Along some directions from the start, with a dot at the end. */
static void draw_route(const Tree *tree, const CsPath *path, CsColor color)
{
    Span span = tree->root;
    CsVector end = locate(tree, span);

    cs_set_color(tree->cr, color);
    cairo_move_to(tree->cr, end.x, end.y);
    for (int i = 0; i < path->length; i++) {
        CsBranch branches[CS_DIRECTION_COUNT];
        Span parts[CS_DIRECTION_COUNT];

        divide(tree, span, branches, parts);
        Span next = parts[path->directions[i]];
        end = next.node >= 0 ? locate(tree, next) : locate_leaf(tree, span, path->directions[i]);
        span = next;
        cairo_line_to(tree->cr, end.x, end.y);
    }
    cairo_stroke(tree->cr);
    cs_shape_circle(tree->cr, end, (span.node >= 0 ? 0.8 : 1.4) * LARGEST_LEAF * tree->size);
    if (span.node >= 0)
        cairo_fill(tree->cr);
    else
        cairo_stroke(tree->cr);
}

void cs_draw_tree_overview(cairo_t *cr, CsTheme theme, const CsTreeView *view)
{
    const CsPalette *palette = cs_theme_palette(theme);
    Tree tree = plan(view);
    CsPath in_hand = cs_moment_get_path_in_hand(view->moment);

    tree.cr = cr;
    tree.theme = theme;
    cairo_save(cr);
    cairo_set_line_width(cr, MAX(THIN_LINE * tree.size, 1));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_tolerance(cr, 0.25);
    draw_span(&tree, tree.root);

    cairo_set_line_width(cr, THICK_LINE * tree.size);
    if (view->moment->best.length > 0)
        draw_route(&tree, &view->moment->best, palette->green);
    if (!cs_moment_shows_best(view->moment))
        draw_route(&tree, &in_hand, palette->accent);
    cairo_restore(cr);
}

int cs_tree_overview_node_at(const CsTreeView *view, CsVector point)
{
    Tree tree = plan(view);
    Span span = tree.root;

    while (locate(&tree, span).y + tree.level / 2 < point.y) {
        CsBranch branches[CS_DIRECTION_COUNT];
        Span parts[CS_DIRECTION_COUNT];
        int i = CS_DIRECTION_COUNT - 1;

        divide(&tree, span, branches, parts);
        while (i > 0 && (branches[i].size == 0 || parts[i].left > point.x))
            i--;
        if (branches[i].size == 0 || cs_trace_get_arrival(view->trace, parts[i].node) < 0)
            break;
        span = parts[i];
    }
    return span.node;
}
