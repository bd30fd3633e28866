/* The designer's overlays, worked out in the background for the puzzle being edited. */
#pragma once

#include "core/curling/puzzle.h"
#include "engine/curling/analysis/analysis.h"
#include "engine/curling/making/tidy.h"
#include "render/curling/insight.h"

#include <glib-object.h>

/* Properties: "overlay", "findings", "busy" and "has-clutter". */
#define CS_TYPE_INSIGHT (cs_insight_get_type())
G_DECLARE_FINAL_TYPE(CsInsight, cs_insight, CS, INSIGHT, GObject)

typedef enum {
    CS_OVERLAY_NONE,
    CS_OVERLAY_WHAT_IF,
    CS_OVERLAY_GOAL_MAP,
    CS_OVERLAY_TIDY,
    CS_OVERLAY_IDEAS, /* the solution has them, so there is nothing to find */
} CsOverlay;

#define CS_TYPE_OVERLAY (cs_overlay_get_type())
GType cs_overlay_get_type(void);

typedef struct {
    CsOverlay overlay; /* CS_OVERLAY_NONE until there is something to show */
    gboolean complete;
    int answer;        /* for Tidy: the board's own within its limit, or CS_ANSWER_NONE */
    CsAnswerGrid grid; /* for What If and the goal map */
    CsClutter clutter; /* for Tidy */
} CsInsightFindings;

GType cs_insight_findings_get_type(void);

CsInsight *cs_insight_new(void);

/* Forgets the findings at once, unless they still hold. The puzzle may be NULL or a draft. */
void cs_insight_request(CsInsight *self, CsPuzzle *puzzle, CsOverlay overlay);

/* The cells nearest this one are worked out first, from now on. It may be off the board. */
void cs_insight_set_focus(CsInsight *self, CsPoint point);

CsOverlay cs_insight_get_overlay(CsInsight *self);
gboolean cs_insight_is_busy(CsInsight *self);
const CsInsightFindings *cs_insight_get_findings(CsInsight *self);

/* What If's badge for a known answer. */
CsBadgeKind cs_insight_compare(const CsAnswerGrid *grid, int answer);

/* What the overlay says of a cell, in words; or NULL. */
char *cs_insight_describe_cell(CsInsight *self, CsPoint point);
