#include "engine/curling/teaching/mistake.h"

#include "engine/memory.h"

enum {
    UP = 1 << CS_UP,
    DOWN = 1 << CS_DOWN,
    LEFT = 1 << CS_LEFT,
    RIGHT = 1 << CS_RIGHT,
    ANY_WAY = CS_ALL_DIRECTIONS,
    FIRST_THROW = 1 << 0,
    NINTH_THROW = 1 << 8,
    TENTH_THROW = 1 << 9,
    AFTER_ANY_CALL = CS_LEAK_AFTER_SEARCH | CS_LEAK_AFTER_CUT,
    AFTER_ANY_END = CS_LEAK_AT_GOAL | CS_LEAK_WHEN_LOST,
};

/* Students often write each direction out, or each end of a bounds check, and slip in only some. */
static const int direction_sets[] = {
    ANY_WAY, DOWN | RIGHT, UP | LEFT, LEFT | RIGHT, UP | DOWN, UP, DOWN, LEFT, RIGHT,
};

typedef struct {
    CsMistakeKind kind;
    int amount;
    int directions; /* varied over the sets within these; 0 if the mistake has no direction */
    int spared;
    bool each_order; /* the answer depends on which direction is tried first */
    bool breadth_first;
    CsStyle style;
} Family;

static const Family hunted[] = {
    { CS_MISTAKE_FAILURE_VALUE, .amount = 0 },
    { CS_MISTAKE_MISCOUNTS, .amount = -1 },
    { CS_MISTAKE_MISCOUNTS, .amount = 1 },
    { CS_MISTAKE_LIMIT, .amount = 9 },
    { CS_MISTAKE_LIMIT, .amount = 8 },
    { CS_MISTAKE_LIMIT, .amount = 11 },
    { CS_MISTAKE_LIMIT, .amount = 12 },
    { CS_MISTAKE_LIMIT, .amount = 20 },

    { .kind = CS_MISTAKE_SIZE_EXCHANGED },
    { .kind = CS_MISTAKE_BOUNDS_EXCHANGED },
    { .kind = CS_MISTAKE_START_EXCHANGED },
    { CS_MISTAKE_SMALL_ARRAY, 19, .directions = DOWN | RIGHT },
    { CS_MISTAKE_SMALL_ARRAY, 16, .directions = DOWN | RIGHT },
    { CS_MISTAKE_SMALL_ARRAY, 10, .directions = DOWN | RIGHT },
    { CS_MISTAKE_FEW_BLOCKS, .amount = 256 },
    { CS_MISTAKE_FEW_BLOCKS, .amount = 64 },
    { CS_MISTAKE_SHORT_SLIDE, 18, .directions = ANY_WAY },
    { CS_MISTAKE_SHORT_SLIDE, .amount = 15 },
    { CS_MISTAKE_SHORT_SLIDE, .amount = 10 },
    { CS_MISTAKE_SHORT_SLIDE, .amount = 9 },
    { CS_MISTAKE_SHORT_RUN_UP, 18, .directions = ANY_WAY },
    { CS_MISTAKE_SLIDE_BY_SIDE, .directions = ANY_WAY },

    { CS_MISTAKE_EDGE_STOPS, .directions = ANY_WAY },
    { CS_MISTAKE_BORDER_OF_BLOCKS, .directions = ANY_WAY },
    { CS_MISTAKE_EDGE_WRAPS, 0, .directions = ANY_WAY },
    { CS_MISTAKE_EDGE_WRAPS, 1, .directions = LEFT | RIGHT },
    { CS_MISTAKE_EDGE_CUT, .directions = ANY_WAY },
    { CS_MISTAKE_EDGE_BLOCK_MISSED, .directions = ANY_WAY },
    { CS_MISTAKE_EDGE_GOAL_MISSED, .directions = ANY_WAY },

    { CS_MISTAKE_BREAKS_TOUCHING, .directions = ANY_WAY },
    { CS_MISTAKE_BREAKS_TOUCHING, .spared = ~FIRST_THROW },
    { CS_MISTAKE_BREAKS_TOUCHING, .spared = FIRST_THROW },
    { CS_MISTAKE_BREAKS_TOUCHING, .spared = ~NINTH_THROW },
    { CS_MISTAKE_BLOCK_STAYS, .directions = ANY_WAY },
    { CS_MISTAKE_BLOCK_RETURNS, .amount = 1 },
    { CS_MISTAKE_BLOCK_RETURNS, .amount = 6 },
    { .kind = CS_MISTAKE_RUBBLE },
    { CS_MISTAKE_STOPS_ON_BLOCK, .directions = ANY_WAY },
    { .kind = CS_MISTAKE_GOAL_NEEDS_STOP },
    { CS_MISTAKE_NEAR_GOAL_MISSED, .directions = ANY_WAY },
    { CS_MISTAKE_NEAR_GOAL_MISSED, .spared = ~FIRST_THROW },
    { CS_MISTAKE_NEAR_GOAL_MISSED, .spared = ~TENTH_THROW },
    { .kind = CS_MISTAKE_GOAL_IN_LINE },
    { CS_MISTAKE_GOAL_THROUGH_BLOCKS, .amount = CS_CONTEST_MAX_SIDE },
    { CS_MISTAKE_GOAL_THROUGH_BLOCKS, 1, .directions = ANY_WAY },
    { CS_MISTAKE_START_IS_BLOCK, .amount = CS_START_IS_PLAIN_BLOCK },
    { CS_MISTAKE_START_IS_BLOCK, .amount = CS_START_BREAKS_TOUCHING },
    { CS_MISTAKE_START_IS_HOLE, .directions = ANY_WAY },
    { CS_MISTAKE_START_TOUCHES, .directions = ANY_WAY },
    { .kind = CS_MISTAKE_START_STOPS },
    { CS_MISTAKE_MISSING_DIRECTION, .directions = ANY_WAY },
    { CS_MISTAKE_MISSING_DIRECTION, .directions = ANY_WAY, .spared = ~TENTH_THROW },
    { CS_MISTAKE_NEVER_BACK, .directions = ANY_WAY },
    { CS_MISTAKE_NEVER_AGAIN, .directions = ANY_WAY },

    { CS_MISTAKE_NOT_RESTORED, .each_order = true, .style = { CS_PRUNE_NEVER } },
    { CS_MISTAKE_NOT_RESTORED, .each_order = true, .style = { CS_PRUNE_AT_BEST } },
    { CS_MISTAKE_NOT_RESTORED, .directions = ANY_WAY, .style = { CS_PRUNE_AT_BEST } },
    { CS_MISTAKE_NOT_RESTORED_AT_LIMIT, .each_order = true, .style = { CS_PRUNE_NEVER } },
    { CS_MISTAKE_GIVES_UP, CS_AFTER_BLOCKED, .each_order = true },
    { CS_MISTAKE_GIVES_UP, CS_AFTER_LOST_AT_ONCE | CS_AFTER_LOST_LATER, .each_order = true },
    { CS_MISTAKE_GIVES_UP, CS_AFTER_HIT, .each_order = true },
    { CS_MISTAKE_FIRST_FOUND, .each_order = true },
    { CS_MISTAKE_LAST_FOUND, .each_order = true, .style = { CS_PRUNE_NEVER } },
    { CS_MISTAKE_PRUNES_EARLY, .each_order = true },
    { CS_MISTAKE_VISITED, 0, .each_order = true },
    { CS_MISTAKE_VISITED, .amount = CS_VISIT_NOT_START },
    { CS_MISTAKE_VISITED, CS_VISIT_NOT_START, .breadth_first = true },
    { CS_MISTAKE_VISITED, CS_VISIT_DIRECTION, .each_order = true },
    { CS_MISTAKE_VISITED, CS_VISIT_THROWS, .each_order = true },
    { CS_MISTAKE_VISITED, CS_VISIT_DIRECTION | CS_VISIT_THROWS, .each_order = true },
    { CS_MISTAKE_VISITED, 0, .each_order = true, .breadth_first = true },
    { CS_MISTAKE_VISITED, CS_VISIT_DIRECTION, .each_order = true, .breadth_first = true },
    { .kind = CS_MISTAKE_VISITED_ON_PATH },
    { CS_MISTAKE_THROW_NOT_REPEATED, .each_order = true },
    { CS_MISTAKE_VISITED_SOONER, CS_VISIT_THROWS, .each_order = true },
    { CS_MISTAKE_VISITED_SOONER, 0, .each_order = true },
    { CS_MISTAKE_VISITED_SOONER, CS_VISIT_DIRECTION, .each_order = true },
    { CS_MISTAKE_VISITED_SOONER, CS_VISIT_DIRECTION | CS_VISIT_THROWS, .each_order = true },
    { CS_MISTAKE_VISITED_BOARD, .each_order = true, .breadth_first = true },
    { CS_MISTAKE_SHARED_BOARD, .each_order = true, .breadth_first = true },
    { CS_MISTAKE_SMALL_QUEUE, 1000, .breadth_first = true },
    { CS_MISTAKE_SMALL_QUEUE, 10000, .breadth_first = true },

    { .kind = CS_MISTAKE_BEST_KEPT },
    { CS_MISTAKE_OLD_BLOCK, .directions = DOWN | RIGHT },
    { CS_MISTAKE_OLD_GOAL, .directions = DOWN | RIGHT },
    { CS_MISTAKE_OLD_CELLS, 1, .directions = DOWN | RIGHT },
    { CS_MISTAKE_OLD_CELLS, CS_CONTEST_MAX_SIDE, .directions = DOWN | RIGHT },
};

