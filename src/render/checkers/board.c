#include "render/checkers/board.h"

#include "render/checkers/piece.h"

#include <math.h>

enum {
    SIDE = CS_CHECKERS_BOARD_SIDE,
    SMALLEST_LETTERED_CELL = 24,
    SMALLEST_LETTERED_MARGIN = 15,
};

double cs_checkers_margin(double cell)
{
    if (cell < SMALLEST_LETTERED_CELL)
        return cs_rink_margin(cell);
    return fmax(SMALLEST_LETTERED_MARGIN, round(cell * 0.32));
}

double cs_checkers_fit(double width, double height)
{
    double room = fmin(width, height);
    int cell = (int)(room / SIDE);

    while (cell > 2 && SIDE * cell + 2 * cs_checkers_margin(cell) > room)
        cell--;
    return MAX(cell, 2);
}

int cs_checkers_place(int square, bool turned)
{
    return turned ? CS_CHECKERS_SQUARES - 1 - square : square;
}

CsBox cs_checkers_square_box(CsLook look, int square, bool turned)
{
    int place = cs_checkers_place(square, turned);

    return cs_cell_box(look, cs_checkers_column(place), cs_checkers_row(place));
}

CsVector cs_checkers_square_centre(CsLook look, int square, bool turned)
{
    int place = cs_checkers_place(square, turned);

    return cs_cell_centre(look, cs_checkers_column(place), cs_checkers_row(place));
}

static void clip_to_squares(cairo_t *cr, CsLook look, int columns, int rows)
{
    cs_shape_rounded(cr, (CsBox){ 0, 0, columns * look.cell, rows * look.cell },
                     fmin(look.cell * 0.1, 8));
    cairo_clip(cr);
}

void cs_checkers_draw_squares(cairo_t *cr, CsLook look, int columns, int rows)
{
    bool lightened = look.theme.dark && !look.theme.high_contrast;
    CsColor tint = lightened ? CS_COLOR(0x8ba5c2) : cs_theme_palette(look.theme)->block;

    cs_draw_ice(cr, look, columns, rows);
    cairo_save(cr);
    clip_to_squares(cr, look, columns, rows);

    /* Black pieces would sink into the dark style's ice. */
    if (lightened) {
        cs_set_color(cr, cs_color_with_alpha(tint, 0.59));
        cairo_paint(cr);
    }

    /* On either ice, a8 is a light square. */
    for (int row = 0; row < rows; row++) {
        for (int column = (row + !look.theme.dark) % 2; column < columns; column += 2)
            cairo_rectangle(cr, column * look.cell, row * look.cell, look.cell, look.cell);
    }
    cs_set_color(cr, cs_color_with_alpha(tint, lightened ? 0.36 : 0.22));
    cairo_fill(cr);
    cairo_restore(cr);

    if (look.theme.high_contrast)
        cs_draw_grid(cr, look, columns, rows);
}

/* The sides of the squares that face the rest of the board. */
static void shape_border(cairo_t *cr, CsLook look, CsCheckersSquares places)
{
    for (CsCheckersDirection way = 0; way < CS_CHECKERS_DIRECTIONS; way++) {
        CsCheckersSquares beyond = cs_checkers_shift(places, way) & ~places;

        while (beyond != 0) {
            CsBox box = cs_checkers_square_box(look, cs_checkers_take_first(&beyond), false);
            bool level = way == CS_CHECKERS_UP || way == CS_CHECKERS_DOWN;

            cairo_move_to(cr, box.x + (way == CS_CHECKERS_LEFT ? box.width : 0),
                          box.y + (way == CS_CHECKERS_UP ? box.height : 0));
            cairo_rel_line_to(cr, level ? box.width : 0, level ? 0 : box.height);
        }
    }
}

static CsColor wash_of(CsTheme theme, CsCheckersSide side)
{
    if (side == CS_CHECKERS_WHITE)
        return cs_color_with_alpha(CS_COLOR(0xffe9b8), theme.dark ? 0.24 : 0.5);
    /* On dark ice, Black's marks show only if their ground is lighter. */
    return theme.dark ? cs_color_with_alpha(CS_COLOR(0x8fb4e8), theme.high_contrast ? 0.2 : 0.55)
                      : cs_color_with_alpha(CS_COLOR(0x10203a), 0.24);
}

