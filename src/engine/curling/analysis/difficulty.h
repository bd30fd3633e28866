/* How hard a puzzle is for a person, from how much there is to get lost in and from its ideas. */
#pragma once

#include "engine/curling/analysis/maze.h"
#include "engine/curling/solving/solver.h"

enum {
    CS_MAX_DIFFICULTY = 100,
};

typedef struct {
    CsLine line; /* the first shortest solution in dictionary order */
    CsIdeas ideas;
    CsMaze maze;
    int difficulty; /* from 0 to CS_MAX_DIFFICULTY */
} CsStudy;

/* `throws` is the board's answer, as cs_solver_solve() found it. Returns false if it was stopped.
 */
bool cs_study_board(CsSolver *solver, const CsBoard *board, int throws, CsStudy *study,
                    CsStop stop);

/* The same for a line that is known. Needs no search. */
void cs_study_line(const CsBoard *board, const CsLine *line, CsStudy *study);

int cs_difficulty_of(int maze_size, int idea_points);

/* No puzzle of so many throws rates more. */
int cs_difficulty_ceiling(int throws);
