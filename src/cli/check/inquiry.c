#include "cli/check/inquiry.h"

#include "cli/check/narrow.h"
#include "engine/curling/teaching/diagnosis.h"

#include <string.h>

enum {
    BOARDS_TRIED_ALONE = 12,
};

/* How it reads and writes */

/* Whether it prints so many answers, wherever in the suite it begins. */
static gboolean always_prints(CsRunner *runner, const CsVerdict *whole, int answer_count)
{
    for (int first = 10; first <= 70; first += 30) {
        CsSuite part = { .count = 5 };

        memcpy(part.boards, &whole->run.boards[first], part.count * sizeof(CsBoard));
        g_autoptr(CsVerdict) verdict = cs_runner_run(runner, &part);
        if (verdict == NULL || verdict->fault != CS_FAULT_TOO_FEW_LINES ||
            verdict->answer_count != answer_count)
            return FALSE;
    }
    return TRUE;
}

static gboolean goes_on_after_the_end(const CsVerdict *whole, const CsVerdict *empty)
{
    return whole->right_count == whole->run.count && empty->fault != CS_FAULT_NONE &&
           (whole->answer_count > whole->run.count || whole->fault == CS_FAULT_TIME);
}

static gboolean has_answer_among_other_lines(const CsVerdict *verdict)
{
    g_autofree char *answer = g_strdup_printf("%d", verdict->right[0]);
    g_auto(GStrv) lines = cs_split_lines(verdict->execution->output);

    return verdict->run.count == 1 && g_strv_length(lines) > 1 &&
           g_strv_contains((const char *const *)lines, answer);
}

static CsCauseKind find_habit(CsRunner *runner, const CsFindings *findings, const CsVerdict *empty)
{
    const CsVerdict *whole = findings->whole;

    if (g_str_has_prefix(whole->execution->output->str, "\uFEFF"))
        return CS_CAUSE_BYTE_ORDER_MARK;
    if (!whole->execution->has_read_input && !cs_verdict_is_cut_short(whole) &&
        g_string_equal(whole->execution->output, empty->execution->output))
        return CS_CAUSE_INPUT_UNREAD;
    if (goes_on_after_the_end(whole, empty))
        return CS_CAUSE_END_OF_INPUT;
    if (whole->fault == CS_FAULT_TOO_FEW_LINES && whole->answer_count <= 1 &&
        always_prints(runner, whole, whole->answer_count))
        return whole->answer_count == 0 ? CS_CAUSE_NO_OUTPUT : CS_CAUSE_ONE_BOARD;
    if (findings->smallest != NULL && empty->answer_count == 0 &&
        has_answer_among_other_lines(findings->smallest))
        return CS_CAUSE_EXTRA_OUTPUT;
    return CS_CAUSE_UNKNOWN;
}

/* How it searches */

static void observe(CsDiagnosis *diagnosis, const GPtrArray *verdicts)
{
    /* Runs with a wrong answer go first. */
    for (int all_right = FALSE; all_right <= TRUE; all_right++) {
        for (guint i = 0; i < verdicts->len; i++) {
            const CsVerdict *verdict = verdicts->pdata[i];

            if (cs_verdict_answers_all(verdict) && (verdict->wrong_count == 0) == all_right)
                cs_diagnosis_observe(diagnosis, &verdict->run, verdict->right, verdict->given);
        }
    }
}

static gboolean has_wrong_answer(gconstpointer verdict, gconstpointer unused)
{
    return cs_verdict_answers_all(verdict) && ((const CsVerdict *)verdict)->wrong_count > 0;
}

static GPtrArray *new_verdicts(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)cs_verdict_unref);
}

/* NULL if not all could be run. */
static GPtrArray *try_probes(CsRunner *runner, const CsSuite *probes)
{
    g_autoptr(GPtrArray) verdicts = new_verdicts();
    CsVerdict *verdict = cs_runner_run(runner, probes);

    if (verdict == NULL)
        return NULL;
    g_ptr_array_add(verdicts, verdict);
    if (!cs_verdict_answers_all(verdict) && cs_runner_run_in_parts(runner, probes, verdicts) < 0)
        return NULL;
    return g_steal_pointer(&verdicts);
}

