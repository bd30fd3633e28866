#include "engine/checkers/search/inputs.h"

static int faced_from(CsCheckersFacing facing, int square)
{
    return cs_checkers_has(facing.any, square) + cs_checkers_has(facing.notable, square);
}

static int list_pieces(const CsCheckersCourse *course, const CsCheckersView *view, int first_input,
                       uint16_t *inputs)
{
    CsCheckersOutlook faced = cs_checkers_outlook(course, view);
    int count = 0;

    for (CsCheckersSquares rest = view->own; rest;) {
        int square = cs_checkers_take_first(&rest);
        int outlook = 3 * faced_from(faced.down, square) + faced_from(faced.right, square);
        inputs[count++] = (uint16_t)(first_input + square * CS_CHECKERS_OUTLOOKS + outlook);
    }
    return count;
}

int cs_checkers_network_inputs(const CsCheckersCourse *course, const CsCheckersNode *node,
                               uint16_t inputs[CS_CHECKERS_MAX_ACTIVE_INPUTS])
{
    int count = list_pieces(course, &node->mover, CS_CHECKERS_FIRST_MOVER_INPUT, inputs);

    count += list_pieces(course, &node->waiter, CS_CHECKERS_FIRST_WAITER_INPUT, inputs + count);
    inputs[count++] = (uint16_t)cs_checkers_lead_input(node);
    inputs[count++] = (uint16_t)cs_checkers_stage_input(node);
    return count;
}
