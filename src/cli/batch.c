/* Easy puzzles go fastest one to a thread, and a hard one with all the threads on it. Which is
 * which shows only by trying, so each puzzle of a long list first gets a moment on one thread. */
#include "cli/batch.h"

#include "cli/options.h"
#include "cli/pool.h"
#include "core/curling/puzzle.h"
#include "core/deadline.h"

enum {
    /* Ample for a contest's board, and little to throw away on one that needs all the threads. */
    TRIAL_MICROSECONDS = 4000,
    /* Fewer easy puzzles than this are done in the time that it takes to start a thread. */
    FEWEST_FOR_TRIALS = 128,
    PUZZLES_PER_JOB = 16,
    /* Bounds the answers that wait for their turn. */
    CHUNK_SIZE = 2048,
};

typedef struct {
    CsAnswer answer;
    gint64 microseconds;
} Attempt;

typedef struct {
    const CsBatchOptions *options;
    CsPuzzle **puzzles;
    Attempt *attempts;
    guint size;
} Chunk;

/* The time allowed is in microseconds, or 0 for no end. */
static void solve_one(CsSolver *solver, const CsPuzzle *puzzle, const CsBatchOptions *options,
                      gint64 allowed, Attempt *attempt)
{
    gint64 start = g_get_monotonic_time();
    CsDeadline deadline = { .time = start + allowed };
    CsStop stop = allowed > 0 ? cs_stop_at(&deadline) : (CsStop){ 0 };
    CsQuestion question = { options->limit > 0 ? options->limit : puzzle->limit,
                            .count = options->count, .rate = options->rate };

    attempt->answer = cs_answer_find(solver, &puzzle->board, question, stop);
    if (attempt->answer.solutions == CS_COUNT_STOPPED)
        attempt->answer.result.status = CS_SOLVE_STOPPED;
    attempt->microseconds += g_get_monotonic_time() - start;
}

static gboolean try_puzzles(guint job, CsSolver *solver, CsStop stop, GString *output,
                            gpointer data)
{
    const Chunk *chunk = data;

    for (guint i = job * PUZZLES_PER_JOB; i < MIN((job + 1) * PUZZLES_PER_JOB, chunk->size); i++)
        solve_one(solver, chunk->puzzles[i], chunk->options, TRIAL_MICROSECONDS,
                  &chunk->attempts[i]);
    return TRUE;
}

static gboolean is_worth_trials(const Chunk *chunk)
{
    const CsBatchOptions *options = chunk->options;

    return options->threads > 1 && chunk->size >= FEWEST_FOR_TRIALS &&
           (options->time_limit == 0 || options->time_limit > TRIAL_MICROSECONDS);
}

static void try_chunk(Chunk *chunk)
{
    guint jobs = (chunk->size + PUZZLES_PER_JOB - 1) / PUZZLES_PER_JOB;

    for (guint i = 0; i < chunk->size; i++)
        chunk->attempts[i] = (Attempt){ .answer.result.status = CS_SOLVE_STOPPED };
    if (is_worth_trials(chunk))
        cs_pool_run(jobs, MIN(chunk->options->threads, (int)jobs), try_puzzles, chunk);
}

static gboolean is_complete(const CsAnswer *answer, const CsBatchOptions *options)
{
    return answer->result.status == CS_SOLVE_SOLVED
               ? !options->rate || answer->difficulty != CS_NOT_RATED
               : answer->result.status != CS_SOLVE_STOPPED;
}

gboolean cs_batch_solve(const GPtrArray *puzzles, const CsBatchOptions *options,
                        CsAnswerFunc deliver, gpointer data)
{
    g_autofree Attempt *attempts = g_new(Attempt, MIN(puzzles->len, CHUNK_SIZE));
    CsSolver *solver = cs_solver_new(options->threads, CS_SOLVER_DEFAULT_MEMORY);
    gboolean in_time = TRUE;

    for (guint i = 0; i < puzzles->len; i++) {
        Attempt *attempt = &attempts[i % CHUNK_SIZE];
        const CsAnswer *answer = &attempt->answer;

        if (i % CHUNK_SIZE == 0)
            try_chunk(&(Chunk){ options, (CsPuzzle **)&puzzles->pdata[i], attempts,
                                MIN(puzzles->len - i, CHUNK_SIZE) });
        if (!is_complete(answer, options)) {
            gint64 spent = attempt->microseconds;
            gint64 allowed = options->time_limit > 0 ? MAX(options->time_limit - spent, 1) : 0;

            solve_one(solver, puzzles->pdata[i], options, allowed, attempt);
        }
        in_time = in_time && answer->result.status != CS_SOLVE_STOPPED;
        if (!deliver(i, answer, attempt->microseconds, data))
            break;
    }
    cs_solver_free(solver);
    return in_time;
}
