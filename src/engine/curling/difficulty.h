/* How hard a puzzle is for a person, from the choices that lie along its solution. */
#pragma once

#include "engine/curling/solver.h"

enum {
    CS_MAX_DIFFICULTY = 100,
};

/* From 0 to CS_MAX_DIFFICULTY, or CS_COUNT_STOPPED. `throws` is the board's answer, as
 * cs_solver_solve() found it. docs/solver.md gives the formula. */
int cs_difficulty_rate(CsSolver *solver, const CsBoard *board, int throws, CsStop stop);

/* The rating if the path, which must solve the board, were its only solution. Needs no search. */
int cs_difficulty_of_path(const CsBoard *board, const CsPath *path);
