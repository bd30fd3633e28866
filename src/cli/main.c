#include "config.h"

#include "cli/commands.h"
#include "cli/options.h"
#include "formats/i18n.h"

#include <glib/gi18n.h>
#include <signal.h>

typedef struct {
    const char *name;
    CsExit (*run)(int argc, char **argv);
    const char *summary;
} Command;

static const Command commands[] = {
    { "solve", cs_cli_solve, N_("Find the fewest throws for each curling puzzle") },
    { "analyze", cs_cli_analyze, N_("Show what changing each cell of a puzzle would do") },
    { "generate", cs_cli_generate, N_("Make curling puzzles to order") },
    { "convert", cs_cli_convert, N_("Write puzzles in another format, as a picture or a booklet") },
    { "suite", cs_cli_suite, N_("Write test data that catches mistakes in contest programs") },
    { "check", cs_cli_check, N_("Find the mistake in a program for the contest problem") },
    { "engine", cs_cli_engine, N_("Play checkers against other programs, over UGI") },
};

static void print_help(void)
{
    cs_cli_print(_("Usage: %s COMMAND [OPTION…] [FILE…]"), CS_CLI_NAME);
    cs_cli_print("\n\n%s\n", _("Commands:"));
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        cs_cli_print("  %-10s  %s\n", commands[i].name, _(commands[i].summary));

    cs_cli_print("\n%s\n", _("Options:"));
    cs_cli_print("  %-10s  %s\n", "-h, --help", _("Show this help, or after a command, its own"));
    cs_cli_print("  %-10s  %s\n", "--version", _("Show the version"));
    cs_cli_print("\n%s\n",
                 _("Exit status: 0 done, 1 bad input or a failed write, 2 wrong usage or "
                   "an order\nthat can’t be met, 3 out of time, 4 the checked program is wrong."));
}

static CsExit run(int argc, char **argv)
{
    if (argc < 2)
        cs_cli_usage_error(_("A command is needed"));

    if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h")) {
        print_help();
        return CS_EXIT_DONE;
    }
    if (g_str_equal(argv[1], "--version")) {
        cs_cli_print_version();
        return CS_EXIT_DONE;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(argv[1], commands[i].name)) {
            g_autofree char *name = g_strjoin(" ", CS_CLI_NAME, argv[1], NULL);

            g_set_prgname(name);
            return commands[i].run(argc - 1, argv + 1);
        }
    }
    cs_cli_usage_error(_("“%s” is not a command"), argv[1]);
}

int main(int argc, char **argv)
{
    /* Each would end the process with no word of why. Ignored, they become failed writes. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    cs_i18n_init();
    return cs_cli_finish(run(argc, argv));
}
