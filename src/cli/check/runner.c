#include "cli/check/runner.h"

#include <stdlib.h>
#include <string.h>

enum {
    BOARDS_IN_PART = 10,
    SHARE_OF_LIMIT = 10, /* a few boards get a tenth of the time that all of them have */
    START_UPS_IN_BUDGET = 30,

    /* In microseconds. */
    LEAST_ALLOWANCE = 100 * 1000,
    LEAST_BUDGET = 1500 * 1000,
    COST_OF_RUN = 2 * 1000,
};

static CsVerdict *run_within(CsRunner *self, const CsSuite *run, gint64 allowance)
{
    CsVerdict *verdict =
        self->budget > 0 ? cs_verdict_new(self->command, run, self->solver, allowance, NULL) : NULL;

    if (verdict != NULL)
        self->budget -= verdict->execution->ending.duration + COST_OF_RUN;
    return verdict;
}

CsVerdict *cs_runner_calibrate(CsRunner *self, const CsVerdict *whole)
{
    const CsSuite nothing = { .count = 0 };
    const CsEnding *ending = &whole->execution->ending;

    cs_runner_renew(self);
    CsVerdict *empty = run_within(self, &nothing, self->time_limit);
    if (empty != NULL && !empty->execution->ending.timed_out)
        self->start_up = empty->execution->ending.duration;

    self->allowance = MAX(self->time_limit / SHARE_OF_LIMIT, LEAST_ALLOWANCE) + 2 * self->start_up;
    self->allowance =
        MIN(self->allowance + (ending->timed_out ? 0 : ending->duration), self->time_limit);
    return empty;
}

void cs_runner_renew(CsRunner *self)
{
    self->budget = LEAST_BUDGET + START_UPS_IN_BUDGET * self->start_up;
}

static bool is_spent(void *self)
{
    return ((CsRunner *)self)->budget <= 0;
}

CsStop cs_runner_stop(CsRunner *self)
{
    return (CsStop){ is_spent, self };
}

CsVerdict *cs_runner_run(CsRunner *self, const CsSuite *run)
{
    return run_within(self, run, self->allowance);
}

CsVerdict *cs_runner_run_alone(CsRunner *self, const CsBoard *board)
{
    return cs_runner_run(self, &(CsSuite){ 1, { *board } });
}

static int run_part(CsRunner *self, const CsBoard *boards, int count, GPtrArray *verdicts)
{
    CsSuite part = { .count = count };

    memcpy(part.boards, boards, count * sizeof *boards);
    CsVerdict *verdict = cs_runner_run(self, &part);
    if (verdict == NULL)
        return -1;
    g_ptr_array_add(verdicts, verdict);
    if (cs_verdict_answers_all(verdict))
        return verdict->right_count;

    int right_count = 0;
    for (int i = 0; i < count && count > 1; i++) {
        int right = run_part(self, &boards[i], 1, verdicts);

        if (right < 0)
            return -1;
        right_count += right;
    }
    return right_count;
}

static int compare_areas(gconstpointer a, gconstpointer b)
{
    return cs_board_area(a) - cs_board_area(b);
}

int cs_runner_run_in_parts(CsRunner *self, const CsSuite *run, GPtrArray *verdicts)
{
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(CsBoard));
    int right_count = 0;

    g_array_sort(g_array_append_vals(sorted, run->boards, run->count), compare_areas);
    for (int first = 0; first < run->count; first += BOARDS_IN_PART) {
        int right = run_part(self, &g_array_index(sorted, CsBoard, first),
                             MIN(BOARDS_IN_PART, run->count - first), verdicts);

        if (right < 0)
            return -1;
        right_count += right;
    }
    return right_count;
}
