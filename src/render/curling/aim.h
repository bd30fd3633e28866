/* One throw from where the stone stands, drawn as render/rink.h describes. These go over the blocks
 * and the goal and under the stone, and stay inside the rink's frame. */
#pragma once

#include "engine/curling/rules/throw.h"
#include "render/rink.h"

/* Rings the block that a throw breaks. */
void cs_draw_break_mark(cairo_t *cr, CsLook look, CsPoint block, CsColor color);

/* Where a throw would stop and what it would break, or that it would slide off. */
void cs_draw_aim(cairo_t *cr, CsLook look, const CsThrow *aim);

/* A faint stone where it was thrown from, and the way that it slid off. */
void cs_draw_lost_stone(cairo_t *cr, CsLook look, const CsThrow *lost);

/* One bold arrow that recommends the throw. */
void cs_draw_hint(cairo_t *cr, CsLook look, const CsThrow *hint);
