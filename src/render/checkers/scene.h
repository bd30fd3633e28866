/* The pieces on the board, and the marks under and over them. */
#pragma once

#include "engine/checkers/rules/path.h"
#include "render/rink.h"

/* What a reason points to. */
typedef struct {
    CsCheckersSquares pieces; /* ringed */
    CsCheckersSquares region; /* shaded */
    CsCheckersPath way;       /* a chain, or a way round, as a dotted arrow */
} CsCheckersEvidence;

/* Zeroed, it is an empty board. */
typedef struct {
    bool turned;
    CsCheckersSquares pieces[2];    /* by CsCheckersSide */
    CsCheckersSquares held;         /* ringed */
    CsCheckersSquares destinations; /* dotted */
    CsCheckersSquares overdue;      /* badged with a warning */
    CsCheckersSquares starred;      /* a winner's */
    CsCheckersPath route;           /* the way of a walk or an open turn, as a dashed line */
    CsCheckersPath fault;           /* a mistake, as an arrow */
    CsCheckersPath last;            /* the last move, as a trail */
    CsCheckersPath advice;          /* a hint or a better move, as an arrow */
    CsCheckersEvidence evidence;
} CsCheckersScene;

void cs_checkers_draw_scene(cairo_t *cr, CsLook look, const CsCheckersScene *scene);

/* The way that a piece would take; nothing if the path is empty. */
void cs_checkers_draw_route(cairo_t *cr, CsLook look, const CsCheckersPath *path, bool turned);

/* A piece on its way along a path of two squares or more, from progress 0 to 1. */
typedef struct {
    CsVector centre;
    double lift; /* it rises over each piece that it jumps */
} CsCheckersFlight;

CsCheckersFlight cs_checkers_flight(CsLook look, const CsCheckersPath *path, bool turned,
                                    double progress);
