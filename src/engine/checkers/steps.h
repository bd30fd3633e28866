/* Steps left: the fewest single steps that a side would need with the board to itself. */
#pragma once

#include "engine/checkers/position.h"

/* The cheapest pairing of pieces with as many target squares, by Manhattan distance. */
int cs_checkers_steps_between(CsCheckersSquares pieces, CsCheckersSquares targets);

int cs_checkers_steps_left(const CsCheckersPosition *position, CsCheckersSide side);
