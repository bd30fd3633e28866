/* A forecast costs up to a hundred positions unless a precedent covers it. So the search makes one
 * now and then, for the earliest fork on its present path that has had none, and if that fails it
 * backs out of the whole subtree. */
#include "engine/curling/solving/search.h"

enum {
    /* Rather less than a millisecond. */
    NODES_BETWEEN_POLLS = 8192,
    /* Patience is how long the search goes on between forecasts. It falls when they cut, and rises
     * when it finishes forks without them. At even patience they take half of the time. */
    EVEN_PATIENCE = 32,
    FIRST_PATIENCE = EVEN_PATIENCE / 4,
    MIN_PATIENCE = EVEN_PATIENCE / 16,
    MAX_PATIENCE = EVEN_PATIENCE * 8,
};

/* A position on the way to the present one, with more than one throw worth trying. */
typedef struct {
    uint16_t depth;
    uint16_t stone;
} Fork;

typedef struct {
    const CsBounds *bounds;
    CsProblem *problem;
    CsObstacles obstacles;
    CsPass pass;
    CsMemo *memo; /* or NULL */
    int patience;
    uint64_t next_poll; /* in nodes */
    uint64_t next_forecast;
    uint64_t goal; /* its cell, once for each direction */
    bool halted;
    CsPath path;
    uint16_t broken[CS_MAX_THROWS]; /* by each throw of the path */
    CsKey gaps[CS_MAX_THROWS + 1];  /* before each */
    Fork forks[CS_MAX_THROWS];
    int fork_count;
    int hopeful_forks;  /* the first so many have passed a forecast */
    int hopeless_depth; /* of a fork that has failed one, while the search backs out of it */
    bool hopeless_for_ever;
} Search;

static void record_solution(Search *search, int depth, CsDirection last)
{
    CsPass *pass = &search->pass;

    search->path.directions[depth] = last;
    search->path.length = depth + 1;
    if (pass->found < pass->capacity)
        pass->paths[pass->found] = search->path;
    search->halted = ++pass->found >= pass->wanted;
    if (search->halted)
        search->next_poll = 0;
}

static void plan_poll(Search *search)
{
    uint64_t next = search->pass.nodes + NODES_BETWEEN_POLLS;

    search->next_poll = next < search->pass.max_nodes ? next : search->pass.max_nodes;
}

/* Returns whether the search may go on. */
static bool poll(Search *search)
{
    CsPass *pass = &search->pass;

    if (!search->halted) {
        pass->out_of_nodes = pass->nodes >= pass->max_nodes;
        pass->stopped = !pass->out_of_nodes && cs_stop_requested(pass->stop);
        search->halted = pass->out_of_nodes || pass->stopped;
    }
    if (!search->halted)
        plan_poll(search);
    return !search->halted;
}

static inline void start_loading(const Search *search, CsKey key)
{
    __builtin_prefetch(cs_table_bucket(&search->problem->table, key.place));
    if (search->memo != NULL)
        __builtin_prefetch(cs_memo_slot(search->memo, key));
}

/* A lower bound proven earlier, or 0. It looks no further once it has one above `left`. */
static inline int recall(const Search *search, CsKey key, int left)
{
    int recent = search->memo != NULL ? cs_memo_find(search->memo, key) : 0;

    return recent > left ? recent : cs_table_find(&search->problem->table, key);
}

static inline void remember(Search *search, CsKey key, int bound, uint64_t nodes)
{
    if (search->memo != NULL)
        cs_memo_store(search->memo, key, bound);
    if (search->memo == NULL || nodes >= CS_MEMO_SMALL_PROOF)
        cs_table_store(&search->problem->table, key, bound, nodes);
}

