/* The tree of a textbook search, as far as it has grown: with every position and try while they
 * fit, and after that as an overview. */
#pragma once

#include "render/curling/watch/tidy-tree.h"

void cs_draw_search_tree(cairo_t *cr, CsTheme theme, const CsTreeView *view);

/* The step at which the search turned to the position nearest the point. */
int cs_search_tree_step_at(const CsTreeView *view, CsVector point);
