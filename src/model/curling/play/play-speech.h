/* What a screen reader is to say of a game, where others would look. */
#pragma once

#include "model/curling/play/play-game.h"

/* The answer to the player's last step, with the game's message. NULL if the stone's new cell,
 * which the focus follows, says it all. The title is the puzzle's, as the window shows it. */
char *cs_play_speech_answer(CsPlayGame *game, const char *title);

/* What the stone would meet in each direction, and how far away. */
char *cs_play_speech_look_around(CsPlayGame *game);
