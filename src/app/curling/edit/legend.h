/* Says what the marks of the overlay that is on mean. Hidden while there is none. */
#pragma once

#include "app/widgets/pane.h"
#include "model/curling/edit/edit-mode.h"

#define CS_TYPE_LEGEND (cs_legend_get_type())
G_DECLARE_FINAL_TYPE(CsLegend, cs_legend, CS, LEGEND, CsPane)

GtkWidget *cs_legend_new(CsEditMode *edit_mode);
