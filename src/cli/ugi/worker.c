#include "cli/ugi/worker.h"

#include "cli/ugi/reply.h"
#include "cli/ugi/search.h"
#include "engine/checkers/rules/notation.h"
#include "engine/checkers/rules/result.h"
#include "engine/checkers/search/weights.h"
#include "formats/file.h"

#include <inttypes.h>

enum {
    /* Long enough for the perfts that scripts send, short enough that no runner gives up. */
    CATCH_UP_MS = 500,
    /* Far more than a runner sends ahead, and about 5 MiB. */
    MAX_WAITING = 4096,
};

struct CsUgiWorker {
    GThreadPool *pool; /* of one thread, which alone uses the next four */
    CsCheckersPlayer *player;
    CsCheckersNetwork *network; /* NULL unless one was loaded */
    int hash_mib;
    int threads;

    /* Tasks are numbered from 1. Each of these is the number of the last task that… */
    guint64 added;
    guint64 awaited; /* …later replies must follow */
    guint64 stopped;
    guint64 finished;

    gboolean deaf; /* no `stop` can be heard: the input has ended, or must wait for room */
    GMutex lock;   /* for `stopped`, `finished` and `deaf` */
    GCond changed;
};

typedef struct {
    CsUgiWorker *worker;
    guint64 number;
    char *reply; /* if not NULL, all there is to do is write it */
    CsUgiCommand command;
} Task;

/* The lock must be held. */
static gboolean is_stopped(const Task *task)
{
    return task->number <= task->worker->stopped ||
           (task->worker->deaf && task->command.limits.infinite);
}

static bool should_stop(void *data)
{
    Task *task = data;

    g_mutex_lock(&task->worker->lock);
    gboolean stopped = is_stopped(task);
    g_mutex_unlock(&task->worker->lock);
    return stopped || cs_ugi_reply_failed();
}

static void wait_until_stopped(Task *task)
{
    g_mutex_lock(&task->worker->lock);
    while (!is_stopped(task))
        g_cond_wait(&task->worker->changed, &task->worker->lock);
    g_mutex_unlock(&task->worker->lock);
}

static void go(Task *task)
{
    CsCheckersMove move = CS_CHECKERS_PASS;

    /* Even then the runner is waiting for a move, and silence would hang it. */
    if (cs_checkers_is_over(&task->command.state.position)) {
        cs_ugi_reply("info string error: the game is over");
    } else {
        move = cs_ugi_search(&task->command, task->worker->player, task->worker->network,
                             (CsStop){ should_stop, task });
        if (task->command.limits.infinite)
            wait_until_stopped(task);
    }
    cs_ugi_reply("bestmove %s", cs_checkers_move_text(move).text);
}

static void perft(Task *task)
{
    uint64_t count;

    if (cs_checkers_perft(&task->command.state.position, task->command.perft_depth,
                          (CsStop){ should_stop, task }, &count))
        cs_ugi_reply("nodes %" PRIu64, count);
    else
        cs_ugi_reply("info string error: perft was stopped");
}

static gboolean replace_player(CsUgiWorker *worker, int hash_mib, int threads)
{
    CsCheckersPlayer *player = cs_checkers_player_new(hash_mib, threads);
    if (player == NULL)
        return FALSE;

    cs_checkers_player_free(worker->player);
    worker->player = player;
    worker->hash_mib = hash_mib;
    worker->threads = threads;
    return TRUE;
}

static void resize(CsUgiWorker *worker, const CsUgiCommand *command)
{
    int hash_mib = command->kind == CS_UGI_SET_HASH ? command->state.hash_mib : worker->hash_mib;
    int threads = command->kind == CS_UGI_SET_THREADS ? command->state.threads : worker->threads;

    if (!replace_player(worker, hash_mib, threads))
        cs_ugi_reply("info string error: not enough memory for a Hash of %d", hash_mib);
}

static CsCheckersNetwork *load_network(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = cs_file_load_path(path, &error);
    if (text == NULL) {
        cs_ugi_reply("info string error: could not read the network: %s", error->message);
        return NULL;
    }

    CsCheckersNetwork *network = g_aligned_alloc(1, sizeof *network, _Alignof(CsCheckersNetwork));
    if (cs_checkers_network_read(g_bytes_get_data(text, NULL), g_bytes_get_size(text), network))
        return network;
    cs_ugi_reply("info string error: '%s' is not a network: expected %d weights from -%d to %d",
                 path, CS_CHECKERS_WEIGHTS, CS_CHECKERS_MAX_WEIGHT, CS_CHECKERS_MAX_WEIGHT);
    g_aligned_free(network);
    return NULL;
}

