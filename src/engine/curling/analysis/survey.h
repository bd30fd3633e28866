/* Answers for all cells from one walk over every way to play. That beats solving each cell's board
 * only while the ways are few, so both calls give up, returning false, if there are too many. */
#pragma once

#include "engine/curling/analysis/answer-grid.h"
#include "engine/curling/solving/solver.h"

/* For each cell but the start, the first throw that can slide over it, or CS_ANSWER_BEYOND. */
bool cs_survey_goals(const CsBoard *board, int limit, CsAnswerGrid *grid, CsStop stop);

/* For each cell, the shortest solution that meets the block added there, or goes through the block
 * removed; CS_ANSWER_BEYOND if there is none within the limit. */
bool cs_survey_toggles(CsSolver *solver, const CsBoard *board, int limit, CsAnswerGrid *grid,
                       CsStop stop);
