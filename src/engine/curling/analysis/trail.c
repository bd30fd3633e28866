#include "engine/curling/analysis/trail.h"

CsCells cs_path_trail(const CsPath *path, const CsBoard *board)
{
    CsCells trail = { 0 };
    CsBoard position = *board;

    for (int i = 0; i < path->length; i++) {
        CsThrow throw = cs_board_throw(&position, path->directions[i]);
        CsPoint last = throw.outcome == CS_THROW_HIT ? throw.block : throw.to;

        for (CsPoint point = throw.from; !cs_point_equal(point, last);) {
            point = cs_point_step(point, throw.direction);
            cs_cells_add(&trail, point);
        }
    }
    return trail;
}
