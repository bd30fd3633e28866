/* The pictures that explain the rules. Each is centred in a box at the origin, as large as fits. */
#pragma once

#include "engine/checkers/rules/position.h"
#include "render/theme.h"

typedef enum {
    CS_CHECKERS_FIGURE_RACE, /* the start, and where each side is going */
    CS_CHECKERS_FIGURE_STEP, /* where a piece can step, and what blocks it */
    CS_CHECKERS_FIGURE_JUMP, /* a chain of jumps */
    CS_CHECKERS_FIGURE_HOME, /* a piece left at home */
} CsCheckersFigure;

void cs_checkers_draw_figure(cairo_t *cr, CsTheme theme, CsCheckersFigure figure, double width,
                             double height);

/* A variant's starting position. */
void cs_checkers_draw_start(cairo_t *cr, CsTheme theme, CsCheckersVariant variant, double width,
                            double height);
