/* The rating is the maze's size on a scale of doublings, where the largest is 100. A puzzle with no
 * ideas keeps 70% of that, and its ideas earn back the rest. So ideas make nothing hard where there
 * is no way to go wrong. All is in whole numbers, so that it is the same on every machine. */
#include "engine/curling/analysis/difficulty.h"

enum {
    /* In percent: what no ideas keep, and the ideas' points that earn back half of the rest. */
    PLAIN_SHARE = 70,
    MIDDLE_POINTS = 800,
    /* Logarithms have this many binary places. */
    PLACES = 8,
};

/* Throws from one position, as bits numbered by CsDirection. */
typedef unsigned Directions;

/* Squaring a number doubles its logarithm, which brings up the next binary place. */
static int log_of(int number)
{
    int log = cs_highest_bit(number);
    uint64_t fraction = (uint64_t)number << (30 - log);

    for (int place = 0; place < PLACES; place++) {
        fraction = fraction * fraction >> 30;
        int carry = (int)(fraction >> 31);

        log = 2 * log + carry;
        fraction >>= carry;
    }
    return log;
}

static int doublings(int maze_size)
{
    return log_of(CS_PARTS_PER_TRY + maze_size) - log_of(CS_PARTS_PER_TRY);
}

static int rate(int maze_size, int percent)
{
    int most = doublings(CS_MAX_MAZE);

    return (percent * doublings(maze_size) + most / 2) / most;
}

int cs_difficulty_of(int maze_size, int idea_points)
{
    int total = idea_points + MIDDLE_POINTS;

    return rate(maze_size,
                PLAIN_SHARE +
                    ((CS_MAX_DIFFICULTY - PLAIN_SHARE) * idea_points + total / 2) / total);
}

int cs_difficulty_ceiling(int throws)
{
    return rate(cs_maze_ceiling(throws), CS_MAX_DIFFICULTY);
}

void cs_study_line(const CsBoard *board, const CsLine *line, CsStudy *study)
{
    study->line = *line;
    cs_ideas_find(board, line, &study->ideas);
    cs_maze_measure(board, line, &study->maze);
    study->difficulty = cs_difficulty_of(study->maze.size, study->ideas.points);
}

/* The throws that keep a solution within `throws`; none if it was stopped. */
static Directions find_right(CsSolver *solver, const CsBoard *board, int throws, CsStop stop)
{
    Directions right = 0;

    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        CsBoard next = *board;
        CsThrowOutcome outcome = cs_board_throw(&next, direction).outcome;

        if (outcome == CS_THROW_GOAL)
            return cs_bit(direction);
        if (outcome != CS_THROW_HIT || throws == 1)
            continue;
        CsSolveStatus status =
            cs_solver_solve(solver, &next, throws - 1, stop, (CsSolveProgress){ 0 }).status;

        if (status == CS_SOLVE_STOPPED || cs_stop_requested(stop))
            return 0;
        if (status == CS_SOLVE_SOLVED)
            right |= cs_bit(direction);
    }
    return right;
}

bool cs_study_board(CsSolver *solver, const CsBoard *board, int throws, CsStudy *study, CsStop stop)
{
    CsBoard position = *board;
    CsLine line = { .path.length = throws };

    for (int i = 0; i < throws; i++) {
        line.right[i] = find_right(solver, &position, throws - i, stop);
        if (line.right[i] == 0)
            return false;
        line.path.directions[i] = cs_lowest_bit(line.right[i]);
        cs_board_throw(&position, line.path.directions[i]);
    }
    cs_study_line(board, &line, study);
    return true;
}
