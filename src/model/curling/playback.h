/* A path being played on its board. It has no clock: the widget that shows it moves it on. */
#pragma once

#include "model/curling/scene.h"

#include <glib-object.h>

/* Signal "changed": the path, the position, or whether it is moving. */
#define CS_TYPE_PLAYBACK (cs_playback_get_type())
G_DECLARE_FINAL_TYPE(CsPlayback, cs_playback, CS, PLAYBACK, GObject)

CsPlayback *cs_playback_new(void);

/* Goes back to the start, unless both are as before. The path may be NULL. */
void cs_playback_load(CsPlayback *self, const CsBoard *board, const CsPath *path);

const CsBoard *cs_playback_get_board(CsPlayback *self);
const CsPath *cs_playback_get_path(CsPlayback *self);

/* In throws, from 0 to the path's length. Seeking pauses. */
double cs_playback_get_position(CsPlayback *self);
void cs_playback_seek(CsPlayback *self, double position);

/* To the end; from the start if it is there already. */
void cs_playback_play(CsPlayback *self);
void cs_playback_pause(CsPlayback *self);

/* Forward plays one more throw; back jumps. */
void cs_playback_step_forward(CsPlayback *self);
void cs_playback_step_back(CsPlayback *self);

gboolean cs_playback_is_moving(CsPlayback *self);
void cs_playback_advance(CsPlayback *self, double seconds);

/* When it isn't smooth, the stone jumps from rest to rest. */
CsScene cs_playback_get_scene(CsPlayback *self, gboolean smooth);
