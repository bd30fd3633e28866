/* The lines of the search's algorithm, with the present one marked. */
#pragma once

#include "model/curling/watch/watch.h"

#include <gtk/gtk.h>

#define CS_TYPE_WATCH_ALGORITHM (cs_watch_algorithm_get_type())
G_DECLARE_FINAL_TYPE(CsWatchAlgorithm, cs_watch_algorithm, CS, WATCH_ALGORITHM, GtkBox)

void cs_watch_algorithm_attach(CsWatchAlgorithm *self, CsWatch *watch);
