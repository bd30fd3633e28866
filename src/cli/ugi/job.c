#include "cli/ugi/job.h"

#include "cli/ugi/reply.h"
#include "engine/checkers/notation.h"
#include "engine/checkers/result.h"

#include <inttypes.h>

enum {
    /* Kept back from a move's time, to notice the deadline and get the answer out. */
    MOVE_RESERVE_US = 1000,
    /* Kept back from the clock, for the runner's own delays. */
    CLOCK_RESERVE_MS = 30,
};

struct CsUgiJob {
    CsUgiCommand command;
    CsCheckersPlayer *player;
    GThread *thread;
    GAsyncQueue *stop_requests; /* a queue, so that it can be both polled and waited for */
    gint64 started;
    gint64 allowed; /* in microseconds, or CS_UGI_NO_LIMIT */
    gboolean won;
};

/* An even share of the clock over the moves that may remain, and most of the increment. */
static gint64 share_of_clock(const CsUgiLimits *limits, const CsCheckersPosition *position)
{
    CsCheckersSide side = cs_checkers_side_to_move(position);
    gint64 moves = cs_checkers_last_move(position->variant) - cs_checkers_move_number(position) + 1;
    if (limits->moves_to_go != CS_UGI_NO_LIMIT)
        moves = MIN(moves, limits->moves_to_go);

    gint64 usable = MAX(limits->clock[side] - CLOCK_RESERVE_MS, 0) * G_TIME_SPAN_MILLISECOND;
    gint64 increment = MAX(limits->increment[side], 0) * G_TIME_SPAN_MILLISECOND;
    return MIN(usable / MAX(moves, 1) + increment * 3 / 4, usable / 2);
}

static gint64 allowed_time(const CsUgiLimits *limits, const CsCheckersPosition *position)
{
    gint64 allowed = G_MAXINT64;

    if (limits->move_time != CS_UGI_NO_LIMIT) {
        gint64 whole = limits->move_time * G_TIME_SPAN_MILLISECOND;
        allowed = whole - MIN(MOVE_RESERVE_US, whole / 2);
    }
    if (limits->clock[cs_checkers_side_to_move(position)] != CS_UGI_NO_LIMIT)
        allowed = MIN(allowed, share_of_clock(limits, position));
    return allowed == G_MAXINT64 ? CS_UGI_NO_LIMIT : allowed;
}

static bool should_stop(void *data)
{
    CsUgiJob *job = data;

    if (g_async_queue_length(job->stop_requests) > 0 || cs_ugi_reply_failed())
        return true;
    if (job->allowed == CS_UGI_NO_LIMIT)
        return false;

    gint64 allowed = job->won ? job->allowed / CS_CHECKERS_WON_GAME_DIVISOR : job->allowed;
    return g_get_monotonic_time() - job->started >= allowed;
}

static void report(const CsCheckersChoice *choice, void *data)
{
    CsUgiJob *job = data;
    gint64 elapsed = MAX(g_get_monotonic_time() - job->started, 1);
    g_autoptr(GString) line = g_string_new(NULL);

    job->won = choice->score >= CS_CHECKERS_DECISIVE_SCORE;
    for (int i = 0; i < choice->line_length; i++)
        g_string_append_printf(line, " %s", cs_checkers_move_text(choice->line[i]).text);
    cs_ugi_reply("info depth %d score cp %d nodes %" PRIu64 " time %" G_GINT64_FORMAT
                 " nps %.0f pv%s",
                 choice->depth, choice->score, choice->nodes, elapsed / G_TIME_SPAN_MILLISECOND,
                 (double)choice->nodes * G_TIME_SPAN_SECOND / (double)elapsed, line->str);
}

static CsCheckersRequest request_for(CsUgiJob *job)
{
    const CsUgiLimits *limits = &job->command.limits;
    const CsUgiState *state = &job->command.state;
    CsCheckersRequest request = {
        .level = state->level,
        .seed = state->seed == CS_UGI_SEED_BY_GAME ? state->games_begun : (uint64_t)state->seed,
        .max_depth = (int)MAX(limits->depth, 0),
        .stop = { should_stop, job },
        .on_progress = report,
        .progress_data = job,
    };

    /* With no limit of any kind, the level's own budget ends the search. */
    if (limits->nodes != CS_UGI_NO_LIMIT)
        request.max_nodes = (uint64_t)limits->nodes;
    else if (limits->infinite || request.max_depth > 0 || job->allowed != CS_UGI_NO_LIMIT)
        request.max_nodes = CS_CHECKERS_UNLIMITED_NODES;
    return request;
}

static gpointer search(gpointer data)
{
    CsUgiJob *job = data;
    const CsCheckersPosition *position = &job->command.state.position;

    /* The runner is waiting for a move, so silence would hang it. */
    if (cs_checkers_is_over(position)) {
        cs_ugi_reply("info string error: the game is over");
        cs_ugi_reply("bestmove %s", cs_checkers_move_text(CS_CHECKERS_PASS).text);
        return NULL;
    }

    CsCheckersRequest request = request_for(job);
    CsCheckersChoice choice = cs_checkers_player_choose(job->player, position, &request);
    report(&choice, job);
    if (cs_ugi_job_is_endless(job))
        g_async_queue_pop(job->stop_requests);
    cs_ugi_reply("bestmove %s", cs_checkers_move_text(choice.move).text);
    return NULL;
}

static gpointer count_moves(gpointer data)
{
    CsUgiJob *job = data;
    uint64_t count;

    if (cs_checkers_perft(&job->command.state.position, job->command.perft_depth,
                          (CsStop){ should_stop, job }, &count))
        cs_ugi_reply("nodes %" PRIu64, count);
    else
        cs_ugi_reply("info string error: perft was stopped");
    return NULL;
}

CsUgiJob *cs_ugi_job_start(const CsUgiCommand *command, CsCheckersPlayer *player)
{
    gboolean is_search = command->kind == CS_UGI_GO;
    CsUgiJob *job = g_new0(CsUgiJob, 1);

    job->command = *command;
    job->player = player;
    job->stop_requests = g_async_queue_new();
    job->started = g_get_monotonic_time();
    job->allowed =
        is_search ? allowed_time(&command->limits, &command->state.position) : CS_UGI_NO_LIMIT;
    job->thread = g_thread_new("search", is_search ? search : count_moves, job);
    return job;
}

gboolean cs_ugi_job_is_endless(CsUgiJob *job)
{
    return job->command.limits.infinite;
}

gboolean cs_ugi_job_is_perft(CsUgiJob *job)
{
    return job->command.kind == CS_UGI_PERFT;
}

void cs_ugi_job_stop(CsUgiJob *job)
{
    g_async_queue_push(job->stop_requests, job);
}

void cs_ugi_job_finish(CsUgiJob *job)
{
    g_thread_join(job->thread);
    g_async_queue_unref(job->stop_requests);
    g_free(job);
}
