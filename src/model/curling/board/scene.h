/* One moment on a board: all that a widget needs to draw it. */
#pragma once

#include "engine/curling/rules/throw.h"

typedef struct {
    CsBoard
        board; /* the blocks that are whole; its start is the cell that the stone last rested on */
    double stone_x; /* in cells, perhaps between two or off the board */
    double stone_y;
    CsPoint breaking; /* a block that is falling apart, or CS_NOWHERE */
    CsDirection impact;
    double breakage; /* from 0 to 1 */
} CsScene;

CsScene cs_scene_at_rest(const CsBoard *board);

/* Part of the way, from 0 to 1, through a throw from the board's start. */
CsScene cs_scene_during(const CsBoard *board, CsThrow throw, double progress);

/* How long the throw takes to show, breaking included. */
double cs_throw_seconds(CsThrow throw);
