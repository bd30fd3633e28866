/* Points are hundredths of a bit: 100 is one even choice between two throws. They are whole numbers
 * so that a rating is the same on every machine. */
#include "engine/curling/difficulty.h"

#include "engine/curling/bits.h"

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

/* The throws from one position that keep a shortest solution, as bits numbered by CsDirection. */
typedef unsigned Directions;

static int score_choice(const CsBoard *board, Directions winning, Directions last)
{
    int playable = 0;
    int nearest = CS_MAX_CELLS;
    int nearest_winning = CS_MAX_CELLS;

    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        CsThrow throw = cs_board_aim(board, direction);
        int distance = cs_point_distance(throw.to, board->goal);

        if (throw.outcome != CS_THROW_HIT)
            continue;
        playable++;
        nearest = cs_min(nearest, distance);
        if (winning & cs_bit(direction))
            nearest_winning = cs_min(nearest_winning, distance);
    }
    int points = points_for_ways[playable] - points_for_ways[__builtin_popcount(winning)];

    if (nearest_winning == nearest)
        return winning & last ? 0 : points / OBVIOUS_DIVISOR;
    bool leads_away = nearest_winning > cs_point_distance(board->start, board->goal);

    return points + (leads_away ? AWAY_POINTS : 0);
}

/* Rises ever more slowly towards the maximum, and is rounded to the nearest. */
static int rating_for_points(int points)
{
    return (CS_MAX_DIFFICULTY * points + (points + MIDDLE_POINTS) / 2) / (points + MIDDLE_POINTS);
}

/* Returns none if it was stopped. */
static Directions find_winning(CsSolver *solver, const CsBoard *board, int throws, CsStop stop)
{
    Directions winning = 0;

    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        CsBoard next = *board;

        if (cs_board_throw(&next, direction).outcome != CS_THROW_HIT)
            continue;
        CsSolveStatus status =
            cs_solver_solve(solver, &next, throws - 1, stop, (CsSolveProgress){ 0 }).status;

        if (status == CS_SOLVE_STOPPED || cs_stop_requested(stop))
            return 0;
        if (status == CS_SOLVE_SOLVED)
            winning |= cs_bit(direction);
    }
    return winning;
}

int cs_difficulty_rate(CsSolver *solver, const CsBoard *board, int throws, CsStop stop)
{
    CsBoard position = *board;
    Directions last = 0;
    int points = 0;

    /* The last throw is no choice: the goal is in sight. */
    for (int left = throws; left > 1; left--) {
        Directions winning = find_winning(solver, &position, left, stop);

        if (winning == 0)
            return CS_COUNT_STOPPED;
        points += score_choice(&position, winning, last);
        last = cs_bit(cs_lowest_bit(winning));
        cs_board_throw(&position, cs_lowest_bit(winning));
    }
    return rating_for_points(points);
}

int cs_difficulty_of_path(const CsBoard *board, const CsPath *path)
{
    CsBoard position = *board;
    Directions last = 0;
    int points = 0;

    for (int i = 0; i < path->length - 1; i++) {
        points += score_choice(&position, cs_bit(path->directions[i]), last);
        last = cs_bit(path->directions[i]);
        cs_board_throw(&position, path->directions[i]);
    }
    return rating_for_points(points);
}
