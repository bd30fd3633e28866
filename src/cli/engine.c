/* The checkers AI over the Universal Game Interface. The protocol's words are not translated. */
#include "config.h"

#include "cli/commands.h"
#include "cli/options.h"
#include "cli/ugi/reply.h"
#include "cli/ugi/worker.h"
#include "engine/checkers/rules/notation.h"
#include "engine/checkers/rules/result.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static void introduce(CsUgiWorker *worker)
{
    CsUgiState defaults = cs_ugi_initial_state();
    g_autoptr(GString) variants = g_string_new(NULL);
    g_autoptr(GString) levels = g_string_new(NULL);

    for (int i = 0; i < CS_CHECKERS_VARIANTS; i++)
        g_string_append_printf(variants, " var %s", cs_checkers_variant_name(i));
    for (int i = 0; i < CS_CHECKERS_NAMED_LEVELS; i++)
        g_string_append_printf(levels, " var %s",
                               cs_checkers_level_name(cs_checkers_named_level(i)));

    cs_ugi_worker_reply(worker, "id name Cornerstone %s", CS_VERSION);
    cs_ugi_worker_reply(worker, "id author The Cornerstone project");
    cs_ugi_worker_reply(worker, "option name Variant type combo default %s%s",
                        cs_checkers_variant_name(defaults.position.variant), variants->str);
    cs_ugi_worker_reply(worker, "option name Level type combo default %s%s",
                        cs_checkers_level_name(defaults.level), levels->str);
    cs_ugi_worker_reply(worker, "option name Threads type spin default %d min 1 max %d",
                        defaults.threads, CS_CHECKERS_MAX_THREADS);
    cs_ugi_worker_reply(worker, "option name Hash type spin default %d min 1 max %d",
                        defaults.hash_mib, CS_CHECKERS_MAX_HASH_MIB);
    cs_ugi_worker_reply(worker, "option name Seed type spin default %d min %d max %d",
                        defaults.seed, CS_UGI_SEED_BY_GAME, CS_UGI_MAX_SEED);
    cs_ugi_worker_reply(worker, "option name Strength type spin default %d min %d max %d",
                        defaults.level, CS_CHECKERS_WEAKEST, CS_CHECKERS_EXPERT);
    cs_ugi_worker_reply(worker, "option name NoCopying type check default false");
    cs_ugi_worker_reply(worker, "option name Network type string default " CS_UGI_EMPTY);
    cs_ugi_worker_reply(worker, "ugiok");
}

static const char *answer(CsUgiKind query, const CsUgiState *state)
{
    const CsCheckersPosition *position = &state->position;
    static const char *const outcomes[] = {
        [CS_CHECKERS_UNDECIDED] = "none",
        [CS_CHECKERS_BLACK_WINS] = "p1win",
        [CS_CHECKERS_WHITE_WINS] = "p2win",
        [CS_CHECKERS_DRAW] = "draw",
    };

    if (query == CS_UGI_QUERY_P1_TURN)
        return cs_checkers_side_to_move(position) == CS_CHECKERS_BLACK ? "true" : "false";
    /* A runner plays on until it hears that the game is over. */
    if (query == CS_UGI_QUERY_GAME_OVER)
        return state->position_refused || cs_checkers_is_over(position) ? "true" : "false";
    return outcomes[state->position_refused ? CS_CHECKERS_UNDECIDED
                                            : cs_checkers_result(position).outcome];
}

static void obey(CsUgiWorker *worker, const CsUgiCommand *command)
{
    switch (command->kind) {
    case CS_UGI_UGI:
        introduce(worker);
        break;
    case CS_UGI_IS_READY:
        cs_ugi_worker_catch_up(worker);
        cs_ugi_reply("readyok");
        break;
    case CS_UGI_GO:
    case CS_UGI_PERFT:
    case CS_UGI_SET_HASH:
    case CS_UGI_SET_THREADS:
    case CS_UGI_SET_NETWORK:
        cs_ugi_worker_add(worker, command);
        break;
    case CS_UGI_STOP:
        cs_ugi_worker_stop(worker);
        break;
    case CS_UGI_QUIT:
        cs_ugi_worker_catch_up(worker);
        cs_ugi_worker_stop(worker);
        break;
    case CS_UGI_QUERY_P1_TURN:
    case CS_UGI_QUERY_GAME_OVER:
    case CS_UGI_QUERY_RESULT:
        cs_ugi_worker_reply(worker, "response %s", answer(command->kind, &command->state));
        break;
    case CS_UGI_QUERY_FEN:
        cs_ugi_worker_reply(worker, "response %s",
                            cs_checkers_fen_text(&command->state.position).text);
        break;
    case CS_UGI_BLANK:
    case CS_UGI_NEW_GAME:
    case CS_UGI_POSITION:
    case CS_UGI_SET_OPTION:
        break; /* these only change the state */
    }
}

/* Returns FALSE after `quit`. */
static gboolean handle_line(CsUgiWorker *worker, CsUgiState *state, const GString *line)
{
    g_autoptr(GError) error = NULL;
    CsUgiCommand command;
    gboolean understood = cs_ugi_read_command(line->str, line->len, state, &command, &error);

    *state = command.state;
    if (!understood) {
        cs_ugi_worker_reply(worker, "info string error: %s", error->message);
        return TRUE;
    }
    obey(worker, &command);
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

    CsUgiState state = cs_ugi_initial_state();
    CsUgiWorker *worker = cs_ugi_worker_new(&state);
    if (worker == NULL) {
        cs_cli_message("%s", g_strerror(ENOMEM));
        return CS_EXIT_FAILED;
    }

    g_autoptr(GString) line = g_string_new(NULL);
    while (!cs_ugi_reply_failed() && read_line(line) && handle_line(worker, &state, line))
        continue;
    if (ferror(stdin))
        cs_cli_message(_("Could not read standard input: %s"), g_strerror(errno));

    cs_ugi_worker_finish(worker);
    return ferror(stdin) ? CS_EXIT_FAILED : CS_EXIT_DONE;
}
