#include "engine/curling/analysis/survey.h"

#include "engine/curling/solving/search.h"
#include "engine/memory.h"

enum {
    /* A few hundredths of a second: the longest that the first results may be held up. */
    MAX_NODES = 1 << 20,
    NODES_BETWEEN_POLLS = 8192,
};

typedef struct {
    const CsBoard *board;
    int limit;
    CsAnswerGrid *grid;
    CsStop stop;
    CsObstacles obstacles;
    int64_t nodes_left;
    unsigned steps;

    /* For goals: the cells that each throw slides over, along a row and along a column. */
    CsObstacles *slides;

    /* For toggles. */
    CsProblem *problem;
    const CsBounds *toggled_bounds;
    uint8_t crossings[CS_MAX_CELLS]; /* how often the throws so far have slid over each cell */
} Survey;

static void survey_init(Survey *survey, const CsBoard *board)
{
    int64_t cells = (int64_t)board->width * board->height;

    survey->board = board;
    /* Solving a board costs about a node for each cell, and there is a board for each cell. */
    survey->nodes_left = cells * cells < MAX_NODES ? cells * cells : MAX_NODES;
    cs_obstacles_init(&survey->obstacles, board);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++)
            survey->grid->cells[y][x] = CS_ANSWER_BEYOND;
    }
}

static bool take_step(Survey *survey)
{
    if (++survey->steps % NODES_BETWEEN_POLLS == 0 && cs_stop_requested(survey->stop))
        survey->nodes_left = 0;
    return --survey->nodes_left >= 0;
}

/* The most throws that would improve on what is known for the cell. */
static int worth_finding(const Survey *survey, int cell)
{
    CsPoint point = cs_cell_point(cell);
    int known = survey->grid->cells[point.y][point.x];

    return known == CS_ANSWER_BEYOND ? survey->limit : known - 1;
}

static void record(Survey *survey, int cell, int throws)
{
    CsPoint point = cs_cell_point(cell);

    if (throws <= worth_finding(survey, cell))
        survey->grid->cells[point.y][point.x] = (int16_t)throws;
}

/* The last cell that a throw slides over, given its obstacle or CS_NO_CELL. */
static inline int end_of_slide(const Survey *survey, int stone, CsDirection direction, int obstacle)
{
    CsPoint end = cs_cell_point(stone);

    if (obstacle != CS_NO_CELL)
        return obstacle - cs_cell_step(direction);
    if (direction == CS_UP || direction == CS_DOWN)
        end.y = direction == CS_UP ? 0 : survey->board->height - 1;
    else
        end.x = direction == CS_LEFT ? 0 : survey->board->width - 1;
    return cs_cell_at(end);
}

/* The cells of a line that lie between the obstacles on either side of a cell. */
static inline uint64_t free_span(uint64_t line, int along)
{
    uint64_t after = line >> along << along;
    uint64_t before = line ^ after;

    return (after - 1) & ~after & ~UINT64_C(0) << (cs_highest_bit(before | 1) + (before != 0));
}

/* The stone's own cell is marked too, but an earlier throw has slid over that. */
static inline void mark_slides(Survey *survey, int stone, int throws)
{
    CsPoint point = cs_cell_point(stone);

    survey->slides[throws].rows[point.y] |= free_span(survey->obstacles.rows[point.y], point.x);
    survey->slides[throws].columns[point.x] |=
        free_span(survey->obstacles.columns[point.x], point.y);
}

static void walk_goals(Survey *survey, int stone, int throws)
{
    int blocks[CS_DIRECTION_COUNT];
    unsigned ways = 0;

    if (!take_step(survey))
        return;
    CS_FOR_EACH_DIRECTION(direction)
    {
        int distance = cs_obstacles_distance(&survey->obstacles, stone, direction);

        blocks[direction] = stone + distance * cs_cell_step(direction);
        ways |= (unsigned)(distance > 1) << direction;
    }
    for (; ways != 0; ways &= ways - 1) {
        int block = blocks[cs_lowest_bit(ways)];
        int end = block - cs_cell_step(cs_lowest_bit(ways));

        cs_obstacles_toggle(&survey->obstacles, block);
        mark_slides(survey, end, throws + 1);
        if (throws + 1 < survey->limit)
            walk_goals(survey, end, throws + 1);
        cs_obstacles_toggle(&survey->obstacles, block);
    }
}

static void record_slides(Survey *survey)
{
    const CsBoard *board = survey->board;
    CsObstacles seen = { 0 };

    for (int throws = 1; throws <= survey->limit; throws++) {
        for (int y = 0; y < board->height; y++) {
            uint64_t cells =
                survey->slides[throws].rows[y] & ~seen.rows[y] & cs_low_bits(board->width);

            for (seen.rows[y] |= cells; cells != 0; cells &= cells - 1)
                record(survey, cs_cell_at((CsPoint){ cs_lowest_bit(cells), y }), throws);
        }
        for (int x = 0; x < board->width; x++) {
            uint64_t cells =
                survey->slides[throws].columns[x] & ~seen.columns[x] & cs_low_bits(board->height);

            for (seen.columns[x] |= cells; cells != 0; cells &= cells - 1)
                record(survey, cs_cell_at((CsPoint){ x, cs_lowest_bit(cells) }), throws);
        }
    }
}

