/* The checkers AI over the Universal Game Interface. The protocol's words are not translated. */
#include "config.h"

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/ugi/job.h"
#include "cli/ugi/reply.h"
#include "engine/checkers/result.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
    CsUgiState state;
    CsCheckersPlayer *player;
    CsUgiJob *job; /* the latest, which may have ended by itself */
} Engine;

static void introduce(void)
{
    CsUgiState defaults = cs_ugi_initial_state();
    g_autoptr(GString) variants = g_string_new(NULL);
    g_autoptr(GString) levels = g_string_new(NULL);

    for (int i = 0; i < CS_CHECKERS_VARIANTS; i++)
        g_string_append_printf(variants, " var %s", cs_checkers_variant_name(i));
    for (int i = 0; i < CS_CHECKERS_LEVELS; i++)
        g_string_append_printf(levels, " var %s", cs_checkers_level_name(i));

    cs_ugi_reply("id name Cornerstone %s", CS_VERSION);
    cs_ugi_reply("id author The Cornerstone project");
    cs_ugi_reply("option name Variant type combo default %s%s",
                 cs_checkers_variant_name(defaults.position.variant), variants->str);
    cs_ugi_reply("option name Level type combo default %s%s",
                 cs_checkers_level_name(defaults.level), levels->str);
    cs_ugi_reply("option name Threads type spin default %d min 1 max %d", defaults.threads,
                 CS_CHECKERS_MAX_THREADS);
    cs_ugi_reply("option name Hash type spin default %d min 1 max %d", defaults.hash_mib,
                 CS_CHECKERS_MAX_HASH_MIB);
    cs_ugi_reply("option name Seed type spin default %d min %d max %d", defaults.seed,
                 CS_UGI_SEED_BY_GAME, CS_UGI_MAX_SEED);
    cs_ugi_reply("ugiok");
}

static const char *answer(CsUgiKind query, const CsCheckersPosition *position)
{
    static const char *const outcomes[] = {
        [CS_CHECKERS_UNDECIDED] = "none",
        [CS_CHECKERS_BLACK_WINS] = "p1win",
        [CS_CHECKERS_WHITE_WINS] = "p2win",
        [CS_CHECKERS_DRAW] = "draw",
    };

    if (query == CS_UGI_QUERY_P1_TURN)
        return cs_checkers_side_to_move(position) == CS_CHECKERS_BLACK ? "true" : "false";
    if (query == CS_UGI_QUERY_GAME_OVER)
        return cs_checkers_is_over(position) ? "true" : "false";
    return outcomes[cs_checkers_result(position).outcome];
}

static void wait_for_job(Engine *engine)
{
    g_clear_pointer(&engine->job, cs_ugi_job_finish);
}

static void stop_job(Engine *engine)
{
    if (engine->job != NULL)
        cs_ugi_job_stop(engine->job);
    wait_for_job(engine);
}

/* Commands that need the player queue up behind a search, unless that would be for ever. */
static gboolean claim_player(Engine *engine)
{
    if (engine->job != NULL && cs_ugi_job_is_endless(engine->job)) {
        cs_ugi_reply("info string error: an infinite search is running; send stop first");
        return FALSE;
    }
    wait_for_job(engine);
    return TRUE;
}

static gboolean fit_player(Engine *engine, const CsUgiState *state)
{
    if (state->hash_mib == engine->state.hash_mib && state->threads == engine->state.threads)
        return TRUE;
    if (!claim_player(engine))
        return FALSE;

    CsCheckersPlayer *player = cs_checkers_player_new(state->hash_mib, state->threads);
    if (player == NULL) {
        cs_ugi_reply("info string error: not enough memory for a Hash of %d", state->hash_mib);
        return FALSE;
    }
    cs_checkers_player_free(engine->player);
    engine->player = player;
    return TRUE;
}

static void obey(Engine *engine, const CsUgiCommand *command)
{
    switch (command->kind) {
    case CS_UGI_UGI:
        introduce();
        break;
    case CS_UGI_IS_READY:
        cs_ugi_reply("readyok");
        break;
    case CS_UGI_SET_OPTION:
    case CS_UGI_NEW_GAME:
    case CS_UGI_POSITION:
        if (fit_player(engine, &command->state))
            engine->state = command->state;
        break;
    case CS_UGI_GO:
    case CS_UGI_PERFT:
        if (claim_player(engine))
            engine->job = cs_ugi_job_start(command, engine->player);
        break;
    case CS_UGI_STOP:
    case CS_UGI_QUIT:
        stop_job(engine);
        break;
    case CS_UGI_QUERY_P1_TURN:
    case CS_UGI_QUERY_GAME_OVER:
    case CS_UGI_QUERY_RESULT:
        cs_ugi_reply("response %s", answer(command->kind, &engine->state.position));
        break;
    case CS_UGI_BLANK:
        break;
    }
}

/* Returns FALSE after `quit`. */
static gboolean handle_line(Engine *engine, const GString *line)
{
    g_autoptr(GError) error = NULL;
    CsUgiCommand command;
    gboolean good = cs_ugi_read_command(line->str, line->len, &engine->state, &command, &error);

    /* Scripts send a perft and what follows all at once, and want the replies in order. */
    if (engine->job != NULL && cs_ugi_job_is_perft(engine->job) &&
        !(good && (command.kind == CS_UGI_STOP || command.kind == CS_UGI_BLANK)))
        wait_for_job(engine);

    if (!good) {
        cs_ugi_reply("info string error: %s", error->message);
        return TRUE;
    }
    obey(engine, &command);
    return command.kind != CS_UGI_QUIT;
}

/* Keeps only enough of an overlong line for it to be refused. Returns FALSE at the end. */
static gboolean read_line(GString *line)
{
    int byte;

    g_string_truncate(line, 0);
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (line->len <= CS_UGI_MAX_LINE)
            g_string_append_c(line, (char)byte);
    }
    return byte != EOF || line->len > 0;
}

CsExit cs_cli_engine(int argc, char **argv)
{
    const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };
    const char *summary = _("Plays corner checkers over the Universal Game Interface (UGI), on\n"
                            "standard input and output. Send “ugi” to list the options.");
    if (cs_cli_parse_options(argc, argv, "", summary, entries) > 0)
        cs_cli_usage_error(_("This command takes no files"));

    Engine engine = { .state = cs_ugi_initial_state() };
    engine.player = cs_checkers_player_new(engine.state.hash_mib, engine.state.threads);
    if (engine.player == NULL) {
        cs_cli_message("%s", g_strerror(ENOMEM));
        return CS_EXIT_FAILED;
    }

    g_autoptr(GString) line = g_string_new(NULL);
    while (!cs_ugi_reply_failed() && read_line(line) && handle_line(&engine, line))
        continue;
    if (ferror(stdin))
        cs_cli_message(_("Could not read standard input: %s"), g_strerror(errno));

    /* At the end of a script, a search that has a limit is allowed to reach it. */
    if (engine.job != NULL && cs_ugi_job_is_endless(engine.job))
        cs_ugi_job_stop(engine.job);
    wait_for_job(&engine);
    cs_checkers_player_free(engine.player);
    return ferror(stdin) ? CS_EXIT_FAILED : CS_EXIT_DONE;
}
