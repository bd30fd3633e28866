/* The verdict, and the controls that play the solution. */
#pragma once

#include "app/widgets/pane.h"
#include "model/curling/edit/edit-mode.h"

/* It is also the playback's clock. */
#define CS_TYPE_SOLUTION_BAR (cs_solution_bar_get_type())
G_DECLARE_FINAL_TYPE(CsSolutionBar, cs_solution_bar, CS, SOLUTION_BAR, CsPane)

/* Call it once. */
void cs_solution_bar_attach(CsSolutionBar *self, CsEditMode *edit_mode);
