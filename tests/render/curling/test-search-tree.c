#include "render/curling/watch/search-tree.h"
#include "support/curling-boards.h"

static CsBoard replay(const CsTidyTree *tree, const CsTidyItem *item, const CsBoard *start)
{
    if (item->parent < 0)
        return *start;

    CsBoard board = replay(tree, &tree->items[item->parent], start);
    g_assert_cmpint(cs_board_throw(&board, item->direction).outcome == CS_THROW_HIT, ==,
                    item->node >= 0);
    return board;
}

static double half_width(const CsTidyTree *tree, const CsTidyItem *item)
{
    return tree->unit * (item->node >= 0 ? CS_TIDY_POSITION_WIDTH : CS_TIDY_LEAF_WIDTH) / 2;
}

/* Each level reads from left to right in the order of the search, inside the box. */
static void check_spacing(const CsTidyTree *tree, CsBox box)
{
    double taken[CS_TIDY_MOST_POSITIONS + 1] = { 0 };

    for (const CsTidyItem *item = tree->items; item < tree->items + tree->count; item++) {
        g_assert_cmpfloat(item->centre.x - half_width(tree, item), >=, taken[item->throws] - 0.01);
        taken[item->throws] = item->centre.x + half_width(tree, item);
        g_assert_cmpfloat(taken[item->throws], <=, box.width + 0.01);
        g_assert_cmpfloat(item->centre.y + tree->unit / 2, <=, box.height);
        if (item->parent >= 0)
            g_assert_cmpfloat(item->centre.y, >, tree->items[item->parent].centre.y + tree->unit);
    }
}

/* Every position met so far is there with its cell, and a click on it goes to it. */
static void check_positions(const CsTidyTree *tree, const CsTreeView *view)
{
    int count = 0;

    for (const CsTidyItem *item = tree->items; item < tree->items + tree->count; item++) {
        if (item->node < 0 || item->node >= view->moment->positions)
            continue;
        count++;
        g_assert_true(
            cs_point_equal(item->stone, replay(tree, item, cs_trace_get_board(view->trace)).start));
        if (cs_trace_get_arrival(view->trace, item->node) >= 0) {
            CsMoment there;

            cs_trace_get_moment(view->trace, cs_search_tree_step_at(view, item->centre), &there);
            g_assert_cmpint(there.frames[item->throws].node, ==, item->node);
        }
    }
    g_assert_cmpint(count, ==, view->moment->positions - view->moment->frames[0].node);
}

static void test_any_search(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create(surface);
    CsRandom random = { 1 };
    int tidy_count = 0;
    int overview_count = 0;

    for (int i = 0; i < 160; i++) {
        CsBoard board = cs_test_scatter(&random, 9, 8, 35);
        CsTrace *trace = cs_trace_new(&board, 1 + cs_random_below(&random, 9), i % CS_METHOD_COUNT,
                                      CS_NEVER_STOP);
        int last_step = cs_trace_get_last_step(trace);
        CsMoment moment;
        CsTreeView view = { trace, &moment, { 0, 0, i % 3 == 0 ? 320 : 1000, 600 }, 15 };
        CsTidyTree tree;

        cs_trace_get_moment(trace, i % 5 == 0 ? last_step : cs_random_below(&random, last_step),
                            &moment);
        cs_draw_search_tree(cr, CS_THEME_LIGHT, &view);
        g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
        if (cs_tidy_tree_lay_out(&tree, &view)) {
            check_spacing(&tree, view.box);
            check_positions(&tree, &view);
            tidy_count++;
        } else {
            int step = cs_search_tree_step_at(&view, (CsVector){ 200, 600 });

            g_assert_true(step > 0 && step <= last_step);
            overview_count++;
        }
        cs_trace_free(trace);
    }
    g_assert_cmpint(tidy_count, >, 60);
    g_assert_cmpint(overview_count, >, 10);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

/* The tree has this much room on a projector of 1024 x 768. */
static void test_ten_throws_deep_still_has_labels(void)
{
    CsBoard board = cs_test_board("S.#########G");
    CsTrace *trace = cs_trace_new(&board, 10, CS_METHOD_DEPTH_FIRST, CS_NEVER_STOP);
    CsMoment moment;
    CsTreeView view = { trace, &moment, { 0, 0, 560, 360 }, 18 };
    CsTidyTree tree;

    cs_trace_get_moment(trace, cs_trace_find_solution(trace, 0), &moment);
    g_assert_cmpint(moment.path.length, ==, 10);
    g_assert_true(cs_tidy_tree_lay_out(&tree, &view));
    check_spacing(&tree, view.box);
    check_positions(&tree, &view);
    cs_trace_free(trace);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/search-tree/any-search", test_any_search);
    g_test_add_func("/search-tree/ten-throws-deep", test_ten_throws_deep_still_has_labels);
    return g_test_run();
}
