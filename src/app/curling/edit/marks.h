/* What Edit mode draws over the board: locks, symmetry, the path and the overlays. */
#pragma once

#include "app/curling/board/board-view.h"
#include "model/curling/edit/edit-mode.h"

/* Has the view draw them as they are now. The edit mode must outlive it. */
void cs_marks_show(CsBoardView *view, CsEditMode *edit_mode);
