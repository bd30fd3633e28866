/* What stands on the ice, drawn as render/rink.h describes. A piece stays inside its cell, so one
 * drawn at 0, 0 on a surface the size of a cell can be stamped anywhere. */
#pragma once

#include "engine/curling/rules/throw.h"
#include "render/rink.h"

/* How many cells beyond its own, on each side, the shards of a breaking block can fly. */
#define CS_SHARD_REACH 1

void cs_draw_block(cairo_t *cr, CsLook look, CsPoint point);

/* The rings of a house. */
void cs_draw_goal(cairo_t *cr, CsLook look, CsPoint point);

/* The position is in cells and may lie between them. */
void cs_draw_stone(cairo_t *cr, CsLook look, double column, double row);

/* A ring round a cell, to show where the stone or the goal is when cells are smaller than this. */
#define CS_BEACON_RADIUS 15
void cs_draw_beacon(cairo_t *cr, CsLook look, double column, double row, CsColor color);

/* A block hit by a stone that moved in the direction: whole at progress 0, and gone at 1. */
void cs_draw_breaking_block(cairo_t *cr, CsLook look, CsPoint point, CsDirection direction,
                            double progress);

/* The rink and everything on it. A draft's missing stone or goal is left out. */
void cs_draw_board(cairo_t *cr, CsLook look, const CsBoard *board);

/* The same, frame included, as large as fits and centred in a box at the origin. */
void cs_draw_thumbnail(cairo_t *cr, CsTheme theme, const CsBoard *board, double width,
                       double height);
