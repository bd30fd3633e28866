/* The tree so far, with a key to its marks. A click goes to that part of the search. */
#pragma once

#include "model/curling/watch/watch.h"

#include <adwaita.h>

#define CS_TYPE_WATCH_TREE (cs_watch_tree_get_type())
G_DECLARE_FINAL_TYPE(CsWatchTree, cs_watch_tree, CS, WATCH_TREE, GtkBox)

void cs_watch_tree_attach(CsWatchTree *self, CsWatch *watch);
