/* How far the board's picture has come. It follows the match one move at a time, so that each can
 * be seen, and cheers when a person wins.
 *
 * Signal: "changed", which tells of all but the progress of an animation. For that it has the
 * widget redrawn. */
#pragma once

#include "model/checkers/view-state.h"

#include <adwaita.h>

typedef struct {
    CsCheckersGame *game;
    int drawn;            /* how many of its moves the picture shows */
    CsCheckersPath chain; /* the open turn in the picture */

    CsCheckersPath flight; /* of the piece in the air; empty if there is none */
    CsCheckersSide flier;
    double flown; /* from 0 to 1 */

    bool cheering;
    double cheered; /* from 0 to 1 */
} CsCheckersFrame;

#define CS_TYPE_CHECKERS_MOTION (cs_checkers_motion_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersMotion, cs_checkers_motion, CS, CHECKERS_MOTION, GObject)

/* The widget owns it, and keeps the view state alive. */
CsCheckersMotion *cs_checkers_motion_new(GtkWidget *widget, CsCheckersViewState *view_state);

const CsCheckersFrame *cs_checkers_motion_get_frame(CsCheckersMotion *self);

/* The square of the piece being dragged, or CS_CHECKERS_NO_SQUARE. */
void cs_checkers_motion_set_carried(CsCheckersMotion *self, int square);

static inline CsCheckersSquares cs_checkers_path_ends(const CsCheckersPath *path)
{
    return path->count > 0 ? cs_checkers_only(path->squares[0]) |
                                 cs_checkers_only(path->squares[path->count - 1])
                           : 0;
}
