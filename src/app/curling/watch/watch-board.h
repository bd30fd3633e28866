/* The board as the search has it. Its frame clock is what plays the search. */
#pragma once

#include "model/curling/watch/watch.h"

#include <adwaita.h>

#define CS_TYPE_WATCH_BOARD (cs_watch_board_get_type())
G_DECLARE_FINAL_TYPE(CsWatchBoard, cs_watch_board, CS, WATCH_BOARD, AdwBin)

void cs_watch_board_attach(CsWatchBoard *self, CsWatch *watch);
