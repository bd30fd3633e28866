#include "engine/curling/rules/symmetry.h"

CsPoint cs_symmetry_twin(CsSymmetry symmetry, const CsBoard *board, CsPoint point)
{
    if (symmetry != CS_SYMMETRY_NONE)
        point.x = board->width - 1 - point.x;
    if (symmetry == CS_SYMMETRY_TURN)
        point.y = board->height - 1 - point.y;
    return point;
}

bool cs_symmetry_toggle(CsSymmetry symmetry, CsBoard *board, CsPoint point)
{
    CsPoint twin = cs_symmetry_twin(symmetry, board, point);
    bool adds = !cs_board_has_block(board, point);

    if (adds && !(cs_board_can_toggle(board, point) && cs_board_can_toggle(board, twin)))
        return false;
    cs_board_toggle(board, point);
    if (cs_board_has_block(board, twin) != adds)
        cs_board_toggle(board, twin);
    return true;
}
