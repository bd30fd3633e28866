#include "render/checkers/board.h"
#include "render/checkers/graph.h"
#include "render/checkers/scene.h"

#include <math.h>

enum {
    CELL = 40,
    SIZE = CELL * CS_CHECKERS_BOARD_SIDE,
};

static const CsTheme themes[] = {
    { .dark = false },
    { .dark = true },
    { .high_contrast = true },
    { .dark = true, .high_contrast = true },
};

static cairo_surface_t *draw(CsTheme theme, const CsCheckersScene *scene)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIZE, SIZE);
    cairo_t *cr = cairo_create(surface);

    cs_checkers_draw_board(cr, (CsLook){ theme, CELL }, CS_CHECKERS_CLASSIC, scene->turned);
    cs_checkers_draw_scene(cr, (CsLook){ theme, CELL }, scene);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return surface;
}

/* The green of a pixel, which stands for its brightness. */
static int brightness(cairo_surface_t *surface, int x, int y)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);

    return (int)(pixels[y * SIZE + x] >> 8 & 0xff);
}

/* Off centre, clear of the boss and the ring that a high-contrast piece has. */
static int piece_brightness(cairo_surface_t *surface, int column, int row)
{
    return brightness(surface, column * CELL + CELL * 4 / 5, row * CELL + CELL / 2);
}

static int largest_difference(cairo_surface_t *a, cairo_surface_t *b)
{
    int largest = 0;

    for (int y = 0; y < SIZE; y++) {
        for (int x = 0; x < SIZE; x++)
            largest = MAX(largest, ABS(brightness(a, x, y) - brightness(b, x, y)));
    }
    return largest;
}

static void test_turning_swaps_the_corners(void)
{
    CsCheckersPosition start = cs_checkers_start(CS_CHECKERS_CLASSIC);

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(themes); i++) {
        CsCheckersScene scene = { .turned = i % 2, .pieces = { start.pieces[0], start.pieces[1] } };
        cairo_surface_t *surface = draw(themes[i / 2], &scene);
        int black = scene.turned ? 7 : 0;

        g_assert_cmpint(piece_brightness(surface, black, black), <, 90);
        g_assert_cmpint(piece_brightness(surface, 7 - black, 7 - black), >, 200);
        cairo_surface_destroy(surface);
    }
}

static void test_every_mark_stands_out_in_every_style(void)
{
    CsCheckersSquares d5 = cs_checkers_only(cs_checkers_square(3, 3));
    CsCheckersPath path = { 2, { cs_checkers_square(3, 3), cs_checkers_square(4, 3) } };
    const CsCheckersScene scenes[] = {
        { .pieces = { d5, 0 } },  { .pieces = { 0, d5 } },   { .held = d5 },
        { .destinations = d5 },   { .overdue = d5 },         { .last = path },
        { .advice = path },       { .evidence.pieces = d5 }, { .evidence.region = d5 },
        { .evidence.way = path },
    };

    for (gsize t = 0; t < G_N_ELEMENTS(themes); t++) {
        cairo_surface_t *empty = draw(themes[t], &(CsCheckersScene){ 0 });

        for (gsize s = 0; s < G_N_ELEMENTS(scenes); s++) {
            cairo_surface_t *marked = draw(themes[t], &scenes[s]);

            g_assert_cmpint(largest_difference(empty, marked), >, 50);
            cairo_surface_destroy(marked);
        }
        cairo_surface_destroy(empty);
    }
}

static void test_board_fits_and_fills(void)
{
    for (int room = 100; room < 2200; room += 7) {
        double cell = cs_checkers_fit(room, 5000);

        g_assert_cmpfloat(8 * cell + 2 * cs_checkers_margin(cell), <=, room);
        g_assert_cmpfloat(8 * (cell + 1) + 2 * cs_checkers_margin(cell + 1), >, room);
    }
}

static void test_chain_flies_hop_by_hop(void)
{
    CsLook look = { CS_THEME_LIGHT, CELL };
    CsCheckersPath path = { 3, { 0, 2, 18 } };

    for (int hop = 0; hop < path.count; hop++) {
        CsCheckersFlight flight = cs_checkers_flight(look, &path, false, hop / 2.0);
        CsVector square = cs_checkers_square_centre(look, path.squares[hop], false);

        g_assert_cmpfloat(hypot(flight.centre.x - square.x, flight.centre.y - square.y), <, 1e-6);
        g_assert_cmpfloat_with_epsilon(flight.lift, 0, 1e-6);
    }
    g_assert_cmpfloat_with_epsilon(cs_checkers_flight(look, &path, false, 0.75).lift, 1, 1e-6);
}

static void test_graph_maps_points_to_moves(void)
{
    g_assert_cmpint(cs_checkers_graph_moves_at(80, 300, -50), ==, 0);
    g_assert_cmpint(cs_checkers_graph_moves_at(80, 300, 150), ==, 40);
    g_assert_cmpint(cs_checkers_graph_moves_at(80, 300, 999), ==, 80);
}

static double luminance(cairo_surface_t *surface, int x, int y)
{
    guint32 pixel = ((const guint32 *)cairo_image_surface_get_data(surface))[y * SIZE + x];

    return 0.2126 * pow((pixel >> 16 & 0xff) / 255.0, 2.2) +
           0.7152 * pow((pixel >> 8 & 0xff) / 255.0, 2.2) +
           0.0722 * pow((pixel & 0xff) / 255.0, 2.2);
}

/* WCAG asks for 3 to 1 between a graphic and its ground. */
static void test_pieces_are_clear_in_dark(void)
{
    cairo_surface_t *empty = draw(CS_THEME_DARK, &(CsCheckersScene){ 0 });

    for (CsCheckersSide side = CS_CHECKERS_BLACK; side <= CS_CHECKERS_WHITE; side++) {
        CsCheckersScene scene = { 0 };

        scene.pieces[side] = UINT64_MAX;
        cairo_surface_t *full = draw(CS_THEME_DARK, &scene);
        for (int column = 0; column < CS_CHECKERS_BOARD_SIDE; column++) {
            int x = column * CELL + CELL * 4 / 5;
            int y = 4 * CELL + CELL / 2;
            double piece = luminance(full, x, y) + 0.05;
            double ground = luminance(empty, x, y) + 0.05;

            g_assert_cmpfloat(MAX(piece / ground, ground / piece), >=, 3);
        }
        cairo_surface_destroy(full);
    }
    cairo_surface_destroy(empty);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board/turning-swaps-the-corners", test_turning_swaps_the_corners);
    g_test_add_func("/board/marks-stand-out", test_every_mark_stands_out_in_every_style);
    g_test_add_func("/board/fits-and-fills", test_board_fits_and_fills);
    g_test_add_func("/board/chain-flies-hop-by-hop", test_chain_flies_hop_by_hop);
    g_test_add_func("/graph/maps-points-to-moves", test_graph_maps_points_to_moves);
    g_test_add_func("/board/clear-in-dark", test_pieces_are_clear_in_dark);
    return g_test_run();
}