static void replace_network(CsUgiWorker *worker, const char *path)
{
    CsCheckersNetwork *network = NULL;

    if (*path != '\0' && (network = load_network(path)) == NULL)
        return;
    g_aligned_free(worker->network);
    worker->network = network;
}

static void run_task(gpointer data, gpointer user_data)
{
    Task *task = data;
    CsUgiWorker *worker = task->worker;

    if (task->reply != NULL)
        cs_ugi_reply("%s", task->reply);
    else if (task->command.kind == CS_UGI_GO)
        go(task);
    else if (task->command.kind == CS_UGI_PERFT)
        perft(task);
    else if (task->command.kind == CS_UGI_SET_NETWORK)
        replace_network(worker, task->command.network_path);
    else
        resize(worker, &task->command);

    g_mutex_lock(&worker->lock);
    worker->finished = task->number;
    g_cond_broadcast(&worker->changed);
    g_mutex_unlock(&worker->lock);
    g_free(task->reply);
    g_free(task);
}

CsUgiWorker *cs_ugi_worker_new(const CsUgiState *state)
{
    CsUgiWorker *worker = g_new0(CsUgiWorker, 1);

    if (!replace_player(worker, state->hash_mib, state->threads)) {
        g_free(worker);
        return NULL;
    }
    g_mutex_init(&worker->lock);
    g_cond_init(&worker->changed);
    worker->pool = g_thread_pool_new(run_task, NULL, 1, TRUE, NULL);
    return worker;
}

static void wait_for_room(CsUgiWorker *worker)
{
    g_mutex_lock(&worker->lock);
    while (worker->added - worker->finished >= MAX_WAITING) {
        worker->deaf = TRUE;
        g_cond_broadcast(&worker->changed);
        g_cond_wait(&worker->changed, &worker->lock);
    }
    worker->deaf = FALSE;
    g_mutex_unlock(&worker->lock);
}

static void queue(CsUgiWorker *worker, Task task)
{
    wait_for_room(worker);
    task.worker = worker;
    task.number = ++worker->added;
    if (task.command.kind != CS_UGI_GO)
        worker->awaited = task.number;
    g_thread_pool_push(worker->pool, g_memdup2(&task, sizeof task), NULL);
}

void cs_ugi_worker_add(CsUgiWorker *worker, const CsUgiCommand *command)
{
    queue(worker, (Task){ .command = *command });
}

void cs_ugi_worker_reply(CsUgiWorker *worker, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_mutex_lock(&worker->lock);
    gboolean must_wait = worker->finished < worker->awaited;
    g_mutex_unlock(&worker->lock);

    if (must_wait)
        queue(worker, (Task){ .reply = g_steal_pointer(&line) });
    else
        cs_ugi_reply("%s", line);
}

void cs_ugi_worker_catch_up(CsUgiWorker *worker)
{
    gint64 deadline = g_get_monotonic_time() + CATCH_UP_MS * G_TIME_SPAN_MILLISECOND;

    g_mutex_lock(&worker->lock);
    while (worker->finished < worker->awaited &&
           g_cond_wait_until(&worker->changed, &worker->lock, deadline))
        continue;
    g_mutex_unlock(&worker->lock);
}

void cs_ugi_worker_stop(CsUgiWorker *worker)
{
    worker->awaited = worker->added;

    g_mutex_lock(&worker->lock);
    worker->stopped = worker->added;
    g_cond_broadcast(&worker->changed);
    g_mutex_unlock(&worker->lock);
}

void cs_ugi_worker_finish(CsUgiWorker *worker)
{
    g_mutex_lock(&worker->lock);
    worker->deaf = TRUE;
    g_cond_broadcast(&worker->changed);
    g_mutex_unlock(&worker->lock);

    g_thread_pool_free(worker->pool, FALSE, TRUE);
    cs_checkers_player_free(worker->player);
    g_aligned_free(worker->network);
    g_cond_clear(&worker->changed);
    g_mutex_clear(&worker->lock);
    g_free(worker);
}
