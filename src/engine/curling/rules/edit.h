/* Changes to a board's shape and to regions of it. */
#pragma once

#include "engine/curling/rules/throw.h"

typedef enum {
    CS_ROTATE_LEFT,
    CS_ROTATE_RIGHT,
    CS_MIRROR_HORIZONTALLY, /* left and right change places */
    CS_MIRROR_VERTICALLY,
} CsTransform;

/* The smallest rectangle that holds both points. */
CsRect cs_rect_spanning(CsPoint a, CsPoint b);

/* The cells of a region as a board of their own, which may be a single cell. Where the region
 * reaches past the board there is ice, so this also resizes. */
CsBoard cs_board_extract(const CsBoard *board, CsRect region);

/* Lays the part over the board, dropping what doesn't fit. A start or goal in it moves there. */
void cs_board_paste(CsBoard *board, const CsBoard *part, CsPoint corner);

CsBoard cs_board_transform(const CsBoard *board, CsTransform transform);

/* By one cell. What leaves at one edge comes back at the other, so nothing is lost. */
CsBoard cs_board_shift(const CsBoard *board, CsDirection direction);
