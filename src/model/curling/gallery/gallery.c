#include "config.h"

#include "model/curling/gallery/gallery.h"

#include "model/connect.h"
#include "model/curling/solving/searcher.h"
#include "model/property.h"

#include <glib/gi18n.h>

enum {
    MEMORY_MIB = 48,
    MOST_MISSES = 3, /* seeds in a row that give nothing */
    PROGRESS_STEPS = 100,
};

typedef struct {
    gboolean generates;
    CsOrder order;
    CsBoard board; /* this and the rest are for changes */
    CsSuggestRequest change;
} Request;

typedef struct {
    gboolean finished;
    CsGenerateStatus status;
    double fraction;
    int seeds_used;
    int count;
    CsCandidate candidates[CS_GALLERY_BATCH];
} Findings;

/* What the worker has. */
typedef struct {
    CsSearch *search;
    Findings findings;
} Hunt;

struct _CsGallery {
    GObject parent_instance;
    CsEditor *editor;
    CsSearcher *searcher;
    GListStore *proposals;
    CsPuzzle *original;
    CsFreedom freedom; /* as it was with the original */
    Request request;
    int taken; /* of the search's candidates */
    int added; /* of those, the ones that were new */
    int seeds_used;
    gboolean busy;
    double fraction;
    gboolean hopeful;
    int n_picked;
    const char *trouble;
};

enum {
    PROP_BUSY = 1,
    PROP_FRACTION,
    PROP_HOPEFUL,
    PROP_N_PICKED,
    PROP_TROUBLE,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsGallery, cs_gallery, G_TYPE_OBJECT)

static void publish(Hunt *hunt)
{
    cs_search_publish(hunt->search, &hunt->findings, sizeof hunt->findings);
}

static void take(const CsCandidate *candidate, void *data)
{
    Hunt *hunt = data;

    hunt->findings.candidates[hunt->findings.count++] = *candidate;
    publish(hunt);
}

static void report(double fraction, void *data)
{
    Hunt *hunt = data;
    const Request *request = hunt->search->request;

    if (request->generates)
        fraction = (hunt->findings.count + fraction) / CS_GALLERY_BATCH;
    if (fraction < hunt->findings.fraction + 1.0 / PROGRESS_STEPS)
        return;
    hunt->findings.fraction = fraction;
    publish(hunt);
}

static CsGenerateStatus generate(Hunt *hunt, CsOrder order)
{
    CsGenerateStatus status = CS_GENERATE_DONE;
    CsCandidate candidate;

    for (int misses = 0; hunt->findings.count < CS_GALLERY_BATCH && misses < MOST_MISSES;
         order.seed++) {
        status = cs_generate(hunt->search->solver, order, &candidate, hunt->search->stop,
                             (CsGenerateProgress){ report, hunt });
        if (status != CS_GENERATE_DONE && status != CS_GENERATE_GAVE_UP)
            break;
        hunt->findings.seeds_used++;
        misses = status == CS_GENERATE_DONE ? 0 : misses + 1;
        if (status == CS_GENERATE_DONE)
            take(&candidate, hunt);
    }
    return status;
}

static void hunt_in_thread(CsSearch *search)
{
    const Request *request = search->request;
    Hunt hunt = { .search = search };

    hunt.findings.status = request->generates
                               ? generate(&hunt, request->order)
                               : cs_suggest(search->solver, &request->board, &request->change,
                                            (CsCandidateSink){ take, &hunt }, search->stop,
                                            (CsGenerateProgress){ report, &hunt });
    hunt.findings.finished = TRUE;
    publish(&hunt);
}

static guint count_proposals(CsGallery *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->proposals));
}

/* The list keeps it alive. */
static CsProposal *proposal_at(CsGallery *self, guint index)
{
    g_autoptr(CsProposal) proposal = g_list_model_get_item(G_LIST_MODEL(self->proposals), index);

    return proposal;
}

static const char *explain_order(CsOrder order)
{
    switch (cs_order_check(order)) {
    case CS_ORDER_TOO_SMALL:
        return _("No board of that size takes so many throws. Try a larger board or fewer throws.");
    case CS_ORDER_TOO_DIFFICULT:
        return _("No puzzle with so few throws is that difficult. Allow more throws or a lower "
                 "difficulty.");
    case CS_ORDER_PLAUSIBLE:
        break;
    }
    return _("Such puzzles are hard to find. Try wider ranges or another size.");
}

static gboolean places_ends(const Request *request)
{
    return !request->generates && (request->change.kind == CS_SUGGEST_ENDS ||
                                   request->change.kind == CS_SUGGEST_ENDS_AND_BLOCKS);
}

