/* Shows a game, and turns keys, clicks and swipes into throws. */
#pragma once

#include "model/curling/play/play-game.h"

#include <adwaita.h>

/* Signal "settled": the stone is at rest where the game has it. */
#define CS_TYPE_PLAY_BOARD (cs_play_board_get_type())
G_DECLARE_FINAL_TYPE(CsPlayBoard, cs_play_board, CS, PLAY_BOARD, AdwBin)

/* Call it once. */
void cs_play_board_attach(CsPlayBoard *self, CsPlayGame *game);

gboolean cs_play_board_is_settled(CsPlayBoard *self);

/* For keys pressed anywhere in Play mode. Returns whether it was an arrow key, and so was used. */
gboolean cs_play_board_press_key(CsPlayBoard *self, guint keyval, GdkModifierType modifiers);
