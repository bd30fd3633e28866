#include "engine/curling/teaching/wrong-search.h"

#include "engine/curling/teaching/wrong-rules.h"
#include "engine/memory.h"
#include "engine/random.h"

#include <limits.h>
#include <string.h>

enum {
    UNSOLVED = INT_MAX,
    BUCKETS = 512,
};

typedef struct {
    CsWrongBoard board;
    CsMistakeKind kind;
    int amount;
    CsStyle style;
    CsDirection order[CS_DIRECTION_COUNT];
    int limit;
    int best;
    bool is_solved;
    int surplus; /* by how much the program's count of throws is too high */
    int stone;   /* these three are as the latest call left them */
    int coordinates;
    int turn;
    int positions;
    int patience;
    int broken[CS_MAX_THROWS];        /* by each throw of the present path */
    uint64_t visited[CS_WRONG_CELLS]; /* a bit for each visit_mark() */
    uint8_t tried[CS_WRONG_CELLS];    /* a bit for each direction */
} Search;

static void arrange_directions(int order, CsDirection directions[CS_DIRECTION_COUNT])
{
    for (int i = 0; i < CS_DIRECTION_COUNT; i++) {
        int j = i - order % (i + 1);

        directions[i] = i;
        directions[i] = directions[j];
        directions[j] = i;
        order /= i + 1;
    }
}

static bool keeps_visits(const Search *search)
{
    return search->kind == CS_MISTAKE_VISITED || search->kind == CS_MISTAKE_VISITED_ON_PATH ||
           search->kind == CS_MISTAKE_VISITED_SOONER;
}

static uint64_t visit_mark(const Search *search, int throws, int last)
{
    int key = search->amount | (search->kind == CS_MISTAKE_VISITED_SOONER ? CS_VISIT_THROWS : 0);

    return UINT64_C(1) << ((key & CS_VISIT_THROWS ? throws * (CS_DIRECTION_COUNT + 1) : 0) +
                           (key & CS_VISIT_DIRECTION ? last + 1 : 0));
}

/* Marks the cell, unless the program would skip it. */
static bool visit(Search *search, int cell, int throws, int last)
{
    if (!keeps_visits(search) || (throws == 0 && (search->amount & CS_VISIT_NOT_START)))
        return true;

    uint64_t mark = visit_mark(search, throws, last);
    uint64_t rivals = mark;
    if (search->kind == CS_MISTAKE_VISITED_SOONER) {
        rivals = search->amount & CS_VISIT_THROWS ? mark : 0;
        for (int sooner = 0; sooner < throws; sooner++)
            rivals |= visit_mark(search, sooner, last);
    }
    if (search->visited[cell] & rivals)
        return false;
    search->visited[cell] |= mark;
    return true;
}

static bool has(const Search *search, CsMistakeKind kind, int flag)
{
    return search->kind == kind && (search->amount & flag) != 0;
}

static bool is_cut(const Search *search, int throws)
{
    static const int lookahead[] = {
        [CS_PRUNE_BEFORE_BEST] = 1, [CS_PRUNE_AT_BEST] = 0, [CS_PRUNE_PAST_BEST] = -1
    };

    if (throws >= search->limit + (search->style.limiting == CS_LIMIT_CAPPED_LATE))
        return true;
    if (search->kind == CS_MISTAKE_FIRST_FOUND || search->style.pruning == CS_PRUNE_BY_DEEPENING)
        return search->is_solved;
    if (search->kind == CS_MISTAKE_PRUNES_EARLY)
        return throws + 2 >= search->best;
    if (search->kind == CS_MISTAKE_LAST_TRIED || search->style.pruning == CS_PRUNE_NEVER)
        return false;
    return throws + lookahead[search->style.pruning] >= search->best;
}

static int pick_wrong_cell(CsWrongCell which, int from, CsDirection direction, CsWrongThrow throw)
{
    switch (which) {
    case CS_RESTORES_STOP:
        return throw.stop;
    case CS_RESTORES_ORIGIN:
        return from;
    case CS_RESTORES_BEYOND:
        return cs_wrong_place_step(throw.broken, direction);
    default:
        return cs_wrong_place_transpose(throw.broken);
    }
}

