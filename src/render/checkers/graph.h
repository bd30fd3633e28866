/* The review's graph of who was ahead: Black above the middle, White below. */
#pragma once

#include "engine/checkers/rules/position.h"
#include "render/draw.h"

typedef enum {
    CS_CHECKERS_SOUND,
    CS_CHECKERS_MISTAKE, /* a dot */
    CS_CHECKERS_BLUNDER, /* a diamond */
} CsCheckersGrade;

typedef struct {
    int move_count;                   /* in the whole game; positive */
    int known;                        /* how many of the first moves have a lead and a mark */
    int shown;                        /* the board shows the position after this many */
    int leads[CS_CHECKERS_MAX_PLIES]; /* Black's score after each move */
    CsCheckersGrade marks[CS_CHECKERS_MAX_PLIES];
} CsCheckersGraph;

/* Fills a box at the origin. */
void cs_checkers_draw_graph(cairo_t *cr, CsTheme theme, const CsCheckersGraph *graph, double width,
                            double height);

/* After how many moves the position is that lies nearest to x. */
int cs_checkers_graph_moves_at(int move_count, double width, double x);
