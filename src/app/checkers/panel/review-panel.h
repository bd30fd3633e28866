/* The review's progress, its turning points and its graph. Hidden while there is none. */
#pragma once

#include "model/checkers/coach/review.h"

#include <adwaita.h>

#define CS_TYPE_CHECKERS_REVIEW_PANEL (cs_checkers_review_panel_get_type())
G_DECLARE_FINAL_TYPE(CsCheckersReviewPanel, cs_checkers_review_panel, CS, CHECKERS_REVIEW_PANEL,
                     AdwBin)

GtkWidget *cs_checkers_review_panel_new(CsCheckersMatch *match, CsCheckersReview *review);