static const CsCandidate *candidate_at(CsGallery *self, guint index)
{
    return cs_proposal_get_candidate(proposal_at(self, index));
}

static int count_changes(CsGallery *self, const CsCandidate *candidate)
{
    return self->original ? cs_board_count_changed_blocks(&self->original->board, &candidate->board)
                          : 0;
}

/* How the boards on show differ from what was asked for, or NULL. */
static const char *explain_shortfall(CsGallery *self)
{
    const CsSuggestRequest *change = &self->request.change;
    gboolean any_of_grade = FALSE;
    gboolean all_change_blocks = TRUE;

    for (guint i = 0; i < count_proposals(self); i++) {
        any_of_grade |= cs_grade_of(candidate_at(self, i)->difficulty) == change->grade;
        all_change_blocks &= count_changes(self, candidate_at(self, i)) > 0;
    }
    if (!places_ends(&self->request))
        return change->has_grade && !any_of_grade
                   ? _("None reached that difficulty. These come nearest; more room would help.")
                   : NULL;
    if (cs_grade_of(candidate_at(self, 0)->difficulty) == CS_GRADE_EASY)
        return _("No good places were found. These add blocks and are still easy: add a margin, "
                 "under Size.");
    return all_change_blocks ? _("No good places were found on these blocks, so a few are added.")
                             : NULL;
}

static const char *explain(CsGallery *self, CsGenerateStatus status)
{
    CsSuggestKind kind = self->request.change.kind;

    if (status == CS_GENERATE_DONE && self->added == 0)
        return _("Nothing new was found.");
    if (status == CS_GENERATE_DONE)
        return self->request.generates ? NULL : explain_shortfall(self);
    if (self->request.generates)
        return explain_order(self->request.order);
    if (status == CS_GENERATE_NEEDLESS)
        return kind == CS_SUGGEST_EASIER ? _("It can’t be any easier")
                                         : _("It has only one solution already");
    if (status == CS_GENERATE_NO_ROOM)
        return _("Nothing may change. Unlock some cells, or select more.");
    if (kind == CS_SUGGEST_ENDS_AND_BLOCKS)
        return _("No good places were found, even with blocks added. Add a margin, under Size.");
    if (status == CS_GENERATE_IMPOSSIBLE)
        return _("The puzzle needs a solution first.");
    return _("No small change does it. Try again, or give it more room.");
}

static void set_state(CsGallery *self, gboolean busy, gboolean hopeful, const char *trouble)
{
    g_object_freeze_notify(G_OBJECT(self));
    cs_update(self, &self->hopeful, hopeful, properties[PROP_HOPEFUL]);
    if (trouble != self->trouble) {
        self->trouble = trouble;
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TROUBLE]);
    }
    cs_update(self, &self->busy, busy, properties[PROP_BUSY]);
    g_object_thaw_notify(G_OBJECT(self));
}

static void count_pick(CsGallery *self, GParamSpec *pspec, CsProposal *proposal)
{
    /* Changes exclude each other. */
    for (guint i = 0;
         self->original && cs_proposal_is_picked(proposal) && i < count_proposals(self); i++) {
        if (proposal_at(self, i) != proposal)
            cs_proposal_set_picked(proposal_at(self, i), FALSE);
    }
    cs_update(self, &self->n_picked, self->n_picked + (cs_proposal_is_picked(proposal) ? 1 : -1),
              properties[PROP_N_PICKED]);
}

/* Best is hardest, unless the tool is after something else. Fewer changes settle a tie. */
static int best_first(gconstpointer first, gconstpointer second, gpointer data)
{
    CsGallery *self = data;
    const CsCandidate *a = cs_proposal_get_candidate(CS_PROPOSAL((gpointer)first));
    const CsCandidate *b = cs_proposal_get_candidate(CS_PROPOSAL((gpointer)second));
    int harder = b->difficulty - a->difficulty;
    int nearer = count_changes(self, a) - count_changes(self, b);

    if (self->original != NULL && self->request.change.kind == CS_SUGGEST_UNIQUE)
        return nearer != 0 ? nearer : harder;
    if (harder == 0)
        return nearer;
    return self->original != NULL && self->request.change.kind == CS_SUGGEST_EASIER ? -harder
                                                                                    : harder;
}