static void forecast_fork(Search *search)
{
    Fork fork = search->forks[search->hopeful_forks];
    CsForecast forecast = CS_FOR_THIS_PATH(cs_precedents_consult)(
        &search->pass.notebook->precedents, &search->problem->forecaster, search->broken,
        fork.depth, fork.stone, search->pass.throws - fork.depth);

    if (forecast.outcome == CS_FORECAST_HOPEFUL) {
        search->hopeful_forks++;
    } else {
        search->hopeless_depth = fork.depth;
        search->hopeless_for_ever = forecast.outcome == CS_FORECAST_LOST;
        search->patience = cs_max(search->patience - 1, MIN_PATIENCE);
    }
    search->pass.nodes += forecast.cost;
    search->next_forecast = search->pass.nodes + forecast.cost * search->patience / EVEN_PATIENCE;
}

/* Returns whether there is still hope. */
static inline bool enter_fork(Search *search, int stone, int depth)
{
    search->forks[search->fork_count++] = (Fork){ depth, stone };
    if (search->pass.nodes >= search->next_forecast)
        forecast_fork(search);
    return depth < search->hopeless_depth;
}

static inline void drop_fork(Search *search)
{
    search->hopeful_forks = cs_min(search->hopeful_forks, --search->fork_count);
}

/* Takes the bound that the fork's throws gave, and returns the one that holds. */
static inline int leave_fork(Search *search, int depth, int best)
{
    /* If it was next in line and has ended without a forecast, one would have been wasted. */
    bool was_next = search->fork_count == search->hopeful_forks + 1;

    if (depth >= search->hopeless_depth)
        best = search->hopeless_for_ever ? CS_BEYOND : search->pass.throws - depth + 1;
    else if (was_next)
        search->patience = cs_min(search->patience + 1, MAX_PATIENCE);
    if (depth == search->hopeless_depth)
        search->hopeless_depth = CS_BEYOND;
    drop_fork(search);
    return best;
}

/* A number for each direction, 16 bits apiece. Which throws are possible is too random for the
 * processor to predict, so all four are judged at once, with no branches. */
typedef uint64_t Quad;

static inline Quad quad_of(int number)
{
    return (uint64_t)number * UINT64_C(0x0001000100010001);
}

/* A set of directions: the top bit of each number that is less than `bound`. */
static inline Quad quad_below(Quad quad, int bound)
{
    return (quad_of(0x7FFF + bound) - quad) & quad_of(0x8000);
}

static inline CsDirection quad_first(Quad set)
{
    return (unsigned)cs_lowest_bit(set) / 16;
}

typedef struct {
    Quad blocks;
    Quad worth_trying;
    Quad to_goal;
    bool may_win_later; /* whether any other throw might win, given more than are left */
} Options;

CS_ALWAYS_INLINE Options list_options(const Search *search, int stone, int through_gaps, int left)
{
    Quad distances = 0;
    Quad blocks = 0;
    Quad needs = 0;

    CS_FOR_EACH_DIRECTION(direction)
    {
        int64_t distance = cs_obstacles_distance(&search->obstacles, stone, direction);
        int64_t block = stone + distance * cs_cell_step(direction);

        distances |= (Quad)distance << 16 * direction;
        blocks |= (Quad)block << 16 * direction;
        needs |= (Quad)search->bounds->after_hit[direction][block] << 16 * direction;
    }
    Quad allowed = quad_below(distances, 2) ^ quad_of(0x8000);
    Quad now = allowed & (quad_below(needs, left) | -(Quad)(through_gaps < left));
    Quad ever =
        allowed & (quad_below(needs, CS_BEYOND_BYTE) | -(Quad)(through_gaps < CS_BEYOND_BYTE));

    return (Options){ .blocks = blocks,
                      .worth_trying = now,
                      .to_goal = quad_below(blocks ^ search->goal, 1),
                      .may_win_later = ever != now };
}

static int explore(Search *search, int stone, int through_gaps, int depth);

