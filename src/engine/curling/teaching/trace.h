/* A textbook search, recorded so that any of its steps can be shown at once. Only the tree is kept,
 * at 16 bytes a position; a step is worked out from the position that it belongs to. */
#pragma once

#include "engine/curling/teaching/textbook.h"

typedef struct CsTrace CsTrace;

/* A position on the way from the start to the one in hand. */
typedef struct {
    int node;
    CsPoint stone;
    int tried;   /* how many of the directions */
    int current; /* the CsDirection being followed or tried, or -1 */
} CsFrame;

/* The state of the search just after a step. */
typedef struct {
    int step;
    CsStepKind kind;
    CsBoard board; /* the position that the step starts from */
    CsThrow throw; /* what is tried or undone there */
    CsPath path;   /* to the position in hand, and on to the goal if the step reaches it */
    int frame_count;
    CsFrame frames[CS_MAX_THROWS + 1];
    int limit;     /* in this round of iterative deepening */
    int positions; /* met so far */
    int waiting;   /* in the queue */
    CsPath best;
    bool improves; /* whether this step found the best */
} CsMoment;

/* Whether the step is a try after which the stone is still where it was. */
static inline bool cs_moment_tries_aside(const CsMoment *moment)
{
    return moment->kind == CS_STEP_TRY && moment->throw.outcome != CS_THROW_GOAL &&
           moment->frames[moment->frame_count - 1].current >= 0;
}

/* The way to the position in hand, and then the step's try. */
static inline CsPath cs_moment_get_path_in_hand(const CsMoment *moment)
{
    CsPath path = moment->path;

    if (cs_moment_tries_aside(moment))
        path.directions[path.length++] = moment->throw.direction;
    return path;
}

/* Whether its path is the best so far, rather than one that is being searched. */
static inline bool cs_moment_shows_best(const CsMoment *moment)
{
    return moment->improves || moment->kind == CS_STEP_END;
}

static inline bool cs_moment_ends_branch(const CsMoment *moment)
{
    return moment->kind == CS_STEP_OUT_OF_THROWS || moment->kind == CS_STEP_NO_BETTER ||
           (moment->kind == CS_STEP_TRY && moment->throw.outcome != CS_THROW_HIT);
}

/* One of the four directions from a position. */
typedef struct {
    bool is_tried;
    CsThrowOutcome outcome;
    int node; /* where a hit leads */
    int size; /* the positions from there on in the whole search, or 0 */
} CsBranch;

/* If stopped it holds the steps so far. */
CsTrace *cs_trace_new(const CsBoard *board, int limit, CsMethod method, CsStop stop);
void cs_trace_free(CsTrace *trace);

const CsBoard *cs_trace_get_board(const CsTrace *trace);
CsTextbookResult cs_trace_get_result(const CsTrace *trace);
int cs_trace_get_last_step(const CsTrace *trace);
int cs_trace_get_depth(const CsTrace *trace); /* the most throws to any position */

/* The first later step that reaches the goal, or -1. */
int cs_trace_find_solution(const CsTrace *trace, int step);

void cs_trace_get_moment(const CsTrace *trace, int step, CsMoment *moment);

/* The step at which the search turns to a position, or -1 if it never does. */
int cs_trace_get_arrival(const CsTrace *trace, int node);

/* The throws that lead to a position. Returns where they leave the stone. */
CsPoint cs_trace_get_path(const CsTrace *trace, int node, CsPath *path);

/* As far as they are known at the moment, for a position that is `throws` from the start. Returns
 * whether the search has turned back there without a try. */
bool cs_trace_get_branches(const CsTrace *trace, const CsMoment *moment, int node, int throws,
                           CsBranch branches[CS_DIRECTION_COUNT]);