static void add(CsGallery *self, const CsCandidate *candidate)
{
    for (guint i = 0; i < count_proposals(self); i++) {
        if (cs_board_equal(&candidate->board, &candidate_at(self, i)->board))
            return;
    }

    g_autoptr(CsProposal) proposal = cs_proposal_new(
        candidate, self->original ? self->original->symmetry : self->request.order.symmetry);

    cs_connect(proposal, "notify::picked", count_pick, self);
    g_list_store_insert_sorted(self->proposals, proposal, best_first, self);
    self->added++;
}

static void search(CsGallery *self)
{
    self->taken = self->added = self->seeds_used = 0;
    cs_searcher_request(self->searcher, hunt_in_thread, &self->request, sizeof self->request);
    cs_update_real(self, &self->fraction, 0, properties[PROP_FRACTION]);
    set_state(self, TRUE, TRUE, NULL);
}

static void on_found(CsGallery *self, const Findings *findings)
{
    gboolean hopeful =
        findings->status == CS_GENERATE_DONE || findings->status == CS_GENERATE_GAVE_UP;

    while (self->taken < findings->count)
        add(self, &findings->candidates[self->taken++]);
    self->seeds_used = findings->seeds_used;
    cs_update_real(self, &self->fraction, findings->fraction, properties[PROP_FRACTION]);
    if (!findings->finished)
        return;
    /* The blocks alone have no more to give, so any further search adds some. */
    if (places_ends(&self->request) && self->request.change.kind == CS_SUGGEST_ENDS && hopeful) {
        self->request.change.kind = CS_SUGGEST_ENDS_AND_BLOCKS;
        if (count_proposals(self) == 0) {
            search(self);
            return;
        }
    }
    set_state(self, FALSE, hopeful, explain(self, findings->status));
}

CsGallery *cs_gallery_new(CsEditor *editor)
{
    g_return_val_if_fail(CS_IS_EDITOR(editor), NULL);

    CsGallery *self = g_object_new(CS_TYPE_GALLERY, NULL);

    self->editor = g_object_ref(editor);
    return self;
}

GListModel *cs_gallery_get_proposals(CsGallery *self)
{
    return G_LIST_MODEL(self->proposals);
}

const CsPuzzle *cs_gallery_get_original(CsGallery *self)
{
    return self->original;
}

void cs_gallery_generate(CsGallery *self, const CsOrder *order)
{
    g_return_if_fail(CS_IS_GALLERY(self) && self->original == NULL);

    for (guint i = count_proposals(self); i > 0; i--) {
        if (!cs_proposal_is_picked(proposal_at(self, i - 1)))
            g_list_store_remove(self->proposals, i - 1);
    }
    self->request = (Request){ .generates = TRUE, .order = *order };
    search(self);
}

int cs_gallery_list_grades(CsSuggestKind kind, int difficulty, CsGrade grades[CS_GRADE_COUNT])
{
    int step = kind == CS_SUGGEST_HARDER ? 1 : -1;
    int count = 0;

    if (kind != CS_SUGGEST_HARDER && kind != CS_SUGGEST_EASIER)
        return 0;
    for (int grade = (int)cs_grade_of(difficulty) + step; grade >= 0 && grade < CS_GRADE_COUNT;
         grade += step)
        grades[count++] = grade;
    return count;
}

void cs_gallery_suggest(CsGallery *self, CsSuggestKind kind, const CsGrade *grade, uint64_t seed)
{
    if (self->original == NULL) {
        CsPuzzle *puzzle = cs_document_get_current_puzzle(cs_editor_get_document(self->editor));

        g_return_if_fail(puzzle != NULL);
        g_return_if_fail(kind == CS_SUGGEST_ENDS || cs_board_is_complete(&puzzle->board));
        self->original = cs_puzzle_ref(puzzle);
        self->freedom = cs_editor_get_freedom(self->editor);
    }
    g_list_store_remove_all(self->proposals);
    cs_update(self, &self->n_picked, 0, properties[PROP_N_PICKED]);
    self->request = (Request){ .board = self->original->board,
                               .change = { kind, self->freedom, CS_GALLERY_BATCH, seed,
                                           grade != NULL, grade ? *grade : CS_GRADE_EASY } };
    search(self);
}

void cs_gallery_continue(CsGallery *self)
{
    self->request.order.seed += self->seeds_used;
    self->request.change.seed++;
    search(self);
}

void cs_gallery_stop(CsGallery *self)
{
    if (!self->busy)
        return;
    cs_searcher_cancel(self->searcher);
    set_state(self, FALSE, TRUE,
              self->original && count_proposals(self) > 0 ? explain_shortfall(self) : NULL);
}

