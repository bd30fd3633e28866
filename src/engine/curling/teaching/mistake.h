/* The mistakes that students make in the contest problem, as variations on its rules and search. */
#pragma once

#include "engine/curling/rules/throw.h"

enum {
    CS_CONTEST_MIN_WIDTH = 2,
    CS_CONTEST_MAX_SIDE = 20,
    CS_CONTEST_MAX_BOARDS = 100,
    CS_LONGEST_LANE = CS_CONTEST_MAX_SIDE - 2, /* in throws, on a board of one row */
    CS_AS_GOOD_AS_NO_LIMIT = 30,
    CS_DIRECTION_ORDERS = 24,
    CS_ALL_DIRECTIONS = (1 << CS_DIRECTION_COUNT) - 1,
};

/* Where a comment says N, it means the mistake's `amount`. */
typedef enum {
    CS_MISTAKE_NONE,

    CS_MISTAKE_CONSTANT,      /* always prints N */
    CS_MISTAKE_FAILURE_VALUE, /* prints N for -1 */
    CS_MISTAKE_MISCOUNTS,     /* adds N to the count, and if capped, applies the limit to that */
    CS_MISTAKE_LIMIT,         /* allows N throws */

    CS_MISTAKE_SIZE_EXCHANGED,
    CS_MISTAKE_BOUNDS_EXCHANGED, /* with N = 1, over what earlier boards left */
    CS_MISTAKE_START_EXCHANGED,
    CS_MISTAKE_SMALL_ARRAY,   /* of N rows or columns */
    CS_MISTAKE_FEW_BLOCKS,    /* has room for N */
    CS_MISTAKE_SHORT_SLIDE,   /* looks N cells ahead */
    CS_MISTAKE_SHORT_RUN_UP,  /* the same, but only for a block */
    CS_MISTAKE_SLIDE_BY_SIDE, /* bounds a slide by the board's other side */

    CS_MISTAKE_EDGE_STOPS,
    CS_MISTAKE_BORDER_OF_BLOCKS,
    CS_MISTAKE_EDGE_WRAPS, /* to the same line, or with N = 1 to the next, as in a flat array */
    CS_MISTAKE_EDGE_CUT,   /* the outermost line counts as off the board */
    CS_MISTAKE_EDGE_BLOCK_MISSED,
    CS_MISTAKE_EDGE_GOAL_MISSED,

    CS_MISTAKE_BREAKS_TOUCHING,
    CS_MISTAKE_BLOCK_STAYS,
    CS_MISTAKE_BLOCK_RETURNS, /* once N more have broken */
    CS_MISTAKE_RUBBLE,        /* a broken block's cell can't be crossed */
    CS_MISTAKE_STOPS_ON_BLOCK,
    CS_MISTAKE_GOAL_NEEDS_STOP, /* with N = 1, any block further on will do */
    CS_MISTAKE_NEAR_GOAL_MISSED,
    CS_MISTAKE_GOAL_THROUGH_BLOCKS, /* at most N cells behind one */
    CS_MISTAKE_GOAL_IN_LINE,        /* even behind one that touches the stone */
    CS_MISTAKE_IGNORES_BLOCKS,      /* with N = 1, but for one that touches the stone */
    CS_MISTAKE_SLIDES_ON,           /* after each hit; N is a set of CsSlideOn */
    CS_MISTAKE_START_IS_BLOCK,      /* N is a CsStartBlock */
    CS_MISTAKE_START_IS_HOLE,
    CS_MISTAKE_START_TOUCHES, /* no throw at the start from beside it */
    CS_MISTAKE_START_STOPS,
    CS_MISTAKE_MISSING_DIRECTION,
    CS_MISTAKE_NEVER_BACK,
    CS_MISTAKE_NEVER_AGAIN,

    CS_MISTAKE_NOT_RESTORED,
    CS_MISTAKE_NOT_RESTORED_AT_LIMIT,
    CS_MISTAKE_WRONG_CELL_RESTORED, /* N is a CsWrongCell */
    CS_MISTAKE_COUNTER_KEPT,        /* N is a set of CsCounterLeak */
    CS_MISTAKE_POSITION_KEPT,       /* N is a set of CsPositionLeak */
    CS_MISTAKE_SHARED_COORDINATES,  /* restores where the last slide ended; N is a set of CsSharing
                                     */
    CS_MISTAKE_SHARED_DIRECTION,    /* all calls have one loop variable */
    CS_MISTAKE_GIVES_UP,    /* on the other directions, after a throw in the set N of CsGiveUp */
    CS_MISTAKE_FIRST_FOUND, /* N is a CsFirstFound */
    CS_MISTAKE_LAST_FOUND,
    CS_MISTAKE_LAST_TRIED, /* each call's result replaces the one before, even if it is a failure */
    CS_MISTAKE_LONGEST_FOUND,
    CS_MISTAKE_PRUNES_EARLY,
    CS_MISTAKE_VISITED,            /* N is a set of CsVisitKey */
    CS_MISTAKE_VISITED_ON_PATH,    /* a cell is unmarked on the way back */
    CS_MISTAKE_THROW_NOT_REPEATED, /* from the same cell */
    CS_MISTAKE_VISITED_SOONER,     /* or with CS_VISIT_THROWS in N, as soon */
    CS_MISTAKE_VISITED_BOARD,      /* remembers the broken blocks, but not the cell */
    CS_MISTAKE_SHARED_BOARD,
    CS_MISTAKE_SMALL_QUEUE, /* of N positions */

    CS_MISTAKE_BEST_KEPT,
    CS_MISTAKE_OLD_BLOCK, /* reads one line too far, where an earlier board left a block */
    CS_MISTAKE_OLD_GOAL,
    CS_MISTAKE_OLD_CELLS, /* slides on over N lines of what earlier boards left */
} CsMistakeKind;

