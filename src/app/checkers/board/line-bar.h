/* The buttons that step through the two lines of a reason. It hides while there is none. */
#pragma once

#include "model/checkers/coach/explanation.h"

#include <adwaita.h>

GtkWidget *cs_checkers_line_bar_new(CsCheckersExplanation *explanation);
