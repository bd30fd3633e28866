/* Has a screen reader answer each step of the game. */
#pragma once

#include "app/curling/play/play-board.h"
#include "model/curling/library/onward.h"

#define CS_TYPE_PLAY_VOICE (cs_play_voice_get_type())
G_DECLARE_FINAL_TYPE(CsPlayVoice, cs_play_voice, CS, PLAY_VOICE, GObject)

/* The view holds the board, and keeps the models alive. */
CsPlayVoice *cs_play_voice_new(GtkWidget *view, CsPlayBoard *board, CsCurlingSession *session,
                               CsOnward *onward);

/* The game, or what there is to say of it, may have changed. */
void cs_play_voice_follow(CsPlayVoice *self);

void cs_play_voice_look_around(CsPlayVoice *self);