/* These go wrong on so many boards, or are so like one above, that no board is sought for them. */
static const Family others[] = {
    { CS_MISTAKE_MISCOUNTS, -1, .style = { .limiting = CS_LIMIT_CAPPED } },
    { CS_MISTAKE_MISCOUNTS, 1, .style = { .limiting = CS_LIMIT_CAPPED } },
    { CS_MISTAKE_LIMIT, .amount = CS_AS_GOOD_AS_NO_LIMIT },
    { CS_MISTAKE_BOUNDS_EXCHANGED, .amount = 1 },
    { CS_MISTAKE_GOAL_NEEDS_STOP, .amount = 1 },
    { CS_MISTAKE_IGNORES_BLOCKS, .amount = 0 },
    { CS_MISTAKE_IGNORES_BLOCKS, .amount = 1 },
    { CS_MISTAKE_SLIDES_ON, 0, .directions = ANY_WAY },
    { CS_MISTAKE_SLIDES_ON, CS_SLIDE_PAST_TOUCHING, .directions = ANY_WAY },
    { CS_MISTAKE_SLIDES_ON, CS_SLIDE_PAST_TOUCHING | CS_SLIDE_PAST_ADJOINING,
      .directions = ANY_WAY },
    { CS_MISTAKE_START_IS_BLOCK, CS_START_RESTORED_AS_BLOCK, .each_order = true },

    { CS_MISTAKE_NOT_RESTORED, .directions = ANY_WAY, .each_order = true },
    { CS_MISTAKE_WRONG_CELL_RESTORED, CS_RESTORES_STOP, .each_order = true },
    { CS_MISTAKE_WRONG_CELL_RESTORED, CS_RESTORES_ORIGIN, .each_order = true },
    { CS_MISTAKE_WRONG_CELL_RESTORED, CS_RESTORES_BEYOND, .each_order = true },
    { CS_MISTAKE_WRONG_CELL_RESTORED, CS_RESTORES_TRANSPOSED, .each_order = true },
    { CS_MISTAKE_COUNTER_KEPT, AFTER_ANY_CALL, .each_order = true },
    { CS_MISTAKE_COUNTER_KEPT, AFTER_ANY_CALL | CS_LEAK_LOCALLY, .each_order = true },
    { CS_MISTAKE_COUNTER_KEPT, AFTER_ANY_CALL | AFTER_ANY_END | CS_LEAK_LOCALLY,
      .each_order = true },
    { CS_MISTAKE_COUNTER_KEPT, AFTER_ANY_CALL | AFTER_ANY_END, .each_order = true },
    { CS_MISTAKE_COUNTER_KEPT, CS_LEAK_AFTER_SEARCH, .each_order = true },
    { CS_MISTAKE_COUNTER_KEPT, CS_LEAK_AFTER_CUT, .each_order = true },
    { CS_MISTAKE_COUNTER_KEPT, CS_LEAK_AT_GOAL, .each_order = true },
    { CS_MISTAKE_COUNTER_KEPT, CS_LEAK_WHEN_LOST, .each_order = true },
    { CS_MISTAKE_POSITION_KEPT, 0, .each_order = true },
    { CS_MISTAKE_POSITION_KEPT, CS_STAYS_AS_CALLS_LEFT, .each_order = true },
    { CS_MISTAKE_POSITION_KEPT, CS_STAYS_AT_EDGE, .each_order = true },
    { CS_MISTAKE_POSITION_KEPT, CS_STAYS_AT_EDGE | CS_STAYS_AS_CALLS_LEFT, .each_order = true },
    { CS_MISTAKE_POSITION_KEPT, CS_STAYS_OUTSIDE, .each_order = true },
    { CS_MISTAKE_POSITION_KEPT, CS_STAYS_OUTSIDE | CS_STAYS_ON_BLOCK, .each_order = true },
    { CS_MISTAKE_POSITION_KEPT, CS_STAYS_OUTSIDE | CS_STAYS_ON_BLOCK | CS_STAYS_ON_TOUCHING,
      .each_order = true },
    { CS_MISTAKE_SHARED_COORDINATES, 0, .each_order = true },
    { CS_MISTAKE_SHARED_COORDINATES, CS_SHARES_ORIGIN, .each_order = true },
    { CS_MISTAKE_SHARED_COORDINATES, CS_SHARES_STOP, .each_order = true },
    { CS_MISTAKE_SHARED_COORDINATES, CS_SHARES_STOP | CS_SHARES_GOAL, .each_order = true },
    { CS_MISTAKE_SHARED_COORDINATES, CS_SHARES_WITH_BORDER, .each_order = true },
    { CS_MISTAKE_SHARED_COORDINATES, CS_SHARES_WITH_BORDER | CS_SHARES_ORIGIN, .each_order = true },
    { CS_MISTAKE_SHARED_COORDINATES, CS_SHARES_WITH_BORDER | CS_SHARES_STOP, .each_order = true },
    { CS_MISTAKE_GIVES_UP, CS_AFTER_LOST_AT_ONCE, .each_order = true },
    { CS_MISTAKE_GIVES_UP, CS_AFTER_LOST_AT_ONCE | CS_AFTER_BLOCKED, .each_order = true },
    { CS_MISTAKE_GIVES_UP, CS_AFTER_LOST_LATER, .each_order = true },
    { CS_MISTAKE_SHARED_DIRECTION, .each_order = true },
    { CS_MISTAKE_FIRST_FOUND, CS_FIRST_ENDS_CALLS, .each_order = true },
    { CS_MISTAKE_FIRST_FOUND, CS_FIRST_FROM_STACK, .each_order = true },
    { CS_MISTAKE_LAST_TRIED, .each_order = true },
    { CS_MISTAKE_LONGEST_FOUND, .each_order = true },
    { CS_MISTAKE_VISITED, CS_VISIT_NOT_START, .each_order = true },
    { CS_MISTAKE_VISITED, CS_VISIT_NOT_START, .each_order = true, .breadth_first = true },
};

