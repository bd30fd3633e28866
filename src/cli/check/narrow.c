#include "cli/check/narrow.h"

#include "engine/curling/teaching/shrink.h"
#include "engine/curling/teaching/wrong-search.h"

enum {
    BOARDS_TRIED_ALONE = 6,
    QUICK_SEARCH = 400, /* positions */
};

typedef struct {
    CsRunner *runner;
    gboolean seeks_hang;
    CsVerdict *smallest;
} Narrowing;

static gboolean is_sought(const Narrowing *self, const CsVerdict *verdict)
{
    return verdict->fault != CS_FAULT_NONE && (verdict->fault == CS_FAULT_TIME) == self->seeks_hang;
}

static int count_cells(const CsSuite *run)
{
    int cells = 0;

    for (int i = 0; i < run->count; i++)
        cells += cs_board_area(&run->boards[i]);
    return cells;
}

static void consider(Narrowing *self, CsVerdict *verdict)
{
    if (!is_sought(self, verdict) ||
        (self->smallest != NULL && count_cells(&verdict->run) > count_cells(&self->smallest->run)))
        return;
    g_clear_pointer(&self->smallest, cs_verdict_unref);
    self->smallest = cs_verdict_ref(verdict);
}

static bool fails(const CsSuite *run, void *data)
{
    Narrowing *self = data;
    g_autoptr(CsVerdict) verdict = cs_runner_run(self->runner, run);

    if (verdict == NULL)
        return false;
    consider(self, verdict);
    return is_sought(self, verdict);
}

static void shrink(Narrowing *self)
{
    CsShrinkTest test = { fails, self, cs_runner_stop(self->runner) };
    CsSuite run = self->smallest->run;

    cs_shrink_run(&run, test);
    cs_shrink_boards(&run, test);
}

static int compare_areas(gconstpointer a, gconstpointer b)
{
    return cs_board_area(*(const CsBoard *const *)a) - cs_board_area(*(const CsBoard *const *)b);
}

GPtrArray *cs_list_wrong_boards(const GPtrArray *verdicts)
{
    GPtrArray *boards = g_ptr_array_new();

    for (guint i = 0; i < verdicts->len; i++) {
        CsVerdict *verdict = verdicts->pdata[i];

        for (int j = 0; j < verdict->run.count && cs_verdict_answers_all(verdict); j++) {
            if (verdict->given[j] != verdict->right[j])
                g_ptr_array_add(boards, &verdict->run.boards[j]);
        }
    }
    g_ptr_array_sort(boards, compare_areas);
    return boards;
}

/* Most wrong answers need no other board, and the smallest of those is the best start. */
static void try_wrong_boards_alone(Narrowing *self, const GPtrArray *verdicts)
{
    g_autoptr(GPtrArray) boards = cs_list_wrong_boards(verdicts);

    for (guint i = 0; i < MIN(boards->len, BOARDS_TRIED_ALONE); i++) {
        if (fails(&(CsSuite){ 1, { *(CsBoard *)boards->pdata[i] } }, self))
            return;
    }
}

static CsVerdict *find_hang(CsRunner *runner, const GPtrArray *verdicts)
{
    Narrowing self = { runner, .seeks_hang = TRUE };

    for (guint i = 0; i < verdicts->len; i++)
        consider(&self, verdicts->pdata[i]);
    if (self.smallest == NULL)
        return NULL;

    /* Shrinking a long search would only find one that takes just the allowance. */
    const CsSuite *run = &self.smallest->run;
    if (run->count > 1 ||
        cs_mistake_answer(&CS_NO_MISTAKE, run->boards, 0, -1, QUICK_SEARCH).finished)
        shrink(&self);

    g_autoptr(CsVerdict) slow = self.smallest;
    if (slow->run.count > 1)
        return NULL;

    g_autoptr(CsVerdict) verdict =
        cs_verdict_new(runner->command, &slow->run, runner->solver, runner->time_limit, NULL);
    return verdict != NULL && verdict->fault != CS_FAULT_NONE ? g_steal_pointer(&verdict) : NULL;
}

CsVerdict *cs_narrow_down(CsRunner *runner, const GPtrArray *verdicts)
{
    Narrowing self = { runner, .seeks_hang = FALSE };

    cs_runner_renew(runner);
    for (guint i = 0; i < verdicts->len; i++)
        consider(&self, verdicts->pdata[i]);
    try_wrong_boards_alone(&self, verdicts);
    if (self.smallest == NULL)
        return find_hang(runner, verdicts);
    shrink(&self);
    return self.smallest;
}
