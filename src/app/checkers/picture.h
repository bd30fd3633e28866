/* Small drawings for the panel and the dialogs. Each gives a drawing area its content. */
#pragma once

#include "render/checkers/figure.h"

#include <gtk/gtk.h>

void cs_checkers_show_piece(GtkDrawingArea *area, CsCheckersSide side);
void cs_checkers_show_figure(GtkDrawingArea *area, CsCheckersFigure figure);
void cs_checkers_show_start(GtkDrawingArea *area, CsCheckersVariant variant);