/* What a visited set remembers beside the cell. It ought to be the broken blocks. */
typedef enum {
    CS_VISIT_DIRECTION = 1,
    CS_VISIT_THROWS = 2,
    CS_VISIT_NOT_START = 4, /* the start isn't marked at first */
} CsVisitKey;

typedef enum {
    CS_SLIDE_PAST_TOUCHING = 1,  /* a block that touches the stone is passed, unbroken */
    CS_SLIDE_PAST_ADJOINING = 2, /* and so is one right behind another */
} CsSlideOn;

typedef enum {
    CS_START_IS_PLAIN_BLOCK,
    CS_START_BREAKS_TOUCHING,
    CS_START_RESTORED_AS_BLOCK, /* it breaks when touching, until it has been restored */
} CsStartBlock;

typedef enum {
    CS_RESTORES_STOP,
    CS_RESTORES_ORIGIN,
    CS_RESTORES_BEYOND,
    CS_RESTORES_TRANSPOSED,
} CsWrongCell;

/* When the count of throws is left one too high. */
typedef enum {
    CS_LEAK_AFTER_SEARCH = 1, /* a call that tried the directions */
    CS_LEAK_AFTER_CUT = 2,    /* a call that returned at once */
    CS_LEAK_AT_GOAL = 4,
    CS_LEAK_WHEN_LOST = 8,
    CS_LEAK_LOCALLY = 16, /* callers don't see it, as with search(++throws) */
} CsCounterLeak;

/* Where the next direction is thrown from. With none of these, it is where the last hit stopped. */
typedef enum {
    CS_STAYS_AS_CALLS_LEFT = 1,
    CS_STAYS_ON_BLOCK = 2,
    CS_STAYS_ON_TOUCHING = 4,
    CS_STAYS_AT_EDGE = 8, /* after a lost throw */
    CS_STAYS_OUTSIDE = 16,
} CsPositionLeak;

/* With none of these, the coordinates are those of the first cell that isn't ice. */
typedef enum {
    CS_SHARES_STOP = 1,        /* they are of the cell before it */
    CS_SHARES_ORIGIN = 2,      /* only if a block touches the stone */
    CS_SHARES_GOAL = 4,        /* despite CS_SHARES_STOP, the stone moves on to the goal */
    CS_SHARES_WITH_BORDER = 8, /* a block that is put just outside the board counts */
} CsSharing;

typedef enum {
    CS_AFTER_BLOCKED = 1,
    CS_AFTER_HIT = 2,
    CS_AFTER_LOST_AT_ONCE = 4, /* from the edge itself */
    CS_AFTER_LOST_LATER = 8,
} CsGiveUp;

typedef enum {
    CS_FIRST_ENDS_ALL,
    CS_FIRST_ENDS_CALLS, /* those under way still see a goal that is one throw away */
    CS_FIRST_FROM_STACK, /* a position's four throws are all made before any is followed */
} CsFirstFound;

/* Ways to write a depth-first search. All are right, but a slip shows differently in each. */
typedef enum {
    CS_PRUNE_BEFORE_BEST, /* when one more throw can't beat it */
    CS_PRUNE_AT_BEST,
    CS_PRUNE_PAST_BEST,
    CS_PRUNE_NEVER,
    CS_PRUNE_BY_DEEPENING,
} CsPruning;

typedef enum {
    CS_LIMIT_ON_ENTRY,
    CS_LIMIT_BEFORE_BREAKING,
    CS_LIMIT_CAPPED,      /* on entry, and the best starts at one more than the limit */
    CS_LIMIT_CAPPED_LATE, /* the same, but one throw too many is made */
} CsLimiting;

typedef struct {
    CsPruning pruning;
    CsLimiting limiting;
    bool returns_at_goal;
} CsStyle;

typedef struct {
    CsMistakeKind kind;
    int amount;
    int directions; /* a bit for each CsDirection in which the mistake is made */
    int order;      /* which order the directions are tried in, below CS_DIRECTION_ORDERS */
    int spared;     /* bit n is set if the rules are kept on a path's throw n + 1 */
    bool breadth_first;
    CsStyle style;
} CsMistake;

#define CS_NO_MISTAKE ((CsMistake){ .kind = CS_MISTAKE_NONE })

/* The variations that a suite is made to catch. Free the list with free(). */
CsMistake *cs_mistakes_list(int *count);

/* Those in every style, and the slips that any suite catches, with the simplest first. Two kinds
 * can print any number, and are given `printed`. */
CsMistake *cs_mistakes_list_all(int printed, int *count);

static inline bool cs_mistake_applies(const CsMistake *mistake, CsDirection direction)
{
    return (mistake->directions >> direction) & 1;
}

/* Whether it shows only after other boards. */
static inline bool cs_mistake_needs_history(const CsMistake *mistake)
{
    return mistake->kind >= CS_MISTAKE_BEST_KEPT;
}
