/* Shapes and text. A cs_shape_ function adds to the current path and a cs_draw_ function paints,
 * with the current source unless it takes a colour. Lengths are in user units. */
#pragma once

#include "render/theme.h"

#include <pango/pangocairo.h>

typedef struct {
    double x;
    double y;
} CsVector;

typedef struct {
    double x;
    double y;
    double width;
    double height;
} CsBox;

/* An amount of 0 gives the first, and 1 the second. */
CsVector cs_vector_between(CsVector from, CsVector to, double amount);

/* A negative amount grows the box. */
CsBox cs_box_inset(CsBox box, double amount);

bool cs_box_overlaps(CsBox a, CsBox b);

/* What the clip leaves of the surface; nothing outside it need be drawn. */
CsBox cs_clip_box(cairo_t *cr);

void cs_shape_rounded(cairo_t *cr, CsBox box, double radius);
void cs_shape_circle(cairo_t *cr, CsVector centre, double radius);

/* The length of an arrow's head, in widths of its shaft. */
#define CS_ARROW_HEAD 3.1

/* Sets the source to a gradient down the box. */
void cs_set_gradient(cairo_t *cr, CsBox box, CsColor top, CsColor bottom);

/* Fills the current path, with a rim outside it. */
void cs_fill_with_rim(cairo_t *cr, CsColor color, CsColor rim, double rim_width);

/* A round shadow that fades to nothing at the radius. */
void cs_draw_shadow(cairo_t *cr, CsVector centre, double radius, double opacity);

/* An arrow with a rim of the second colour, so that it reads on any background. */
void cs_draw_arrow(cairo_t *cr, CsVector tail, CsVector tip, double shaft_width, CsColor color,
                   CsColor rim);

/* Plain text, never markup, whose size in user units scales smoothly with the drawing. */
PangoLayout *cs_layout_new(cairo_t *cr, const char *text, double size, PangoWeight weight);

/* A short bold text with its ink centred on the point, made smaller if wider than max_width. */
void cs_draw_label(cairo_t *cr, const char *text, CsVector centre, double size, double max_width);

void cs_draw_number(cairo_t *cr, int number, CsVector centre, double size, double max_width);
