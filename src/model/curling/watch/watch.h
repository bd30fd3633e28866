/* Watching a textbook search of one board: which method, which step, and how fast it plays. */
#pragma once

#include "engine/curling/teaching/trace.h"
#include "model/curling/board/scene.h"

#include <gio/gio.h>

#define CS_TYPE_METHOD (cs_method_get_type())
GType cs_method_get_type(void);
GType cs_moment_get_type(void);

/* Properties that can be set: "method", "step", "playing" and "pace", which is the logarithm of the
 * steps in a second. The others are "ready", false while a method is being recorded, "moment",
 * "last-step", "can-go-back", "can-go-on" and "has-next-solution". */
#define CS_TYPE_WATCH (cs_watch_get_type())
G_DECLARE_FINAL_TYPE(CsWatch, cs_watch, CS, WATCH, GObject)

#define CS_SLOWEST_PACE (-0.3)
#define CS_FASTEST_PACE 6.0

/* The board must be complete. g_object_run_dispose() ends the work in hand. */
CsWatch *cs_watch_new(const CsBoard *board, int limit);

const CsBoard *cs_watch_get_board(CsWatch *self);
CsMethod cs_watch_get_method(CsWatch *self);
gboolean cs_watch_is_playing(CsWatch *self);

/* Both are NULL until it is ready. */
const CsTrace *cs_watch_get_trace(CsWatch *self);
const CsMoment *cs_watch_get_moment(CsWatch *self);

/* Each pauses. */
void cs_watch_go_to(CsWatch *self, int step);
void cs_watch_go_to_start(CsWatch *self);
void cs_watch_go_to_end(CsWatch *self);
void cs_watch_go_to_solution(CsWatch *self);
void cs_watch_step_back(CsWatch *self);
void cs_watch_step_forward(CsWatch *self);

/* From the end it plays again from the start. */
void cs_watch_toggle(CsWatch *self);

/* Call for each frame, after a change of "moment" or "playing", while it returns TRUE. */
gboolean cs_watch_advance(CsWatch *self, double seconds);

/* The board, with the step under way if it is animated, or else done. */
CsScene cs_watch_get_scene(CsWatch *self, gboolean animated);
