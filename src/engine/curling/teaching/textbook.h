/* The searches that a student would write, with nothing clever in them. */
#pragma once

#include "engine/curling/rules/throw.h"
#include "engine/stop.h"

typedef enum {
    CS_METHOD_DEPTH_FIRST,
    CS_METHOD_PRUNING,
    CS_METHOD_DEEPENING,
    CS_METHOD_BREADTH_FIRST,
} CsMethod;

enum {
    CS_METHOD_COUNT = 4,
    CS_TEXTBOOK_MAX_POSITIONS = 2000000, /* a search gives up here */
};

typedef enum {
    CS_STEP_BEGIN, /* at the start; iterative deepening begins again for each limit */
    CS_STEP_TAKE,  /* the next position from the queue */
    CS_STEP_TRY,   /* each CsDirection in turn */
    CS_STEP_OUT_OF_THROWS,
    CS_STEP_NO_BETTER,
    CS_STEP_RESTORE,
    CS_STEP_END,
} CsStepKind;

/* Is told of each step. The throw is NULL but for a try or a restore. Zeroed, it sees nothing. */
typedef struct {
    void (*see)(CsStepKind kind, const CsThrow *throw, void *data);
    void *data;
} CsObserver;

typedef struct {
    int throws; /* the fewest found, or -1 */
    int positions;
    bool finished;
} CsTextbookResult;

CsTextbookResult cs_textbook_search(const CsBoard *board, int limit, CsMethod method,
                                    CsObserver observer, CsStop stop);
