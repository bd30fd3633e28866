/* Points are hundredths of a bit: 100 is one even choice between two throws. They are whole numbers
 * so that a rating is the same on every machine. */
#include "engine/curling/difficulty.h"

#include "engine/curling/bits.h"

#include <stdlib.h>

enum {
    /* A choice in which the throw that ends nearest the goal is right counts this much less. */
    OBVIOUS_DIVISOR = 4,
    /* Extra for a choice in which every right throw leads away from the goal. */
    AWAY_POINTS = 100,
    /* The points that rate 50: a tricky puzzle of ten throws. */
    MIDDLE_POINTS = 1400,
};

/* 100 * log2(n) */
static const int points_for_ways[CS_DIRECTION_COUNT + 1] = { 0, 0, 100, 158, 200 };

typedef struct {
    int playable; /* throws that don't lose at once */
    int winning;  /* those that keep a shortest solution */
    int nearest;  /* the least distance to the goal after any playable throw */
    int nearest_winning;
    CsDirection first_winning;
    bool can_go_straight_on; /* the last direction again wins */
} Choice;

static int distance_to_goal(const CsBoard *board)
{
    return abs(board->start.x - board->goal.x) + abs(board->start.y - board->goal.y);
}

/* Returns false if it was stopped. */
static bool weigh_choice(CsSolver *solver, const CsBoard *board, int throws, int last_direction,
                         Choice *choice, CsStop stop)
{
    *choice = (Choice){ .nearest = CS_MAX_CELLS, .nearest_winning = CS_MAX_CELLS };
    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        CsBoard next = *board;

        if (cs_board_throw(&next, direction).outcome != CS_THROW_HIT)
            continue;
        CsSolveStatus status =
            cs_solver_solve(solver, &next, throws - 1, stop, (CsSolveProgress){ 0 }).status;

        if (status == CS_SOLVE_STOPPED)
            return false;
        choice->playable++;
        choice->nearest = cs_min(choice->nearest, distance_to_goal(&next));
        if (status != CS_SOLVE_SOLVED)
            continue;
        if (choice->winning++ == 0)
            choice->first_winning = direction;
        choice->nearest_winning = cs_min(choice->nearest_winning, distance_to_goal(&next));
        choice->can_go_straight_on |= direction == last_direction;
    }
    return true;
}

static int score_choice(const Choice *choice, int distance)
{
    int points = points_for_ways[choice->playable] - points_for_ways[choice->winning];

    if (choice->nearest_winning == choice->nearest)
        return choice->can_go_straight_on ? 0 : points / OBVIOUS_DIVISOR;
    return points + (choice->nearest_winning > distance ? AWAY_POINTS : 0);
}

int cs_difficulty_rate(CsSolver *solver, const CsBoard *board, int throws, CsStop stop)
{
    CsBoard position = *board;
    int last_direction = -1;
    int64_t points = 0;

    /* The last throw is no choice: the goal is in sight. */
    for (int left = throws; left > 1; left--) {
        Choice choice;

        if (cs_stop_requested(stop) ||
            !weigh_choice(solver, &position, left, last_direction, &choice, stop))
            return CS_COUNT_STOPPED;
        points += score_choice(&choice, distance_to_goal(&position));
        last_direction = (int)choice.first_winning;
        cs_board_throw(&position, choice.first_winning);
    }
    return (int)((CS_MAX_DIFFICULTY * points + (points + MIDDLE_POINTS) / 2) /
                 (points + MIDDLE_POINTS));
}
