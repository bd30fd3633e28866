/* A path being played on its board. It has no clock: the widget that shows it moves it on. */
#pragma once

#include "model/curling/board/scene.h"

#include <glib-object.h>

/* Properties: "board", "path", "position", "throws-begun", "moving", "has-path", "has-begun" and
 * "has-more".
 * Signal "set-off": it begins to move, or begins again from another position.
 * Signal "answered" (text): what a screen reader is to say of a step, a pause or a start. */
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

/* The number, from 1, of the throw that is under way or was made last; 0 at the start. */
int cs_playback_get_throws_begun(CsPlayback *self);

/* Its direction, and where it ends. */
char *cs_playback_describe_throw(CsPlayback *self, int number);

/* Plays the throw with that number, and stops. 0 goes back to the start. */
void cs_playback_show_throw(CsPlayback *self, int number);

/* Pauses; or plays to the end, from the start if it is there already. */
void cs_playback_toggle(CsPlayback *self);

/* Forward plays one more throw; back jumps. */
void cs_playback_step_forward(CsPlayback *self);
void cs_playback_step_back(CsPlayback *self);

/* How long the rest of the throw under way takes to show; 0 when nothing moves. */
double cs_playback_get_seconds_left(CsPlayback *self);

/* Moves on to a position within that throw, without pausing. */
void cs_playback_advance(CsPlayback *self, double position);

CsScene cs_playback_get_scene(CsPlayback *self);