static void restore(Search *search, int from, CsDirection direction, CsWrongThrow throw, int throws)
{
    CsWrongBoard *board = &search->board;
    int place = throw.broken;
    int border = CS_CONTEST_MAX_SIDE;

    if (search->kind == CS_MISTAKE_NOT_RESTORED && cs_mistake_applies(&board->mistake, direction))
        return;
    if (search->kind == CS_MISTAKE_NOT_RESTORED_AT_LIMIT && throws >= search->limit)
        return;
    if (search->kind == CS_MISTAKE_WRONG_CELL_RESTORED) {
        place = pick_wrong_cell(search->amount, from, direction, throw);
        border = 0;
    } else if (search->kind == CS_MISTAKE_SHARED_COORDINATES) {
        place = search->amount & CS_SHARES_STOP
                    ? cs_wrong_place_step(search->coordinates, direction)
                    : search->coordinates;
        border = (search->amount & CS_SHARES_WITH_BORDER) != 0;
    }
    cs_wrong_board_put_block(board, place, border);
}

static int shared_coordinates(const Search *search, CsWrongThrow throw)
{
    if (throw.outcome == CS_THROW_BLOCKED && (search->amount & CS_SHARES_ORIGIN))
        return throw.stop;
    if (throw.outcome == CS_THROW_GOAL && (search->amount & CS_SHARES_GOAL))
        return throw.broken;
    return search->amount & CS_SHARES_STOP ? throw.stop : throw.broken;
}

/* Where a program that doesn't put the stone back throws from next. */
static int kept_position(const Search *search, int from, CsWrongThrow throw)
{
    int leak = search->amount;

    switch (throw.outcome) {
    case CS_THROW_HIT:
        if (leak & CS_STAYS_AS_CALLS_LEFT)
            return search->stone;
        return leak & CS_STAYS_ON_BLOCK ? throw.broken : throw.stop;
    case CS_THROW_BLOCKED:
        return leak & CS_STAYS_ON_TOUCHING ? throw.broken : from;
    default:
        if (leak & CS_STAYS_OUTSIDE)
            return throw.broken;
        return leak & CS_STAYS_AT_EDGE ? throw.stop : from;
    }
}

static bool try_once(Search *search, int cell, CsDirection direction)
{
    bool is_new = (search->tried[cell] & (1 << direction)) == 0;

    search->tried[cell] |= 1 << direction;
    return is_new;
}

static void record_solution(Search *search, int throws)
{
    bool replaces = throws < search->best;

    if (search->kind == CS_MISTAKE_LAST_FOUND)
        replaces = true;
    else if (search->kind == CS_MISTAKE_LONGEST_FOUND)
        replaces = !search->is_solved || throws > search->best;
    else if (search->kind == CS_MISTAKE_FIRST_FOUND && search->amount != CS_FIRST_ENDS_CALLS)
        replaces = !search->is_solved;
    if (replaces) {
        search->best = throws;
        search->is_solved = true;
    }
}

static bool search_depth_first(Search *search, int cell, int throws, int last);

/* `throws` counts this one. */
static void follow_hit(Search *search, int from, CsDirection direction, CsWrongThrow throw,
                       int throws)
{
    uint8_t *cells = search->board.cells;
    int surplus = search->surplus;

    if (search->style.limiting == CS_LIMIT_BEFORE_BREAKING && throws + surplus >= search->limit)
        return;

    int returning = search->kind == CS_MISTAKE_BLOCK_RETURNS && throws > search->amount
                        ? search->broken[throws - search->amount]
                        : CS_WRONG_NOWHERE;
    uint8_t before_return = cells[returning];

    search->broken[throws] = throw.broken;
    cells[returning] = CS_CELL_BLOCK;
    cells[throw.broken] = search->kind == CS_MISTAKE_RUBBLE ? CS_WRONG_OUTSIDE : CS_CELL_ICE;
    bool has_searched = search_depth_first(search, throw.stop, throws, direction);
    restore(search, from, direction, throw, throws);
    cells[returning] = before_return;

    if (has(search, CS_MISTAKE_COUNTER_KEPT, CS_LEAK_LOCALLY))
        search->surplus = surplus;
    search->surplus += has(search, CS_MISTAKE_COUNTER_KEPT,
                           has_searched ? CS_LEAK_AFTER_SEARCH : CS_LEAK_AFTER_CUT);
}

static void follow(Search *search, int from, CsDirection direction, CsWrongThrow throw, int throws)
{
    if (throw.outcome == CS_THROW_HIT) {
        follow_hit(search, from, direction, throw, throws);
    } else if (throw.outcome == CS_THROW_GOAL) {
        record_solution(search, throws + search->surplus);
        search->surplus += has(search, CS_MISTAKE_COUNTER_KEPT, CS_LEAK_AT_GOAL);
    } else if (throw.outcome == CS_THROW_LOST) {
        search->surplus += has(search, CS_MISTAKE_COUNTER_KEPT, CS_LEAK_WHEN_LOST);
    }
}

