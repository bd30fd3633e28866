/* How many positions each textbook method meets on a board, and how many the solver does. */
#pragma once

#include "engine/curling/teaching/textbook.h"

#include <glib-object.h>

enum {
    CS_ENTRANT_SOLVER = CS_METHOD_COUNT, /* after the values of CsMethod */
    CS_ENTRANT_COUNT,
};

typedef struct {
    guint64 positions; /* 0 until it is known */
    gboolean finished; /* if not, it needs more than that */
} CsEffort;

/* The entrants are counted off the main thread, with the signal "counted" after each. */
#define CS_TYPE_POSITION_COUNTS (cs_position_counts_get_type())
G_DECLARE_FINAL_TYPE(CsPositionCounts, cs_position_counts, CS, POSITION_COUNTS, GObject)

CsPositionCounts *cs_position_counts_new(const CsBoard *board, int limit);

CsEffort cs_position_counts_get_effort(CsPositionCounts *self, int entrant);

/* From 0 to 1, against the greatest effort known. */
double cs_position_counts_get_share(CsPositionCounts *self, int entrant);
