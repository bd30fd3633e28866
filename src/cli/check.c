#include "config.h"

#include "cli/check/report.h"
#include "cli/commands.h"
#include "cli/options.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
    DEFAULT_TIME_LIMIT = 2 * G_USEC_PER_SEC,
};

typedef struct {
    char **command;
    guint64 seed;
    gint64 time_limit;
    char *save_path;
    gboolean json;
} Request;

/* Options end at the program's name, so that those after it are the program's own. */
static int find_program(int argc, char **argv)
{
    static const char *const with_value[] = { "--seed", "--time-limit", "--save", NULL };
    int index = 1;

    while (index < argc && argv[index][0] == '-' && !g_str_equal(argv[index], "--"))
        index += g_strv_contains(with_value, argv[index]) ? 2 : 1;
    return MIN(index, argc);
}

static Request parse_request(int argc, char **argv)
{
    Request request = { 0 };
    g_autofree char *seed = NULL;
    g_autofree char *time_limit = NULL;
    const GOptionEntry entries[] = {
        CS_CLI_VALUE("time-limit", &time_limit,
                     N_("Allow this long for all the boards (default: 2)"), N_("SECONDS")),
        CS_CLI_SEED(&seed),
        CS_CLI_VALUE("save", &request.save_path,
                     N_("Save the boards that fail, for the window to open"), N_("FILE")),
        CS_CLI_FLAG("json", &request.json, N_("Write the report as a JSON object")),
        G_OPTION_ENTRY_NULL,
    };
    int program = find_program(argc, argv);

    request.command = argv + program + (program < argc && g_str_equal(argv[program], "--"));
    if (cs_cli_parse_options(program, argv, _("-- PROGRAM [ARGUMENT…]"),
                             _("Runs a program for the contest problem on the suite, and explains "
                               "what is wrong."),
                             entries) > 0)
        cs_cli_usage_error(_("“%s” is not an option"), argv[1]);
    if (request.command[0] == NULL)
        cs_cli_usage_error(_("A program to check is needed"));
    request.seed = cs_cli_seed_option(seed);
    request.time_limit =
        time_limit != NULL ? cs_cli_time_limit_option(time_limit) : DEFAULT_TIME_LIMIT;
    return request;
}

static gboolean save_case(const char *path, const CsVerdict *verdict, GError **error)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    g_autoptr(GBytes) bytes = g_str_has_suffix(name, ".txt")
                                  ? cs_suite_to_judge_text(&verdict->run)
                                  : cs_report_write_collection(verdict, error);

    return bytes != NULL && cs_cli_save(path, bytes, error);
}

/* That is the fault of whoever typed the command, so it mustn't pass for a wrong program. */
static CsExit refuse_program(const char *program, const GError *error)
{
    g_autofree char *name = g_filename_display_name(program);

    cs_cli_message(_("Could not start “%s”: %s"), name, error->message);
    if (strchr(program, '/') == NULL && g_file_test(program, G_FILE_TEST_IS_REGULAR))
        cs_cli_message(_("For the file in this folder, write “./%s”."), name);
    else if (g_file_test(program, G_FILE_TEST_IS_REGULAR))
        cs_cli_message("%s", _("Compile a source file first, or name its interpreter before it."));
    return CS_EXIT_USAGE;
}

static CsExit check(const Request *request, CsSolver *solver)
{
    CsRunner runner = { request->command, solver, .time_limit = request->time_limit };
    g_autoptr(GError) error = NULL;
    CsSuite suite;

    cs_suite_make(&suite, request->seed);
    CsVerdict *whole =
        cs_verdict_new(request->command, &suite, solver, request->time_limit, &error);
    if (whole == NULL)
        return error->domain == G_SPAWN_ERROR ? refuse_program(request->command[0], error)
                                              : cs_cli_fail(error);

    g_auto(CsFindings) findings = cs_inquire(&runner, whole, request->json);
    if (request->json)
        cs_report_print_json(&findings);
    else
        cs_report_print(&findings, request->time_limit);

    if (whole->fault == CS_FAULT_NONE)
        return CS_EXIT_DONE;
    if (request->save_path != NULL &&
        !save_case(request->save_path, findings.smallest != NULL ? findings.smallest : whole,
                   &error))
        return cs_cli_fail(error);
    return CS_EXIT_WRONG_PROGRAM;
}

CsExit cs_cli_check(int argc, char **argv)
{
    Request request = parse_request(argc, argv);
    CsSolver *solver = cs_solver_new(1, CS_SOLVER_DEFAULT_MEMORY);
    CsExit status = check(&request, solver);

    cs_solver_free(solver);
    g_free(request.save_path);
    return status;
}
