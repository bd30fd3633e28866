#include "config.h"

#include "cli/options.h"

#include "cli/io.h"
#include "engine/curling/solving/solver.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Thirty years: for ever, with no risk of overflow. */
#define LONGEST_TIME_LIMIT 1e9

void cs_cli_usage_error(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    cs_cli_message("%s", message);
    g_free(message);

    fprintf(stderr, _("Try “%s --help”."), g_get_prgname() != NULL ? g_get_prgname() : CS_CLI_NAME);
    fputc('\n', stderr);
    exit(CS_EXIT_USAGE);
}

void cs_cli_print_version(void)
{
    cs_cli_print("%s %s\n", CS_CLI_NAME, CS_VERSION);
}

/* GOption leaves "--" in place when an operand after it looks like an option. */
static int drop_separator(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (g_str_equal(argv[i], "--")) {
            memmove((void *)&argv[i], (void *)&argv[i + 1], sizeof *argv * (gsize)(argc - i - 1));
            return argc - 1;
        }
    }
    return argc;
}

int cs_cli_parse_options(int argc, char **argv, const char *operands, const char *summary,
                         const GOptionEntry *entries)
{
    gboolean help = FALSE;
    gboolean version = FALSE;
    const GOptionEntry common[] = {
        { "help", 'h', 0, G_OPTION_ARG_NONE, &help, N_("Show this help"), NULL },
        CS_CLI_FLAG("version", &version, N_("Show the version")),
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(operands);
    g_autoptr(GError) error = NULL;

    /* GOption's own help would exit with 0 even if it could not be written. */
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_set_summary(context, summary);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, common, GETTEXT_PACKAGE);
    if (!g_option_context_parse(context, &argc, &argv, &error))
        cs_cli_usage_error("%s", error->message);
    if (!help && !version)
        return drop_separator(argc, argv) - 1;

    if (help) {
        g_autofree char *text = g_option_context_get_help(context, TRUE, NULL);

        cs_cli_print("%s\n", g_strchomp(text));
    } else {
        cs_cli_print_version();
    }
    exit(cs_cli_finish(CS_EXIT_DONE));
}

int cs_cli_int_option(const char *option, const char *text, int min, int max, int fallback)
{
    gint64 value = fallback;

    if (text != NULL && !g_ascii_string_to_signed(text, 10, min, max, &value, NULL))
        /* Translators: the first %s is an option, such as --limit. */
        cs_cli_usage_error(_("%s needs a whole number from %d to %d, not “%s”"), option, min, max,
                           text);
    return (int)value;
}

int cs_cli_limit_option(const char *text)
{
    return cs_cli_int_option("--limit", text, 1, CS_MAX_THROWS, 0);
}

int cs_cli_threads_option(const char *text)
{
    int threads = cs_cli_int_option("--threads", text, 1, G_MAXINT, (int)g_get_num_processors());

    return MIN(threads, CS_SOLVER_MAX_THREADS);
}

gint64 cs_cli_time_limit_option(const char *text)
{
    if (text == NULL)
        return 0;

    char *end;
    double seconds = g_ascii_strtod(text, &end);
    if (*end != '\0' || !(seconds > 0))
        /* Translators: keep the point in 0.5; a comma is not accepted. */
        cs_cli_usage_error(_("--time-limit needs seconds above zero, such as 0.5, not “%s”"), text);

    gint64 microseconds = (gint64)(MIN(seconds, LONGEST_TIME_LIMIT) * G_USEC_PER_SEC);
    return MAX(microseconds, 1);
}

guint64 cs_cli_seed_option(const char *text)
{
    guint64 seed = 0;

    if (text != NULL && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &seed, NULL))
        cs_cli_usage_error(_("--seed needs a whole number of up to 64 bits, not “%s”"), text);
    return seed;
}

int cs_cli_choice_option(const char *option, const char *text, const char *const *choices,
                         int fallback)
{
    if (text == NULL)
        return fallback;
    for (int i = 0; choices[i] != NULL; i++) {
        if (g_str_equal(text, choices[i]))
            return i;
    }

    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    /* Translators: an option such as --format, then a list such as "curling, judge". */
    cs_cli_usage_error(_("%s needs one of %s, not “%s”"), option, list, text);
}
