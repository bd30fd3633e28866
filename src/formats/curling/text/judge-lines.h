/* Judge text may break its lines anywhere, so a mistake in a board's shape can read without
 * complaint, or go wrong only boards later. Where the lines are plainly rows, they show it. */
#pragma once

#include "formats/curling/text/lines.h"

typedef struct {
    const char *position;
    int puzzle; /* counted from 1 */
    int y;
    int cells;
    int width;
} CsUnevenRow;

/* The word's value, or -1 if it is no number. All that are too large for a side give 65. */
int cs_judge_parse_side(CsSpan word);

/* Whether the line is two numbers and nothing else. */
gboolean cs_judge_is_size_line(CsSpan line);

/* Whether the cells come as `width` lines of `height`. If so, takes them off the text. */
gboolean cs_judge_looks_swapped(CsSpan *cells, int width, int height);

/* Follows boards that have a line for their size and one for each row, up to the first in which a
 * single line has too many cells or too few. */
gboolean cs_judge_find_uneven_row(CsSpan text, CsUnevenRow *uneven);
