#include "model/curling/workbench.h"

#include "model/connect.h"

struct _CsWorkbench {
    GObject parent_instance;
    CsDocument *document;
    CsEditor *editor;
    CsSolution *solution;
    CsPlayback *playback;
    CsInsight *insight;
    CsEntry *entry; /* the current puzzle's, which shares our verdict */
    gboolean active;
};

static guint active_changed_signal;

G_DEFINE_FINAL_TYPE(CsWorkbench, cs_workbench, G_TYPE_OBJECT)

CsPuzzle *cs_workbench_get_puzzle(CsWorkbench *self)
{
    return self->active ? cs_document_get_current_puzzle(self->document) : NULL;
}

static void on_solution_changed(CsWorkbench *self)
{
    CsPuzzle *puzzle = cs_workbench_get_puzzle(self);

    if (puzzle == NULL)
        return;
    cs_playback_load(self->playback, &puzzle->board, cs_solution_get_path(self->solution));
    cs_entry_set_verdict(self->entry, cs_solution_get_verdict(self->solution));
}

static void follow_document(CsWorkbench *self)
{
    CsPuzzle *puzzle = cs_workbench_get_puzzle(self);
    g_autoptr(CsEntry) left = self->entry;

    self->entry = puzzle ? g_list_model_get_item(G_LIST_MODEL(self->document),
                                                 cs_document_get_current(self->document))
                         : NULL;

    /* A search that is left unfinished must not seem to go on. */
    if (left != NULL && left != self->entry &&
        cs_entry_get_verdict(left).kind == CS_VERDICT_SEARCHING)
        cs_entry_set_verdict(left, cs_verdict_at_a_glance(cs_entry_get_puzzle(left)));

    cs_insight_request(self->insight, puzzle, cs_insight_get_overlay(self->insight));
    cs_solution_set_puzzle(self->solution, puzzle);
    if (puzzle == NULL)
        cs_playback_pause(self->playback);
}

CsWorkbench *cs_workbench_new(CsDocument *document)
{
    g_return_val_if_fail(CS_IS_DOCUMENT(document), NULL);

    CsWorkbench *self = g_object_new(CS_TYPE_WORKBENCH, NULL);

    self->document = g_object_ref(document);
    self->editor = cs_editor_new(document);
    cs_connect(document, "current-changed", follow_document, self);
    follow_document(self);
    return self;
}

CsDocument *cs_workbench_get_document(CsWorkbench *self)
{
    return self->document;
}

CsEditor *cs_workbench_get_editor(CsWorkbench *self)
{
    return self->editor;
}

CsSolution *cs_workbench_get_solution(CsWorkbench *self)
{
    return self->solution;
}

CsPlayback *cs_workbench_get_playback(CsWorkbench *self)
{
    return self->playback;
}

CsInsight *cs_workbench_get_insight(CsWorkbench *self)
{
    return self->insight;
}

void cs_workbench_set_active(CsWorkbench *self, gboolean active)
{
    g_return_if_fail(CS_IS_WORKBENCH(self));

    if (self->active == active)
        return;
    self->active = active;
    cs_editor_release(self->editor);
    follow_document(self);
    g_signal_emit(self, active_changed_signal, 0);
}

gboolean cs_workbench_is_active(CsWorkbench *self)
{
    return self->active;
}

void cs_workbench_set_overlay(CsWorkbench *self, CsOverlay overlay)
{
    g_return_if_fail(CS_IS_WORKBENCH(self));

    cs_playback_seek(self->playback, 0);
    cs_insight_request(self->insight, cs_workbench_get_puzzle(self), overlay);
}

void cs_workbench_raise_limit(CsWorkbench *self)
{
    g_return_if_fail(CS_IS_WORKBENCH(self));

    CsVerdict verdict = cs_solution_get_verdict(self->solution);

    if (!cs_verdict_is_over_limit(verdict))
        return;

    g_autoptr(CsPuzzle) puzzle = cs_puzzle_copy(cs_workbench_get_puzzle(self));

    puzzle->limit = verdict.throws;
    cs_document_replace_current(self->document, puzzle, 0);
}

static void finalize(GObject *object)
{
    CsWorkbench *self = CS_WORKBENCH(object);

    g_clear_object(&self->entry);
    g_object_unref(self->insight);
    g_object_unref(self->playback);
    g_object_unref(self->solution);
    g_object_unref(self->editor);
    g_object_unref(self->document);
    G_OBJECT_CLASS(cs_workbench_parent_class)->finalize(object);
}

static void cs_workbench_class_init(CsWorkbenchClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    active_changed_signal = cs_signal_new_plain(klass, "active-changed");
}

static void cs_workbench_init(CsWorkbench *self)
{
    self->active = TRUE;
    self->solution = cs_solution_new();
    self->playback = cs_playback_new();
    self->insight = cs_insight_new();
    cs_connect(self->solution, "changed", on_solution_changed, self);
}
