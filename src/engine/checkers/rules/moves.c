#include "engine/checkers/rules/moves.h"

/* Below this depth a subtree takes too little time to be worth asking whether to stop. */
enum {
    PERFT_STOP_DEPTH = 3
};

CsCheckersSquares cs_checkers_destinations(const CsCheckersPosition *position, int square)
{
    if (!cs_checkers_has(position->pieces[cs_checkers_side_to_move(position)], square))
        return 0;
    return cs_checkers_move_ends(cs_checkers_rules(position->variant), square,
                                 cs_checkers_occupied(position));
}

void cs_checkers_list_moves(const CsCheckersPosition *position, CsCheckersMoveList *list)
{
    list->count = 0;
    for (CsCheckersSquares rest = position->pieces[cs_checkers_side_to_move(position)]; rest;) {
        int from = cs_checkers_take_first(&rest);
        for (CsCheckersSquares ends = cs_checkers_destinations(position, from); ends;)
            list->moves[list->count++] = cs_checkers_move(from, cs_checkers_take_first(&ends));
    }
    if (list->count == 0)
        list->moves[list->count++] = CS_CHECKERS_PASS;
}

bool cs_checkers_must_pass(const CsCheckersPosition *position)
{
    CsCheckersMoveList list;
    cs_checkers_list_moves(position, &list);
    return cs_checkers_move_is_pass(list.moves[0]);
}

bool cs_checkers_is_legal(const CsCheckersPosition *position, CsCheckersMove move)
{
    if (cs_checkers_move_is_pass(move))
        return cs_checkers_must_pass(position);
    return move.from < CS_CHECKERS_SQUARES && move.to < CS_CHECKERS_SQUARES &&
           cs_checkers_has(cs_checkers_destinations(position, move.from), move.to);
}

void cs_checkers_play(CsCheckersPosition *position, CsCheckersMove move)
{
    position->pieces[cs_checkers_side_to_move(position)] ^= cs_checkers_move_squares(move);
    if (cs_checkers_side_to_move(position) == CS_CHECKERS_WHITE) {
        bool copied = position->pieces[CS_CHECKERS_WHITE] ==
                      cs_checkers_turned(position->pieces[CS_CHECKERS_BLACK]);
        position->copies = copied ? position->copies + 1 : 0;
    }
    position->ply++;
}

static bool add_leaves(const CsCheckersPosition *position, int depth, CsStop stop, uint64_t *count)
{
    if (depth >= PERFT_STOP_DEPTH && cs_stop_requested(stop))
        return false;

    CsCheckersMoveList list;
    cs_checkers_list_moves(position, &list);
    if (depth == 1) {
        *count += (uint64_t)list.count;
        return true;
    }
    for (int i = 0; i < list.count; i++) {
        CsCheckersPosition next = *position;
        cs_checkers_play(&next, list.moves[i]);
        if (!add_leaves(&next, depth - 1, stop, count))
            return false;
    }
    return true;
}

bool cs_checkers_perft(const CsCheckersPosition *position, int depth, CsStop stop, uint64_t *count)
{
    *count = depth > 0 ? 0 : 1;
    return depth <= 0 || add_leaves(position, depth, stop, count);
}
