/* The suite opens with boards of set shapes: the smallest and the largest, the longest slides,
 * every answer from -1 to 10, boards that need 11 and 12, and three with over 12,000 positions.
 * Then it goes round the known mistakes, each time adding a small board for any that has been
 * caught less often than the round's number. */
#include "engine/curling/teaching/suite.h"

#include "engine/curling/rules/edit.h"
#include "engine/curling/solving/solver.h"
#include "engine/curling/teaching/course.h"
#include "engine/curling/teaching/wrong-search.h"
#include "engine/memory.h"

enum {
    SIDE = CS_CONTEST_MAX_SIDE,
    SMALL_SIDE = 9,
    PATIENCE = 400,        /* positions: keeps most boards quick for a slow program */
    CROWDED_LEAST = 12000, /* positions on a board that is to overflow a queue */
    CROWDED_MOST = 25000,
    TRIES = 6000,           /* boards tried for one mistake in one round */
    TRIES_FOR_BETTER = 300, /* or this many, once one of them catches it */
    RIVALS = 4,             /* boards that catch it, of which the most useful is kept */
    CLIMB = 30,             /* small changes to one of them */
    ROUNDS = 4,
};

/* How often the suite's first `boards_seen` boards catch a mistake. */
typedef struct {
    CsMistake mistake;
    int catches;
    int boards_seen;
    int last_answer;
} Tally;

typedef struct {
    CsSuite *suite;
    int answers[CS_CONTEST_MAX_BOARDS];
    CsRandom random;
    CsSolver *solver;
    Tally *tallies;
    int tally_count;
    int round;
} Maker;

static int between(Maker *maker, int least, int most)
{
    return least + cs_random_below(&maker->random, most - least + 1);
}

static int solve(Maker *maker, const CsBoard *board, int limit)
{
    CsSolveResult result =
        cs_solver_solve(maker->solver, board, limit, (CsStop){ 0 }, (CsSolveProgress){ 0 });

    return result.status == CS_SOLVE_SOLVED ? result.path.length : -1;
}

static void add(Maker *maker, CsBoard board)
{
    maker->answers[maker->suite->count] = solve(maker, &board, CS_DEFAULT_LIMIT);
    maker->suite->boards[maker->suite->count++] = board;
}

static CsWrongAnswer search_plainly(const CsBoard *board, int patience)
{
    return cs_mistake_answer(&CS_NO_MISTAKE, board, 0, -1, patience);
}

/* Boards of set shapes */

/* Needs exactly `throws` throws, which may be more than the contest allows. */
static CsBoard make_course(Maker *maker, int width, int height, int throws, int density)
{
    for (;;) {
        CsBoard board = cs_course_lay(&maker->random, width, height, throws, density);

        if (search_plainly(&board, PATIENCE).finished && solve(maker, &board, throws) == throws)
            return board;
    }
}

static void add_course(Maker *maker, int throws)
{
    int width = between(maker, 5, SMALL_SIDE);
    int height = between(maker, 5, SMALL_SIDE);

    add(maker, make_course(maker, width, height, throws, between(maker, 15, 45)));
}

/* Of the largest size, with one solution among so many positions that a careless search runs out
 * of room or time. */
static CsBoard make_crowded(Maker *maker, int throws)
{
    const CsMistake level_by_level = { .kind = CS_MISTAKE_NONE, .breadth_first = true };

    for (;;) {
        CsBoard board = cs_course_lay(&maker->random, SIDE, SIDE, 1, between(maker, 20, 30));
        CsPoint middle = { between(maker, 5, SIDE - 6), 0 };

        middle.y = between(maker, 5, SIDE - 6);
        cs_board_set(&board, middle, CS_CELL_START);
        if (!cs_board_is_complete(&board) || solve(maker, &board, throws) != throws ||
            cs_solver_count(maker->solver, &board, throws, NULL, 0, (CsStop){ 0 }) != 1)
            continue;

        int positions = cs_mistake_answer(&level_by_level, &board, 0, -1, CROWDED_MOST).positions;
        if (positions >= CROWDED_LEAST && positions <= CROWDED_MOST)
            return board;
    }
}

