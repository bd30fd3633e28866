#include "engine/checkers/opponent/plain.h"

#include "engine/checkers/rules/path.h"
#include "engine/checkers/rules/result.h"
#include "engine/checkers/rules/steps.h"
#include "engine/checkers/search/node.h"

#include <limits.h>

enum {
    /* Kept in hand for leaving home, in case the way is blocked. */
    SPARE_MOVES = 8,
    /* The same for a strength that picks its moves half at random, and so gets in its own way. */
    SLOW_SPARE_MOVES = 16,
    /* In moves. It outweighs the longer way that a piece leaves the rest by taking an exit. */
    WORTH_OF_LEAVING = 4,
    /* In these last moves the steps left count, so the door is no longer held open. */
    CLOSING_MOVES = 10,
    /* The long diagonal, which parts the two halves of the board. */
    HALF_WAY = CS_CHECKERS_BOARD_SIDE - 1,
};

/* Judges the position after a move by this side. Higher is better. */
typedef int (*Measure)(const CsCheckersPosition *position, CsCheckersSide side);

/* Keeps the moves that measure best, and returns their worth. None is worth more than `enough`. */
static int keep_best(const CsCheckersPosition *position, Measure measure, int enough,
                     CsCheckersMoveList *list)
{
    int count = list->count;
    int best = INT_MIN;

    for (int i = 0; i < count; i++) {
        CsCheckersMove move = list->moves[i];
        CsCheckersPosition next = cs_checkers_after(position, move);
        int worth = measure(&next, cs_checkers_side_to_move(position));
        if (worth > enough)
            worth = enough;
        if (worth > best) {
            best = worth;
            list->count = 0;
        }
        if (worth == best)
            list->moves[list->count++] = move;
    }
    return best;
}

/* Keeps the moves that improve on the position as it stands, or failing that harm it least.
 * Returns whether they improve it. */
static bool keep_gains(const CsCheckersPosition *position, Measure measure,
                       CsCheckersMoveList *list)
{
    int gain = measure(position, cs_checkers_side_to_move(position)) + 1;

    return keep_best(position, measure, gain, list) == gain;
}

static void keep_from_home(const CsCheckersPosition *position, CsCheckersMoveList *list)
{
    CsCheckersSquares home =
        cs_checkers_home(position->variant, cs_checkers_side_to_move(position));
    int count = 0;

    for (int i = 0; i < list->count; i++) {
        if (cs_checkers_has(home, list->moves[i].from))
            list->moves[count++] = list->moves[i];
    }
    if (count > 0)
        list->count = count;
}

static int has_not_copied(const CsCheckersPosition *position, CsCheckersSide side)
{
    return cs_checkers_result(position).rule != CS_CHECKERS_RULE_COPIED;
}

static int nearness(const CsCheckersPosition *position, CsCheckersSide side)
{
    return -cs_checkers_steps_left(position, side);
}

static int nearness_round_rivals(const CsCheckersPosition *position, CsCheckersSide side)
{
    return -cs_checkers_steps_round(position->pieces[side],
                                    cs_checkers_target(position->variant, side),
                                    position->pieces[cs_checkers_opponent(side)]);
}

/* A rival that is shut in at home keeps both sides from finishing. */
static int rivals_freedom(const CsCheckersPosition *position, CsCheckersSide side)
{
    CsCheckersSquares target = cs_checkers_target(position->variant, side);
    CsCheckersSquares reached = 0;

    for (CsCheckersSquares fresh = cs_checkers_home(position->variant, side); fresh != 0;) {
        reached |= fresh;
        fresh = cs_checkers_neighbours(fresh) & ~position->pieces[side] & ~reached;
    }
    return -cs_checkers_count(position->pieces[cs_checkers_opponent(side)] & target & ~reached);
}

static int rivals_way_out(const CsCheckersPosition *position, CsCheckersSide side)
{
    return -cs_checkers_count(cs_checkers_held_up(position, cs_checkers_opponent(side)) &
                              cs_checkers_target(position->variant, side));
}

