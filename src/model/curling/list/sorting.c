#include "config.h"

#include "model/curling/list/sorting.h"

#include "model/curling/document/verdict-queue.h"
#include "model/job.h"

#include <glib/gi18n.h>

G_DEFINE_ENUM_TYPE(CsSortKey, cs_sort_key, G_DEFINE_ENUM_VALUE(CS_SORT_DIFFICULTY, "difficulty"),
                   G_DEFINE_ENUM_VALUE(CS_SORT_THROWS, "throws"),
                   G_DEFINE_ENUM_VALUE(CS_SORT_SIZE, "size"),
                   G_DEFINE_ENUM_VALUE(CS_SORT_TITLE, "title"),
                   G_DEFINE_ENUM_VALUE(CS_SORT_REVERSE, "reverse"))

enum {
    LAST = G_MAXINT,
};

typedef struct {
    CsCollection *collection;
    CsSortKey key;
    guint64 revision;
} Sorting;

/* Compared by the first number, the second, and then the text. */
typedef struct {
    int first;
    int second;
    char *text;
    guint position;
} Rank;

static void free_sorting(gpointer sorting)
{
    cs_collection_free(((Sorting *)sorting)->collection);
    g_free(sorting);
}

static void clear_rank(gpointer rank)
{
    g_free(((Rank *)rank)->text);
}

static int compare_ranks(gconstpointer one, gconstpointer other)
{
    const Rank *a = one;
    const Rank *b = other;

    if (a->first != b->first)
        return a->first < b->first ? -1 : 1;
    if (a->second != b->second)
        return a->second < b->second ? -1 : 1;
    return g_strcmp0(a->text, b->text);
}

/* The key is made piece by piece between numbers, so capitals would outweigh the numbers. */
static char *title_key(const char *title)
{
    g_autofree char *folded = g_utf8_casefold(title, -1);

    return g_utf8_collate_key_for_filename(g_strstrip(folded), -1);
}

static Rank rank_of(const CsPuzzle *puzzle, CsSortKey key, CsSolver *solver, CsStop stop)
{
    if (key == CS_SORT_SIZE)
        return (Rank){ .first = puzzle->board.width * puzzle->board.height };
    if (key == CS_SORT_TITLE && puzzle->title != NULL && *puzzle->title != '\0')
        return (Rank){ .text = title_key(puzzle->title) };
    if (key == CS_SORT_TITLE || key == CS_SORT_REVERSE || !cs_board_is_complete(&puzzle->board))
        return (Rank){ .first = LAST, .second = LAST };

    CsVerdict verdict = cs_verdict_queue_find(solver, &puzzle->board, stop);
    int difficulty = verdict.is_rated ? verdict.difficulty : LAST;
    int throws = verdict.throws > 0 ? verdict.throws : LAST;

    return key == CS_SORT_DIFFICULTY ? (Rank){ difficulty, .second = throws }
                                     : (Rank){ throws, .second = difficulty };
}

static void sort_in_thread(GTask *task, gpointer owner, gpointer data, GCancellable *cancellable)
{
    const Sorting *sorting = data;
    const GPtrArray *puzzles = sorting->collection->puzzles;
    CsSolver *solver = cs_solver_new(1, (size_t)CS_VERDICT_QUEUE_MIB << 20);
    GArray *ranks = g_array_sized_new(FALSE, FALSE, sizeof(Rank), puzzles->len);

    g_array_set_clear_func(ranks, clear_rank);
    for (guint i = 0; i < puzzles->len && !g_cancellable_is_cancelled(cancellable); i++) {
        guint position = sorting->key == CS_SORT_REVERSE ? puzzles->len - 1 - i : i;
        Rank rank =
            rank_of(puzzles->pdata[position], sorting->key, solver, cs_stop_on_cancel(cancellable));

        rank.position = position;
        g_array_append_val(ranks, rank);
        cs_progress_report(CS_PROGRESS(cancellable), (i + 1.0) / puzzles->len);
    }
    cs_solver_free(solver);
    g_array_sort(ranks, compare_ranks);
    g_task_return_pointer(task, ranks, (GDestroyNotify)g_array_unref);
}

/* Returns whether that changed anything. The current puzzle stays the current one. */
static gboolean rearrange(CsDocument *document, const GArray *ranks)
{
    g_autoptr(GPtrArray) run = g_ptr_array_new_full(ranks->len, (GDestroyNotify)cs_puzzle_unref);
    gboolean moved = FALSE;
    guint current = 0;

    for (guint i = 0; i < ranks->len; i++) {
        guint position = g_array_index(ranks, Rank, i).position;

        g_ptr_array_add(run, cs_puzzle_ref(cs_document_get_puzzle(document, position)));
        moved |= position != i;
        if (position == cs_document_get_current(document))
            current = i;
    }
    if (moved)
        cs_document_splice(document, 0, ranks->len, g_steal_pointer(&run), current);
    return moved;
}

static void on_sorted(GObject *session, GAsyncResult *result, gpointer operation)
{
    CsDocument *document = cs_curling_session_get_document(CS_CURLING_SESSION(session));
    CsPrompter *prompter = cs_stored_get_prompter(CS_STORED(session));
    const Sorting *sorting = g_task_get_task_data(G_TASK(result));
    g_autoptr(GArray) ranks = g_task_propagate_pointer(G_TASK(result), NULL);

    cs_operation_end(operation);
    if (ranks == NULL)
        return;
    if (sorting->revision != cs_document_get_revision(document))
        cs_prompter_tell(prompter, _("The puzzles have changed, so they were not sorted"));
    else if (rearrange(document, ranks))
        cs_prompter_tell(prompter, _("Sorted the puzzles"));
    else
        cs_prompter_tell(prompter, _("The puzzles are in that order already"));
}

void cs_sorting_start(CsCurlingSession *session, CsSortKey key)
{
    CsDocument *document = cs_curling_session_get_document(session);
    Sorting sorting = { cs_document_snapshot(document), key, cs_document_get_revision(document) };
    CsOperation *operation = cs_document_begin_edit(document, _("Sorting…"));

    cs_job_run(session, sort_in_thread, g_memdup2(&sorting, sizeof sorting), free_sorting,
               CS_JOB_DISCARDABLE, cs_operation_get_cancellable(operation), on_sorted, operation);
}
