#include "engine/curling/solving/forecast.h"

#include "engine/curling/solving/sheet.h"

enum {
    /* A throw over this many rows takes as long as a position of the search. */
    ROWS_PER_NODE = 24,
    SETUP_THROWS = 3,
};

/* One vector of each set of cells. They lie together because a throw goes over them only once. */
typedef struct {
    CsLanes blocks;
    CsLanes resting;
    CsLanes rising;                      /* the slides of this throw that go up */
    CsLanes open[CS_DIRECTION_COUNT];    /* a slide may enter these */
    CsLanes opening[CS_DIRECTION_COUNT]; /* and these, a throw later */
    CsLanes hit_along_columns;           /* by the last throw */
    CsLanes hit_along_rows;
} Strip;

typedef struct {
    /* Before the first strip and after the last is one more, for the rows of the next band. */
    Strip margin_and_strips[1 + CS_BOARD_MAX_SIDE / CS_LANE_COUNT + 1];
    CsSheetCell goal;
} Flood;

static int lowest_bound(const CsBounds *bounds, int block)
{
    int bound = bounds->through_gap[block];

    for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++)
        bound = cs_min(bound, bounds->after_hit[direction][block]);
    return bound;
}

void CS_FOR_THIS_PATH(cs_forecaster_init)(CsForecaster *forecaster, const CsBoard *board,
                                          const CsBounds *bounds, int limit)
{
    forecaster->height = cs_min(board->width, board->height);
    forecaster->cells = forecaster->blocks = (CsCells){ 0 };
    memset(forecaster->near, 0, (limit + 1) * sizeof *forecaster->near);
    int depth = cs_sheet_depth(forecaster->height);

    for (CsPoint point = { 0, 0 }; point.y < board->height; point.y++) {
        for (point.x = 0; point.x < board->width; point.x++) {
            CsPoint laid = board->width < board->height ? (CsPoint){ point.y, point.x } : point;
            int cell = cs_cell_at(point);

            laid.y = laid.y % depth * CS_LANE_COUNT + laid.y / depth;
            forecaster->places[cell] = cs_cell_at(laid);
            cs_cells_add(&forecaster->cells, laid);
            if (!cs_board_has_block(board, point))
                continue;
            cs_cells_add(&forecaster->blocks, laid);
            if (lowest_bound(bounds, cell) <= limit)
                cs_cells_add(&forecaster->near[lowest_bound(bounds, cell)], laid);
        }
    }
    forecaster->goal = forecaster->places[cs_cell_at(board->goal)];
    for (int throws = 1; throws <= limit; throws++) {
        for (int row = 0; row < CS_BOARD_MAX_SIDE; row++)
            forecaster->near[throws].rows[row] |= forecaster->near[throws - 1].rows[row];
    }
}

static inline CsLanes vector_of(const CsCells *cells, int i)
{
    CsLanes lanes;

    memcpy(&lanes, &cells->rows[i * CS_LANE_COUNT], sizeof lanes);
    return lanes;
}

static inline CsSheetCell sheet_cell_of(int place)
{
    CsPoint point = cs_cell_point(place);

    return (CsSheetCell){ cs_sheet_cell((CsPoint){ point.x, point.y % CS_LANE_COUNT }, 1).bit,
                          point.y / CS_LANE_COUNT };
}

static void flood_init(Flood *flood, const CsForecaster *forecaster, const CsCells *broken,
                       const CsCells *open, int stone)
{
    Strip *strips = flood->margin_and_strips + 1;
    CsSheetCell start = sheet_cell_of(forecaster->places[stone]);
    int depth = cs_sheet_depth(forecaster->height);

    flood->goal = sheet_cell_of(forecaster->goal);
    for (int i = 0; i < depth; i++) {
        CsLanes blocks = vector_of(&forecaster->blocks, i);
        CsLanes passable = (vector_of(&forecaster->cells, i) & ~blocks) | vector_of(open, i);

        strips[i].blocks = blocks & ~vector_of(broken, i);
        strips[i].resting = i == start.vector ? start.bit : (CsLanes){ 0 };
        strips[i].hit_along_columns = strips[i].hit_along_rows = (CsLanes){ 0 };
        CS_FOR_EACH_DIRECTION(direction)
        {
            strips[i].open[direction] = passable;
            strips[i].opening[direction] = (CsLanes){ 0 };
        }
    }
    strips[-1].blocks = CS_LANES_MOVE(strips[depth - 1].blocks, CS_DOWN, 1);
    strips[depth].blocks = CS_LANES_MOVE(strips[0].blocks, CS_UP, 1);
}

