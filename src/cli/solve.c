#include "config.h"

#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/options.h"

#include <glib/gi18n.h>

enum {
    /* A write costs nothing beside a search this long, and someone may be watching. */
    FLUSH_AFTER_MICROSECONDS = 10000,
};

typedef struct {
    CsBatchOptions batch;
    gboolean path;
    gboolean json;
} Settings;

static gboolean print_line(const CsAnswer *answer, const Settings *settings)
{
    const CsSolveResult *result = &answer->result;
    gboolean solved = result->status == CS_SOLVE_SOLVED;

    if (result->status == CS_SOLVE_STOPPED)
        return cs_cli_print("?%s%s\n", settings->batch.count ? " ?" : "",
                            settings->path ? " ?" : "");

    cs_cli_print("%d", solved ? result->path.length : -1);
    if (settings->batch.count)
        cs_cli_print(" %d", answer->solutions);
    if (settings->path) {
        char path[CS_MAX_THROWS + 1];

        cs_path_spell(&result->path, path);
        cs_cli_print(" %s", solved ? path : "-");
    }
    return cs_cli_write("\n", 1);
}

static gboolean print_json(const CsAnswer *answer, gint64 microseconds, const Settings *settings)
{
    static const char *const statuses[] = {
        [CS_SOLVE_SOLVED] = "solved",
        [CS_SOLVE_UNSOLVABLE] = "unsolvable",
        [CS_SOLVE_STOPPED] = "timeout",
    };
    const CsSolveResult *result = &answer->result;
    gboolean stopped = result->status == CS_SOLVE_STOPPED;
    char path[CS_MAX_THROWS + 1];

    cs_path_spell(&result->path, path);
    cs_cli_print("{\"status\":\"%s\"", statuses[result->status]);
    if (result->path.length > 0)
        cs_cli_print(",\"throws\":%d,\"path\":\"%s\"", result->path.length, path);
    else
        cs_cli_print(",\"throws\":%s,\"path\":null", stopped ? "null" : "-1");

    if (settings->batch.count && stopped)
        cs_cli_print(",\"solutions\":null");
    else if (settings->batch.count)
        cs_cli_print(",\"solutions\":%d", answer->solutions);

    /* Not %f, whose decimal point depends on the locale. */
    return cs_cli_print(",\"lower_bound\":%d,\"nodes\":%" G_GUINT64_FORMAT
                        ",\"seconds\":%d.%06d}\n",
                        result->lower_bound, result->nodes, (int)(microseconds / G_USEC_PER_SEC),
                        (int)(microseconds % G_USEC_PER_SEC));
}

static gboolean print_answer(guint index, const CsAnswer *answer, gint64 microseconds,
                             gpointer data)
{
    const Settings *settings = data;
    gboolean written =
        settings->json ? print_json(answer, microseconds, settings) : print_line(answer, settings);

    return written && (microseconds < FLUSH_AFTER_MICROSECONDS || cs_cli_flush());
}

CsExit cs_cli_solve(int argc, char **argv)
{
    Settings settings = { 0 };
    g_autofree char *limit = NULL;
    g_autofree char *threads = NULL;
    g_autofree char *time_limit = NULL;
    const GOptionEntry entries[] = {
        CS_CLI_LIMIT(&limit),
        CS_CLI_FLAG("count", &settings.batch.count, N_("Add the number of shortest solutions")),
        CS_CLI_FLAG("path", &settings.path, N_("Add a shortest solution")),
        CS_CLI_FLAG("json", &settings.json, N_("Write a JSON object for each puzzle")),
        CS_CLI_THREADS(&threads),
        CS_CLI_TIME_LIMIT(&time_limit),
        G_OPTION_ENTRY_NULL,
    };
    int file_count = cs_cli_parse_options(
        argc, argv, _("[FILE…]"),
        _("Prints a line for each puzzle: the fewest throws that solve it, -1 if none within\n"
          "its limit do, or ? if time ran out. With no FILE, or for -, reads standard input."),
        entries);

    settings.batch.limit = cs_cli_limit_option(limit);
    settings.batch.threads = cs_cli_threads_option(threads);
    settings.batch.time_limit = cs_cli_time_limit_option(time_limit);

    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) puzzles = cs_cli_read_complete(file_count, argv + 1, &error);
    if (puzzles == NULL)
        return cs_cli_fail(error);
    if (!cs_batch_solve(puzzles, &settings.batch, print_answer, &settings))
        return CS_EXIT_OUT_OF_TIME;
    return CS_EXIT_DONE;
}
