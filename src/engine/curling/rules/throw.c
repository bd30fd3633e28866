#include "engine/curling/rules/throw.h"

CsThrow cs_board_throw(CsBoard *board, CsDirection direction)
{
    CsThrow throw = cs_board_aim(board, direction);

    cs_board_follow(board, &throw);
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
