#include "config.h"

#include "cli/check/judge.h"
#include "cli/commands.h"
#include "cli/options.h"

#include <glib/gi18n.h>

CsExit cs_cli_suite(int argc, char **argv)
{
    g_autofree char *seed = NULL;
    const GOptionEntry entries[] = { CS_CLI_SEED(&seed), G_OPTION_ENTRY_NULL };
    CsSuite suite;

    if (cs_cli_parse_options(argc, argv, NULL,
                             _("Writes test data for the contest problem, made to catch mistakes."),
                             entries) > 0)
        cs_cli_usage_error(_("“%s” is not an option"), argv[1]);
    cs_suite_make(&suite, cs_cli_seed_option(seed));

    g_autoptr(GBytes) text = cs_suite_to_judge_text(&suite);
    cs_cli_write(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    return CS_EXIT_DONE;
}
