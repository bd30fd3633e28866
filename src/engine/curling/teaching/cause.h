/* What a student is told is wrong. Mistakes that call for the same words are one cause. */
#pragma once

#include "engine/curling/teaching/mistake.h"

typedef enum {
    CS_CAUSE_UNKNOWN,

    CS_CAUSE_CONSTANT,
    CS_CAUSE_FAILURE_VALUE,
    CS_CAUSE_MISCOUNT,
    CS_CAUSE_LIMIT,
    CS_CAUSE_SIDES_EXCHANGED,
    CS_CAUSE_START_EXCHANGED,
    CS_CAUSE_TOO_SMALL,
    CS_CAUSE_SHORT_SLIDE,
    CS_CAUSE_EDGE_AS_WALL,
    CS_CAUSE_EDGE_WRAPS,
    CS_CAUSE_EDGE_MISSED,
    CS_CAUSE_BREAKS_TOUCHING,
    CS_CAUSE_BLOCK_STAYS,
    CS_CAUSE_BLOCK_RETURNS,
    CS_CAUSE_RUBBLE,
    CS_CAUSE_STOPS_ON_BLOCK,
    CS_CAUSE_OVER_GOAL,
    CS_CAUSE_NEAR_GOAL_MISSED,
    CS_CAUSE_THROUGH_BLOCKS,
    CS_CAUSE_START_AS_OBSTACLE,
    CS_CAUSE_MISSING_DIRECTION,
    CS_CAUSE_NEVER_BACK,
    CS_CAUSE_NEVER_AGAIN,
    CS_CAUSE_BLOCK_NOT_RESTORED,
    CS_CAUSE_WRONG_CELL_RESTORED,
    CS_CAUSE_COUNTER_NOT_RESTORED,
    CS_CAUSE_POSITION_NOT_RESTORED,
    CS_CAUSE_SHARED_COORDINATES,
    CS_CAUSE_GIVES_UP,
    CS_CAUSE_NOT_SHORTEST,
    CS_CAUSE_PRUNES_EARLY,
    CS_CAUSE_VISITED,
    CS_CAUSE_VISITED_BOARD,
    CS_CAUSE_SHARED_BOARD,
    CS_CAUSE_SMALL_QUEUE,
    CS_CAUSE_BEST_KEPT,
    CS_CAUSE_OLD_CELLS,

    /* These show in how a program reads and writes, and no CsMistake stands for them. */
    CS_CAUSE_LEFTOVERS,
    CS_CAUSE_INPUT_UNREAD,
    CS_CAUSE_NO_OUTPUT,
    CS_CAUSE_ONE_BOARD,
    CS_CAUSE_END_OF_INPUT,
    CS_CAUSE_EXTRA_OUTPUT,
    CS_CAUSE_BYTE_ORDER_MARK,
} CsCauseKind;

typedef struct {
    CsCauseKind kind;
    int limit; /* for CS_CAUSE_LIMIT, the program's; 0 if it is too high to measure */
} CsCause;

CsCause cs_cause_of(const CsMistake *mistake);

static inline bool cs_cause_equal(CsCause a, CsCause b)
{
    return a.kind == b.kind && a.limit == b.limit;
}
