#include "model/curling/board/scene.h"

#include <glib.h>
#include <math.h>

/* A slide's time grows with the root of its length, so that long ones don't drag. */
static const double SECONDS_PER_ROOT_CELL = 0.16;
static const double BREAK_SECONDS = 0.26;

static double slide_seconds(CsThrow throw)
{
    return SECONDS_PER_ROOT_CELL *
           sqrt(ABS(throw.to.x - throw.from.x) + ABS(throw.to.y - throw.from.y));
}

double cs_throw_seconds(CsThrow throw)
{
    return slide_seconds(throw) + (throw.outcome == CS_THROW_HIT ? BREAK_SECONDS : 0);
}

CsScene cs_scene_at_rest(const CsBoard *board)
{
    return (CsScene){ .board = *board,
                      .stone_x = board->start.x,
                      .stone_y = board->start.y,
                      .breaking = CS_NOWHERE };
}

CsScene cs_scene_during(const CsBoard *board, CsThrow throw, double progress)
{
    CsScene scene = cs_scene_at_rest(board);

    if (throw.outcome == CS_THROW_BLOCKED)
        return scene;

    double seconds = progress * cs_throw_seconds(throw);
    double slid = MIN(seconds / slide_seconds(throw), 1);

    /* The stone meets a block at speed, but glides to rest in the house. */
    if (throw.outcome == CS_THROW_GOAL)
        slid *= 2 - slid;
    scene.stone_x += slid * (throw.to.x - throw.from.x);
    scene.stone_y += slid * (throw.to.y - throw.from.y);

    if (throw.outcome == CS_THROW_HIT && slid >= 1) {
        cs_board_throw(&scene.board, throw.direction);
        scene.breaking = progress < 1 ? throw.block : CS_NOWHERE;
        scene.impact = throw.direction;
        scene.breakage = (seconds - slide_seconds(throw)) / BREAK_SECONDS;
    }
    return scene;
}