typedef struct {
    CsMistake *mistakes;
    int count;
} List;

static void add_family(List *list, Family family)
{
    const size_t set_count = family.directions != 0 ? sizeof direction_sets / sizeof(int) : 1;
    int orders = family.each_order ? CS_DIRECTION_ORDERS : 1;

    for (size_t set = 0; set < set_count; set++) {
        if (family.directions != 0 && (direction_sets[set] & ~family.directions) != 0)
            continue;
        for (int order = 0; order < orders; order++) {
            list->mistakes = cs_make_room(list->mistakes, list->count, sizeof(CsMistake));
            list->mistakes[list->count++] =
                (CsMistake){ family.kind,   family.amount,        direction_sets[set], order,
                             family.spared, family.breadth_first, family.style };
        }
    }
}

/* Where the order of the directions matters to a depth-first search, so does its style. */
static void add_in_each_style(List *list, Family family)
{
    if (!family.each_order || family.breadth_first) {
        add_family(list, family);
        return;
    }
    for (CsPruning pruning = 0; pruning <= CS_PRUNE_BY_DEEPENING; pruning++) {
        for (CsLimiting limiting = 0; limiting <= CS_LIMIT_CAPPED_LATE; limiting++) {
            family.style = (CsStyle){ pruning, limiting, .returns_at_goal = false };
            add_family(list, family);
            family.style.returns_at_goal = true;
            add_family(list, family);
        }
    }
}

CsMistake *cs_mistakes_list(int *count)
{
    List list = { 0 };

    for (size_t i = 0; i < sizeof hunted / sizeof *hunted; i++)
        add_family(&list, hunted[i]);
    *count = list.count;
    return list.mistakes;
}

CsMistake *cs_mistakes_list_all(int printed, int *count)
{
    List list = { 0 };

    add_family(&list, (Family){ CS_MISTAKE_CONSTANT, .amount = printed });
    add_family(&list, (Family){ CS_MISTAKE_FAILURE_VALUE, .amount = printed });
    for (int limit = CS_DEFAULT_LIMIT / 2; limit <= CS_LONGEST_LANE; limit++) {
        if (limit != CS_DEFAULT_LIMIT)
            add_family(&list, (Family){ CS_MISTAKE_LIMIT, .amount = limit });
    }
    for (size_t i = 0; i < sizeof hunted / sizeof *hunted; i++)
        add_in_each_style(&list, hunted[i]);
    for (size_t i = 0; i < sizeof others / sizeof *others; i++)
        add_in_each_style(&list, others[i]);
    *count = list.count;
    return list.mistakes;
}