/* Of the largest size, with the start or the goal in its last cell. */
static CsBoard make_cornered(Maker *maker, CsCell last_cell, int density)
{
    for (;;) {
        CsBoard board = make_course(maker, SIDE, SIDE, between(maker, 3, 6), density);

        for (int turn = 0; turn < 4; turn++) {
            if (cs_board_get(&board, (CsPoint){ SIDE - 1, SIDE - 1 }) == last_cell)
                return board;
            board = cs_board_transform(&board, CS_ROTATE_RIGHT);
        }
    }
}

/* Large boards come before small ones and short answers before long ones, and the other way. */
static void add_set_shapes(Maker *maker)
{
    CsBoard crowded = make_crowded(maker, CS_DEFAULT_LIMIT);

    add(maker, cs_course_lane(2, 0, CS_RIGHT));
    add(maker, crowded);
    add(maker, cs_course_lane(3, 1, between(maker, CS_LEFT, CS_RIGHT)));
    add(maker, make_cornered(maker, CS_CELL_GOAL, 100));
    add(maker, cs_course_lane(2, 0, CS_LEFT));
    add(maker, make_cornered(maker, CS_CELL_START, 100));
    add(maker, cs_course_lane(SIDE, CS_DEFAULT_LIMIT - 1, between(maker, CS_LEFT, CS_RIGHT)));
    add(maker, cs_course_lane(SIDE, CS_DEFAULT_LIMIT, between(maker, CS_UP, CS_DOWN)));
    add(maker, make_crowded(maker, CS_DEFAULT_LIMIT + 1));
    add(maker, cs_course_lane(SIDE, SIDE - 3, between(maker, CS_UP, CS_RIGHT)));
    for (int throws = 2; throws <= CS_DEFAULT_LIMIT + 2; throws++)
        add_course(maker, throws);
    /* Turned round, a solution that a search meets early comes late. */
    crowded = cs_board_transform(&crowded, CS_ROTATE_RIGHT);
    add(maker, cs_board_transform(&crowded, CS_ROTATE_RIGHT));
    for (CsDirection direction = 0; direction < (int)CS_DIRECTION_COUNT; direction++)
        add(maker, cs_course_lane(SIDE, 0, direction));
    add(maker, make_cornered(maker, CS_CELL_START, 5));
    add(maker, make_course(maker, SIDE, SIDE, CS_DEFAULT_LIMIT, 100));
    add(maker, make_course(maker, SIDE, SIDE, CS_DEFAULT_LIMIT, 3));
}

/* Boards that catch mistakes */

static bool is_about_size(const CsMistake *mistake)
{
    return mistake->kind == CS_MISTAKE_SMALL_ARRAY || mistake->kind == CS_MISTAKE_SHORT_SLIDE ||
           mistake->kind == CS_MISTAKE_SHORT_RUN_UP || mistake->kind == CS_MISTAKE_FEW_BLOCKS;
}

static bool is_wanted(Maker *maker, Tally *tally)
{
    while (tally->catches < maker->round && tally->boards_seen < maker->suite->count) {
        int index = tally->boards_seen++;

        /* Large boards are slow to try, so they count only where nothing else would do. */
        if (maker->suite->boards[index].width > SMALL_SIDE && !is_about_size(&tally->mistake)) {
            tally->last_answer = maker->answers[index];
            continue;
        }

        CsWrongAnswer wrong = cs_mistake_answer(&tally->mistake, maker->suite->boards, index,
                                                tally->last_answer, PATIENCE);

        tally->last_answer = wrong.answer;
        tally->catches += wrong.finished && wrong.answer != maker->answers[index];
    }
    return tally->catches < maker->round;
}

/* A board on trial lies just past the suite's end, where it follows the boards that it would. */
static CsBoard *on_trial(Maker *maker)
{
    return &maker->suite->boards[maker->suite->count];
}

static bool trial_catches(Maker *maker, const Tally *tally, int answer)
{
    CsWrongAnswer wrong = cs_mistake_answer(&tally->mistake, maker->suite->boards,
                                            maker->suite->count, tally->last_answer, PATIENCE);

    return wrong.finished && wrong.answer != answer;
}

/* A board that catches a mistake in some direction may catch it in the quarry's, once turned. */
static bool turn_trial_to_catch(Maker *maker, const Tally *quarry, int answer)
{
    CsBoard *board = on_trial(maker);
    Tally any_way = *quarry;

    any_way.mistake.directions = CS_ALL_DIRECTIONS;
    if (!trial_catches(maker, &any_way, answer))
        return false;
    for (int turn = 0; turn < 4; turn++) {
        if (board->width >= CS_CONTEST_MIN_WIDTH && trial_catches(maker, quarry, answer))
            return true;
        *board = cs_board_transform(board, CS_ROTATE_RIGHT);
    }
    return false;
}