bool cs_survey_goals(const CsBoard *board, int limit, CsAnswerGrid *grid, CsStop stop)
{
    Survey survey = { .limit = limit, .grid = grid, .stop = stop };
    CsBoard without_goal = *board;

    without_goal.goal = CS_NOWHERE;
    survey_init(&survey, &without_goal);
    survey.slides = cs_allocate_zeroed(limit + 1, sizeof *survey.slides);
    mark_slides(&survey, cs_cell_at(board->start), 1);
    if (limit > 1)
        walk_goals(&survey, cs_cell_at(board->start), 1);
    record_slides(&survey);
    free(survey.slides);
    return survey.nodes_left >= 0;
}

/* Most positions are hopeless, and this says so for less than setting up a search costs. */
static bool may_win(const Survey *survey, CsPosition position, int throws)
{
#pragma GCC unroll 4
    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        CsMove move;

        if (cs_position_throw(position, &survey->obstacles, &survey->problem->bounds, direction,
                              &move) &&
            move.needs < throws)
            return true;
    }
    return false;
}

/* Once the stone has broken the added block, or passed the removed one, what remains is a position
 * of the unchanged board, whose bounds and table therefore apply. */
static void finish(Survey *survey, int toggled, CsPosition position, int thrown)
{
    for (;;) {
        CsPath path;
        CsPass pass = { .throws = worth_finding(survey, toggled) - thrown };

        if (pass.throws < 1 || survey->nodes_left < 0 || !may_win(survey, position, pass.throws))
            return;
        pass.wanted = pass.capacity = 1;
        pass.paths = &path;
        pass.max_nodes = survey->nodes_left;
        pass.stop = survey->stop;
        CS_FOR_PATH(survey->problem->vectors, cs_search_from)
        (survey->problem, &survey->obstacles, position, &pass);
        survey->nodes_left -= (int64_t)pass.nodes;
        if (pass.out_of_nodes || pass.stopped)
            survey->nodes_left = -1;
        if (pass.found == 0)
            return;
        record(survey, toggled, thrown + path.length);
    }
}

/* What if the block that this throw meets were not there? */
static void try_removing(Survey *survey, CsPosition position, CsDirection direction, int block,
                         int throws)
{
    const CsBounds *bounds = &survey->problem->bounds;
    CsMove move;

    cs_obstacles_toggle(&survey->obstacles, block);
    if (cs_position_throw(cs_position_with_gap(position, bounds, block), &survey->obstacles, bounds,
                          direction, &move)) {
        if (move.needs == 0) {
            record(survey, block, throws);
        } else if (throws + move.needs <= survey->limit) {
            cs_obstacles_toggle(&survey->obstacles, move.block);
            finish(survey, block, move.next, throws);
            cs_obstacles_toggle(&survey->obstacles, move.block);
        }
    }
    cs_obstacles_toggle(&survey->obstacles, block);
}

/* What if a block stood in this throw's way? Not where an earlier throw would have met it. */
static void try_adding(Survey *survey, CsPosition position, int step, int end, int throws)
{
    int first = position.stone + step;

    if (end == position.stone)
        return;
    for (int cell = end; cell != first; cell -= step) {
        if (survey->crossings[cell] == 0 &&
            !cs_board_has_block(survey->board, cs_cell_point(cell))) {
            position.stone = cell - step;
            finish(survey, cell, position, throws);
        }
    }
}

static void count_crossings(Survey *survey, int stone, int step, int end, int change)
{
    for (int cell = end; cell != stone; cell -= step)
        survey->crossings[cell] += change;
}

/* `through_toggled` is to the toggled bounds what the position's `through_gaps` is to the others.
 */
static void walk_toggles(Survey *survey, CsPosition position, int through_toggled, int throws)
{
    const CsBounds *toggled = survey->toggled_bounds;

    if (!take_step(survey))
        return;
#pragma GCC unroll 4
    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
        int step = cs_cell_step(direction);
        int obstacle = cs_obstacles_find(&survey->obstacles, position.stone, direction);
        int end = end_of_slide(survey, position.stone, direction, obstacle);
        bool is_block = obstacle != CS_NO_CELL && obstacle != cs_cell_at(survey->board->goal);

        if (is_block)
            try_removing(survey, position, direction, obstacle, throws);
        if (throws == survey->limit)
            continue;
        try_adding(survey, position, step, end, throws);
        if (is_block && end != position.stone &&
            throws + cs_min(toggled->after_hit[direction][obstacle], through_toggled) <=
                survey->limit) {
            CsMove move = cs_position_hit(position, &survey->problem->bounds, obstacle, direction);

            count_crossings(survey, position.stone, step, end, 1);
            cs_obstacles_toggle(&survey->obstacles, obstacle);
            walk_toggles(survey, move.next, cs_min(through_toggled, toggled->through_gap[obstacle]),
                         throws + 1);
            cs_obstacles_toggle(&survey->obstacles, obstacle);
            count_crossings(survey, position.stone, step, end, -1);
        }
    }
}

bool cs_survey_toggles(CsSolver *solver, const CsBoard *board, int limit, CsAnswerGrid *grid,
                       CsStop stop)
{
    Survey survey = { .limit = limit, .grid = grid, .stop = stop };
    CsBounds toggled_bounds;

    survey_init(&survey, board);
    if (limit > 0) {
        survey.problem = cs_solver_prepare(solver, board, limit);
        survey.toggled_bounds = &toggled_bounds;
        CS_FOR_PATH(survey.problem->vectors, cs_bounds_compute_for_toggles)
        (&toggled_bounds, board, limit);
        walk_toggles(&survey, survey.problem->start, CS_BEYOND_BYTE, 1);
    }
    return survey.nodes_left >= 0;
}
