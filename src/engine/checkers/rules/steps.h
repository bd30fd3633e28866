/* Steps left: the fewest single steps that a side would need with the board to itself. */
#pragma once

#include "engine/checkers/rules/moves.h"

/* The cheapest pairing of pieces with as many target squares, by Manhattan distance. */
int cs_checkers_steps_between(CsCheckersSquares pieces, CsCheckersSquares targets);

/* The same, counting the way round these walls. A wall on a target is taken to move off in time. */
int cs_checkers_steps_round(CsCheckersSquares pieces, CsCheckersSquares targets,
                            CsCheckersSquares walls);

int cs_checkers_steps_left(const CsCheckersPosition *position, CsCheckersSide side);

/* By how much a move cuts the mover's steps left. */
int cs_checkers_gain(const CsCheckersPosition *position, CsCheckersMove move);

/* The steps that it takes to get these pieces out of a part of the board, if nothing is in the way.
 */
int cs_checkers_steps_out(CsCheckersSquares pieces, CsCheckersSquares region);

/* The pieces of a side that forward steps alone can't take past the rivals to the target. */
CsCheckersSquares cs_checkers_held_up(const CsCheckersPosition *position, CsCheckersSide side);
