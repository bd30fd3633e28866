#include "render/checkers/figure.h"

#include "render/checkers/board.h"
#include "render/checkers/piece.h"
#include "render/checkers/scene.h"

#include <math.h>

enum {
    SIDE = CS_CHECKERS_BOARD_SIDE,
    DETAIL_SIDE = 5, /* a close-up shows this much of the a8 corner */
};

/* In a sketch, b and w are pieces, B is a black piece that is held or overdue, and o is a dot. */
static CsCheckersSquares find(const char *const sketch[DETAIL_SIDE], char letter)
{
    CsCheckersSquares squares = 0;

    for (int row = 0; row < DETAIL_SIDE; row++) {
        for (int column = 0; column < DETAIL_SIDE; column++) {
            if (sketch[row][column] == letter)
                squares |= cs_checkers_only(cs_checkers_square(column, row));
        }
    }
    return squares;
}

static CsCheckersScene detail_scene(CsCheckersFigure figure)
{
    static const char *const sketches[][DETAIL_SIDE] = {
        [CS_CHECKERS_FIGURE_STEP] = { ".....", "..o..", ".oBw.", "..o..", "....." },
        [CS_CHECKERS_FIGURE_JUMP] = { "Bb...", "..w..", "...w.", "....b", "....." },
        [CS_CHECKERS_FIGURE_HOME] = { "w.w..", ".B...", "w..w.", "..w..", "....b" },
    };
    const char *const *sketch = sketches[figure];
    CsCheckersSquares star = find(sketch, 'B');
    CsCheckersScene scene = {
        .pieces = { find(sketch, 'b') | star, find(sketch, 'w') },
        .held = figure == CS_CHECKERS_FIGURE_HOME ? 0 : star,
        .overdue = figure == CS_CHECKERS_FIGURE_HOME ? star : 0,
        .destinations = find(sketch, 'o'),
    };

    if (figure == CS_CHECKERS_FIGURE_JUMP) {
        CsCheckersPosition position = { .pieces = { scene.pieces[0], scene.pieces[1] },
                                        .variant = cs_checkers_usual_variant(true) };
        int end = cs_checkers_square(DETAIL_SIDE - 1, DETAIL_SIDE - 1);

        scene.advice = cs_checkers_path(&position, cs_checkers_move(cs_checkers_first(star), end));
    }
    return scene;
}

/* Draws an empty board in the middle of the box, and moves the origin to its corner. */
static CsLook begin(cairo_t *cr, CsTheme theme, int side, double width, double height)
{
    CsLook look = { theme, cs_rink_fit(side, side, width, height) };

    cairo_translate(cr, round((width - side * look.cell) / 2),
                    round((height - side * look.cell) / 2));
    cs_draw_frame(cr, look, side, side, cs_rink_margin(look.cell));
    cs_checkers_draw_squares(cr, look, side, side);
    return look;
}

static CsLook draw_start(cairo_t *cr, CsTheme theme, CsCheckersVariant variant, double width,
                         double height)
{
    CsCheckersPosition start = cs_checkers_start(variant);
    CsCheckersScene scene = { .pieces = { start.pieces[0], start.pieces[1] } };
    CsLook look = begin(cr, theme, SIDE, width, height);

    cs_checkers_draw_target(cr, look, variant, CS_CHECKERS_BLACK, false);
    cs_checkers_draw_target(cr, look, variant, CS_CHECKERS_WHITE, false);
    cs_checkers_draw_scene(cr, look, &scene);
    return look;
}

static void draw_race(cairo_t *cr, CsTheme theme, double width, double height)
{
    CsLook look = draw_start(cr, theme, cs_checkers_usual_variant(false), width, height);
    double shaft = look.cell * 0.4;

    cs_draw_arrow(cr, cs_cell_centre(look, 3.2, 1.2), cs_cell_centre(look, 6, 4), shaft,
                  cs_checkers_side_color(CS_CHECKERS_BLACK),
                  cs_checkers_rim_color(theme, CS_CHECKERS_BLACK));
    cs_draw_arrow(cr, cs_cell_centre(look, 3.8, 5.8), cs_cell_centre(look, 1, 3), shaft,
                  cs_checkers_side_color(CS_CHECKERS_WHITE),
                  cs_checkers_rim_color(theme, CS_CHECKERS_WHITE));
}

void cs_checkers_draw_figure(cairo_t *cr, CsTheme theme, CsCheckersFigure figure, double width,
                             double height)
{
    cairo_save(cr);
    if (figure == CS_CHECKERS_FIGURE_RACE) {
        draw_race(cr, theme, width, height);
    } else {
        CsLook look = begin(cr, theme, DETAIL_SIDE, width, height);
        CsCheckersScene scene = detail_scene(figure);

        if (figure == CS_CHECKERS_FIGURE_HOME)
            cs_checkers_draw_target(cr, look, cs_checkers_usual_variant(true), CS_CHECKERS_WHITE,
                                    false);
        cs_checkers_draw_scene(cr, look, &scene);
    }
    cairo_restore(cr);
}

void cs_checkers_draw_start(cairo_t *cr, CsTheme theme, CsCheckersVariant variant, double width,
                            double height)
{
    cairo_save(cr);
    draw_start(cr, theme, variant, width, height);
    cairo_restore(cr);
}
