#include "engine/checkers/search/node.h"

#include "engine/checkers/search/score.h"
#include "engine/random.h"

#include <stdlib.h>

enum {
    LINES = sizeof(CsCheckersTally),
    LAST_SQUARE = CS_CHECKERS_SQUARES - 1,
};

/* Loops over a tally's sixteen bytes compile to a few vector instructions, as long as they are
 * not unrolled first. */
static inline CsCheckersTally tally_after(const CsCheckersCourse *course,
                                          const CsCheckersTally *tally, CsCheckersMove move)
{
    const uint8_t *leaving = course->square_tally[move.from].behind;
    const uint8_t *arriving = course->square_tally[move.to].behind;
    CsCheckersTally after;

#pragma GCC unroll 1
    for (int line = 0; line < LINES; line++)
        after.behind[line] = (uint8_t)(tally->behind[line] - leaving[line] + arriving[line]);
    return after;
}

static inline int steps_by_tally(const CsCheckersCourse *course, const CsCheckersTally *tally)
{
    int steps = 0;

#pragma GCC unroll 1
    for (int line = 0; line < LINES; line++)
        steps += abs(tally->behind[line] - course->target_tally.behind[line]);
    return steps;
}

static CsCheckersTally tally_of(const CsCheckersCourse *course, CsCheckersSquares pieces)
{
    CsCheckersTally tally = { { 0 } };
    while (pieces) {
        const CsCheckersTally *one = &course->square_tally[cs_checkers_take_first(&pieces)];
        for (int line = 0; line < LINES; line++)
            tally.behind[line] += one->behind[line];
    }
    return tally;
}

void cs_checkers_course_init(CsCheckersCourse *course, const CsCheckersPosition *position)
{
    course->rules = *cs_checkers_rules(position->variant);
    course->vectors = cs_vectors_best();
    course->no_copying = cs_checkers_forbids_copying(position);
    course->last_ply = 2 * course->rules.last_move;
    course->score_per_step = 10 * CS_CHECKERS_SCORE_PER_MOVE / course->rules.pace;
    course->target = cs_checkers_target(position->variant, CS_CHECKERS_BLACK);

    for (int square = 0; square < CS_CHECKERS_SQUARES; square++) {
        uint8_t *behind = course->square_tally[square].behind;
        for (int line = 0; line < CS_CHECKERS_BOARD_SIDE; line++) {
            behind[line] = cs_checkers_row(square) <= line;
            behind[CS_CHECKERS_BOARD_SIDE + line] = cs_checkers_column(square) <= line;
        }
    }
    course->target_tally = tally_of(course, course->target);
}

CsCheckersView cs_checkers_view(const CsCheckersCourse *course, CsCheckersSquares own,
                                CsCheckersSquares rivals)
{
    CsCheckersTally tally = tally_of(course, own);
    return (CsCheckersView){ tally, own, rivals, steps_by_tally(course, &tally) };
}

static CsCheckersView view_of(const CsCheckersCourse *course, const CsCheckersPosition *position,
                              CsCheckersSide side)
{
    CsCheckersSquares own = position->pieces[side];
    CsCheckersSquares rivals = position->pieces[cs_checkers_opponent(side)];

    if (side == CS_CHECKERS_WHITE)
        return cs_checkers_view(course, cs_checkers_turned(own), cs_checkers_turned(rivals));
    return cs_checkers_view(course, own, rivals);
}

CsCheckersNode cs_checkers_node(const CsCheckersCourse *course, const CsCheckersPosition *position)
{
    CsCheckersSide side = cs_checkers_side_to_move(position);
    return (CsCheckersNode){
        .mover = view_of(course, position, side),
        .waiter = view_of(course, position, cs_checkers_opponent(side)),
        .ply = position->ply,
        .copies = course->no_copying ? position->copies : 0,
    };
}

static CsCheckersMove turned_move(CsCheckersMove move)
{
    return cs_checkers_move(LAST_SQUARE - move.from, LAST_SQUARE - move.to);
}

