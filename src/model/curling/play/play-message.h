/* What to tell the player about a game, and the one thing to offer with it. */
#pragma once

#include "model/curling/play/play-game.h"

typedef enum {
    CS_TONE_PLAIN,
    CS_TONE_HINT,
    CS_TONE_WARNING,
    CS_TONE_SUCCESS,
} CsPlayTone;

typedef enum {
    CS_OFFER_NOTHING,
    CS_OFFER_UNDO,
    CS_OFFER_LAST_CHANCE,
    CS_OFFER_NEXT,
} CsPlayOffer;

typedef struct {
    char *text; /* NULL if there is nothing to say */
    CsPlayTone tone;
    CsPlayOffer offer;
} CsPlayMessage;

/* A dead end is only given away to a player who wants warnings, or has asked for a hint. */
CsPlayMessage cs_play_message_make(CsPlayGame *game);
void cs_play_message_clear(CsPlayMessage *message);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CsPlayMessage, cs_play_message_clear)
