/* Hill climbing on boards: change a cell or two, solve, and keep the change unless it is worse. */
#pragma once

#include "engine/curling/generator.h"
#include "engine/random.h"

/* What a board should be. */
typedef struct {
    int min_throws;
    int max_throws;
    bool unique;
} CsTarget;

/* A board with its shortest solution, and how far it is from the target. */
typedef struct {
    CsBoard board;
    CsPath path;
    int throws_off;
    int solutions; /* as far as they were counted; 1 where their number doesn't matter */
} CsTrial;

typedef struct {
    CsSolver *solver;
    CsTarget target;
    CsRect area; /* where blocks may be toggled; on the board, and not empty */
    CsRandom random;
    uint64_t trial_nodes; /* a board that takes more to solve is passed over */
    CsStop stop;
    CsGenerateProgress progress;

    uint64_t work; /* counted, not timed, so that every machine gives up at the same point */
    double reported;
    bool stopped;
} CsClimb;

static inline bool cs_trial_is_on_target(const CsTrial *trial)
{
    return trial->throws_off == 0 && trial->solutions == 1;
}

/* Whether there is work left, and no stop. Also reports progress. */
bool cs_climb_may_go_on(CsClimb *climb);

/* Reports the fraction, unless a greater one has been. */
void cs_climb_report(CsClimb *climb, double fraction);

/* The status of a climb that ended without reaching its target. */
CsGenerateStatus cs_climb_failure(const CsClimb *climb);

CsPoint cs_climb_random_point(CsClimb *climb);

/* Solves the trial's board and fills in the rest. Returns false if it has no solution near the
 * target, is too hard to solve, or is worse than `rival`, which may be NULL. */
bool cs_climb_judge(CsClimb *climb, CsTrial *trial, const CsTrial *rival);

/* A copy of the trial's board with a block or two toggled. */
CsBoard cs_climb_mutate(CsClimb *climb, const CsTrial *trial);
