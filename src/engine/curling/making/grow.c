#include "engine/curling/making/grow.h"

#include "engine/curling/analysis/trail.h"
#include "engine/memory.h"

enum {
    /* A step takes back up to so many throws, and lays one or two more than it took back. */
    MAX_RELAID = 4,
    /* Short slides leave room for the rest. */
    MAX_SLIDE = 3,
    AIMS_PER_STEP = 40,
    TURN_BACK_ODDS = 2,
    /* After this many steps that fail, the way is cut back; further each time that is no help. */
    PATIENCE = 40,
    MAX_CUTS = 30,
};

/* A carved way mostly leads on from its corner, or digging would soon cut it short. */
static CsDirection pick_direction(CsClimb *climb, const CsBoard *board, CsCell ground)
{
    CsDirection direction = cs_random_below(&climb->random, CS_DIRECTION_COUNT);

    if (ground == CS_CELL_ICE || cs_random_below(&climb->random, TURN_BACK_ODDS) == 0)
        return direction;
    if (direction == CS_UP || direction == CS_DOWN)
        return board->start.y == 0 ? CS_DOWN : CS_UP;
    return board->start.x == 0 ? CS_RIGHT : CS_LEFT;
}

/* A point of ice that the throw would slide over, or CS_NOWHERE. */
static CsPoint pick_stop(CsClimb *climb, const CsBoard *game, CsDirection direction, int longest)
{
    CsThrow aim = cs_board_aim(game, direction);
    int room = cs_point_distance(aim.from, aim.to) - (aim.outcome == CS_THROW_LOST);
    CsPoint point = aim.from;

    if (room == 0)
        return CS_NOWHERE;
    for (int i = cs_random_below(&climb->random, cs_min(room, longest)); i >= 0; i--)
        point = cs_point_step(point, direction);
    return point;
}

/* The bare ground, with only the cells that the path depends on taken from the board. Leftovers of
 * earlier endings would open short cuts. */
static CsBoard keep_trail(const CsClimb *climb, const CsBoard *board, const CsPath *path,
                          CsCell ground)
{
    CsCells trail = cs_path_trail(path, board);
    CsBoard kept;

    cs_cells_add(&trail, board->start);
    cs_board_init(&kept, board->width, board->height);
    for (int y = 0; y < kept.height && ground == CS_CELL_BLOCK; y++)
        kept.blocks[y] = cs_low_bits(kept.width);
    for (int y = 0; y < kept.height; y++) {
        for (uint64_t row = trail.rows[y]; row != 0; row &= row - 1) {
            CsPoint point = { cs_lowest_bit(row), y };

            if (cs_board_has_block(&kept, point) != cs_board_has_block(board, point))
                cs_symmetry_toggle(climb->symmetry, &kept, point);
        }
    }
    kept.start = board->start;
    return kept;
}

/* Gives the trial's solution a new and longer ending. Returns false if there was no room. */
static bool lay_ending(CsClimb *climb, CsCell ground, const CsTrial *trial, CsBoard *board)
{
    CsPath kept = trial->line.path;
    int relaid = cs_min(kept.length, 1 + cs_random_below(&climb->random, MAX_RELAID));
    int hits = relaid + cs_random_below(&climb->random, 2);

    kept.length -= relaid;
    *board = keep_trail(climb, &trial->board, &kept, ground);
    CsBoard game = *board;

    for (int i = 0; i < kept.length; i++)
        cs_board_throw(&game, kept.directions[i]);
    for (int i = 0; i < AIMS_PER_STEP; i++) {
        CsDirection direction = pick_direction(climb, board, ground);
        CsPoint next = cs_point_step(game.start, direction);

        if (ground == CS_CELL_BLOCK && cs_board_aim(&game, direction).outcome == CS_THROW_BLOCKED &&
            cs_board_has_block(board, next) && cs_symmetry_toggle(climb->symmetry, board, next))
            cs_board_toggle(&game, next);

        CsPoint stop = pick_stop(climb, &game, direction, ground == CS_CELL_ICE ? MAX_SLIDE : 1);
        CsPoint block = cs_point_step(stop, direction);

        if (stop.x >= 0 && hits == 0 && cs_board_get(board, stop) == CS_CELL_ICE) {
            board->goal = stop;
            return true;
        }
        if (stop.x < 0 || hits == 0 || !cs_board_contains(board, block))
            continue;
        if (!cs_board_has_block(board, block) && cs_symmetry_toggle(climb->symmetry, board, block))
            cs_board_set(&game, block, CS_CELL_BLOCK);
        if (cs_board_has_block(&game, block)) {
            cs_board_throw(&game, direction);
            hits--;
        }
    }
    return false;
}

/* Every stage has one solution, since a second would stay in all that follow. */
static bool step(CsClimb *climb, CsCell ground, const CsTrial *from, CsTrial *to)
{
    climb->work++;
    return lay_ending(climb, ground, from, &to->board) && cs_climb_judge(climb, to, from) &&
           to->solutions == 1 && to->line.path.length > from->line.path.length &&
           to->line.path.length <= climb->target.max_throws;
}

bool cs_grow(CsClimb *climb, int width, int height, CsCell ground, CsTrial *trial)
{
    int throws = climb->target.max_throws;
    CsTrial *stages = cs_allocate_zeroed(throws + 2, sizeof *stages);
    CsPoint start = cs_climb_pick(climb, &climb->free);
    int top = 0;
    int record = 0;

    cs_board_init(&stages[0].board, width, height);
    /* From a corner there is farthest to go. */
    stages[0].board.start =
        ground == CS_CELL_ICE ? start
                              : (CsPoint){ start.x % 2 * (width - 1), start.y % 2 * (height - 1) };
    stages[0].throws_off = throws;
    for (int failures = 0, cuts = 0;
         stages[top].throws_off > 0 && cuts < MAX_CUTS && cs_climb_may_go_on(climb);) {
        if (step(climb, ground, &stages[top], &stages[top + 1])) {
            failures = 0;
            if (stages[++top].line.path.length > record) {
                record = stages[top].line.path.length;
                cuts = 0;
                cs_climb_report(climb, (double)record / (throws + 1));
            }
        } else if (++failures > PATIENCE) {
            failures = 0;
            top = cs_max(0, top - 1 - cs_random_below(&climb->random, ++cuts));
        }
    }
    *trial = stages[top];
    free(stages);
    return trial->throws_off == 0;
}
