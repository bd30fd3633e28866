#include "engine/checkers/rules/path.h"

#include <limits.h>
#include <stdlib.h>

/* Steps and jumps both work in either direction. */
static CsCheckersSquares one_away(const CsCheckersPosition *position, CsCheckersSquares from,
                                  bool jumping)
{
    const CsCheckersRules *rules = cs_checkers_rules(position->variant);

    return jumping ? cs_checkers_landings(rules, from, cs_checkers_occupied(position))
                   : cs_checkers_step_ends(rules, from);
}

/* Spreads out in rings from the first square until one holds the last. Returns how many there are,
 * or 0 if it can't be reached. */
static int spread(const CsCheckersPosition *position, int from, int to, CsCheckersSquares closed,
                  bool jumping, CsCheckersSquares *rings)
{
    int last = 0;

    for (rings[0] = cs_checkers_only(from); !cs_checkers_has(rings[last], to); last++) {
        closed |= rings[last];
        rings[last + 1] = one_away(position, rings[last], jumping) & ~closed;
        if (rings[last + 1] == 0)
            return 0;
    }
    return last + 1;
}

static CsCheckersPath shortest_chain(const CsCheckersPosition *position, int from, int to)
{
    CsCheckersSquares rings[CS_CHECKERS_SQUARES];
    CsCheckersPath path = { .count = spread(position, from, to, cs_checkers_occupied(position),
                                            true, rings) };
    CsCheckersSquares later = cs_checkers_only(to);

    for (int i = path.count - 1; i >= 0; i--) {
        path.squares[i] = cs_checkers_first(later & rings[i]);
        later = one_away(position, cs_checkers_only(path.squares[i]), true);
    }
    return path;
}

CsCheckersPath cs_checkers_path(const CsCheckersPosition *position, CsCheckersMove move)
{
    if (cs_checkers_move_is_pass(move))
        return (CsCheckersPath){ 0 };
    if (cs_checkers_has(one_away(position, cs_checkers_only(move.from), false), move.to))
        return (CsCheckersPath){ 2, { move.from, move.to } };
    return shortest_chain(position, move.from, move.to);
}

CsCheckersSquares cs_checkers_next_hops(const CsCheckersPosition *position, int from, int at)
{
    return one_away(position, cs_checkers_only(at), true) &
           cs_checkers_destinations(position, from);
}

static int nearest_as_the_crow_flies(CsCheckersSquares squares, int goal)
{
    int nearest = 0;
    int least = INT_MAX;

    while (squares != 0) {
        int square = cs_checkers_take_first(&squares);
        int across = cs_checkers_column(square) - cs_checkers_column(goal);
        int down = cs_checkers_row(square) - cs_checkers_row(goal);

        if (across * across + down * down < least) {
            least = across * across + down * down;
            nearest = square;
        }
    }
    return nearest;
}

/* Spreads out from the last square, so that each step can be chosen with the end in view. */
CsCheckersPath cs_checkers_walk(const CsCheckersPosition *position, int from, int to)
{
    CsCheckersSquares closed = cs_checkers_occupied(position) & ~cs_checkers_only(from);
    CsCheckersSquares rings[CS_CHECKERS_SQUARES];
    CsCheckersPath walk = { .squares = { from } };

    if (from != to && !cs_checkers_has(closed, to))
        walk.count = spread(position, to, from, closed, false, rings);
    for (int i = 1; i < walk.count; i++) {
        CsCheckersSquares next = one_away(position, cs_checkers_only(walk.squares[i - 1]), false);
        walk.squares[i] = nearest_as_the_crow_flies(next & rings[walk.count - 1 - i], to);
    }
    return walk;
}

CsCheckersObstacle cs_checkers_obstacle(const CsCheckersPosition *position, CsCheckersMove move)
{
    const CsCheckersRules *rules = cs_checkers_rules(position->variant);
    CsCheckersSquares occupied = cs_checkers_occupied(position);

    if (!cs_checkers_has(occupied, move.from))
        return CS_CHECKERS_OBSTACLE_NO_PIECE;
    if (!cs_checkers_has(position->pieces[cs_checkers_side_to_move(position)], move.from))
        return CS_CHECKERS_OBSTACLE_RIVALS_PIECE;
    if (cs_checkers_has(occupied, move.to))
        return CS_CHECKERS_OBSTACLE_OCCUPIED;
    if (cs_checkers_is_legal(position, move))
        return CS_CHECKERS_OBSTACLE_NONE;

    int across = abs(cs_checkers_column(move.to) - cs_checkers_column(move.from));
    int down = abs(cs_checkers_row(move.to) - cs_checkers_row(move.from));
    bool two_in_line = across % 2 == 0 && down % 2 == 0 && across <= 2 && down <= 2;
    bool over_a_piece = two_in_line && cs_checkers_has(occupied, (move.from + move.to) / 2);

    if (across == down && !rules->diagonals && (across == 1 || over_a_piece))
        return CS_CHECKERS_OBSTACLE_DIAGONAL;
    if (!rules->jumps)
        return over_a_piece ? CS_CHECKERS_OBSTACLE_NO_JUMPS : CS_CHECKERS_OBSTACLE_TOO_FAR;
    return two_in_line && (across != down || rules->diagonals)
               ? CS_CHECKERS_OBSTACLE_NOTHING_TO_JUMP
               : CS_CHECKERS_OBSTACLE_NO_CHAIN;
}
