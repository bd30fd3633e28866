#include "config.h"

#include "model/curling/edit/insight.h"

#include "model/connect.h"
#include "model/curling/solving/searcher.h"
#include "model/property.h"

#include <glib/gi18n.h>

enum {
    MEMORY_MIB = 48,
};

struct _CsInsight {
    GObject parent_instance;
    CsSearcher *searcher;
    CsPuzzle *puzzle; /* NULL if there is nothing to work on */
    int overlay;
    CsInsightFindings findings;
    gboolean busy;
    gboolean has_clutter;
};

typedef struct {
    CsOverlay overlay;
    CsBoard board;
    CsGridQuestion question;
} Request;

typedef struct {
    CsSearch *search;
    CsInsightFindings findings;
} Survey;

enum {
    PROP_OVERLAY = 1,
    PROP_FINDINGS,
    PROP_BUSY,
    PROP_HAS_CLUTTER,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsInsight, cs_insight, G_TYPE_OBJECT)
CS_DEFINE_VALUE_TYPE(CsInsightFindings, cs_insight_findings)
G_DEFINE_ENUM_TYPE(CsOverlay, cs_overlay, G_DEFINE_ENUM_VALUE(CS_OVERLAY_NONE, "none"),
                   G_DEFINE_ENUM_VALUE(CS_OVERLAY_WHAT_IF, "what-if"),
                   G_DEFINE_ENUM_VALUE(CS_OVERLAY_GOAL_MAP, "goal-map"),
                   G_DEFINE_ENUM_VALUE(CS_OVERLAY_TIDY, "tidy"),
                   G_DEFINE_ENUM_VALUE(CS_OVERLAY_IDEAS, "ideas"))

static CsPoint focus_of(void *survey)
{
    return cs_search_get_focus(((Survey *)survey)->search);
}

static void publish_grid(const CsAnswerGrid *so_far, void *data)
{
    Survey *survey = data;

    survey->findings.grid = *so_far;
    cs_search_publish(survey->search, &survey->findings, sizeof survey->findings);
}

static void survey_grid(CsSearch *search)
{
    const Request *request = search->request;
    Survey survey = { search, { .overlay = request->overlay } };
    CsAnalyze *analyze =
        request->overlay == CS_OVERLAY_WHAT_IF ? cs_analyze_toggles : cs_analyze_goals;
    CsAnswerGrid grid;

    survey.findings.complete =
        analyze(search->solver, &request->board, &request->question, &grid, search->stop,
                (CsGridProgress){ publish_grid, focus_of, &survey });
    publish_grid(&grid, &survey);
}

static void publish_clutter(const CsClutter *so_far, void *data)
{
    Survey *survey = data;

    survey->findings.clutter = *so_far;
    cs_search_publish(survey->search, &survey->findings, sizeof survey->findings);
}

static void survey_clutter(CsSearch *search)
{
    CsSolveResult own = cs_solver_solve(search->solver, &search->board, search->limit, search->stop,
                                        (CsSolveProgress){ 0 });
    int answer = own.status == CS_SOLVE_SOLVED ? own.path.length : CS_ANSWER_NONE;
    Survey survey = { search, { CS_OVERLAY_TIDY, .answer = answer } };
    CsClutter clutter;

    survey.findings.complete =
        cs_clutter_find(search->solver, &search->board, search->limit, &clutter, search->stop,
                        (CsClutterProgress){ publish_clutter, focus_of, &survey });
    publish_clutter(&clutter, &survey);
}

static void on_found(CsInsight *self, const CsInsightFindings *findings)
{
    self->findings = *findings;
    cs_update(self, &self->busy, self->puzzle != NULL && !findings->complete,
              properties[PROP_BUSY]);
    cs_update(self, &self->has_clutter, findings->clutter.count > 0, properties[PROP_HAS_CLUTTER]);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_FINDINGS]);
}

CsInsight *cs_insight_new(void)
{
    return g_object_new(CS_TYPE_INSIGHT, NULL);
}

/* Clutter is found whatever the locks and the symmetry. */
static gboolean same_question(const CsPuzzle *a, const CsPuzzle *b, CsOverlay overlay)
{
    if (a == NULL || b == NULL || a->limit != b->limit)
        return a == b;
    return overlay == CS_OVERLAY_TIDY ? cs_board_equal(&a->board, &b->board)
                                      : cs_puzzle_same_picture(a, b);
}

static void start_survey(CsInsight *self, const CsPuzzle *puzzle, CsOverlay overlay)
{
    Request request = { overlay,
                        puzzle->board,
                        { puzzle->limit, .looks_further = true, puzzle->symmetry,
                          cs_puzzle_get_locked(puzzle) } };

    if (overlay == CS_OVERLAY_TIDY)
        cs_searcher_start(self->searcher, survey_clutter, &puzzle->board, puzzle->limit);
    else
        cs_searcher_request(self->searcher, survey_grid, &request, sizeof request);
}