/* The `way` is a set of one direction. */
CS_ALWAYS_INLINE int explore_throw(Search *search, int through_gaps, int depth, Quad blocks,
                                   Quad way)
{
    CsDirection direction = quad_first(way);
    int block = (uint16_t)(blocks >> 16 * direction);
    int stone = block - cs_cell_step(direction);

    search->gaps[depth + 1] = cs_key_join(search->gaps[depth], search->problem->gap_keys[block]);
    start_loading(search, cs_key_with_stone(search->gaps[depth + 1], stone));
    search->path.directions[depth] = direction;
    search->broken[depth] = block;
    cs_obstacles_toggle(&search->obstacles, block);
    int needs =
        explore(search, stone, cs_min(through_gaps, search->bounds->through_gap[block]), depth + 1);

    cs_obstacles_toggle(&search->obstacles, block);
    return 1 + needs;
}

/* Out of line, which keeps the many positions that are no fork cheap to enter. */
__attribute__((noinline)) static int explore_fork(Search *search, int stone, int through_gaps,
                                                  int depth, Quad blocks, Quad ways, int best)
{
    int left = search->pass.throws - depth;
    uint64_t nodes_before = search->pass.nodes;
    CsKey key = cs_key_with_stone(search->gaps[depth], stone);

    /* Where forecasts are made at every fork, most fail, and the table needn't be asked. */
    if (!enter_fork(search, stone, depth))
        return leave_fork(search, depth, best);
    int known = recall(search, key, left);

    if (known > left) {
        drop_fork(search);
        return known;
    }
    while (ways != 0 && depth < search->hopeless_depth) {
        Quad way =
            search->pass.reversed >> depth % 64 & 1 ? cs_bit(cs_highest_bit(ways)) : ways & -ways;

        best = cs_min(best, explore_throw(search, through_gaps, depth, blocks, way));
        ways ^= way;
    }
    best = leave_fork(search, depth, best);
    if (best > left && !search->halted)
        remember(search, key, best, 1 + search->pass.nodes - nodes_before);
    return best;
}

/* Returns a lower bound on the throws from the position, which is more than the throws left unless
 * a solution was found. Once halted, the bound speaks only for the part that was searched. */
static int explore(Search *search, int stone, int through_gaps, int depth)
{
    if (search->pass.nodes >= search->next_poll && !poll(search))
        return CS_BEYOND;
    search->pass.nodes++;

    int left = search->pass.throws - depth;
    Options options = list_options(search, stone, through_gaps, left);
    Quad ways = options.worth_trying;
    int best = options.may_win_later ? left + 1 : CS_BEYOND;

    if (options.to_goal != 0) {
        record_solution(search, depth, quad_first(options.to_goal));
        return 1;
    }
    if (ways == 0)
        return best;
    /* With only one way on, the next position's entry does as well as this one's. */
    if ((ways & (ways - 1)) == 0)
        return cs_min(best, explore_throw(search, through_gaps, depth, options.blocks, ways));
    return explore_fork(search, stone, through_gaps, depth, options.blocks, ways, best);
}

void CS_FOR_THIS_PATH(cs_search_from)(CsProblem *problem, const CsObstacles *obstacles,
                                      CsPosition position, CsPass *pass)
{
    CsNotebook *notebook = pass->notebook;
    Search search; /* not zeroed: What If starts thousands of searches of a few nodes */

    search.bounds = &problem->bounds;
    search.problem = problem;
    search.obstacles = *obstacles;
    search.pass = *pass;
    search.memo = notebook != NULL ? &notebook->memo : NULL;
    search.patience =
        notebook != NULL && notebook->patience > 0 ? notebook->patience : FIRST_PATIENCE;
    search.next_forecast = notebook != NULL ? 0 : UINT64_MAX;
    search.goal = quad_of(cs_cell_at(problem->board->goal));
    search.gaps[0] = position.gaps;
    search.halted = false;
    search.path = (CsPath){ 0 };
    search.fork_count = search.hopeful_forks = 0;
    search.hopeless_depth = CS_BEYOND;
    plan_poll(&search);

    int needs = explore(&search, position.stone, position.through_gaps, 0);

    *pass = search.pass;
    pass->lower_bound = cs_min(needs, CS_BEYOND);
    if (notebook != NULL)
        notebook->patience = search.patience;
}
