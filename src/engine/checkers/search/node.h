/* A position as the search holds it. Each side sees the board from its own corner, as if it were
 * Black, so no code below the root asks whose turn it is.
 */
#pragma once

#include "engine/checkers/rules/moves.h"
#include "engine/vectors.h"

/* For the line below each row and the line right of each column, how many pieces have yet to
 * cross it. A step crosses one line, so the differences from the target's tally add up to a lower
 * bound on the steps left. It is usually exact, and zero only when the target is filled. */
typedef struct {
    uint8_t behind[2 * CS_CHECKERS_BOARD_SIDE];
} CsCheckersTally;

/* What stays the same throughout a game, worked out once. */
typedef struct {
    CsCheckersRules rules;
    CsVectors vectors;
    bool no_copying;
    int last_ply;
    int score_per_step;
    CsCheckersSquares target;
    CsCheckersTally target_tally;
    CsCheckersTally square_tally[CS_CHECKERS_SQUARES];
} CsCheckersCourse;

typedef struct {
    CsCheckersTally tally;
    CsCheckersSquares own;
    CsCheckersSquares rivals;
    int steps; /* left, by the tally */
} CsCheckersView;

typedef struct {
    CsCheckersView mover;
    CsCheckersView waiter;
    int ply;
    int copies; /* 0 unless copying is forbidden */
} CsCheckersNode;

typedef struct {
    CsCheckersMove move; /* as the mover sees it */
    int16_t gain;        /* by how much it cuts the steps left */
    int priority;        /* for the search to fill in */
} CsCheckersCandidate;

/* Takes any position of the game. */
void cs_checkers_course_init(CsCheckersCourse *course, const CsCheckersPosition *position);

/* Takes the pieces as that side sees them. */
CsCheckersView cs_checkers_view(const CsCheckersCourse *course, CsCheckersSquares own,
                                CsCheckersSquares rivals);

CsCheckersNode cs_checkers_node(const CsCheckersCourse *course, const CsCheckersPosition *position);

/* Turns a move from the mover's view at that ply to the board's, or back. */
CsCheckersMove cs_checkers_reorient(CsCheckersMove move, int ply);

/* Fills in up to CS_CHECKERS_MAX_MOVES candidates and returns their number, which is at least 1. */
int cs_checkers_node_moves(const CsCheckersCourse *course, const CsCheckersNode *node,
                           CsCheckersCandidate *candidates);

void cs_checkers_node_play(const CsCheckersCourse *course, const CsCheckersNode *node,
                           CsCheckersMove move, CsCheckersNode *next);

uint64_t cs_checkers_node_key(const CsCheckersNode *node);