/* The rest of a slide that a block ought to have ended. */
static void slide_on(Search *search, CsDirection direction, CsWrongThrow throw, int throws)
{
    if (!cs_mistake_applies(&search->board.mistake, direction) ||
        (throw.outcome == CS_THROW_BLOCKED && !(search->amount & CS_SLIDE_PAST_TOUCHING)))
        return;
    while (throw.outcome == CS_THROW_HIT || throw.outcome == CS_THROW_BLOCKED) {
        int from = throw.broken;

        throw = cs_wrong_board_aim(&search->board, from, direction, throws, -1);
        if (throw.outcome == CS_THROW_BLOCKED && !(search->amount & CS_SLIDE_PAST_ADJOINING))
            throw.outcome = CS_THROW_HIT;
        follow(search, from, direction, throw, throws + 1);
    }
}

static void look_for_goal(Search *search, int cell, int throws)
{
    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        if (cs_wrong_board_aim(&search->board, cell, direction, throws, -1).outcome ==
            CS_THROW_GOAL)
            record_solution(search, throws + 1);
    }
}

static bool gives_up(const Search *search, int from, CsWrongThrow throw)
{
    if (throw.outcome == CS_THROW_GOAL)
        return search->style.returns_at_goal;
    if (throw.outcome == CS_THROW_LOST)
        return has(search, CS_MISTAKE_GIVES_UP,
                   throw.stop == from ? CS_AFTER_LOST_AT_ONCE : CS_AFTER_LOST_LATER);
    return has(search, CS_MISTAKE_GIVES_UP,
               throw.outcome == CS_THROW_HIT ? CS_AFTER_HIT : CS_AFTER_BLOCKED);
}

static void try_directions(Search *search, int cell, int throws, int last)
{
    int turn = 0;

    for (; turn < CS_DIRECTION_COUNT; turn++) {
        CsDirection direction = search->order[turn];
        CsWrongThrow throw = cs_wrong_board_aim(&search->board, cell, direction, throws, last);

        if (search->kind == CS_MISTAKE_THROW_NOT_REPEATED && !try_once(search, cell, direction))
            continue;
        search->turn = turn;
        search->stone = throw.stop;
        if (search->kind == CS_MISTAKE_SHARED_COORDINATES)
            search->coordinates = shared_coordinates(search, throw);
        follow(search, cell, direction, throw, throws + 1);

        if (search->kind == CS_MISTAKE_SLIDES_ON)
            slide_on(search, direction, throw, throws);
        else if (search->kind == CS_MISTAKE_POSITION_KEPT)
            cell = kept_position(search, cell, throw);
        else if (search->kind == CS_MISTAKE_SHARED_DIRECTION)
            turn = search->turn;
        if (gives_up(search, cell, throw))
            break;
    }
    search->turn = turn;
    search->stone = cell;
}

/* Whether it got as far as trying the directions. */
static bool search_depth_first(Search *search, int cell, int throws, int last)
{
    if (search->kind == CS_MISTAKE_LAST_TRIED)
        search->best = UNSOLVED;
    if (is_cut(search, throws + search->surplus) || !visit(search, cell, throws, last) ||
        ++search->positions > search->patience)
        return false;

    if (search->kind == CS_MISTAKE_FIRST_FOUND && search->amount == CS_FIRST_FROM_STACK)
        look_for_goal(search, cell, throws);
    try_directions(search, cell, throws, last);
    if (search->kind == CS_MISTAKE_VISITED_ON_PATH)
        search->visited[cell] &= ~visit_mark(search, throws, last);
    return true;
}

static bool is_capped(const Search *search)
{
    return search->style.limiting >= CS_LIMIT_CAPPED;
}

static void begin(Search *search, int limit)
{
    search->limit = limit;
    search->best = is_capped(search) ? limit + 1 : UNSOLVED;
    search->is_solved = false;
    search->surplus = 0;
    if (search->kind == CS_MISTAKE_THROW_NOT_REPEATED)
        memset(search->tried, 0, sizeof search->tried);
    if (keeps_visits(search))
        memset(search->visited, 0, sizeof search->visited);
}

static void deepen(Search *search)
{
    int limit = search->limit;

    for (int round = 1; round <= limit && !search->is_solved; round++) {
        begin(search, round);
        search_depth_first(search, search->board.start, 0, -1);
    }
    search->best = search->is_solved ? search->limit : UNSOLVED;
}

typedef struct {
    int parent;
    int cell;
    int broken;
    int throws;
    int last;
    uint64_t hash; /* of the set of broken blocks */
    int next;      /* the entry before it in its bucket, or 0 */
} Entry;

