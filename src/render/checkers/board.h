/* The checkers board, drawn as render/rink.h describes. A turned board has h1 at the top left. */
#pragma once

#include "engine/checkers/rules/position.h"
#include "render/rink.h"

/* How far the frame, which holds the coordinates, reaches beyond the squares: a whole number. */
double cs_checkers_margin(double cell);

/* The largest whole cell with which the board and its frame fit in the size; at least 2. */
double cs_checkers_fit(double width, double height);

/* The square drawn in a square's place. It is its own inverse. */
int cs_checkers_place(int square, bool turned);

CsBox cs_checkers_square_box(CsLook look, int square, bool turned);
CsVector cs_checkers_square_centre(CsLook look, int square, bool turned);

/* Chequered ice of any size, with no frame. */
void cs_checkers_draw_squares(cairo_t *cr, CsLook look, int columns, int rows);

/* Marks the squares that a side must fill. */
void cs_checkers_draw_target(cairo_t *cr, CsLook look, CsCheckersVariant variant,
                             CsCheckersSide side, bool turned);

/* All that stays the same through a game: frame, coordinates, squares and both targets. */
void cs_checkers_draw_board(cairo_t *cr, CsLook look, CsCheckersVariant variant, bool turned);
