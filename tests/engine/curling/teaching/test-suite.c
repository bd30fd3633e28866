#include "engine/curling/teaching/diagnosis.h"
#include "engine/curling/teaching/shrink.h"
#include "engine/curling/teaching/wrong-search.h"
#include "support/curling-boards.h"
#include "support/curling-oracle.h"

enum {
    PATIENCE = 30000,
};

static CsSuite suite;
static int right[CS_CONTEST_MAX_BOARDS];

static void answer_all(const CsMistake *mistake, const CsSuite *run, int *answers)
{
    for (int i = 0; i < run->count; i++)
        answers[i] =
            cs_mistake_answer(mistake, run->boards, i, i > 0 ? answers[i - 1] : -1, G_MAXINT)
                .answer;
}

static void test_no_mistake_is_right(void)
{
    for (int i = 0; i < suite.count; i++) {
        CsMistake none = { .order = i % CS_DIRECTION_ORDERS, .breadth_first = i % 2 };

        g_assert_cmpint(cs_mistake_answer(&none, suite.boards, i, -1, G_MAXINT).answer, ==,
                        right[i]);
    }
}

static void test_every_mistake_is_caught_twice(void)
{
    int count;
    CsMistake *mistakes = cs_mistakes_list(&count);

    for (const CsMistake *mistake = mistakes; mistake < mistakes + count; mistake++) {
        int patience = mistake->kind == CS_MISTAKE_SMALL_QUEUE ? PATIENCE : 500;
        CsWrongAnswer wrong = { .answer = -1 };
        int catches = 0;

        for (int i = 0; i < suite.count && catches < 2; i++) {
            wrong = cs_mistake_answer(mistake, suite.boards, i, wrong.answer, patience);
            catches += wrong.finished && wrong.answer != right[i];
        }
        if (catches < 2)
            g_test_fail_printf("kind %d, amount %d", mistake->kind, mistake->amount);
    }
    free(mistakes);
}

static bool fails_with(const CsSuite *run, void *mistake)
{
    int given[CS_CONTEST_MAX_BOARDS];
    int expected[CS_CONTEST_MAX_BOARDS];

    for (int i = 0; i < run->count; i++) {
        g_assert_true(cs_board_is_complete(&run->boards[i]));
        g_assert_cmpint(run->boards[i].width, >=, CS_CONTEST_MIN_WIDTH);
    }
    answer_all(mistake, run, given);
    answer_all(&CS_NO_MISTAKE, run, expected);
    return memcmp(given, expected, sizeof *given * run->count) != 0;
}

static CsSuite shrink(CsMistake mistake)
{
    CsShrinkTest test = { fails_with, &mistake, CS_NEVER_STOP };
    CsSuite run = suite;

    cs_shrink_run(&run, test);
    cs_shrink_boards(&run, test);
    g_assert_true(fails_with(&run, &mistake));
    return run;
}

static void test_shrinking(void)
{
    CsSuite run = shrink((CsMistake){ CS_MISTAKE_MISCOUNTS, .amount = 1 });

    g_assert_cmpint(run.count, ==, 1);
    g_assert_cmpint(run.boards[0].width * run.boards[0].height, <=, 4);
    g_assert_cmpint(shrink((CsMistake){ .kind = CS_MISTAKE_BEST_KEPT }).count, ==, 2);
}

/* Of a program that has the mistake on boards up to a width, and is right on wider ones. */
static CsCause diagnose(CsMistake mistake, int widest)
{
    CsDiagnosis *diagnosis = cs_diagnosis_new(-1);
    CsSuite run = { .count = 0 };

    for (int i = 0; i < suite.count; i++) {
        if (suite.boards[i].width <= MIN(widest, 9))
            run.boards[run.count++] = suite.boards[i];
    }
    do {
        int given[CS_CONTEST_MAX_BOARDS];
        int expected[CS_CONTEST_MAX_BOARDS];

        answer_all(&mistake, &run, given);
        for (int i = 0; i < run.count; i++) {
            expected[i] = cs_oracle_solve(&run.boards[i], CS_DEFAULT_LIMIT).throws;
            given[i] = run.boards[i].width <= widest ? given[i] : expected[i];
        }
        cs_diagnosis_observe(diagnosis, &run, expected, given);
        g_assert_cmpint(cs_diagnosis_get_cause(diagnosis).kind, ==, CS_CAUSE_UNKNOWN);
    } while (cs_diagnosis_ask(diagnosis, &run));

    CsCause cause = cs_diagnosis_get_cause(diagnosis);
    cs_diagnosis_free(diagnosis);
    return cause;
}

static void test_the_simplest_cause_is_named(void)
{
    CsMistake never_throws = { CS_MISTAKE_MISSING_DIRECTION, .directions = CS_ALL_DIRECTIONS };

    g_assert_cmpint(diagnose(never_throws, CS_CONTEST_MAX_SIDE).kind, ==, CS_CAUSE_CONSTANT);
}

static void test_a_cause_must_hold_on_new_boards(void)
{
    CsMistake mistake = { CS_MISTAKE_BLOCK_STAYS, .directions = CS_ALL_DIRECTIONS };

    g_assert_cmpint(diagnose(mistake, CS_CONTEST_MAX_SIDE).kind, ==, CS_CAUSE_BLOCK_STAYS);
    g_assert_cmpint(diagnose(mistake, 7).kind, ==, CS_CAUSE_UNKNOWN);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    cs_suite_make(&suite, 1);
    for (int i = 0; i < suite.count; i++)
        right[i] = cs_oracle_solve(&suite.boards[i], CS_DEFAULT_LIMIT).throws;

    g_test_add_func("/suite/no-mistake-is-right", test_no_mistake_is_right);
    g_test_add_func("/suite/every-mistake-is-caught-twice", test_every_mistake_is_caught_twice);
    g_test_add_func("/suite/shrinking", test_shrinking);
    g_test_add_func("/suite/the-simplest-cause-is-named", test_the_simplest_cause_is_named);
    g_test_add_func("/suite/a-cause-must-hold-on-new-boards", test_a_cause_must_hold_on_new_boards);
    return g_test_run();
}
