/* What a tool may change on a designer's picture. */
#pragma once

#include "engine/curling/rules/symmetry.h"

/* A block changes together with its twin, and only if both are among the cells. */
typedef struct {
    CsCells cells; /* those off the board are ignored */
    CsSymmetry symmetry;
} CsFreedom;

/* The area may reach past the board. */
CsFreedom cs_freedom_of_area(CsRect area, CsSymmetry symmetry);

/* The cells of the board whose block may change. */
CsCells cs_freedom_blocks(const CsFreedom *freedom, const CsBoard *board);