CsCheckersMove cs_checkers_reorient(CsCheckersMove move, int ply)
{
    return ply % 2 == 0 || cs_checkers_move_is_pass(move) ? move : turned_move(move);
}

static inline CsCheckersCandidate candidate(const CsCheckersCourse *course,
                                            const CsCheckersView *mover, int from, int to)
{
    CsCheckersMove move = cs_checkers_move(from, to);
    CsCheckersTally after = tally_after(course, &mover->tally, move);
    return (CsCheckersCandidate){ move, (int16_t)(mover->steps - steps_by_tally(course, &after)),
                                  0 };
}

int cs_checkers_node_moves(const CsCheckersCourse *course, const CsCheckersNode *node,
                           CsCheckersCandidate *candidates)
{
    static const int stride[CS_CHECKERS_DIRECTIONS] = {
        [CS_CHECKERS_DOWN] = CS_CHECKERS_BOARD_SIDE,
        [CS_CHECKERS_RIGHT] = 1,
        [CS_CHECKERS_UP] = -CS_CHECKERS_BOARD_SIDE,
        [CS_CHECKERS_LEFT] = -1,
    };
    const CsCheckersView *mover = &node->mover;
    CsCheckersSquares occupied = mover->own | mover->rivals;
    int count = 0;

    for (CsCheckersDirection way = 0; way < CS_CHECKERS_DIRECTIONS; way++) {
        for (CsCheckersSquares ends = cs_checkers_shift(mover->own, way) & ~occupied; ends;) {
            int to = cs_checkers_take_first(&ends);
            candidates[count++] = candidate(course, mover, to - stride[way], to);
        }
    }
    for (CsCheckersDirection way = 0; course->rules.diagonals && way < CS_CHECKERS_DIRECTIONS;
         way++) {
        int slant = stride[way] + stride[(way + 1) % CS_CHECKERS_DIRECTIONS];
        for (CsCheckersSquares ends = cs_checkers_slant(mover->own, way) & ~occupied; ends;) {
            int to = cs_checkers_take_first(&ends);
            candidates[count++] = candidate(course, mover, to - slant, to);
        }
    }
    if (course->rules.jumps) {
        /* A jump works both ways, so the pieces that can jump are one jump from an empty square. */
        CsCheckersSquares jumpers =
            cs_checkers_landings(&course->rules, ~occupied, occupied) & mover->own;
        while (jumpers) {
            int from = cs_checkers_take_first(&jumpers);
            CsCheckersSquares ends =
                cs_checkers_chain_ends(&course->rules, cs_checkers_only(from), occupied);
            while (ends)
                candidates[count++] = candidate(course, mover, from, cs_checkers_take_first(&ends));
        }
    }
    if (count == 0)
        candidates[count++] = (CsCheckersCandidate){ CS_CHECKERS_PASS, 0, 0 };
    return count;
}

void cs_checkers_node_play(const CsCheckersCourse *course, const CsCheckersNode *node,
                           CsCheckersMove move, CsCheckersNode *next)
{
    CsCheckersTally tally = tally_after(course, &node->mover.tally, move);

    next->mover = node->waiter;
    next->mover.rivals ^= cs_checkers_move_squares(turned_move(move));
    next->waiter = (CsCheckersView){
        .tally = tally,
        .own = node->mover.own ^ cs_checkers_move_squares(move),
        .rivals = node->mover.rivals,
        .steps = steps_by_tally(course, &tally),
    };
    next->ply = node->ply + 1;
    next->copies = node->copies;
    if (course->no_copying && next->ply % 2 == 0)
        next->copies = next->mover.own == next->waiter.own ? node->copies + 1 : 0;
}

uint64_t cs_checkers_node_key(const CsCheckersNode *node)
{
    return cs_scramble(cs_scramble(node->mover.own) ^ node->mover.rivals) ^
           cs_scramble((uint64_t)node->copies << 32 | (uint64_t)node->ply);
}