static void stroke_in_side_color(cairo_t *cr, CsLook look, CsCheckersSide side, double width)
{
    /* The ground of Black's target is light in either style, so its marks want a dark rim. */
    CsTheme ground = look.theme.high_contrast ? look.theme : CS_THEME_LIGHT;

    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, width + 2);
    cs_set_color(cr, cs_color_with_alpha(cs_checkers_rim_color(ground, side),
                                         look.theme.high_contrast ? 1 : 0.8));
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width);
    cs_set_color(cr, cs_checkers_side_color(side));
    cairo_stroke(cr);
}

void cs_checkers_draw_target(cairo_t *cr, CsLook look, CsCheckersVariant variant,
                             CsCheckersSide side, bool turned)
{
    CsCheckersSquares target = cs_checkers_target(variant, side);
    CsCheckersSquares places = turned ? cs_checkers_turned(target) : target;

    cairo_save(cr);
    clip_to_squares(cr, look, SIDE, SIDE);
    for (CsCheckersSquares rest = places; rest != 0;) {
        CsBox box = cs_checkers_square_box(look, cs_checkers_take_first(&rest), false);
        cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    }
    cs_set_color(cr, wash_of(look.theme, side));
    cairo_fill(cr);

    shape_border(cr, look, places);
    stroke_in_side_color(cr, look, side, 2 * ceil(look.cell / 50));

    for (CsCheckersSquares rest = places; rest != 0;) {
        CsVector centre = cs_checkers_square_centre(look, cs_checkers_take_first(&rest), false);
        cs_shape_circle(cr, centre, look.cell * 0.25);
    }
    stroke_in_side_color(cr, look, side, fmax(1, look.cell / 36));
    cairo_restore(cr);
}

/* Centred by its line, not by its ink, so that a row of letters shares one baseline. */
static void draw_letter(cairo_t *cr, const char *letter, CsVector centre, double size)
{
    g_autoptr(PangoLayout) layout = cs_layout_new(cr, letter, size, PANGO_WEIGHT_BOLD);
    int width;

    pango_layout_get_size(layout, &width, NULL);
    cairo_move_to(cr, centre.x - pango_units_to_double(width) / 2,
                  centre.y + size * 0.3 - pango_units_to_double(pango_layout_get_baseline(layout)));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void draw_coordinates(cairo_t *cr, CsLook look, bool turned)
{
    double margin = cs_checkers_margin(look.cell);
    double size = fmax(10, margin * 0.56);
    double far = SIDE * look.cell + margin / 2;

    cairo_save(cr);
    cs_set_color(cr, cs_theme_palette(look.theme)->on_frame);
    for (int i = 0; i < SIDE; i++) {
        int index = turned ? SIDE - 1 - i : i;
        char file[] = { (char)('a' + index), '\0' };
        double along = (i + 0.5) * look.cell;

        draw_letter(cr, file, (CsVector){ along, -margin / 2 }, size);
        draw_letter(cr, file, (CsVector){ along, far }, size);
        cs_draw_number(cr, SIDE - index, (CsVector){ -margin / 2, along }, size, margin);
        cs_draw_number(cr, SIDE - index, (CsVector){ far, along }, size, margin);
    }
    cairo_restore(cr);
}

void cs_checkers_draw_board(cairo_t *cr, CsLook look, CsCheckersVariant variant, bool turned)
{
    cs_draw_frame(cr, look, SIDE, SIDE, cs_checkers_margin(look.cell));
    if (look.cell >= SMALLEST_LETTERED_CELL)
        draw_coordinates(cr, look, turned);
    cs_checkers_draw_squares(cr, look, SIDE, SIDE);
    cs_checkers_draw_target(cr, look, variant, CS_CHECKERS_BLACK, turned);
    cs_checkers_draw_target(cr, look, variant, CS_CHECKERS_WHITE, turned);
}
