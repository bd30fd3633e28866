#include "engine/curling/making/freedom.h"

CsFreedom cs_freedom_of_area(CsRect area, CsSymmetry symmetry)
{
    CsFreedom freedom = { .symmetry = symmetry };

    for (int cell = 0; cell < CS_MAX_CELLS; cell++) {
        if (cs_rect_contains(area, cs_cell_point(cell)))
            cs_cells_add(&freedom.cells, cs_cell_point(cell));
    }
    return freedom;
}

CsCells cs_freedom_blocks(const CsFreedom *freedom, const CsBoard *board)
{
    CsCells cells = { 0 };

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            if (cs_cells_has(&freedom->cells, point) &&
                cs_cells_has(&freedom->cells, cs_symmetry_twin(freedom->symmetry, board, point)))
                cs_cells_add(&cells, point);
        }
    }
    return cells;
}
