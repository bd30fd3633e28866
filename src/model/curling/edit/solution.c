#include "model/curling/edit/solution.h"

#include "model/connect.h"
#include "model/curling/solving/searcher.h"
#include "model/curling/types.h"
#include "model/property.h"

#include <string.h>

enum {
    MEMORY_MIB = 96,
    /* Answers to edits that come faster than this could not be read, and would only flicker. */
    REST_MS = 80,
    /* Most searches are over before anyone could press Stop, and a spinner would only flicker. */
    PATIENCE_MS = 250,
};

typedef struct {
    CsAnswer answer;
    gboolean finished;
    int n_paths;
    CsPath paths[];
} Findings;

struct _CsSolution {
    GObject parent_instance;
    CsSearcher *searcher;
    CsPuzzle *puzzle;
    CsVerdict verdict;
    gboolean solved;
    gboolean over_limit;
    gboolean busy;
    gboolean slow;
    gboolean stopped;
    CsPath *paths;
    int path_index;
    int n_paths;
    gboolean counted; /* the paths are the shortest, not just the best so far */
    gboolean has_alternatives;
    CsIdeas ideas;
    gboolean withholds_ideas;
    guint patience_timer;
    gint64 last_edit;
    guint rest_timer; /* while it runs, findings are held back */
    Findings *held;
};

enum {
    PROP_VERDICT = 1,
    PROP_SOLVED,
    PROP_OVER_LIMIT,
    PROP_BUSY,
    PROP_SLOW,
    PROP_STOPPED,
    PROP_PATH_INDEX,
    PROP_N_PATHS,
    PROP_HAS_ALTERNATIVES,
    PROP_IDEAS,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint path_chosen_signal;
static guint concluded_signal;

G_DEFINE_FINAL_TYPE(CsSolution, cs_solution, G_TYPE_OBJECT)

static void publish_bounds(const CsSolveResult *so_far, void *search)
{
    CsAnswer answer = { *so_far, .difficulty = CS_NOT_RATED };

    cs_search_publish(search, &(Findings){ .answer = answer }, sizeof(Findings));
}

/* Puts the path that is already on show first, so that the count's arrival doesn't change it. */
static void keep_path_first(Findings *findings)
{
    const CsPath *shown = &findings->answer.result.path;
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
    CsQuestion question = { search->limit,         .count = true,
                            .rate = true,          .paths = findings->paths,
                            .room = CS_MOST_PATHS, .progress = { publish_bounds, search } };

    findings->answer = cs_answer_find(search->solver, &search->board, question, search->stop);
    if (findings->answer.solutions == CS_COUNT_STOPPED)
        return;
    findings->finished = TRUE;
    findings->n_paths = MIN(findings->answer.solutions, CS_MOST_PATHS);
    if (findings->n_paths > 0)
        keep_path_first(findings);
    cs_search_publish(search, findings,
                      sizeof(Findings) + (gsize)findings->n_paths * sizeof(CsPath));
}

static void on_patience_spent(gpointer data)
{
    CsSolution *self = data;

    self->patience_timer = 0;
    cs_update(self, &self->slow, TRUE, properties[PROP_SLOW]);
}

static void set_verdict(CsSolution *self, CsVerdict verdict, gboolean busy)
{
    if (memcmp(&verdict, &self->verdict, sizeof verdict) != 0) {
        self->verdict = verdict;
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VERDICT]);
    }
    cs_update(self, &self->solved, verdict.kind == CS_VERDICT_SOLVED, properties[PROP_SOLVED]);
    cs_update(self, &self->over_limit, cs_verdict_is_over_limit(verdict),
              properties[PROP_OVER_LIMIT]);
    cs_update(self, &self->busy, busy, properties[PROP_BUSY]);
    if (busy)
        return;
    g_clear_handle_id(&self->patience_timer, g_source_remove);
    cs_update(self, &self->slow, FALSE, properties[PROP_SLOW]);
    g_signal_emit(self, concluded_signal, 0);
}

static void swap_with_first(CsPath *paths, int index)
{
    CsPath first = paths[0];

    paths[0] = paths[index];
    paths[index] = first;
}

/* A throw that another shortest solution makes is no decoy, so all of them are needed. */
static void find_ideas(CsSolution *self)
{
    int before = self->ideas.count;

    self->ideas.count = 0;
    if (self->counted && !self->withholds_ideas) {
        swap_with_first(self->paths, self->path_index);

        CsLine line = cs_line_of_paths(self->paths, self->n_paths);

        swap_with_first(self->paths, self->path_index);
        cs_ideas_find(&self->puzzle->board, &line, &self->ideas);
    }
    if (before + self->ideas.count > 0)
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_IDEAS]);
}

static void choose_path(CsSolution *self, int index)
{
    cs_update(self, &self->path_index, index, properties[PROP_PATH_INDEX]);
    g_signal_emit(self, path_chosen_signal, 0);
    find_ideas(self);
}

static void set_paths(CsSolution *self, const CsPath *paths, int count)
{
    g_free(self->paths);
    self->paths = g_memdup2(paths, (gsize)count * sizeof *paths);
    cs_update(self, &self->n_paths, count, properties[PROP_N_PATHS]);
    cs_update(self, &self->has_alternatives, count > 1, properties[PROP_HAS_ALTERNATIVES]);
    choose_path(self, 0);
}

