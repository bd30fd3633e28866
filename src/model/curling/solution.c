#include "model/curling/solution.h"

#include "engine/curling/difficulty.h"
#include "model/connect.h"
#include "model/curling/searcher.h"

#include <string.h>

enum {
    MEMORY_MIB = 96,
    /* Answers to edits that come faster than this could not be read, and would only flicker. */
    REST_MS = 80,
};

typedef struct {
    CsSolveResult result;
    gboolean finished;
    int solutions;
    int difficulty; /* once finished, if it is solved */
    int n_paths;
    CsPath paths[];
} Findings;

struct _CsSolution {
    GObject parent_instance;
    CsSearcher *searcher;
    CsPuzzle *puzzle;
    CsVerdict verdict;
    int difficulty;
    gboolean busy;
    gboolean stopped;
    GArray *paths;
    int path_index;
    gint64 last_edit;
    guint rest_timer; /* while it runs, findings are held back */
    Findings *held;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(CsSolution, cs_solution, G_TYPE_OBJECT)

static void publish_bounds(const CsSolveResult *so_far, void *search)
{
    cs_search_publish(search, &(Findings){ .result = *so_far }, sizeof(Findings));
}

/* Puts the path that is already on show first, so that the count's arrival doesn't change it. */
static void keep_path_first(Findings *findings)
{
    const CsPath *shown = &findings->result.path;
    int place = 0;

    while (place < findings->n_paths - 1 &&
           memcmp(findings->paths[place].directions, shown->directions, shown->length) != 0)
        place++;
    for (; place > 0; place--)
        findings->paths[place] = findings->paths[place - 1];
    findings->paths[0] = *shown;
}

static void solve_and_count(CsSearch *search)
{
    g_autofree Findings *findings = g_malloc(sizeof(Findings) + CS_MOST_PATHS * sizeof(CsPath));
    CsSolveResult result =
        cs_solver_solve(search->solver, &search->board, search->limit, search->stop,
                        (CsSolveProgress){ publish_bounds, search });

    *findings = (Findings){ .result = result, .finished = TRUE };
    if (result.status == CS_SOLVE_SOLVED) {
        publish_bounds(&result, search);
        findings->solutions = cs_solver_count(search->solver, &search->board, result.path.length,
                                              findings->paths, CS_MOST_PATHS, search->stop);
        if (findings->solutions == CS_COUNT_STOPPED)
            return;
        findings->n_paths = MIN(findings->solutions, CS_MOST_PATHS);
        keep_path_first(findings);
        findings->difficulty =
            cs_difficulty_rate(search->solver, &search->board, result.path.length, search->stop);
    }
    cs_search_publish(search, findings,
                      sizeof(Findings) + (gsize)findings->n_paths * sizeof(CsPath));
}

static void on_found(CsSolution *self, const Findings *findings)
{
    if (self->rest_timer != 0) {
        g_free(self->held);
        self->held =
            g_memdup2(findings, sizeof(Findings) + (gsize)findings->n_paths * sizeof(CsPath));
        return;
    }
    self->verdict = cs_verdict_from_result(&findings->result, self->puzzle->limit);
    self->verdict.solutions = findings->solutions;
    self->difficulty = findings->solutions > 0 ? findings->difficulty : CS_NOT_RATED;
    self->busy = !findings->finished;

    g_array_set_size(self->paths, 0);
    if (findings->n_paths > 0)
        g_array_append_vals(self->paths, findings->paths, findings->n_paths);
    else if (findings->result.path.length > 0)
        g_array_append_vals(self->paths, &findings->result.path, 1);
    g_signal_emit(self, changed_signal, 0);
}

static void on_edits_rested(gpointer data)
{
    CsSolution *self = data;
    g_autofree Findings *held = g_steal_pointer(&self->held);

    self->rest_timer = 0;
    if (held != NULL)
        on_found(self, held);
}

static void cancel_search(CsSolution *self)
{
    cs_searcher_cancel(self->searcher);
    g_clear_handle_id(&self->rest_timer, g_source_remove);
    g_clear_pointer(&self->held, g_free);
}

static void note_edit(CsSolution *self)
{
    gint64 now = g_get_monotonic_time();

    if (now - self->last_edit < REST_MS * G_TIME_SPAN_MILLISECOND)
        self->rest_timer = g_timeout_add_once(REST_MS, on_edits_rested, self);
    self->last_edit = now;
}

CsSolution *cs_solution_new(void)
{
    return g_object_new(CS_TYPE_SOLUTION, NULL);
}

void cs_solution_restart(CsSolution *self)
{
    g_return_if_fail(CS_IS_SOLUTION(self));

    cancel_search(self);
    note_edit(self);
    g_array_set_size(self->paths, 0);
    self->path_index = 0;
    self->difficulty = CS_NOT_RATED;
    self->stopped = FALSE;
    self->verdict = self->puzzle ? cs_verdict_at_a_glance(self->puzzle) : (CsVerdict){ 0 };
    self->busy = self->puzzle != NULL && self->verdict.kind == CS_VERDICT_UNKNOWN;
    if (self->busy) {
        self->verdict.kind = CS_VERDICT_SEARCHING;
        cs_searcher_start(self->searcher, solve_and_count, &self->puzzle->board, CS_MAX_THROWS);
    }
    g_signal_emit(self, changed_signal, 0);
}

void cs_solution_set_puzzle(CsSolution *self, CsPuzzle *puzzle)
{
    g_return_if_fail(CS_IS_SOLUTION(self));

    g_autoptr(CsPuzzle) old = self->puzzle;

    self->puzzle = puzzle ? cs_puzzle_ref(puzzle) : NULL;
    if (old == NULL || puzzle == NULL || !cs_board_equal(&old->board, &puzzle->board)) {
        cs_solution_restart(self);
        return;
    }
    /* The search goes past the limit, so a new limit or title needs no new one. */
    self->verdict.limit = puzzle->limit;
    g_signal_emit(self, changed_signal, 0);
}

CsVerdict cs_solution_get_verdict(CsSolution *self)
{
    return self->verdict;
}

int cs_solution_get_difficulty(CsSolution *self)
{
    return self->difficulty;
}

gboolean cs_solution_is_busy(CsSolution *self)
{
    return self->busy;
}

void cs_solution_stop(CsSolution *self)
{
    g_return_if_fail(CS_IS_SOLUTION(self));

    if (!self->busy)
        return;
    cancel_search(self);
    self->busy = FALSE;
    self->stopped = TRUE;
    if (self->verdict.kind == CS_VERDICT_SEARCHING)
        self->verdict.kind = CS_VERDICT_STOPPED;
    g_signal_emit(self, changed_signal, 0);
}

gboolean cs_solution_is_stopped(CsSolution *self)
{
    return self->stopped;
}

const CsPath *cs_solution_get_path(CsSolution *self)
{
    return self->paths->len > 0 ? &g_array_index(self->paths, CsPath, self->path_index) : NULL;
}

int cs_solution_count_paths(CsSolution *self)
{
    return (int)self->paths->len;
}

int cs_solution_get_path_index(CsSolution *self)
{
    return self->path_index;
}

void cs_solution_step_path(CsSolution *self, int offset)
{
    g_return_if_fail(CS_IS_SOLUTION(self));

    int count = cs_solution_count_paths(self);

    if (count < 2)
        return;
    self->path_index = (self->path_index + offset % count + count) % count;
    g_signal_emit(self, changed_signal, 0);
}

static void finalize(GObject *object)
{
    CsSolution *self = CS_SOLUTION(object);

    cancel_search(self);
    cs_searcher_destroy(self->searcher);
    g_clear_pointer(&self->puzzle, cs_puzzle_unref);
    g_array_unref(self->paths);
    G_OBJECT_CLASS(cs_solution_parent_class)->finalize(object);
}

static void cs_solution_class_init(CsSolutionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = cs_signal_new_plain(klass, "changed");
}

static void cs_solution_init(CsSolution *self)
{
    self->difficulty = CS_NOT_RATED;
    self->paths = g_array_new(FALSE, FALSE, sizeof(CsPath));
    self->searcher = cs_searcher_new(cs_spare_threads(), MEMORY_MIB);
    cs_connect(self->searcher, "found", on_found, self);
}
