/* A path can be read: measured here from the shapes as they are drawn, not by the layout's costs.
 */
#include "formats/curling/reader.h"
#include "render/curling/path/layout.h"
#include "render/curling/path/split.h"
#include "support/curling-boards.h"

#include <math.h>

/* A phone's, a small window's and a picture's, for a board of ten cells a side. */
static const double cells[] = { 32, 50, 96 };

typedef struct {
    int throws;
    int unnumbered;
    int astray;  /* numbers that aren't where their throw begins */
    int covered; /* numbers and heads that another throw runs through */
} Tally;

/* Up to so many throws, each of which breaks a block. Doubling back makes the lanes crowded. */
static CsPath wander(CsRandom *random, CsBoard board, int throws)
{
    CsPath path = { 0 };

    for (int tries = 0; tries < 20 * throws && path.length < throws; tries++) {
        CsDirection direction = cs_random_below(random, CS_DIRECTION_COUNT);
        if (cs_board_aim(&board, direction).outcome != CS_THROW_HIT)
            continue;
        cs_board_throw(&board, direction);
        path.directions[path.length++] = direction;
    }
    return path;
}

static CsPath spell(const char *letters)
{
    static const char order[] = "UDLR";
    CsPath path = { 0 };

    for (; *letters != '\0'; letters++)
        path.directions[path.length++] = (uint8_t)(strchr(order, *letters) - order);
    return path;
}

static double distance_to_line(CsVector point, CsVector a, CsVector b)
{
    double x = b.x - a.x;
    double y = b.y - a.y;
    double share = ((point.x - a.x) * x + (point.y - a.y) * y) / fmax(x * x + y * y, 1e-9);

    share = CLAMP(share, 0, 1);
    return hypot(a.x + share * x - point.x, a.y + share * y - point.y);
}

static double distance_to_head(const CsPathLayout *layout, const CsPathArrow *arrow, CsVector point)
{
    CsPoint way = cs_point_step((CsPoint){ 0, 0 }, arrow->move.direction);
    CsVector neck = { arrow->tip.x - way.x * layout->head_length,
                      arrow->tip.y - way.y * layout->head_length };
    double wing = layout->head_width / 2;
    CsVector left = { neck.x - way.y * wing, neck.y - way.x * wing };
    CsVector right = { neck.x + way.y * wing, neck.y + way.x * wing };

    return fmin(distance_to_line(point, left, right),
                fmin(distance_to_line(point, left, arrow->tip),
                     distance_to_line(point, right, arrow->tip)));
}

/* How far apart two throws run, if they run side by side along one row or column. */
static double lane_gap(const CsPathArrow *a, const CsPathArrow *b)
{
    const CsThrow *p = &a->move;
    const CsThrow *q = &b->move;

    if (p->from.y == p->to.y && q->from.y == q->to.y && p->from.y == q->from.y &&
        MAX(MIN(p->from.x, p->to.x), MIN(q->from.x, q->to.x)) <
            MIN(MAX(p->from.x, p->to.x), MAX(q->from.x, q->to.x)))
        return fabs(a->tip.y - b->tip.y);
    if (p->from.x == p->to.x && q->from.x == q->to.x && p->from.x == q->from.x &&
        MAX(MIN(p->from.y, p->to.y), MIN(q->from.y, q->to.y)) <
            MIN(MAX(p->from.y, p->to.y), MAX(q->from.y, q->to.y)))
        return fabs(a->tip.x - b->tip.x);
    return INFINITY;
}

static bool is_in_cell(CsVector point, CsPoint place, double cell)
{
    return floor(point.x / cell) == place.x && floor(point.y / cell) == place.y;
}

static void check_pair(const CsPathLayout *layout, int i, int j, Tally *tally)
{
    const CsPathArrow *own = &layout->arrows[i];
    const CsPathArrow *other = &layout->arrows[j];
    double radius = layout->number_radius;

    if (own->has_number)
        g_assert_cmpfloat(distance_to_head(layout, other, own->number), >=, radius);
    if (i == j)
        return;
    g_assert_cmpfloat(lane_gap(own, other), >, layout->shaft_width);
    if (own->has_number && other->has_number)
        g_assert_cmpfloat(hypot(own->number.x - other->number.x, own->number.y - other->number.y),
                          >, 2 * radius);

    CsVector head = cs_vector_advance(own->tip, own->move.direction, -layout->head_length / 2);
    tally->covered += distance_to_line(own->number, other->lane.tail, other->tip) < radius ||
                      distance_to_line(head, other->lane.tail, other->tip) < layout->shaft_width;
}

/* Asserts what always holds, and counts what need not on a crowded board. */
static void check(const CsBoard *board, const CsPath *path, double cell, Tally *tally)
{
    g_autofree CsPathLayout *layout = g_new(CsPathLayout, 1);
    CsRoute route;

    cs_route_init(&route, board, path);
    cs_path_layout_init(layout, cell, &route);
    g_assert_cmpint(layout->count, ==, path->length);
    for (int i = 0; i < layout->count; i++) {
        const CsPathArrow *arrow = &layout->arrows[i];

        g_assert_true(is_in_cell(arrow->lane.stop, arrow->move.from, cell));
        g_assert_true(is_in_cell(arrow->lane.tail, arrow->move.from, cell));
        g_assert_true(is_in_cell(arrow->lane.end, arrow->move.to, cell));
        tally->throws++;
        tally->unnumbered += !arrow->has_number;
        tally->astray +=
            hypot(arrow->number.x - arrow->lane.stop.x, arrow->number.y - arrow->lane.stop.y) > 0;
        for (int j = 0; j < layout->count; j++)
            check_pair(layout, i, j, tally);
    }
}

