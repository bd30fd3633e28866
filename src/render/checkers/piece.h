/* The two sides' pieces. */
#pragma once

#include "engine/checkers/rules/position.h"
#include "render/rink.h"

CsColor cs_checkers_side_color(CsCheckersSide side);

/* An outline that parts that colour from any background. */
CsColor cs_checkers_rim_color(CsTheme theme, CsCheckersSide side);

/* At a lift of 0 the piece lies on the board, inside its cell. At 1 it is held in the air, and
 * stays within a cell's width of the centre. */
void cs_checkers_draw_piece(cairo_t *cr, CsLook look, CsCheckersSide side, CsVector centre,
                            double lift);