bool cs_checkers_is_late_at_home(const CsCheckersPosition *position)
{
    CsCheckersSide side = cs_checkers_side_to_move(position);
    int deadline = cs_checkers_rules(position->variant)->leave_home_move;
    int needed =
        cs_checkers_steps_out(position->pieces[side], cs_checkers_home(position->variant, side));

    return deadline > 0 && cs_checkers_move_number(position) + needed + SPARE_MOVES > deadline;
}

static bool is_besieged(const CsCheckersPosition *position, CsCheckersManner manner)
{
    CsCheckersSide rival = cs_checkers_opponent(cs_checkers_side_to_move(position));
    int line = manner == CS_CHECKERS_BOLD ? HALF_WAY + 1 : HALF_WAY;

    /* Pieces that can jump take more shutting in, so they can wait for a rival to arrive. */
    if (cs_checkers_rules(position->variant)->jumps)
        return (position->pieces[rival] & cs_checkers_target(position->variant, rival)) != 0;
    for (CsCheckersSquares rest = position->pieces[rival]; rest;) {
        if (cs_checkers_progress(rival, cs_checkers_take_first(&rest)) > line)
            return true;
    }
    return false;
}

/* The moves that bring every piece at home to one of these squares, each going round the rivals or
 * over them. A piece that is shut in counts for more than any that has a way. */
static int moves_to(const CsCheckersPosition *position, CsCheckersSide side,
                    CsCheckersSquares exits)
{
    const CsCheckersRules *rules = cs_checkers_rules(position->variant);
    CsCheckersSquares rivals = position->pieces[cs_checkers_opponent(side)];
    CsCheckersSquares waiting = cs_checkers_at_home(position, side);
    CsCheckersSquares closed = rivals;
    int moves = 0;

    for (CsCheckersSquares ring = exits & ~closed; ring != 0 && waiting != 0; waiting &= ~ring) {
        moves += cs_checkers_count(waiting);
        closed |= ring;
        ring = (cs_checkers_step_ends(rules, ring) | cs_checkers_landings(rules, ring, rivals)) &
               ~closed;
    }
    return moves + CS_CHECKERS_BOARD_SIDE * cs_checkers_count(waiting);
}

static int nearness_to_exits(const CsCheckersPosition *position, CsCheckersSide side)
{
    return -moves_to(position, side, ~cs_checkers_home(position->variant, side));
}

/* This also rises when a piece that has left makes room for the next. */
static int nearness_to_free_exits(const CsCheckersPosition *position, CsCheckersSide side)
{
    return -moves_to(position, side,
                     ~cs_checkers_home(position->variant, side) & ~position->pieces[side]);
}

static int nearness_to_empty_home(const CsCheckersPosition *position, CsCheckersSide side)
{
    CsCheckersSquares waiting = position->pieces[side] & cs_checkers_home(position->variant, side);

    return nearness_to_free_exits(position, side) - WORTH_OF_LEAVING * cs_checkers_count(waiting);
}

/* With half of the board taken, the sides jam at each other's doors. An exit that a piece of one's
 * own has taken may then never clear, so only the free ones are worth heading for. */
static bool is_crowded(const CsCheckersPosition *position)
{
    return 2 * cs_checkers_count(cs_checkers_occupied(position)) >= CS_CHECKERS_SQUARES;
}

/* A weak strength is slow, and a crowded home takes it most of the time allowed. So once it is
 * behind time, or rivals have arrived, each move must help a piece out, even if it gains no ground.
 */
static void hurry_out(const CsCheckersPosition *position, CsCheckersMoveList *list)
{
    int needed = -nearness_to_exits(position, cs_checkers_side_to_move(position));
    int spare = cs_checkers_rules(position->variant)->leave_home_move -
                cs_checkers_move_number(position) - needed;

    if (needed == 0 || (spare >= SLOW_SPARE_MOVES && !is_besieged(position, CS_CHECKERS_MILD)))
        return;
    if (is_crowded(position))
        keep_best(position, nearness_to_empty_home, INT_MAX, list);
    else if (!keep_gains(position, nearness_to_exits, list))
        keep_gains(position, nearness_to_free_exits, list);
}

static int rivals_nearness_to_exits(const CsCheckersPosition *position, CsCheckersSide side)
{
    return nearness_to_free_exits(position, cs_checkers_opponent(side));
}

