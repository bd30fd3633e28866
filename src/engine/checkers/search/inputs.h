/* The facts about a position that are the network's inputs. */
#pragma once

#include "engine/checkers/search/node.h"

/* An input is a fact that holds or doesn't. There is one for each piece (whose it is, where it
 * stands, and which of three things it faces in each of two ways forward), one for the lead in
 * steps, and one for the stage of the game and the colour to move. */
enum {
    CS_CHECKERS_OUTLOOKS = 3 * 3,
    CS_CHECKERS_PIECE_INPUTS = CS_CHECKERS_SQUARES * CS_CHECKERS_OUTLOOKS, /* for each side */
    CS_CHECKERS_LONGEST_LEAD = 15,
    CS_CHECKERS_LEAD_INPUTS = 2 * CS_CHECKERS_LONGEST_LEAD + 1,
    CS_CHECKERS_PLIES_PER_STAGE = 8,
    CS_CHECKERS_STAGE_INPUTS = 2 * CS_CHECKERS_MAX_PLIES / CS_CHECKERS_PLIES_PER_STAGE,
    CS_CHECKERS_INPUTS =
        2 * CS_CHECKERS_PIECE_INPUTS + CS_CHECKERS_LEAD_INPUTS + CS_CHECKERS_STAGE_INPUTS,
    CS_CHECKERS_MAX_ACTIVE_INPUTS = 2 * CS_CHECKERS_MAX_PIECES + 2,
};

enum {
    CS_CHECKERS_FIRST_MOVER_INPUT = 0,
    CS_CHECKERS_FIRST_WAITER_INPUT = CS_CHECKERS_FIRST_MOVER_INPUT + CS_CHECKERS_PIECE_INPUTS,
    CS_CHECKERS_FIRST_LEAD_INPUT = CS_CHECKERS_FIRST_WAITER_INPUT + CS_CHECKERS_PIECE_INPUTS,
    CS_CHECKERS_FIRST_STAGE_INPUT = CS_CHECKERS_FIRST_LEAD_INPUT + CS_CHECKERS_LEAD_INPUTS,
};

/* A piece faces nothing, a piece in its way, or one that is notable: one that it can jump or,
 * where there are no jumps, a rival, which can hold it up. */
typedef struct {
    CsCheckersSquares any;
    CsCheckersSquares notable;
} CsCheckersFacing;

/* What a piece would face from each square, in its two ways forward. */
typedef struct {
    CsCheckersFacing down;
    CsCheckersFacing right;
} CsCheckersOutlook;

/* `back` is the opposite of the direction that the pieces look in. */
CS_ALWAYS_INLINE CsCheckersFacing cs_checkers_facing(const CsCheckersCourse *course,
                                                     const CsCheckersView *view,
                                                     CsCheckersDirection back)
{
    CsCheckersSquares occupied = view->own | view->rivals;
    CsCheckersSquares notable =
        course->rules.jumps ? cs_checkers_shift(~occupied, back) & occupied : view->rivals;
    return (CsCheckersFacing){ cs_checkers_shift(occupied, back),
                               cs_checkers_shift(notable, back) };
}

CS_ALWAYS_INLINE CsCheckersOutlook cs_checkers_outlook(const CsCheckersCourse *course,
                                                       const CsCheckersView *view)
{
    CsCheckersFacing down = cs_checkers_facing(course, view, CS_CHECKERS_UP);
    CsCheckersFacing right = cs_checkers_facing(course, view, CS_CHECKERS_LEFT);

    if (!course->rules.diagonals)
        return (CsCheckersOutlook){ down, right };

    /* With diagonals, the two ways forward are the diagonal, and the two straight ones together: a
     * piece can jump along neither, one or both. */
    CsCheckersSquares occupied = view->own | view->rivals;
    CsCheckersSquares jumpable = cs_checkers_slant(~occupied, CS_CHECKERS_UP) & occupied;

    return (CsCheckersOutlook){
        .down = { cs_checkers_slant(occupied, CS_CHECKERS_UP),
                  cs_checkers_slant(jumpable, CS_CHECKERS_UP) },
        .right = { down.notable, right.notable },
    };
}

static inline int cs_checkers_lead_input(const CsCheckersNode *node)
{
    int lead = node->waiter.steps - node->mover.steps;
    if (lead > CS_CHECKERS_LONGEST_LEAD)
        lead = CS_CHECKERS_LONGEST_LEAD;
    if (lead < -CS_CHECKERS_LONGEST_LEAD)
        lead = -CS_CHECKERS_LONGEST_LEAD;
    return CS_CHECKERS_FIRST_LEAD_INPUT + CS_CHECKERS_LONGEST_LEAD + lead;
}

static inline int cs_checkers_stage_input(const CsCheckersNode *node)
{
    return CS_CHECKERS_FIRST_STAGE_INPUT + 2 * (node->ply / CS_CHECKERS_PLIES_PER_STAGE) +
           node->ply % 2;
}

/* Lists the inputs that hold, and returns their number. The game must not be over. */
int cs_checkers_network_inputs(const CsCheckersCourse *course, const CsCheckersNode *node,
                               uint16_t inputs[CS_CHECKERS_MAX_ACTIVE_INPUTS]);
