#include "cli/ugi/search.h"

#include "cli/ugi/reply.h"
#include "engine/checkers/rules/notation.h"

#include <inttypes.h>

enum {
    /* Kept back from a move's time, to notice the deadline and get the answer out. */
    MOVE_RESERVE_US = 1000,
    /* Kept back from the clock, for the runner's own delays. */
    CLOCK_RESERVE_MS = 30,
};

typedef struct {
    CsStop stop;
    gint64 started;
    gint64 allowed; /* in microseconds, or CS_UGI_NO_LIMIT */
    gboolean won;
} Search;

/* An even share of the clock over the moves that may remain, and most of the increment. */
static gint64 share_of_clock(const CsUgiLimits *limits, const CsCheckersPosition *position)
{
    CsCheckersSide side = cs_checkers_side_to_move(position);
    gint64 moves =
        cs_checkers_rules(position->variant)->last_move - cs_checkers_move_number(position) + 1;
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
    Search *search = data;

    if (cs_stop_requested(search->stop))
        return true;
    if (search->allowed == CS_UGI_NO_LIMIT)
        return false;

    gint64 allowed = search->won ? search->allowed / CS_CHECKERS_WON_GAME_DIVISOR : search->allowed;
    return g_get_monotonic_time() - search->started >= allowed;
}

static void report(const CsCheckersChoice *choice, void *data)
{
    Search *search = data;
    gint64 elapsed = MAX(g_get_monotonic_time() - search->started, 1);
    g_autoptr(GString) line = g_string_new(NULL);

    search->won = choice->score >= CS_CHECKERS_DECISIVE_SCORE;
    for (int i = 0; i < choice->line_length; i++)
        g_string_append_printf(line, " %s", cs_checkers_move_text(choice->line[i]).text);
    cs_ugi_reply("info depth %d score cp %d nodes %" PRIu64 " time %" G_GINT64_FORMAT
                 " nps %.0f pv%s",
                 choice->depth, choice->score, choice->nodes, elapsed / G_TIME_SPAN_MILLISECOND,
                 (double)choice->nodes * G_TIME_SPAN_SECOND / (double)elapsed, line->str);
}

static CsCheckersRequest request_for(const CsUgiCommand *go, const CsCheckersNetwork *network,
                                     Search *search)
{
    const CsUgiLimits *limits = &go->limits;
    const CsUgiState *state = &go->state;
    CsCheckersRequest request = {
        .level = state->level,
        .seed = state->seed == CS_UGI_SEED_BY_GAME ? state->games_begun : (uint64_t)state->seed,
        .max_depth = (int)MAX(limits->depth, 0),
        .stop = { should_stop, search },
        .network = network,
        .on_progress = report,
        .progress_data = search,
    };

    /* With no limit of any kind, the level's own budget ends the search. */
    if (limits->nodes != CS_UGI_NO_LIMIT)
        request.max_nodes = (uint64_t)limits->nodes;
    else if (limits->infinite || request.max_depth > 0 || search->allowed != CS_UGI_NO_LIMIT)
        request.max_nodes = CS_CHECKERS_UNLIMITED_NODES;
    return request;
}

CsCheckersMove cs_ugi_search(const CsUgiCommand *go, CsCheckersPlayer *player,
                             const CsCheckersNetwork *network, CsStop stop)
{
    Search search = {
        .stop = stop,
        .started = g_get_monotonic_time(),
        .allowed = allowed_time(&go->limits, &go->state.position),
    };
    CsCheckersRequest request = request_for(go, network, &search);
    CsCheckersChoice choice = cs_checkers_player_choose(player, &go->state.position, &request);

    report(&choice, &search);
    return choice.move;
}