static void assert_flawless(const CsBoard *board, const CsPath *path)
{
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        Tally tally = { 0 };

        check(board, path, cells[i], &tally);
        g_assert_cmpint(tally.unnumbered, ==, 0);
        g_assert_cmpint(tally.astray, ==, 0);
        g_assert_cmpint(tally.covered, ==, 0);
    }
}

static void test_bundled_solutions(void)
{
    const char *folder = g_test_get_filename(G_TEST_DIST, "..", "data", "puzzles", NULL);
    g_autoptr(GDir) shelves = g_dir_open(folder, 0, NULL);
    g_autoptr(CsSolver) solver = cs_test_solver();
    int count = 0;

    for (const char *name; (name = g_dir_read_name(shelves)) != NULL;) {
        g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
        g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
        g_autoptr(CsReading) reading = cs_read_puzzles(bytes, name, NULL, NULL);
        const CsCollection *shelf = reading->collection;

        for (guint i = 0; i < shelf->puzzles->len; i++, count++) {
            const CsPuzzle *puzzle = shelf->puzzles->pdata[i];
            CsSolveResult result = cs_test_solve(solver, &puzzle->board, puzzle->limit);

            g_test_message("%s", puzzle->title);
            g_assert_cmpint(result.path.length, >, 0);
            assert_flawless(&puzzle->board, &result.path);
        }
    }
    g_assert_cmpint(count, >, 60);
}

static void test_a_knot(void)
{
    const CsBoard cake = cs_test_board(".....S.../..#.#.#../..#.#.#../.#######./.#.#.#.#./"
                                       ".#.#.#.#./.#..#..#./#########/...G.....");
    const CsPath path = spell("DDDLDUURLLDDD");
    CsLeg legs[CS_MOST_DIAGRAMS];
    CsRoute route;

    assert_flawless(&cake, &path);
    cs_route_init(&route, &cake, &path);
    g_assert_cmpint(cs_route_split(&route, legs), ==, 2);
    /* The cut goes through the knot, which is throws 3 to 10. */
    g_assert_cmpint(legs[1].first, >, 4);
    g_assert_cmpint(legs[1].first, <, 9);
}

static void test_one_row_over_and_over(void)
{
    const CsBoard board = cs_test_board("########.S.########/G..................");
    const CsPath path = spell("LRLRLRLRLRLRLRL");
    Tally tally = { 0 };

    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
        check(&board, &path, cells[i], &tally);
    g_assert_cmpint(tally.unnumbered, ==, 0);
}

static Tally check_seeded(int boards, int side, int throws, double cell)
{
    CsRandom random = { 7 };
    Tally tally = { 0 };

    while (tally.throws < boards * throws) {
        CsBoard board = cs_test_scatter(&random, side, side, 35);
        CsPath path = wander(&random, board, throws);

        if (path.length == throws)
            check(&board, &path, cell, &tally);
    }
    g_test_message("cell %g: of %d throws, %d unnumbered, %d astray, %d covered", cell,
                   tally.throws, tally.unnumbered, tally.astray, tally.covered);
    return tally;
}

static void test_fifteen_throws(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        Tally tally = check_seeded(g_test_thorough() ? 1000 : 20, 10, 15, cells[i]);

        g_assert_cmpint(tally.unnumbered, ==, 0);
        g_assert_cmpint(tally.astray + tally.covered, <=, tally.throws / 25);
    }
}

static void test_long_paths_in_small_cells(void)
{
    Tally tally = check_seeded(5, 20, 50, 30);

    g_assert_cmpint(tally.unnumbered, <=, tally.throws / 50);
    check_seeded(2, 64, 150, 10);
}

static void test_legs_make_the_whole(void)
{
    CsRandom random = { 11 };
    int seen[CS_MOST_DIAGRAMS + 1] = { 0 };

    for (int round = 0; round < 300; round++) {
        CsBoard board = cs_test_scatter(&random, 12, 12, 35);
        CsPath path = wander(&random, board, round % 40);
        CsLeg legs[CS_MOST_DIAGRAMS];
        CsRoute route;
        int next = 0;

        cs_route_init(&route, &board, &path);

        int count = cs_route_split(&route, legs);
        for (int i = 0; i < count; i++) {
            g_assert_cmpint(legs[i].first, ==, next);
            g_assert_true(count == 1 || legs[i].count > 1);
            next += legs[i].count;
        }
        g_assert_cmpint(next, ==, path.length);
        g_assert_true(count == 1 || path.length > 5);
        seen[count]++;
    }
    g_assert_cmpint(MIN(seen[1], MIN(seen[2], seen[3])), >, 10);
}

static int count_throws(const CsBoard *board, const char *letters)
{
    CsPath path = spell(letters);
    CsRoute route;

    cs_route_init(&route, board, &path);
    return route.count;
}

static void test_ends_at_a_bad_throw(void)
{
    CsBoard board = cs_test_board("#S.#/...G");

    g_assert_cmpint(count_throws(&board, "LR"), ==, 0);
    g_assert_cmpint(count_throws(&board, "RUL"), ==, 2);
    board.start = CS_NOWHERE;
    g_assert_cmpint(count_throws(&board, "RUL"), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/path/bundled-solutions", test_bundled_solutions);
    g_test_add_func("/path/a-knot", test_a_knot);
    g_test_add_func("/path/fifteen-throws", test_fifteen_throws);
    g_test_add_func("/path/one-row-over-and-over", test_one_row_over_and_over);
    g_test_add_func("/path/long-paths-in-small-cells", test_long_paths_in_small_cells);
    g_test_add_func("/path/legs-make-the-whole", test_legs_make_the_whole);
    g_test_add_func("/path/ends-at-a-bad-throw", test_ends_at_a_bad_throw);
    return g_test_run();
}