void cs_insight_request(CsInsight *self, CsPuzzle *puzzle, CsOverlay overlay)
{
    g_return_if_fail(CS_IS_INSIGHT(self));

    if (overlay == CS_OVERLAY_NONE || overlay == CS_OVERLAY_IDEAS ||
        (puzzle != NULL && !cs_board_is_complete(&puzzle->board)))
        puzzle = NULL;
    if ((int)overlay == self->overlay && same_question(puzzle, self->puzzle, overlay))
        return;

    cs_searcher_cancel(self->searcher);
    g_clear_pointer(&self->puzzle, cs_puzzle_unref);
    if (puzzle != NULL) {
        self->puzzle = cs_puzzle_ref(puzzle);
        start_survey(self, puzzle, overlay);
    }
    on_found(self, &(CsInsightFindings){ .overlay = CS_OVERLAY_NONE });
    cs_update(self, &self->overlay, overlay, properties[PROP_OVERLAY]);
}

void cs_insight_set_focus(CsInsight *self, CsPoint point)
{
    cs_searcher_set_focus(self->searcher, point);
}

CsOverlay cs_insight_get_overlay(CsInsight *self)
{
    return self->overlay;
}

gboolean cs_insight_is_busy(CsInsight *self)
{
    return self->busy;
}

const CsInsightFindings *cs_insight_get_findings(CsInsight *self)
{
    return &self->findings;
}

CsBadgeKind cs_insight_compare(const CsAnswerGrid *grid, int answer)
{
    if (answer == CS_ANSWER_BEYOND)
        return CS_BADGE_BEYOND;
    if (answer == CS_ANSWER_NONE)
        return CS_BADGE_NONE;
    if (answer == grid->unchanged)
        return CS_BADGE_SAME;
    if (grid->unchanged == CS_ANSWER_PENDING)
        return answer < grid->unchanged_at_least ? CS_BADGE_SHORTER : CS_BADGE_UNCOMPARED;
    return grid->unchanged < 0 || answer < grid->unchanged ? CS_BADGE_SHORTER : CS_BADGE_LONGER;
}

static char *describe_toggle(int answer, int horizon)
{
    if (answer == CS_ANSWER_NONE)
        /* Translators: read out after the name of a cell. */
        return g_strdup(_("no solution if changed"));
    if (answer == CS_ANSWER_BEYOND)
        /* Translators: read out after the name of a cell. */
        return g_strdup_printf(ngettext("none within %d throw if changed",
                                        "none within %d throws if changed", horizon),
                               horizon);
    /* Translators: read out after the name of a cell. */
    return g_strdup_printf(ngettext("%d throw if changed", "%d throws if changed", answer), answer);
}

static char *describe_goal(int answer, int horizon)
{
    if (answer == CS_ANSWER_NONE)
        /* Translators: read out after the name of a cell. */
        return g_strdup(_("no solution with the goal here"));
    if (answer == CS_ANSWER_BEYOND)
        /* Translators: read out after the name of a cell. */
        return g_strdup_printf(ngettext("none within %d throw with the goal here",
                                        "none within %d throws with the goal here", horizon),
                               horizon);
    /* Translators: read out after the name of a cell. */
    return g_strdup_printf(
        ngettext("%d throw with the goal here", "%d throws with the goal here", answer), answer);
}

char *cs_insight_describe_cell(CsInsight *self, CsPoint point)
{
    const CsInsightFindings *findings = &self->findings;
    int answer = findings->grid.cells[point.y][point.x];

    if (findings->overlay == CS_OVERLAY_TIDY && (findings->clutter.rows[point.y] >> point.x) & 1)
        /* Translators: read out after the name of a cell that holds a block. */
        return g_strdup(_("changes nothing"));
    if (!cs_answer_is_known(answer))
        return NULL;
    return findings->overlay == CS_OVERLAY_WHAT_IF ? describe_toggle(answer, findings->grid.horizon)
                                                   : describe_goal(answer, findings->grid.horizon);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsInsight *self = CS_INSIGHT(object);

    switch (id) {
    case PROP_OVERLAY:
        g_value_set_enum(value, self->overlay);
        break;
    case PROP_FINDINGS:
        g_value_set_boxed(value, &self->findings);
        break;
    case PROP_BUSY:
        g_value_set_boolean(value, self->busy);
        break;
    case PROP_HAS_CLUTTER:
        g_value_set_boolean(value, self->has_clutter);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsInsight *self = CS_INSIGHT(object);

    cs_searcher_destroy(self->searcher);
    g_clear_pointer(&self->puzzle, cs_puzzle_unref);
    G_OBJECT_CLASS(cs_insight_parent_class)->finalize(object);
}

static void cs_insight_class_init(CsInsightClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_OVERLAY] = cs_property_enum("overlay", CS_TYPE_OVERLAY, CS_READ_ONLY);
    properties[PROP_FINDINGS] = cs_property_boxed("findings", cs_insight_findings_get_type());
    properties[PROP_BUSY] = cs_property_flag("busy", CS_READ_ONLY);
    properties[PROP_HAS_CLUTTER] = cs_property_flag("has-clutter", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_insight_init(CsInsight *self)
{
    self->searcher = cs_searcher_new(cs_spare_threads(), MEMORY_MIB);
    cs_connect(self->searcher, "found", on_found, self);
}
