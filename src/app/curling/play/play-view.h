/* Play mode: a board that takes throws, with its counter, hints and messages. */
#pragma once

#include "app/widgets/pane.h"
#include "model/curling/library/onward.h"

/* gtk_widget_grab_focus() gives the keys to the board. */
#define CS_TYPE_PLAY_VIEW (cs_play_view_get_type())
G_DECLARE_FINAL_TYPE(CsPlayView, cs_play_view, CS, PLAY_VIEW, CsPane)

GtkWidget *cs_play_view_new(CsCurlingSession *session, CsOnward *onward);