/* Adds an entry to the buckets, unless one there has the same blocks broken. */
static bool visit_board(Entry *queue, int index, int buckets[BUCKETS])
{
    Entry *entry = &queue[index];

    entry->hash = queue[entry->parent].hash ^ cs_scramble(entry->broken);
    entry->next = buckets[entry->hash % BUCKETS];
    for (int other = entry->next; other > 0; other = queue[other].next) {
        if (queue[other].hash == entry->hash)
            return false;
    }
    buckets[entry->hash % BUCKETS] = index;
    return true;
}

/* Sets the cells of the blocks that broke on the way to an entry. */
static void set_broken(Search *search, const Entry *queue, int index, CsCell cell)
{
    for (; index > 0 && search->kind != CS_MISTAKE_SHARED_BOARD; index = queue[index].parent)
        search->board.cells[queue[index].broken] = cell;
}

static void search_breadth_first(Search *search)
{
    int capacity = 64;
    Entry *queue = cs_reallocate(NULL, capacity, sizeof *queue);
    int length = 1;
    int buckets[BUCKETS] = { 0 };

    queue[0] = (Entry){ .cell = search->board.start, .last = -1 };
    visit(search, search->board.start, 0, -1);
    for (int head = 0; head < length && search->best == UNSOLVED; head++) {
        Entry from = queue[head];

        if (++search->positions > search->patience ||
            (search->kind == CS_MISTAKE_SMALL_QUEUE && head >= search->amount))
            break;
        if (length + CS_DIRECTION_COUNT > capacity)
            queue = cs_reallocate(queue, capacity *= 2, sizeof *queue);
        set_broken(search, queue, head, CS_CELL_ICE);
        for (int i = 0; i < CS_DIRECTION_COUNT; i++) {
            CsDirection direction = search->order[i];
            CsWrongThrow throw =
                cs_wrong_board_aim(&search->board, from.cell, direction, from.throws, from.last);
            int throws = from.throws + 1;

            if (throw.outcome == CS_THROW_GOAL)
                search->best = throws;
            if (throw.outcome != CS_THROW_HIT)
                continue;
            if (search->kind == CS_MISTAKE_SHARED_BOARD)
                search->board.cells[throw.broken] = CS_CELL_ICE;
            if (throws >= search->limit || !visit(search, throw.stop, throws, direction))
                continue;
            queue[length] = (Entry){ head, throw.stop, throw.broken, throws, .last = direction };
            if (search->kind != CS_MISTAKE_VISITED_BOARD || visit_board(queue, length, buckets))
                length++;
        }
        set_broken(search, queue, head, CS_CELL_BLOCK);
    }
    free(queue);
}

static int printed_answer(const Search *search)
{
    if (search->kind == CS_MISTAKE_CONSTANT)
        return search->amount;
    if (search->best == UNSOLVED || (is_capped(search) && search->best > search->limit))
        return search->kind == CS_MISTAKE_FAILURE_VALUE ? search->amount : -1;
    return search->best + (search->kind == CS_MISTAKE_MISCOUNTS ? search->amount : 0);
}

static int limit_of(const CsMistake *mistake)
{
    if (mistake->kind == CS_MISTAKE_MISCOUNTS && mistake->style.limiting == CS_LIMIT_CAPPED)
        return CS_DEFAULT_LIMIT - mistake->amount;
    return mistake->kind == CS_MISTAKE_LIMIT ? mistake->amount : CS_DEFAULT_LIMIT;
}

CsWrongAnswer cs_mistake_answer(const CsMistake *mistake, const CsBoard *boards, int index,
                                int previous, int patience)
{
    /* Set member by member: clearing all of it would cost more than most searches. */
    Search search;

    cs_wrong_board_read(&search.board, mistake, boards, index);
    arrange_directions(mistake->order, search.order);
    search.kind = mistake->kind;
    search.amount = mistake->amount;
    search.style = mistake->style;
    search.positions = 0;
    search.patience = patience;
    begin(&search, limit_of(mistake));
    if (mistake->kind == CS_MISTAKE_BEST_KEPT && previous > 0)
        search.best = previous;

    if (mistake->breadth_first)
        search_breadth_first(&search);
    else if (mistake->style.pruning == CS_PRUNE_BY_DEEPENING)
        deepen(&search);
    else
        search_depth_first(&search, search.board.start, 0, -1);
    return (CsWrongAnswer){ printed_answer(&search), search.positions,
                            search.positions <= patience };
}
