/* What the screen shows of a game. A throw counts as soon as it is made, and the picture catches
 * up one throw at a time, so no key pressed during an animation is lost. */
#pragma once

#include "model/curling/board/scene.h"
#include "model/curling/play/play-game.h"

typedef struct {
    int shown;          /* how many throws have been shown in full */
    double progress;    /* of the next, from 0 to 1 */
    double celebration; /* from 0 when the stone reaches the goal, to 1 when there is none */
} CsPlayMotion;

/* The game as it stands, with nothing moving. */
CsPlayMotion cs_play_motion_at_rest(CsPlayGame *game);

/* Call with no time after each change to the game, and then for each frame while it returns TRUE.
 */
gboolean cs_play_motion_advance(CsPlayMotion *motion, CsPlayGame *game, double seconds);

/* Whether every throw has been shown. */
gboolean cs_play_motion_is_settled(const CsPlayMotion *motion, CsPlayGame *game);

CsScene cs_play_motion_get_scene(const CsPlayMotion *motion, CsPlayGame *game);
