/* Chooses the method, and compares the positions that each needs. */
#pragma once

#include "model/curling/watch/position-counts.h"
#include "model/curling/watch/watch.h"

#include <adwaita.h>

#define CS_TYPE_WATCH_METHODS (cs_watch_methods_get_type())
G_DECLARE_FINAL_TYPE(CsWatchMethods, cs_watch_methods, CS, WATCH_METHODS, GtkBox)

void cs_watch_methods_attach(CsWatchMethods *self, CsWatch *watch, CsPositionCounts *counts);
