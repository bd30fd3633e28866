/* A trace must tell each step just as the search made it. */
#include "engine/curling/teaching/trace.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"

typedef struct {
    const CsTrace *trace;
    const CsBoard *board;
    int step;
    int positions;
    int best;
    int last_goal;
    int kinds_seen;
} Follower;

static void check_try(Follower *follower, const CsMoment *moment, const CsThrow *throw)
{
    follower->positions += throw->outcome == CS_THROW_HIT;
    if (throw->outcome != CS_THROW_GOAL)
        return;
    g_assert_true(cs_path_solves(&moment->path, follower->board));
    g_assert_cmpint(cs_trace_find_solution(follower->trace, follower->last_goal), ==, moment->step);
    g_assert_cmpint(moment->improves, ==,
                    follower->best == 0 || moment->path.length < follower->best);
    follower->last_goal = moment->step;
    if (moment->improves)
        follower->best = moment->path.length;
}

static void follow(CsStepKind kind, const CsThrow *throw, void *data)
{
    Follower *follower = data;
    CsMoment moment;

    cs_trace_get_moment(follower->trace, follower->step++, &moment);
    follower->kinds_seen |= 1 << kind;
    follower->positions += kind == CS_STEP_BEGIN;
    g_assert_cmpint(moment.kind, ==, kind);
    if (throw != NULL)
        g_assert_cmpmem(&moment.throw, sizeof *throw, throw, sizeof *throw);
    if (kind == CS_STEP_TRY)
        check_try(follower, &moment, &moment.throw);
    if (kind == CS_STEP_OUT_OF_THROWS)
        g_assert_cmpint(moment.path.length, ==, moment.limit);
    g_assert_cmpint(moment.positions, ==, follower->positions);
    g_assert_cmpint(moment.best.length, ==, follower->best);
}

static void test_every_step(void)
{
    CsRandom random = { 1 };
    int kinds_seen = 0;

    for (int i = 0; i < 200; i++) {
        CsBoard board = cs_test_scatter(&random, 7, 6, 30);
        CsMethod method = i % CS_METHOD_COUNT;
        int limit = 1 + cs_random_below(&random, 7);
        CsTrace *trace = cs_trace_new(&board, limit, method, CS_NEVER_STOP);
        Follower follower = { trace, &board, .step = 0 };
        CsTextbookResult result = cs_textbook_search(
            &board, limit, method, (CsObserver){ follow, &follower }, CS_NEVER_STOP);

        g_assert_true(result.finished);
        g_assert_cmpint(result.throws, ==, cs_oracle_solve(&board, limit).throws);
        g_assert_cmpint(result.positions, ==, follower.positions);
        g_assert_cmpint(cs_trace_get_last_step(trace), ==, follower.step - 1);
        g_assert_cmpint(cs_trace_find_solution(trace, follower.last_goal), ==, -1);
        kinds_seen |= follower.kinds_seen;
        cs_trace_free(trace);
    }
    g_assert_cmpint(kinds_seen, ==, (2 << CS_STEP_END) - 1);
}

/* Against a queue of whole boards. */
static void test_the_queue(void)
{
    CsBoard start = cs_test_board("..##.#./#.....#/.#.S.#./#.....#/..##.#G");
    CsTrace *trace = cs_trace_new(&start, 4, CS_METHOD_BREADTH_FIRST, CS_NEVER_STOP);
    int count = cs_trace_get_result(trace).positions;
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(CsBoard));

    g_assert_cmpint(count, >, 5);
    g_array_append_val(queue, start);
    for (int head = 0; head < count; head++) {
        CsBoard expected = g_array_index(queue, CsBoard, head);
        CsBoard board = start;
        CsPath path;

        g_assert_true(cs_point_equal(cs_trace_get_path(trace, head, &path), expected.start));
        for (int i = 0; i < path.length; i++)
            cs_board_throw(&board, path.directions[i]);
        g_assert_true(cs_board_equal(&board, &expected));
        for (int direction = 0; direction < CS_DIRECTION_COUNT; direction++) {
            board = expected;
            if (cs_board_throw(&board, direction).outcome == CS_THROW_HIT)
                g_array_append_val(queue, board);
        }
    }
    cs_trace_free(trace);
}

static void test_giving_up(void)
{
    CsRandom random = { 1 };
    CsBoard board = cs_test_scatter(&random, 64, 64, 25);

    board.start = CS_NOWHERE;
    cs_board_set(&board, (CsPoint){ 32, 32 }, CS_CELL_START);
    cs_board_set(&board, (CsPoint){ 0, 0 }, CS_CELL_GOAL);
    for (CsMethod method = 0; method < (int)CS_METHOD_COUNT; method++) {
        atomic_int polls = 1;
        CsTrace *trace =
            cs_trace_new(&board, 30, method,
                         method == CS_METHOD_PRUNING ? CS_NEVER_STOP : cs_test_stop_after(&polls));
        CsTextbookResult result = cs_trace_get_result(trace);
        CsMoment moment;

        cs_trace_get_moment(trace, cs_trace_get_last_step(trace), &moment);
        g_assert_false(result.finished);
        g_assert_cmpint(moment.positions, ==, result.positions);
        g_assert_cmpint(result.positions == CS_TEXTBOOK_MAX_POSITIONS, ==,
                        method == CS_METHOD_PRUNING);
        cs_trace_free(trace);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trace/every-step", test_every_step);
    g_test_add_func("/trace/the-queue", test_the_queue);
    g_test_add_func("/trace/giving-up", test_giving_up);
    return g_test_run();
}
