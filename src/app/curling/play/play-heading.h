/* What stands over the board in Play mode: the throw counter, the difficulty and the notes. */
#pragma once

#include "model/curling/play/play-game.h"

#include <adwaita.h>

#define CS_TYPE_PLAY_HEADING (cs_play_heading_get_type())
G_DECLARE_FINAL_TYPE(CsPlayHeading, cs_play_heading, CS, PLAY_HEADING, AdwBin)

/* Call it once. */
void cs_play_heading_attach(CsPlayHeading *self, CsPlayGame *game);
