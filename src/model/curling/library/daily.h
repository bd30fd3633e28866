/* The puzzle of the day. It is made from the date alone, so everyone has the same one, and the week
 * runs from an easy Monday to a hard Sunday. */
#pragma once

#include "core/curling/collection.h"

#include <gio/gio.h>

enum {
    CS_DAILY_DAYS = 6,
};

/* The puzzles of the date and of the days before it, newest first. Blocks, and belongs on a worker.
 * Fails only if it is cancelled. */
CsCollection *cs_daily_make(const GDate *date, GCancellable *cancellable, GError **error);
