#include "model/curling/document/verdict-queue.h"

#include "core/deadline.h"
#include "model/connect.h"
#include "model/curling/solving/searcher.h"

enum {
    /* A harder board shows its bounds, rather than hold up the rest of the list. */
    MICROSECONDS_EACH = 500 * 1000,
};

struct _CsVerdictQueue {
    GObject parent_instance;
    CsSearcher *searcher;
    GQueue waiting;
    CsEntry *entry; /* being solved */
    CsBoard board;  /* what it held when that began */
    guint idle;
};

G_DEFINE_FINAL_TYPE(CsVerdictQueue, cs_verdict_queue, G_TYPE_OBJECT)

CsVerdict cs_verdict_queue_find(CsSolver *solver, const CsBoard *board, CsStop stop)
{
    CsDeadline deadline = { g_get_monotonic_time() + MICROSECONDS_EACH, stop };
    CsAnswer answer = cs_answer_find(solver, board, (CsQuestion){ CS_MAX_THROWS, .rate = true },
                                     cs_stop_at(&deadline));
    CsVerdict verdict = cs_verdict_from_answer(&answer, CS_MAX_THROWS);

    if (verdict.kind == CS_VERDICT_SEARCHING)
        verdict.kind = CS_VERDICT_STOPPED;
    return verdict;
}

static void solve_briefly(CsSearch *search)
{
    CsVerdict verdict = cs_verdict_queue_find(search->solver, &search->board, search->stop);

    cs_search_publish(search, &verdict, sizeof verdict);
}

static gboolean is_unknown(CsEntry *entry)
{
    return cs_entry_get_verdict(entry).kind == CS_VERDICT_UNKNOWN;
}

static void solve_next(gpointer data)
{
    CsVerdictQueue *self = data;

    g_clear_handle_id(&self->idle, g_source_remove);
    while (self->entry == NULL && !g_queue_is_empty(&self->waiting)) {
        g_autoptr(CsEntry) entry = g_queue_pop_head(&self->waiting);

        if (is_unknown(entry)) {
            self->board = cs_entry_get_puzzle(entry)->board;
            self->entry = g_steal_pointer(&entry);
            cs_searcher_start(self->searcher, solve_briefly, &self->board, CS_MAX_THROWS);
        }
    }
}

static void on_found(CsVerdictQueue *self, const CsVerdict *verdict)
{
    g_autoptr(CsEntry) entry = g_steal_pointer(&self->entry);
    CsPuzzle *puzzle = cs_entry_get_puzzle(entry);

    if (is_unknown(entry) && cs_board_equal(&puzzle->board, &self->board))
        cs_entry_set_verdict(entry, *verdict);
    solve_next(self);
}

CsVerdictQueue *cs_verdict_queue_new(void)
{
    return g_object_new(CS_TYPE_VERDICT_QUEUE, NULL);
}

void cs_verdict_queue_request(CsVerdictQueue *self, CsEntry *entry)
{
    g_return_if_fail(CS_IS_VERDICT_QUEUE(self) && CS_IS_ENTRY(entry));

    if (!is_unknown(entry) || g_queue_find(&self->waiting, entry) != NULL)
        return;
    g_queue_push_tail(&self->waiting, g_object_ref(entry));
    /* Not at once: the editor may be about to give this entry a verdict of its own. */
    if (self->idle == 0)
        self->idle = g_idle_add_once(solve_next, self);
}

void cs_verdict_queue_withdraw(CsVerdictQueue *self, CsEntry *entry)
{
    g_return_if_fail(CS_IS_VERDICT_QUEUE(self));

    if (g_queue_remove(&self->waiting, entry))
        g_object_unref(entry);
}

static void finalize(GObject *object)
{
    CsVerdictQueue *self = CS_VERDICT_QUEUE(object);

    g_clear_handle_id(&self->idle, g_source_remove);
    cs_searcher_destroy(self->searcher);
    g_queue_clear_full(&self->waiting, g_object_unref);
    g_clear_object(&self->entry);
    G_OBJECT_CLASS(cs_verdict_queue_parent_class)->finalize(object);
}

static void cs_verdict_queue_class_init(CsVerdictQueueClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void cs_verdict_queue_init(CsVerdictQueue *self)
{
    self->searcher = cs_searcher_new(1, CS_VERDICT_QUEUE_MIB);
    cs_connect(self->searcher, "found", on_found, self);
}
