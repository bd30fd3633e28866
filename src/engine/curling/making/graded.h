/* Puzzles that are ready to play: small, symmetric and tidy, with one shortest solution. */
#pragma once

#include "engine/curling/analysis/grade.h"
#include "engine/curling/making/generator.h"

/* Generates and tidies, with further seeds until the order is met. So it must be one that is easily
 * met. Returns false if it was stopped. */
bool cs_generate_tidy(CsSolver *solver, CsOrder order, CsCandidate *puzzle, CsStop stop);

/* A puzzle of the grade, of at most 10 x 10 cells and 12 throws. The seed decides which, on every
 * machine. Takes about a tenth of a second at most. Returns false if it was stopped. */
bool cs_generate_graded(CsSolver *solver, CsGrade grade, uint64_t seed, CsCandidate *puzzle,
                        CsStop stop);
