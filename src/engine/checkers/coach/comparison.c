#include "engine/checkers/coach/comparison.h"

#include "engine/checkers/rules/result.h"
#include "engine/checkers/rules/steps.h"

enum {
    /* Most claims rest on the reply and the move after it, so those get more thought. */
    CAREFUL_MOVES = 3,
    CAREFUL_FACTOR = 8,
};

static void append(CsCheckersComparison *comparison, CsCheckersBranch branch, CsCheckersMove move)
{
    CsCheckersLine *line = &comparison->lines[branch];
    CsCheckersPosition *position = &comparison->positions[branch][line->count];

    position[1] = cs_checkers_after(position, move);
    line->moves[line->count++] = move;
}

void cs_checkers_comparison_init(CsCheckersComparison *comparison,
                                 const CsCheckersPosition *position, CsCheckersMove better,
                                 CsCheckersMove worse)
{
    *comparison = (CsCheckersComparison){
        .start = *position,
        .side = cs_checkers_side_to_move(position),
        .positions = { { *position }, { *position } },
        .length = 1,
    };
    append(comparison, CS_CHECKERS_BETTER, better);
    append(comparison, CS_CHECKERS_WORSE, worse);
}

static int lead_in(const CsCheckersComparison *comparison, CsCheckersBranch branch, int moves)
{
    const CsCheckersPosition *position = cs_checkers_position_in(comparison, branch, moves);

    return cs_checkers_steps_left(position, cs_checkers_opponent(comparison->side)) -
           cs_checkers_steps_left(position, comparison->side);
}

int cs_checkers_comparison_margin(const CsCheckersComparison *comparison, int moves)
{
    return lead_in(comparison, CS_CHECKERS_BETTER, moves) -
           lead_in(comparison, CS_CHECKERS_WORSE, moves);
}

void cs_checkers_comparison_extend(CsCheckersComparison *comparison, int length,
                                   CsCheckersPlayer *player, uint64_t nodes, CsStop stop)
{
    CsCheckersRequest request = { .level = CS_CHECKERS_EXPERT, .stop = stop };
    const CsCheckersLine *lines = comparison->lines;

    for (CsCheckersBranch branch = CS_CHECKERS_BETTER; branch <= CS_CHECKERS_WORSE; branch++) {
        for (int count = lines[branch].count; count < length && !cs_stop_requested(stop); count++) {
            const CsCheckersPosition *position = &comparison->positions[branch][count];
            if (cs_checkers_is_over(position))
                break;
            request.max_nodes = nodes * (count < CAREFUL_MOVES ? CAREFUL_FACTOR : 1);
            append(comparison, branch, cs_checkers_player_choose(player, position, &request).move);
        }
    }

    comparison->length = lines[0].count < lines[1].count ? lines[0].count : lines[1].count;
    comparison->parting = 0;
    for (int moves = comparison->length; cs_checkers_comparison_margin(comparison, moves) > 0;)
        comparison->parting = moves--;
}

int cs_checkers_gain_in(const CsCheckersComparison *in, CsCheckersBranch branch, int index)
{
    return cs_checkers_gain(cs_checkers_position_in(in, branch, index),
                            cs_checkers_move_in(in, branch, index));
}
