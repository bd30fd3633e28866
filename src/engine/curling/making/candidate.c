#include "engine/curling/making/candidate.h"

enum {
    /* Up to this many solutions, listing them is quicker than solving at every step. */
    MAX_LISTED = 16,
};

bool cs_candidate_init(CsCandidate *candidate, CsSolver *solver, const CsBoard *board, int throws,
                       CsStop stop)
{
    CsPath paths[MAX_LISTED];
    int solutions = cs_solver_count(solver, board, throws, paths, MAX_LISTED, stop);
    CsStudy study;

    if (solutions == CS_COUNT_STOPPED || cs_stop_requested(stop))
        return false;
    if (solutions <= MAX_LISTED) {
        CsLine line = cs_line_of_paths(paths, solutions);

        cs_study_line(board, &line, &study);
    } else if (!cs_study_board(solver, board, throws, &study, stop)) {
        return false;
    }
    *candidate = (CsCandidate){ .board = *board,
                                .path = study.line.path,
                                .solutions = solutions,
                                .difficulty = study.difficulty,
                                .key_ideas = cs_ideas_pick_key(&study.ideas) };
    for (int kind = 0; kind < CS_IDEA_KIND_COUNT; kind++)
        candidate->ideas[kind] = cs_ideas_count(&study.ideas, kind);
    return true;
}
