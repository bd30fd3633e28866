#include "engine/curling/search.h"

enum {
    /* Rather less than a millisecond. */
    NODES_BETWEEN_POLLS = 8192,
};

typedef struct {
    const CsBounds *bounds;
    CsTable *table;
    CsObstacles obstacles;
    CsPath path;
    CsPass pass;
    CsLeftovers leftovers;
    bool halted;
} Search;

void cs_problem_init(CsProblem *problem, const CsBoard *board, int limit)
{
    problem->board = board;
    problem->limit = limit;
    cs_bounds_compute(&problem->bounds, board, limit, NULL);
    problem->is_tightened = false;
    cs_obstacles_init(&problem->obstacles, board);
    problem->start = cs_position_at_start(board);
    cs_table_reset(&problem->table);
}

void cs_problem_tighten(CsProblem *problem)
{
    CsReach reach;

    if (problem->is_tightened)
        return;
    cs_reach_compute(&reach, problem->board);
    cs_bounds_compute(&problem->bounds, problem->board, problem->limit, &reach);
    problem->is_tightened = true;
}

static void record_solution(Search *search, int depth, CsDirection last)
{
    CsPass *pass = &search->pass;

    search->path.directions[depth] = last;
    search->path.length = depth + 1;
    if (pass->found < pass->capacity)
        pass->paths[pass->found] = search->path;
    search->halted = ++pass->found >= pass->wanted;
}

static void leave_for_later(Search *search, int depth)
{
    search->path.length = depth;
    if (search->pass.out_of_nodes && search->leftovers.take != NULL)
        search->leftovers.take(&search->path, search->leftovers.data);
}

/* Counts a node, and returns whether the search may go on to it. */
static bool enter_node(Search *search)
{
    CsPass *pass = &search->pass;

    if (search->halted)
        return false;
    if (pass->nodes >= pass->max_nodes)
        pass->out_of_nodes = search->halted = true;
    else if (++pass->nodes % NODES_BETWEEN_POLLS == 0 && cs_stop_requested(pass->stop))
        pass->stopped = search->halted = true;
    return !search->halted;
}

static inline void start_loading(const Search *search, uint64_t key)
{
    __builtin_prefetch(cs_table_bucket(search->table, key));
    if (search->pass.memo != NULL)
        __builtin_prefetch(cs_memo_slot(search->pass.memo, key));
}

/* A lower bound proven earlier, or 0. It looks no further once it has one above `left`. */
static inline int recall(const Search *search, uint64_t key, int left)
{
    int recent = search->pass.memo != NULL ? cs_memo_find(search->pass.memo, key) : 0;

    return recent > left ? recent : cs_table_find(search->table, key);
}

static inline void remember(Search *search, uint64_t key, int bound, uint64_t nodes)
{
    if (search->pass.memo != NULL)
        cs_memo_store(search->pass.memo, key, bound);
    if (search->pass.memo == NULL || nodes >= CS_MEMO_SMALL_PROOF)
        cs_table_store(search->table, key, bound, nodes);
}

/* The throws from a position that are worth trying. */
typedef struct {
    CsMove moves[CS_DIRECTION_COUNT];
    int count;
    int best; /* the least bound of the other throws; 1 if one of them reaches the goal */
    CsDirection to_goal;
} Options;

static inline void list_options(const Search *search, CsPosition position, int left,
                                Options *options)
{
    options->count = 0;
    options->best = CS_BEYOND;
#pragma GCC unroll 4
    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        CsMove *move = &options->moves[options->count];

        if (!cs_position_throw(position, &search->obstacles, search->bounds, direction, move))
            continue;
        if (move->needs == 0) {
            options->best = 1;
            options->to_goal = direction;
        } else if (move->needs >= left) {
            options->best = cs_min(options->best, 1 + move->needs);
        } else {
            start_loading(search, cs_position_key(move->next));
            options->count++;
        }
    }
}

/* Returns a lower bound on the throws from the position, which is more than the throws left unless
 * a solution was found. Once halted, the bound speaks only for the part that was searched. */
static int explore(Search *search, CsPosition position, int depth)
{
    int left = search->pass.throws - depth;
    uint64_t nodes_before = search->pass.nodes;
    uint64_t key = cs_position_key(position);
    Options options;

    if (!enter_node(search)) {
        leave_for_later(search, depth);
        return CS_BEYOND;
    }
    /* The table is slow to answer. Listing the throws before asking it gives this entry longer to
     * arrive, sets the next ones loading, and spares dead ends the wait. */
    list_options(search, position, left, &options);
    if (options.best == 1)
        record_solution(search, depth, options.to_goal);
    if (options.best == 1 || options.count == 0)
        return options.best;

    /* With only one way on, the next position's entry does as well as this one's. */
    bool is_fork = options.count > 1;
    int known = is_fork ? recall(search, key, left) : 0;
    int best = options.best;

    if (known > left)
        return known;
    for (const CsMove *move = options.moves; move < options.moves + options.count; move++) {
        search->path.directions[depth] = move->direction;
        cs_obstacles_toggle(&search->obstacles, move->block);
        best = cs_min(best, 1 + explore(search, move->next, depth + 1));
        cs_obstacles_toggle(&search->obstacles, move->block);
    }
    if (is_fork && best > left && !search->halted)
        remember(search, key, best, search->pass.nodes - nodes_before);
    return best;
}

static void run(Search *search, CsProblem *problem, CsPosition position, int depth, CsPass *pass)
{
    search->bounds = &problem->bounds;
    search->table = &problem->table;
    search->pass = *pass;
    search->halted = false;

    int needs = explore(search, position, depth);

    *pass = search->pass;
    pass->lower_bound = cs_min(depth + needs, CS_BEYOND);
}

void cs_search_subtree(CsProblem *problem, const CsPath *prefix, CsPass *pass,
                       CsLeftovers leftovers)
{
    Search search = { .obstacles = problem->obstacles, .path = *prefix, .leftovers = leftovers };
    CsPosition position = problem->start;

    for (int i = 0; i < prefix->length; i++) {
        int block = cs_obstacles_find(&search.obstacles, position.stone, prefix->directions[i]);

        position = cs_position_hit(position, &problem->bounds, block, prefix->directions[i]).next;
        cs_obstacles_toggle(&search.obstacles, block);
    }
    run(&search, problem, position, prefix->length, pass);
}

void cs_search_position(CsProblem *problem, const CsObstacles *obstacles, CsPosition position,
                        CsPass *pass)
{
    Search search = { .obstacles = *obstacles };

    run(&search, problem, position, 0, pass);
}
