/* A path as numbered arrows from the board's start, drawn as render/rink.h describes. It stays
 * inside the rink's frame, and ends before a throw that is not allowed. */
#pragma once

#include "engine/curling/analysis/ideas.h"
#include "render/curling/aim.h"
#include "render/curling/path/route.h"
#include "render/rink.h"

/* Which end of a throw the stone is at. */
typedef enum {
    CS_THROW_AHEAD,
    CS_THROW_MADE,
} CsThrowTense;

/* The whole path, with the blocks that it breaks paled. A path often comes back through the start,
 * so it goes over a stone that stands there. The ideas' badges go over the arrows and under their
 * numbers, and may be NULL. */
void cs_draw_path(cairo_t *cr, CsLook look, const CsBoard *board, const CsPath *path,
                  const CsIdeas *ideas);

/* One throw brought forward, and the rest faded. It goes under the stone. */
void cs_draw_path_step(cairo_t *cr, CsLook look, const CsBoard *board, const CsPath *path,
                       int index, CsThrowTense tense);

/* A whole board with its path, which may be NULL, lying on it. */
void cs_draw_board_with_path(cairo_t *cr, CsLook look, const CsBoard *board, const CsPath *path);

/* The board as a leg of the path finds it, and that leg, numbered as in the whole. */
void cs_draw_board_with_leg(cairo_t *cr, CsLook look, const CsBoard *board, const CsPath *path,
                            CsLeg leg);

/* One throw as it is written out in a row: an arrow of its colour that fills a square box. */
void cs_draw_throw_sign(cairo_t *cr, CsTheme theme, CsBox box, const CsPath *path, int index);
