/* The designer's overlays, drawn as render/rink.h describes. Each mark stays inside its cell, so a
 * legend draws one at 0, 0. Numbers are left out of cells too small to read them. */
#pragma once

#include "engine/curling/rules/board.h"
#include "render/rink.h"

/* What a click would do to the answer. Each kind has a shape of its own as well as a colour. */
typedef enum {
    CS_BADGE_SHORTER,    /* points down */
    CS_BADGE_SAME,       /* a small dot, so that changes stand out; never numbered */
    CS_BADGE_LONGER,     /* points up */
    CS_BADGE_NONE,       /* a cross: no solution; never numbered */
    CS_BADGE_BEYOND,     /* hollow, and points up: longer than was searched, if there is any */
    CS_BADGE_UNCOMPARED, /* round: the board's own answer is not known yet */
} CsBadgeKind;

/* The number is the new answer, or 0 to show the kind alone. Reads on ice and on a block. */
void cs_draw_badge(cairo_t *cr, CsLook look, CsPoint point, CsBadgeKind kind, int number);

/* The answer if the goal were here, on a tint that deepens from 1 throw to the most on the map.
 * Less than 1 means no solution, and is drawn as a dash. */
void cs_draw_goal_map_cell(cairo_t *cr, CsLook look, CsPoint point, int throws, int most_throws);

/* Goes over a block that changes nothing. */
void cs_draw_needless_mark(cairo_t *cr, CsLook look, CsPoint point);
