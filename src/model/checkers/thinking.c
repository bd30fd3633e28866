#include "model/checkers/thinking.h"

enum {
    /* A level's node budget is normally spent well before these. They keep a game brisk on a slow
     * or busy machine: an answer within half a second, or a whole one for Expert. */
    PATIENCE_MS = 450,
    EXPERT_PATIENCE_MS = 950,

    /* A review makes hundreds of short searches, none of which could fill a larger table. */
    JUDGE_HASH_MIB = 4,
};

typedef struct {
    CsCheckersPosition position;
    CsCheckersRequest request;
    GCancellable *cancellable; /* owned by the task */
    gint64 deadline;
    CsCheckersMove move; /* the one chosen, or the one to judge */
    CsCheckersVerdict verdict;
} Search;

static int running; /* used on the main thread only */

static bool should_stop(void *data)
{
    const Search *search = data;

    return g_cancellable_is_cancelled(search->cancellable) ||
           g_get_monotonic_time() >= search->deadline;
}

/* Made for each search, so that an idle game holds no table. */
static CsCheckersPlayer *new_player(int hash_mib)
{
    CsCheckersPlayer *player = cs_checkers_player_new(hash_mib, 1);

    if (player == NULL)
        g_error("Failed to allocate %d MiB", hash_mib);
    return player;
}

static void choose_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Search *search = data;
    CsCheckersPlayer *player = new_player(CS_CHECKERS_DEFAULT_HASH_MIB);

    search->move = cs_checkers_player_choose(player, &search->position, &search->request).move;
    cs_checkers_player_free(player);
    g_task_return_boolean(task, TRUE);
}

static void judge_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Search *search = data;
    CsCheckersPlayer *player = new_player(JUDGE_HASH_MIB);

    search->verdict =
        cs_checkers_player_judge(player, &search->position, search->move, &search->request);
    cs_checkers_player_free(player);
    g_task_return_boolean(task, TRUE);
}

static void start(const Search *wanted, GTaskThreadFunc work, GAsyncReadyCallback callback,
                  gpointer user_data)
{
    Search *search = g_memdup2(wanted, sizeof *wanted);
    g_autoptr(GTask) task = g_task_new(NULL, search->cancellable, callback, user_data);

    search->request.stop = (CsStop){ should_stop, search };
    g_task_set_task_data(task, search, g_free);
    running++;
    g_task_run_in_thread(task, work);
}

static const Search *finish(GAsyncResult *result)
{
    GTask *task = G_TASK(result);

    running--;
    return g_task_propagate_boolean(task, NULL) ? g_task_get_task_data(task) : NULL;
}

void cs_checkers_choose_async(const CsCheckersPosition *position, CsCheckersLevel level,
                              guint64 seed, GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data)
{
    gint64 patience_ms = level == CS_CHECKERS_EXPERT ? EXPERT_PATIENCE_MS : PATIENCE_MS;
    Search search = {
        .position = *position,
        .request = { .level = level, .seed = seed },
        .cancellable = cancellable,
        .deadline = g_get_monotonic_time() + patience_ms * G_TIME_SPAN_MILLISECOND,
    };

    start(&search, choose_in_thread, callback, user_data);
}

gboolean cs_checkers_choose_finish(GAsyncResult *result, CsCheckersMove *move)
{
    const Search *search = finish(result);

    if (search != NULL)
        *move = search->move;
    return search != NULL;
}

void cs_checkers_judge_async(const CsCheckersPosition *position, CsCheckersMove played,
                             guint64 max_nodes, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data)
{
    Search search = {
        .position = *position,
        .request = { .level = CS_CHECKERS_EXPERT, .max_nodes = max_nodes },
        .cancellable = cancellable,
        .deadline = G_MAXINT64,
        .move = played,
    };

    start(&search, judge_in_thread, callback, user_data);
}

gboolean cs_checkers_judge_finish(GAsyncResult *result, CsCheckersVerdict *verdict)
{
    const Search *search = finish(result);

    if (search != NULL)
        *verdict = search->verdict;
    return search != NULL;
}

int cs_checkers_searches_running(void)
{
    return running;
}
