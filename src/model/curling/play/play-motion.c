#include "model/curling/play/play-motion.h"

#define CELEBRATION_SECONDS 1.5
/* A player knows what a throw will do, so it is shown faster than in a playback. */
#define SPEED 1.3

static int count_throws(CsPlayGame *game)
{
    return cs_play_game_get_throws(game)->length;
}

CsPlayMotion cs_play_motion_at_rest(CsPlayGame *game)
{
    return (CsPlayMotion){ .shown = count_throws(game), .celebration = 1 };
}

gboolean cs_play_motion_advance(CsPlayMotion *motion, CsPlayGame *game, double seconds)
{
    int waiting = count_throws(game) - motion->shown;

    if (waiting < 0 || (waiting == 0 && motion->progress > 0)) {
        *motion = cs_play_motion_at_rest(game);
    } else if (waiting == 0) {
        motion->celebration = MIN(1, motion->celebration + seconds / CELEBRATION_SECONDS);
    } else {
        CsThrow throw = cs_play_game_get_throw(game, motion->shown);

        /* The more throws wait, the faster each goes. */
        motion->progress += seconds * SPEED * waiting / cs_throw_seconds(throw);
        if (motion->progress >= 1)
            *motion = (CsPlayMotion){ .shown = motion->shown + 1,
                                      .celebration = throw.outcome == CS_THROW_GOAL ? 0 : 1 };
    }
    return !cs_play_motion_is_settled(motion, game) || motion->celebration < 1;
}

gboolean cs_play_motion_is_settled(const CsPlayMotion *motion, CsPlayGame *game)
{
    return motion->shown >= count_throws(game);
}

CsScene cs_play_motion_get_scene(const CsPlayMotion *motion, CsPlayGame *game)
{
    gboolean settled = cs_play_motion_is_settled(motion, game);
    int index = settled ? count_throws(game) - 1 : motion->shown;
    CsBoard board = cs_play_game_get_board(game, index);

    if (index < 0)
        return cs_scene_at_rest(&board);
    return cs_scene_during(&board, cs_play_game_get_throw(game, index),
                           settled ? 1 : motion->progress);
}
