#include "engine/curling/making/graded.h"

#include "engine/curling/making/tidy.h"
#include "engine/random.h"

enum {
    /* An easy puzzle still has a wrong turn or two. */
    LEAST_DIFFICULTY = 16,
    MOST_DIFFICULTY = 85,
};

static const struct {
    CsRange side;
    CsRange throws;
} shapes[CS_GRADE_COUNT] = {
    [CS_GRADE_EASY] = { { 5, 7 }, { 4, 6 } },
    [CS_GRADE_MEDIUM] = { { 6, 8 }, { 7, 8 } },
    [CS_GRADE_HARD] = { { 8, 9 }, { 9, 10 } },
    [CS_GRADE_EXPERT] = { { 9, 10 }, { 11, 12 } },
};

bool cs_generate_tidy(CsSolver *solver, CsOrder order, CsCandidate *puzzle, CsStop stop)
{
    CsFreedom freedom =
        cs_freedom_of_area((CsRect){ 0, 0, order.width, order.height }, order.symmetry);

    for (CsRandom seeds = { order.seed }; !cs_stop_requested(stop);
         order.seed = cs_random_next(&seeds)) {
        CsCandidate made;

        /* Tidying never lowers the rating, but may raise it. */
        if (cs_generate(solver, order, &made, stop, (CsGenerateProgress){ 0 }) ==
                CS_GENERATE_DONE &&
            cs_clutter_remove(solver, &made.board, made.path.length, &freedom, stop) !=
                CS_COUNT_STOPPED &&
            cs_candidate_init(puzzle, solver, &made.board, made.path.length, stop) &&
            puzzle->difficulty <= order.difficulty.max)
            return true;
    }
    return false;
}

bool cs_generate_graded(CsSolver *solver, CsGrade grade, uint64_t seed, CsCandidate *puzzle,
                        CsStop stop)
{
    CsRandom random = { seed };
    CsOrder order = { .throws = shapes[grade].throws, .unique = true, .seed = seed };

    order.width = cs_range_pick(shapes[grade].side, &random);
    order.height = cs_range_pick(shapes[grade].side, &random);
    order.symmetry = cs_random_below(&random, 2) ? CS_SYMMETRY_MIRROR : CS_SYMMETRY_TURN;
    order.difficulty.min = cs_max(LEAST_DIFFICULTY, cs_grade_floor(grade));
    order.difficulty.max =
        grade == CS_GRADE_EXPERT ? MOST_DIFFICULTY : cs_grade_floor(grade + 1) - 1;
    return cs_generate_tidy(solver, order, puzzle, stop);
}
