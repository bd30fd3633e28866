/* Marks of a designer's locks, symmetry, ideas and proposed changes, drawn as render/rink.h
 * describes. */
#pragma once

#include "engine/curling/analysis/ideas.h"
#include "engine/curling/making/freedom.h"
#include "render/rink.h"

/* A padlock that fills the box. */
void cs_draw_padlock(cairo_t *cr, CsTheme theme, CsBox box);

void cs_draw_locks(cairo_t *cr, CsLook look, const CsBoard *board, const CsCells *locked);

/* The mirror's axis, or the point that the board turns on. */
void cs_draw_symmetry(cairo_t *cr, CsLook look, const CsBoard *board, CsSymmetry symmetry);

/* Each kind has a shape and a colour, and in a cell a corner, of its own. */
void cs_draw_idea_badge(cairo_t *cr, CsTheme theme, CsVector centre, double radius,
                        CsIdeaKind kind);
void cs_draw_idea(cairo_t *cr, CsLook look, CsPoint point, CsIdeaKind kind);
void cs_draw_ideas(cairo_t *cr, CsLook look, const CsIdeas *ideas);

/* Over the board as it would be: a plus on each new block, an outline and a minus where one
 * has gone, and a ring round a start or goal that has moved. */
void cs_draw_changes(cairo_t *cr, CsLook look, const CsBoard *before, const CsBoard *after);