static CsCause find_mistake(CsRunner *runner, GPtrArray *verdicts)
{
    guint index;

    if (!g_ptr_array_find_with_equal_func(verdicts, NULL, has_wrong_answer, &index))
        return (CsCause){ .kind = CS_CAUSE_UNKNOWN };

    const CsVerdict *wrong = verdicts->pdata[index];
    CsDiagnosis *diagnosis = cs_diagnosis_new(wrong->given[wrong->culprit]);
    CsSuite probes;

    observe(diagnosis, verdicts);
    while (cs_diagnosis_ask(diagnosis, &probes)) {
        g_autoptr(GPtrArray) answers = try_probes(runner, &probes);

        if (answers == NULL)
            break;
        observe(diagnosis, answers);
    }

    CsCause cause = cs_diagnosis_get_cause(diagnosis);
    cs_diagnosis_free(diagnosis);
    return cause;
}

/* Whether boards are wrong after others, every time, and right when they come alone. */
static gboolean has_leftovers(CsRunner *runner, const CsVerdict *smallest,
                              const GPtrArray *verdicts)
{
    if (smallest == NULL || smallest->fault != CS_FAULT_WRONG_ANSWER || smallest->culprit == 0)
        return FALSE;

    g_autoptr(GPtrArray) boards = cs_list_wrong_boards(verdicts);
    guint tries = MIN(boards->len, BOARDS_TRIED_ALONE);
    for (guint i = 0; i < tries; i++) {
        g_autoptr(CsVerdict) alone =
            cs_runner_run_alone(runner, boards->pdata[i * boards->len / tries]);

        if (alone == NULL || alone->fault != CS_FAULT_NONE)
            return FALSE;
    }

    g_autoptr(CsVerdict) again = cs_runner_run(runner, &smallest->run);
    return again != NULL && g_string_equal(again->execution->output, smallest->execution->output);
}

static CsCause find_cause(CsRunner *runner, const CsFindings *findings, const CsVerdict *empty,
                          GPtrArray *verdicts)
{
    cs_runner_renew(runner);

    CsCause cause = { .kind = find_habit(runner, findings, empty) };
    if (cause.kind == CS_CAUSE_UNKNOWN)
        cause = find_mistake(runner, verdicts);
    if (cause.kind == CS_CAUSE_UNKNOWN && has_leftovers(runner, findings->smallest, verdicts))
        cause.kind = CS_CAUSE_LEFTOVERS;
    return cause;
}

static gboolean has_lost_answers(const CsVerdict *whole)
{
    return cs_verdict_is_cut_short(whole) && whole->answer_count < whole->run.count &&
           (whole->execution->has_read_input || whole->fault == CS_FAULT_TIME);
}

CsFindings cs_inquire(CsRunner *runner, CsVerdict *whole, gboolean counts_all)
{
    CsFindings findings = { whole, .right_count = whole->right_count };

    if (whole->fault == CS_FAULT_NONE)
        return findings;

    g_autoptr(CsVerdict) empty = cs_runner_calibrate(runner, whole);
    g_autoptr(GPtrArray) verdicts = new_verdicts();

    g_ptr_array_add(verdicts, cs_verdict_ref(whole));
    if (has_lost_answers(whole)) {
        cs_runner_renew(runner);
        if (counts_all)
            runner->budget = G_MAXINT64;
        findings.is_run_in_parts = TRUE;
        findings.right_count = cs_runner_run_in_parts(runner, &whole->run, verdicts);
    }
    findings.smallest = cs_narrow_down(runner, verdicts);
    if (findings.smallest != NULL)
        g_ptr_array_insert(verdicts, 0, cs_verdict_ref(findings.smallest));
    if (empty != NULL)
        findings.cause = find_cause(runner, &findings, empty, verdicts);
    return findings;
}

void cs_findings_clear(CsFindings *findings)
{
    g_clear_pointer(&findings->whole, cs_verdict_unref);
    g_clear_pointer(&findings->smallest, cs_verdict_unref);
}
