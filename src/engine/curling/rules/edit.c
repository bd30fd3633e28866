#include "engine/curling/rules/edit.h"

#include <stdlib.h>

CsRect cs_rect_spanning(CsPoint a, CsPoint b)
{
    return (CsRect){ a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, abs(a.x - b.x) + 1,
                     abs(a.y - b.y) + 1 };
}

void cs_board_paste(CsBoard *board, const CsBoard *part, CsPoint corner)
{
    for (int y = 0; y < part->height; y++) {
        for (int x = 0; x < part->width; x++) {
            CsPoint target = { corner.x + x, corner.y + y };

            if (cs_board_contains(board, target))
                cs_board_set(board, target, cs_board_get(part, (CsPoint){ x, y }));
        }
    }
}

CsBoard cs_board_extract(const CsBoard *board, CsRect region)
{
    CsBoard part;

    cs_board_init(&part, region.width, region.height);
    cs_board_paste(&part, board, (CsPoint){ -region.x, -region.y });
    return part;
}

static CsPoint transform_point(const CsBoard *board, CsPoint point, CsTransform transform)
{
    int from_right = board->width - 1 - point.x;
    int from_bottom = board->height - 1 - point.y;

    switch (transform) {
    case CS_ROTATE_LEFT:
        return (CsPoint){ point.y, from_right };
    case CS_ROTATE_RIGHT:
        return (CsPoint){ from_bottom, point.x };
    case CS_MIRROR_HORIZONTALLY:
        return (CsPoint){ from_right, point.y };
    case CS_MIRROR_VERTICALLY:
        break;
    }
    return (CsPoint){ point.x, from_bottom };
}

CsBoard cs_board_transform(const CsBoard *board, CsTransform transform)
{
    CsBoard result;

    if (transform == CS_ROTATE_LEFT || transform == CS_ROTATE_RIGHT)
        cs_board_init(&result, board->height, board->width);
    else
        cs_board_init(&result, board->width, board->height);

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++)
            cs_board_set(&result, transform_point(board, point, transform),
                         cs_board_get(board, point));
    }
    return result;
}

CsBoard cs_board_shift(const CsBoard *board, CsDirection direction)
{
    CsPoint step = cs_point_step((CsPoint){ 0, 0 }, direction);
    CsPoint wrapped = { step.x - step.x * board->width, step.y - step.y * board->height };
    CsBoard result = *board;

    cs_board_paste(&result, board, step);
    cs_board_paste(&result, board, wrapped);
    return result;
}