/* Keeps the moves that leave the rival's way out of home no longer, or else lengthen it least. */
static void hold_the_door(const CsCheckersPosition *position, CsCheckersMoveList *list)
{
    int now = rivals_nearness_to_exits(position, cs_checkers_side_to_move(position));

    keep_best(position, rivals_nearness_to_exits, now, list);
}

void cs_checkers_plain_moves(const CsCheckersPosition *position, CsCheckersManner manner,
                             CsCheckersMoveList *list)
{
    const CsCheckersRules *rules = cs_checkers_rules(position->variant);
    int moves_left = rules->last_move - position->ply / 2;

    cs_checkers_list_moves(position, list);
    keep_best(position, has_not_copied, INT_MAX, list);
    if (rules->leave_home_move > 0 && manner != CS_CHECKERS_ROTE)
        hurry_out(position, list);
    if (!rules->jumps && moves_left > CLOSING_MOVES)
        keep_best(position, rivals_freedom, INT_MAX, list);
    if (!rules->jumps)
        keep_gains(position, nearness_round_rivals, list);
    keep_gains(position, nearness, list);
    if (is_crowded(position) && manner != CS_CHECKERS_ROTE)
        hold_the_door(position, list);
    if (cs_checkers_is_late_at_home(position) || is_besieged(position, manner))
        keep_from_home(position, list);
    if (!rules->jumps && manner != CS_CHECKERS_BOLD)
        keep_best(position, rivals_way_out, INT_MAX, list);
}

static void overlook_chains(const CsCheckersPosition *position, int oversight, CsRandom *random,
                            CsCheckersMoveList *list)
{
    int count = 0;

    for (int i = 0; i < list->count; i++) {
        bool seen = true;
        for (int hops = cs_checkers_path(position, list->moves[i]).count - 1; hops > 1; hops--)
            seen &= cs_random_below(random, 100) >= oversight;
        if (seen)
            list->moves[count++] = list->moves[i];
    }
    if (count > 0)
        list->count = count;
}

/* Greatest after a step by the piece that is farthest back. */
static int huddle(const CsCheckersPosition *position, CsCheckersSide side)
{
    int spread = 0;

    for (CsCheckersSquares rest = position->pieces[side]; rest;) {
        int progress = cs_checkers_progress(side, cs_checkers_take_first(&rest));
        spread += progress * progress;
    }
    return -spread;
}

/* People count by ranks and files, as the tally does. A step can gain by that count and still leave
 * two pieces needing the same square, so that one has to go round later. */
static void overlook_knots(const CsCheckersPosition *position, int oversight, CsRandom *random,
                           CsCheckersMoveList *list)
{
    CsCheckersSide side = cs_checkers_side_to_move(position);
    CsCheckersCandidate candidates[CS_CHECKERS_MAX_MOVES];
    CsCheckersMoveList sound = { 0 };
    CsCheckersMoveList knots = { 0 };
    CsCheckersCourse course;

    cs_checkers_course_init(&course, position);
    CsCheckersNode node = cs_checkers_node(&course, position);
    int count = cs_checkers_node_moves(&course, &node, candidates);
    for (int i = 0; i < count; i++) {
        CsCheckersMove move = cs_checkers_reorient(candidates[i].move, position->ply);
        CsCheckersPosition next = cs_checkers_after(position, move);
        if (candidates[i].gain <= 0)
            continue;
        if (cs_checkers_move_list_has(list, move))
            sound.moves[sound.count++] = move;
        else if (cs_checkers_gain(position, move) < 0 && rivals_way_out(&next, side) == 0)
            knots.moves[knots.count++] = move;
    }

    /* Having stepped into a knot, it goes on unawares for as long as it can. */
    if (sound.count == 0)
        return;
    *list = sound;
    if (cs_random_below(random, 100) >= oversight)
        return;
    if (knots.count > 0)
        *list = knots;
    else
        keep_best(position, huddle, INT_MAX, list);
}

void cs_checkers_overlook(const CsCheckersPosition *position, int oversight, CsRandom *random,
                          CsCheckersMoveList *list)
{
    if (cs_checkers_rules(position->variant)->jumps)
        overlook_chains(position, oversight, random, list);
    else if (oversight > 0)
        overlook_knots(position, oversight, random, list);
}
