/* What stands over the board in Play mode: the puzzle's texts, and the throw counter. */
#pragma once

#include "model/curling/play-game.h"

#include <adwaita.h>

#define CS_TYPE_PLAY_HEADING (cs_play_heading_get_type())
G_DECLARE_FINAL_TYPE(CsPlayHeading, cs_play_heading, CS, PLAY_HEADING, AdwBin)

/* The puzzle may be NULL. */
void cs_play_heading_show_puzzle(CsPlayHeading *self, CsPuzzle *puzzle, guint position,
                                 guint count);
void cs_play_heading_show_score(CsPlayHeading *self, CsPlayGame *game);
void cs_play_heading_set_narrow(CsPlayHeading *self, gboolean narrow);
