#pragma once

#include "render/draw.h"

/* The box, round the cell, that the confetti stays in. */
CsBox cs_confetti_box(CsBox cell);

/* A burst from the cell, which begins at progress 0 and is gone at 1. */
void cs_draw_confetti(cairo_t *cr, CsBox cell, double progress);
