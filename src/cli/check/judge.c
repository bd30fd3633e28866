#include "cli/check/judge.h"

#include <string.h>
#include <sys/wait.h>

CsCollection *cs_suite_to_collection(const CsSuite *suite)
{
    CsCollection *collection = cs_collection_new();

    for (int i = 0; i < suite->count; i++)
        g_ptr_array_add(collection->puzzles, cs_puzzle_new(&suite->boards[i]));
    return collection;
}

GBytes *cs_suite_to_judge_text(const CsSuite *suite)
{
    static const char end_alone[] = "0 0\n";

    if (suite->count == 0)
        return g_bytes_new_static(end_alone, strlen(end_alone));

    g_autoptr(CsCollection) collection = cs_suite_to_collection(suite);
    return cs_write_judge_text(collection, NULL, NULL, NULL);
}

/* Only a number written as a judge would write it. */
static gboolean read_answer(const char *line, int *answer)
{
    char plain[16];

    *answer = (int)g_ascii_strtoll(line, NULL, 10);
    g_snprintf(plain, sizeof plain, "%d", *answer);
    return g_str_equal(line, plain);
}

GStrv cs_split_lines(const GString *text)
{
    g_autofree char *valid = g_strchomp(g_utf8_make_valid(text->str, text->len));
    /* Under AddressSanitizer, g_strsplit() would measure the rest of the text for each line. */
    GStrv lines = g_strsplit_set(valid, "\n", -1);

    for (GStrv line = lines; *line != NULL; line++)
        g_strchomp(*line);
    return lines;
}

static void read_answers(CsVerdict *self)
{
    g_auto(GStrv) lines = cs_split_lines(self->execution->output);

    for (GStrv line = lines; *line != NULL; line++) {
        int answer;

        if (!read_answer(*line, &answer)) {
            self->stray_line = g_strdup(*line);
            return;
        }
        if (self->answer_count < self->run.count)
            self->given[self->answer_count] = answer;
        self->answer_count++;
    }
}

static void compare_answers(CsVerdict *self, CsSolver *solver)
{
    self->culprit = self->run.count - 1;
    for (int i = self->run.count - 1; i >= 0; i--) {
        CsSolveResult result = cs_solver_solve(solver, &self->run.boards[i], CS_DEFAULT_LIMIT,
                                               (CsStop){ 0 }, (CsSolveProgress){ 0 });

        self->paths[i] = result.path;
        self->right[i] = result.status == CS_SOLVE_SOLVED ? result.path.length : -1;
        if (i < self->answer_count && self->given[i] != self->right[i]) {
            self->wrong_count++;
            self->culprit = i;
        }
    }
    self->right_count = MIN(self->answer_count, self->run.count) - self->wrong_count;
}

static CsFault find_fault(const CsVerdict *self)
{
    const CsExecution *execution = self->execution;

    if (execution->flooded)
        return self->answer_count < self->run.count ? CS_FAULT_STRAY_TEXT : CS_FAULT_FLOOD;
    if (execution->ending.used_too_much_memory)
        return CS_FAULT_MEMORY;
    if (execution->ending.timed_out)
        return CS_FAULT_TIME;
    if (execution->ending.wait_status != 0)
        return WIFSIGNALED(execution->ending.wait_status) ? CS_FAULT_CRASH : CS_FAULT_EXIT_STATUS;
    if (self->stray_line != NULL)
        return CS_FAULT_STRAY_TEXT;
    if (self->answer_count != self->run.count)
        return self->answer_count < self->run.count ? CS_FAULT_TOO_FEW_LINES
                                                    : CS_FAULT_TOO_MANY_LINES;
    return self->wrong_count > 0 ? CS_FAULT_WRONG_ANSWER : CS_FAULT_NONE;
}

CsVerdict *cs_verdict_new(char **command, const CsSuite *run, CsSolver *solver, gint64 time_limit,
                          GError **error)
{
    g_autoptr(GBytes) input = cs_suite_to_judge_text(run);
    CsExecution *execution = cs_execute(command, input, time_limit, error);

    if (execution == NULL)
        return NULL;
    if (execution->ending.start_error != 0) {
        g_set_error_literal(error, G_SPAWN_ERROR, G_SPAWN_ERROR_FAILED,
                            g_strerror(execution->ending.start_error));
        cs_execution_free(execution);
        return NULL;
    }

    CsVerdict *self = g_rc_box_new0(CsVerdict);
    self->run = *run;
    self->execution = execution;
    read_answers(self);
    compare_answers(self, solver);
    self->fault = find_fault(self);
    return self;
}

CsVerdict *cs_verdict_ref(CsVerdict *verdict)
{
    return g_rc_box_acquire(verdict);
}

static void clear(gpointer data)
{
    CsVerdict *verdict = data;

    cs_execution_free(verdict->execution);
    g_free(verdict->stray_line);
}

void cs_verdict_unref(CsVerdict *verdict)
{
    g_rc_box_release_full(verdict, clear);
}

gboolean cs_verdict_answers_all(const CsVerdict *verdict)
{
    return verdict->answer_count == verdict->run.count && verdict->stray_line == NULL;
}

gboolean cs_verdict_is_cut_short(const CsVerdict *verdict)
{
    return verdict->fault >= CS_FAULT_MEMORY && verdict->fault <= CS_FAULT_EXIT_STATUS;
}