/* 0 unless the board on trial catches the quarry. Then it is worth more for each other wanted
 * mistake that it catches too. */
static int judge_trial(Maker *maker, const Tally *quarry, CsWrongAnswer right)
{
    int worth = 0;

    if (!right.finished || !turn_trial_to_catch(maker, quarry, right.answer))
        return 0;
    for (Tally *tally = maker->tallies; tally < maker->tallies + maker->tally_count; tally++) {
        if (is_wanted(maker, tally) && trial_catches(maker, tally, right.answer))
            worth++;
    }
    return worth;
}

static CsBoard lay_trial(Maker *maker, const CsMistake *mistake)
{
    bool is_large = is_about_size(mistake);
    int width = is_large ? SIDE : between(maker, CS_CONTEST_MIN_WIDTH, SMALL_SIDE);
    int height = is_large ? SIDE : between(maker, 1, SMALL_SIDE);
    int throws = between(maker, 3, CS_DEFAULT_LIMIT + 2);
    int density = between(maker, 0, is_large && mistake->kind != CS_MISTAKE_FEW_BLOCKS ? 6 : 100);

    return cs_course_lay(&maker->random, width, height, throws, density);
}

/* Climbs from fresh boards towards longer answers, where there is more to get wrong. */
static bool hunt(Maker *maker, const Tally *quarry)
{
    int climb = is_about_size(&quarry->mistake) ? 1 : CLIMB;
    CsBoard foothold;
    int height = 0;
    CsBoard best;
    int best_worth = 0;
    int rivals = 0;

    for (int i = 0, step = 0; i < (rivals > 0 ? TRIES_FOR_BETTER : TRIES) && rivals < RIVALS;
         i++, step = (step + 1) % climb) {
        *on_trial(maker) = step == 0 ? lay_trial(maker, &quarry->mistake)
                                     : cs_course_tweak(&maker->random, foothold);

        CsWrongAnswer right = search_plainly(on_trial(maker), PATIENCE);
        if (step == 0 || (right.finished && right.answer >= height)) {
            foothold = *on_trial(maker);
            height = right.answer;
        }

        int worth = judge_trial(maker, quarry, right);
        if (worth > 0) {
            rivals++;
            step = -1;
        }
        if (worth > best_worth) {
            best = *on_trial(maker);
            best_worth = worth;
        }
    }
    if (best_worth > 0)
        add(maker, best);
    return best_worth > 0;
}

static bool has_room(const Maker *maker)
{
    return maker->suite->count < CS_CONTEST_MAX_BOARDS;
}

static void run_round(Maker *maker)
{
    for (int i = 0; i < maker->tally_count; i++) {
        Tally *quarry = &maker->tallies[i];

        /* If earlier boards left nothing to trip over, another may. */
        while (has_room(maker) && is_wanted(maker, quarry) && !hunt(maker, quarry) &&
               cs_mistake_needs_history(&quarry->mistake))
            add_course(maker, between(maker, 2, 6));
    }
}

void cs_suite_make(CsSuite *suite, uint64_t seed)
{
    Maker maker = { .suite = suite,
                    .random = { cs_scramble(seed) },
                    .solver = cs_solver_new(1, CS_SOLVER_DEFAULT_MEMORY) };
    int count;
    CsMistake *mistakes = cs_mistakes_list(&count);

    maker.tallies = cs_allocate_zeroed(count, sizeof *maker.tallies);
    for (int i = 0; i < count; i++) {
        /* No small board fills a queue: the crowded ones see to that. */
        if (mistakes[i].kind != CS_MISTAKE_SMALL_QUEUE)
            maker.tallies[maker.tally_count++] = (Tally){ mistakes[i], .last_answer = -1 };
    }
    free(mistakes);

    suite->count = 0;
    add_set_shapes(&maker);
    for (maker.round = 1; maker.round <= ROUNDS; maker.round++)
        run_round(&maker);
    /* The mistakes that nobody has thought of show most often on long paths. */
    while (has_room(&maker))
        add_course(&maker, between(&maker, 7, CS_DEFAULT_LIMIT + 1));
    free(maker.tallies);
    cs_solver_free(maker.solver);
}
