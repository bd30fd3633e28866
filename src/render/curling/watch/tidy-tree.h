/* Lays out a small search as a textbook would: a level for each throw, each position centred over
 * its four tries, and subtrees as close as they can be without touching. The method is Reingold and
 * Tilford's. Room is left for as much of what is to come as fits, so things seldom move. */
#pragma once

#include "render/curling/watch/view.h"

enum {
    CS_TIDY_MOST_POSITIONS = 64,
};

/* Widths, in units. */
#define CS_TIDY_POSITION_WIDTH 1.1
#define CS_TIDY_LEAF_WIDTH 0.7

/* The start, or a try and what comes of it. */
typedef struct {
    int parent; /* an index, or -1 */
    int end;    /* the index after the last of its descendants */
    int throws;
    CsDirection direction;
    int node;      /* the position that it leads to, or -1 */
    CsPoint stone; /* in that position */
    CsVector centre;
} CsTidyItem;

typedef struct {
    int count;
    CsTidyItem items[1 + CS_DIRECTION_COUNT * CS_TIDY_MOST_POSITIONS]; /* parents first */
    double unit;
    bool is_squat; /* a deep tree's levels are too close for slanting edges with arrows */
} CsTidyTree;

/* False if what has been searched so far can't be shown large enough to read. */
bool cs_tidy_tree_lay_out(CsTidyTree *self, const CsTreeView *view);