static int by_difficulty(gconstpointer a, gconstpointer b)
{
    return cs_proposal_get_candidate(*(CsProposal *const *)a)->difficulty -
           cs_proposal_get_candidate(*(CsProposal *const *)b)->difficulty;
}

static CsPuzzle *make_puzzle(CsGallery *self, CsProposal *proposal)
{
    const CsCandidate *candidate = cs_proposal_get_candidate(proposal);
    CsPuzzle *puzzle =
        self->original ? cs_puzzle_copy(self->original) : cs_puzzle_new(&candidate->board);

    puzzle->board = candidate->board;
    puzzle->symmetry = cs_proposal_get_symmetry(proposal);
    /* Easier and Unique never lengthen the answer, so a limit that it fitted stays. */
    if (self->original == NULL || places_ends(&self->request) ||
        self->request.change.kind == CS_SUGGEST_HARDER || candidate->path.length > puzzle->limit)
        cs_puzzle_leave_spare_throws(puzzle, candidate->path.length);
    return puzzle;
}

static char *describe_change(CsGallery *self, const CsBoard *board)
{
    int cells = cs_board_count_changed_blocks(&self->original->board, board);

    if (places_ends(&self->request) && cells == 0)
        return g_strdup(_("Placed the start and the goal"));
    if (places_ends(&self->request))
        return g_strdup_printf(ngettext("Placed the start, the goal and %d block",
                                        "Placed the start, the goal and %d blocks", cells),
                               cells);
    return g_strdup_printf(ngettext("Changed %d cell", "Changed %d cells", cells), cells);
}

char *cs_gallery_accept(CsGallery *self, GError **error)
{
    g_return_val_if_fail(CS_IS_GALLERY(self) && self->n_picked > 0, NULL);

    CsDocument *document = cs_editor_get_document(self->editor);
    g_autoptr(GPtrArray) picked = g_ptr_array_new();
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)cs_puzzle_unref);

    if (!cs_document_is_editable(document) ||
        (self->original != NULL && self->original != cs_document_get_current_puzzle(document))) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                            _("The puzzle changed meanwhile, so it was left as it is."));
        return NULL;
    }
    for (guint i = 0; i < count_proposals(self); i++) {
        if (cs_proposal_is_picked(proposal_at(self, i)))
            g_ptr_array_add(picked, proposal_at(self, i));
    }
    g_ptr_array_sort(picked, by_difficulty);
    for (guint i = 0; i < picked->len; i++)
        g_ptr_array_add(puzzles, make_puzzle(self, picked->pdata[i]));

    if (self->original != NULL) {
        cs_document_replace_current(document, puzzles->pdata[0], 0);
        return describe_change(self, &((CsPuzzle *)puzzles->pdata[0])->board);
    }
    if (!cs_document_insert(document, (CsPuzzle **)puzzles->pdata, puzzles->len, error))
        return NULL;
    return g_strdup_printf(ngettext("Added %d puzzle", "Added %d puzzles", self->n_picked),
                           self->n_picked);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsGallery *self = CS_GALLERY(object);

    switch (id) {
    case PROP_BUSY:
        g_value_set_boolean(value, self->busy);
        break;
    case PROP_FRACTION:
        g_value_set_double(value, self->fraction);
        break;
    case PROP_HOPEFUL:
        g_value_set_boolean(value, self->hopeful);
        break;
    case PROP_N_PICKED:
        g_value_set_int(value, self->n_picked);
        break;
    case PROP_TROUBLE:
        g_value_set_string(value, self->trouble);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void finalize(GObject *object)
{
    CsGallery *self = CS_GALLERY(object);

    cs_searcher_destroy(self->searcher);
    g_object_unref(self->proposals);
    g_clear_pointer(&self->original, cs_puzzle_unref);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(cs_gallery_parent_class)->finalize(object);
}

static void cs_gallery_class_init(CsGalleryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_BUSY] = cs_property_flag("busy", CS_READ_ONLY);
    properties[PROP_FRACTION] = g_param_spec_double("fraction", NULL, NULL, 0, 1, 0, CS_READ_ONLY);
    properties[PROP_HOPEFUL] = cs_property_flag("hopeful", CS_READ_ONLY);
    properties[PROP_N_PICKED] = cs_property_number("n-picked", CS_READ_ONLY);
    properties[PROP_TROUBLE] = cs_property_text("trouble", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_gallery_init(CsGallery *self)
{
    self->hopeful = TRUE;
    self->proposals = g_list_store_new(CS_TYPE_PROPOSAL);
    self->searcher = cs_searcher_new(cs_spare_threads(), MEMORY_MIB);
    cs_connect(self->searcher, "found", on_found, self);
}
