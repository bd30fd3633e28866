/* One puzzle, or a diagram of its solution, as it stands in a booklet. Lengths are in points. */
#pragma once

#include "core/curling/answer-key.h"
#include "core/curling/puzzle.h"
#include "render/curling/path/route.h"
#include "render/text.h"

typedef struct {
    const CsPuzzle *puzzle;
    int number;
    const CsAnswerKey *key;
    bool shows_solution;
    CsLeg leg; /* the throws of the solution that it shows */
} CsCard;

/* The most cards of this kind that fit on an A4 page and can still be read: 6, 4 or 1. */
int cs_card_most_per_page(const CsCard *card);

void cs_card_draw(const CsCard *card, cairo_t *cr, CsBox box);
