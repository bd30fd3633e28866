/* The positions that the search holds: its stack, or for breadth first, its queue. */
#pragma once

#include "model/curling/watch/watch.h"

#include <adwaita.h>

#define CS_TYPE_WATCH_POSITIONS (cs_watch_positions_get_type())
G_DECLARE_FINAL_TYPE(CsWatchPositions, cs_watch_positions, CS, WATCH_POSITIONS, AdwBin)

void cs_watch_positions_attach(CsWatchPositions *self, CsWatch *watch);
