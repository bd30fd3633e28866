/* Users' text, set in paragraphs. It is never read as markup, and stays text in PDF and SVG. */
#pragma once

#include "render/draw.h"

typedef struct {
    double size;
    PangoWeight weight;
    CsColor color;
} CsTextStyle;

/* As much of the text as a page could hold, with U+FFFD for what Cairo would fail on. */
char *cs_drawable_text(const char *text);

/* Wrapped to the width; what doesn't fit in the height ends in an ellipsis. */
PangoLayout *cs_paragraph_new(cairo_t *cr, const char *text, const CsTextStyle *style, double width,
                              double height);

/* The lines that a text, which may be NULL, takes at so many narrow letters to a line. Measuring
 * would mean laying out every page of a booklet just to count them. */
int cs_estimate_lines(const char *text, int columns);

double cs_paragraph_get_height(PangoLayout *paragraph);

/* Draws with the current source and the top left corner at the point. */
void cs_paragraph_draw(PangoLayout *paragraph, cairo_t *cr, CsVector corner);

/* Draws at the top of the box and takes the height used off it. NULL or "" uses none. */
void cs_draw_text(cairo_t *cr, const char *text, const CsTextStyle *style, PangoAlignment alignment,
                  CsBox *box);

/* Cairo writes text to SVG as outlines, so these write the elements themselves. */
void cs_paragraph_append_svg(PangoLayout *paragraph, const CsTextStyle *style, CsVector corner,
                             GString *svg);
void cs_svg_append_text(GString *svg, const char *text, gssize length);