/* Works out the slides that go up. Returns those that come down into each band. */
CS_ALWAYS_INLINE CsLanes begin_throw(Strip *strips, int depth)
{
    CsLanes rising = { 0 };
    CsLanes falling = { 0 };
    CsLanes clear_up = ~rising;
    CsLanes clear_down = ~falling;

    strips[-1].resting = CS_LANES_MOVE(strips[depth - 1].resting, CS_DOWN, 1);
    strips[depth].resting = CS_LANES_MOVE(strips[0].resting, CS_UP, 1);
    for (Strip *upper = strips, *lower = strips + depth - 1; lower >= strips; upper++, lower--) {
        falling = (falling | upper[-1].resting) & upper->open[CS_DOWN];
        clear_down &= upper->open[CS_DOWN];
        rising = (rising | lower[1].resting) & lower->open[CS_UP];
        clear_up &= lower->open[CS_UP];
    }
    strips[depth].rising = rising = cs_lanes_carry(rising, clear_up, CS_UP);
    for (Strip *strip = strips + depth - 1; strip >= strips; strip--)
        strip->rising = rising = (rising | strip[1].resting) & strip->open[CS_UP];
    return cs_lanes_carry(falling, clear_down, CS_DOWN);
}

CS_ALWAYS_INLINE CsLanes slide_along_rows(const Strip *strip, CsDirection direction)
{
    CsLanes thrown = direction == CS_LEFT ? strip->resting >> 1 : strip->resting << 1;

    return cs_lanes_spread(thrown & strip->open[direction], strip->open[direction], direction);
}

/* Returns all the cells that are open in some direction. */
CS_ALWAYS_INLINE CsLanes open_gaps(Strip *strip, const CsLanes hits[CS_DIRECTION_COUNT])
{
    CsLanes any = { 0 };

    CS_FOR_EACH_DIRECTION(direction)
    {
        bool vertical = direction == CS_UP || direction == CS_DOWN;

        any |= strip->open[direction] |= hits[direction] | strip->opening[direction];
        strip->opening[direction] = hits[cs_direction_opposite(direction)] |
                                    (vertical ? strip->hit_along_rows : strip->hit_along_columns);
    }
    strip->hit_along_columns = hits[CS_UP] | hits[CS_DOWN];
    strip->hit_along_rows = hits[CS_LEFT] | hits[CS_RIGHT];
    return any;
}

typedef struct {
    CsLanes won;
    CsLanes resting;
    CsLanes near; /* gaps from which the throws left might do */
} Throw;

CS_ALWAYS_INLINE Throw throw_every_way(Flood *flood, int depth, const CsCells *near)
{
    Strip *strips = flood->margin_and_strips + 1;
    CsLanes falling = begin_throw(strips, depth);
    CsLanes resting_above = strips[-1].resting;
    Throw throw = { 0 };

    for (int i = 0; i < depth; i++) {
        Strip *strip = &strips[i];
        CsLanes left = slide_along_rows(strip, CS_LEFT);
        CsLanes right = slide_along_rows(strip, CS_RIGHT);
        CsLanes hits[CS_DIRECTION_COUNT] = {
            [CS_UP] = strip[1].rising & strip->blocks,
            [CS_DOWN] = falling & strip->blocks,
            [CS_LEFT] = left >> 1 & strip->blocks,
            [CS_RIGHT] = right << 1 & strip->blocks,
        };

        falling = (falling | resting_above) & strip->open[CS_DOWN];
        resting_above = strip->resting;
        if (i == flood->goal.vector)
            throw.won = (strip->rising | falling | left | right) & flood->goal.bit;
        strip->resting = (strip->rising & strip[-1].blocks) | (falling & strip[1].blocks) |
                         hits[CS_LEFT] << 1 | hits[CS_RIGHT] >> 1;
        throw.near |= open_gaps(strip, hits) & vector_of(near, i);
        throw.resting |= strip->resting;
    }
    return throw;
}

CsForecast CS_FOR_THIS_PATH(cs_forecast)(const CsForecaster *forecaster, const CsCells *broken,
                                         const CsCells *open, int stone, int left)
{
    int depth = cs_sheet_depth(forecaster->height);
    CsForecastOutcome outcome = CS_FORECAST_HOPEFUL;
    int throws = 0;
    Flood flood;

    flood_init(&flood, forecaster, broken, open, stone);
    while (outcome == CS_FORECAST_HOPEFUL) {
        throws++;
        Throw throw = throw_every_way(&flood, depth, &forecaster->near[left - throws]);

        if (cs_lanes_any(throw.won))
            break;
        if (!cs_lanes_any(throw.resting))
            outcome = CS_FORECAST_LOST;
        else if (!cs_lanes_any(throw.near))
            outcome = CS_FORECAST_TOO_FAR;
    }
    return (CsForecast){ outcome, (SETUP_THROWS + throws) * (ROWS_PER_NODE + forecaster->height) /
                                      ROWS_PER_NODE };
}