static void on_found(CsSolution *self, const Findings *findings)
{
    if (self->rest_timer != 0) {
        g_free(self->held);
        self->held =
            g_memdup2(findings, sizeof(Findings) + (gsize)findings->n_paths * sizeof(CsPath));
        return;
    }

    CsVerdict verdict = cs_verdict_from_answer(&findings->answer, self->puzzle->limit);

    self->counted = findings->n_paths > 0;
    if (self->counted)
        set_paths(self, findings->paths, findings->n_paths);
    else
        set_paths(self, &findings->answer.result.path, findings->answer.result.path.length > 0);
    set_verdict(self, verdict, !findings->finished);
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
    g_clear_handle_id(&self->patience_timer, g_source_remove);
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

    CsVerdict verdict = self->puzzle ? cs_verdict_at_a_glance(self->puzzle) : (CsVerdict){ 0 };

    cancel_search(self);
    note_edit(self);
    self->counted = FALSE;
    set_paths(self, NULL, 0);
    cs_update(self, &self->stopped, FALSE, properties[PROP_STOPPED]);
    if (self->puzzle != NULL && verdict.kind == CS_VERDICT_UNKNOWN) {
        verdict.kind = CS_VERDICT_SEARCHING;
        cs_searcher_start(self->searcher, solve_and_count, &self->puzzle->board, CS_MAX_THROWS);
        self->patience_timer = g_timeout_add_once(PATIENCE_MS, on_patience_spent, self);
    }
    set_verdict(self, verdict, verdict.kind == CS_VERDICT_SEARCHING);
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
    CsVerdict verdict = self->verdict;

    verdict.limit = puzzle->limit;
    set_verdict(self, verdict, self->busy);
}

CsVerdict cs_solution_get_verdict(CsSolution *self)
{
    return self->verdict;
}

void cs_solution_stop(CsSolution *self)
{
    g_return_if_fail(CS_IS_SOLUTION(self));

    CsVerdict verdict = self->verdict;

    if (!self->busy)
        return;
    cancel_search(self);
    if (verdict.kind == CS_VERDICT_SEARCHING)
        verdict.kind = CS_VERDICT_STOPPED;
    cs_update(self, &self->stopped, TRUE, properties[PROP_STOPPED]);
    set_verdict(self, verdict, FALSE);
}

const CsPath *cs_solution_get_path(CsSolution *self)
{
    return self->paths ? &self->paths[self->path_index] : NULL;
}

void cs_solution_withhold_ideas(CsSolution *self, gboolean withholds)
{
    self->withholds_ideas = withholds;
    find_ideas(self);
}

const CsIdeas *cs_solution_get_ideas(CsSolution *self)
{
    return &self->ideas;
}

void cs_solution_previous_path(CsSolution *self)
{
    choose_path(self, MAX((self->path_index > 0 ? self->path_index : self->n_paths) - 1, 0));
}

void cs_solution_next_path(CsSolution *self)
{
    choose_path(self, self->path_index + 1 < self->n_paths ? self->path_index + 1 : 0);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsSolution *self = CS_SOLUTION(object);

    switch (id) {
    case PROP_VERDICT:
        g_value_set_boxed(value, &self->verdict);
        break;
    case PROP_SOLVED:
        g_value_set_boolean(value, self->solved);
        break;
    case PROP_OVER_LIMIT:
        g_value_set_boolean(value, self->over_limit);
        break;
    case PROP_BUSY:
        g_value_set_boolean(value, self->busy);
        break;
    case PROP_SLOW:
        g_value_set_boolean(value, self->slow);
        break;
    case PROP_STOPPED:
        g_value_set_boolean(value, self->stopped);
        break;
    case PROP_PATH_INDEX:
        g_value_set_int(value, self->path_index);
        break;
    case PROP_N_PATHS:
        g_value_set_int(value, self->n_paths);
        break;
    case PROP_HAS_ALTERNATIVES:
        g_value_set_boolean(value, self->has_alternatives);
        break;
    case PROP_IDEAS:
        g_value_set_boxed(value, &self->ideas);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsSolution *self = CS_SOLUTION(object);

    cancel_search(self);
    cs_searcher_destroy(self->searcher);
    g_clear_pointer(&self->puzzle, cs_puzzle_unref);
    g_free(self->paths);
    G_OBJECT_CLASS(cs_solution_parent_class)->finalize(object);
}

static void cs_solution_class_init(CsSolutionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_VERDICT] = cs_property_boxed("verdict", CS_TYPE_VERDICT);
    properties[PROP_SOLVED] = cs_property_flag("solved", CS_READ_ONLY);
    properties[PROP_OVER_LIMIT] = cs_property_flag("over-limit", CS_READ_ONLY);
    properties[PROP_BUSY] = cs_property_flag("busy", CS_READ_ONLY);
    properties[PROP_SLOW] = cs_property_flag("slow", CS_READ_ONLY);
    properties[PROP_STOPPED] = cs_property_flag("stopped", CS_READ_ONLY);
    properties[PROP_PATH_INDEX] = cs_property_number("path-index", CS_READ_ONLY);
    properties[PROP_N_PATHS] = cs_property_number("n-paths", CS_READ_ONLY);
    properties[PROP_HAS_ALTERNATIVES] = cs_property_flag("has-alternatives", CS_READ_ONLY);
    properties[PROP_IDEAS] = cs_property_boxed("ideas", CS_TYPE_IDEAS);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
    path_chosen_signal = cs_signal_new_plain(klass, "path-chosen");
    concluded_signal = cs_signal_new_plain(klass, "concluded");
}

static void cs_solution_init(CsSolution *self)
{
    self->searcher = cs_searcher_new(cs_spare_threads(), MEMORY_MIB);
    cs_connect(self->searcher, "found", on_found, self);
}
