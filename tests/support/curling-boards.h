/* Curling boards for tests, and ways to call the solver on them. */
#pragma once

#include "engine/curling/solving/solver.h"
#include "engine/random.h"

#include <glib.h>
#include <stdatomic.h>

#define CS_NEVER_STOP ((CsStop){ 0 })

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CsSolver, cs_solver_free)

/* From rows of `.#SG`, each but the last ended by a slash. */
CsBoard cs_test_board(const char *rows);

/* With the given percentage of blocks, and the start and the goal anywhere. */
CsBoard cs_test_scatter(CsRandom *random, int width, int height, int density);

/* Of any size up to the given side, and any density. */
CsBoard cs_test_random_board(CsRandom *random, int max_side);

/* As people draw them, up to the given side: the outlines of rectangles, with a few doors. */
CsBoard cs_test_walled_board(CsRandom *random, int max_side);

CsSolver *cs_test_solver(void);

CsSolveResult cs_test_solve(CsSolver *solver, const CsBoard *board, int limit);

/* Asks to stop once it has been polled more often than `polls` first says. */
CsStop cs_test_stop_after(atomic_int *polls);

void cs_assert_same_path(const CsPath *a, const CsPath *b);

/* The difficulty of a board with that answer. */
int cs_test_rate(CsSolver *solver, const CsBoard *board, int throws);
