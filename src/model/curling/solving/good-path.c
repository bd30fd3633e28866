#include "model/curling/solving/good-path.h"

#include "core/curling/answer.h"

#include <stdatomic.h>

#define PROOF_PATIENCE (2 * G_TIME_SPAN_SECOND)
#define PATH_PATIENCE (30 * G_TIME_SPAN_SECOND)

/* The editor's solver may be at work too. */
#define SOLVER_MEMORY (CS_SOLVER_DEFAULT_MEMORY / 4)

typedef struct {
    GCancellable *cancellable;
    _Atomic gint64 started;
    GTimeSpan path_patience;
    atomic_bool has_path;
} Wait;

static bool has_waited_enough(void *data)
{
    Wait *wait = data;
    GTimeSpan patience = atomic_load(&wait->has_path) ? PROOF_PATIENCE : wait->path_patience;

    return g_cancellable_is_cancelled(wait->cancellable) ||
           g_get_monotonic_time() - wait->started > patience;
}

static void note_progress(const CsSolveResult *so_far, void *data)
{
    Wait *wait = data;

    /* The rating gets a patience of its own. */
    if (so_far->status == CS_SOLVE_SOLVED)
        atomic_store(&wait->started, g_get_monotonic_time());
    atomic_store(&wait->has_path, so_far->path.length > 0);
}

static CsAnswer search(CsSolver *solver, const CsBoard *board, CsQuestion question,
                       GTimeSpan path_patience, GCancellable *cancellable)
{
    Wait wait = { cancellable, g_get_monotonic_time(), path_patience, false };

    question.progress = (CsSolveProgress){ note_progress, &wait };
    return cs_answer_find(solver, board, question, (CsStop){ has_waited_enough, &wait });
}

CsSolveResult cs_find_good_path(const CsBoard *board, int limit, GCancellable *cancellable)
{
    CsSolver *solver = cs_solver_new(1, SOLVER_MEMORY);
    CsAnswer answer =
        search(solver, board, (CsQuestion){ .limit = limit }, G_MAXINT64, cancellable);

    cs_solver_free(solver);
    return answer.result;
}

static CsAnswerKey find_key(CsSolver *solver, const CsPuzzle *puzzle, GCancellable *cancellable)
{
    CsAnswer answer = search(solver, &puzzle->board, (CsQuestion){ puzzle->limit, .rate = true },
                             PATH_PATIENCE, cancellable);

    return (CsAnswerKey){ answer.result.path, answer.difficulty != CS_NOT_RATED,
                          MAX(answer.difficulty, 0) };
}

CsAnswerKey *cs_find_answer_keys(const CsCollection *collection, CsProgress *progress)
{
    GCancellable *cancellable = G_CANCELLABLE(progress);
    guint count = collection->puzzles->len;
    CsAnswerKey *keys = g_new0(CsAnswerKey, count);
    CsSolver *solver = cs_solver_new(1, SOLVER_MEMORY);

    for (guint i = 0; i < count && !g_cancellable_is_cancelled(cancellable); i++) {
        keys[i] = find_key(solver, collection->puzzles->pdata[i], cancellable);
        cs_progress_report(progress, (i + 1.0) / count);
    }
    cs_solver_free(solver);
    return keys;
}
