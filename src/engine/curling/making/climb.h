/* Hill climbing on boards: change a cell or two, solve, and keep the change unless it is worse. */
#pragma once

#include "engine/curling/making/candidate.h"
#include "engine/curling/making/freedom.h"
#include "engine/random.h"

enum {
    /* Work is counted in nodes or their like. This much takes some milliseconds. */
    CS_WORK_UNIT = 1000000,
    /* Beyond this many solutions, boards count as equally far from having one. */
    CS_MAX_COUNTED = 4096,
};

/* What a board should be. */
typedef struct {
    int min_throws;
    int max_throws;
    bool unique;
} CsTarget;

/* A board with its shortest solution, and how far it is from the target. */
typedef struct {
    CsBoard board;
    CsLine line;   /* with many solutions, it may lack some right throws */
    CsPath other;  /* a second solution, if there is one */
    int solutions; /* as far as they were counted */
    int throws_off;
    int surplus; /* the solutions that stand between it and the target */
} CsTrial;

typedef struct {
    CsSolver *solver;
    CsTarget target;
    CsCells free; /* where blocks may be toggled; on the board, and not empty */
    CsSymmetry symmetry;
    CsRandom random;
    uint64_t trial_nodes; /* a board that takes more to solve is passed over */
    uint64_t max_work;
    CsStop stop;
    CsGenerateProgress progress;

    uint64_t work; /* counted, not timed, so that every machine gives up at the same point */
    double reported;
    bool stopped;
} CsClimb;

/* How a trial would strike a player. */
typedef struct {
    int difficulty;
    int points;  /* as in CsIdeas */
    int appeal;  /* in points: more for ideas of many kinds, less for digging and a second way */
    bool clears; /* it has a clearing */
    bool digs;   /* it repeats a direction three times running */
    int work;    /* what rating it took, to add to a climb's */
} CsImpression;

static inline bool cs_trial_is_on_target(const CsTrial *trial)
{
    return trial->throws_off == 0 && trial->surplus == 0;
}

static inline bool cs_trial_is_nearer(const CsTrial *trial, const CsTrial *rival)
{
    return trial->throws_off < rival->throws_off || trial->surplus < rival->surplus;
}

CsImpression cs_trial_impression(const CsTrial *trial);

/* The same with a difficulty of 0, which saves most of the time. */
CsImpression cs_trial_glance(const CsTrial *trial);

/* The work that is worth spending on so many free cells: several seconds at most. */
uint64_t cs_climb_patience(const CsCells *free);

/* Whether there is work left, and no stop. */
bool cs_climb_may_go_on(CsClimb *climb);

/* Reports the fraction, unless a greater one has been. */
void cs_climb_report(CsClimb *climb, double fraction);

/* The status of a climb that ended without reaching its target. */
CsGenerateStatus cs_climb_failure(CsClimb *climb);

/* One of the cells, or CS_NOWHERE if there is none. */
CsPoint cs_climb_pick(CsClimb *climb, const CsCells *cells);

/* Solves the trial's board and fills in the rest. Returns false if it has no solution near the
 * target, is too hard to solve, or is worse than `rival`, which may be NULL. */
bool cs_climb_judge(CsClimb *climb, CsTrial *trial, const CsTrial *rival);

/* The same for a rival that is on target, in one search that ends at the first solution too many:
 * the trial must have the rival's answer, by no more solutions. */
bool cs_climb_judge_variant(CsClimb *climb, CsTrial *trial, const CsTrial *rival);

/* A copy of the trial's board with a block or two toggled. */
CsBoard cs_climb_mutate(CsClimb *climb, const CsTrial *trial);

/* Puts a block in the way of each of a few random throws, from a random point of the solution. */
void cs_climb_lay_detour(CsClimb *climb, const CsTrial *trial, CsBoard *board);
