/* A search tree of any size. Each branch has room by the positions met in it so far, and detail
 * too fine to see is left out, which bounds the work. */
#pragma once

#include "render/curling/watch/view.h"

void cs_draw_tree_overview(cairo_t *cr, CsTheme theme, const CsTreeView *view);

/* The position nearest the point. */
int cs_tree_overview_node_at(const CsTreeView *view, CsVector point);
