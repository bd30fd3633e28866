#include "engine/curling/throw.h"

CsPoint cs_point_step(CsPoint point, CsDirection direction)
{
    point.x += (direction == CS_RIGHT) - (direction == CS_LEFT);
    point.y += (direction == CS_DOWN) - (direction == CS_UP);
    return point;
}

CsThrow cs_board_aim(const CsBoard *board, CsDirection direction)
{
    CsThrow throw = { CS_THROW_BLOCKED, direction, board->start, board->start, CS_NOWHERE };

    for (;;) {
        CsPoint next = cs_point_step(throw.to, direction);
        bool on_board = cs_board_contains(board, next);

        if (on_board && cs_board_has_block(board, next)) {
            if (!cs_point_equal(throw.to, throw.from)) {
                throw.outcome = CS_THROW_HIT;
                throw.block = next;
            }
            return throw;
        }
        throw.to = next;
        if (!on_board || cs_point_equal(next, board->goal)) {
            throw.outcome = on_board ? CS_THROW_GOAL : CS_THROW_LOST;
            return throw;
        }
    }
}

CsThrow cs_board_throw(CsBoard *board, CsDirection direction)
{
    CsThrow throw = cs_board_aim(board, direction);

    if (throw.outcome == CS_THROW_HIT) {
        cs_board_set(board, throw.block, CS_CELL_ICE);
        board->start = throw.to;
    }
    return throw;
}

bool cs_path_solves(const CsPath *path, const CsBoard *board)
{
    CsBoard position = *board;

    for (int i = 0; i < path->length; i++) {
        CsThrowOutcome outcome = cs_board_throw(&position, path->directions[i]).outcome;

        if (outcome != CS_THROW_HIT)
            return outcome == CS_THROW_GOAL && i == path->length - 1;
    }
    return false;
}

void cs_path_spell(const CsPath *path, char text[CS_MAX_THROWS + 1])
{
    for (int i = 0; i < path->length; i++)
        text[i] = "UDLR"[path->directions[i]];
    text[path->length] = '\0';
}
