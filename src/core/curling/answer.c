#include "core/curling/answer.h"

CsAnswer cs_answer_find(CsSolver *solver, const CsBoard *board, CsQuestion question, CsStop stop)
{
    CsAnswer answer = { .result.status = CS_SOLVE_UNSOLVABLE, .difficulty = CS_NOT_RATED };
    CsStudy own_study;
    CsStudy *study = question.study != NULL ? question.study : &own_study;

    if (cs_board_is_complete(board))
        answer.result = cs_solver_solve(solver, board, question.limit, stop, question.progress);
    if (answer.result.status != CS_SOLVE_SOLVED)
        return answer;

    int throws = answer.result.path.length;

    if (question.progress.report != NULL)
        question.progress.report(&answer.result, question.progress.data);
    if (question.count)
        answer.solutions =
            cs_solver_count(solver, board, throws, question.paths, question.room, stop);
    if (question.rate && answer.solutions != CS_COUNT_STOPPED &&
        cs_study_board(solver, board, throws, study, stop))
        answer.difficulty = study->difficulty;
    return answer;
}
