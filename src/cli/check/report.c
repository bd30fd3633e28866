#include "config.h"

#include "cli/check/report.h"

#include "cli/check/causes.h"
#include "cli/io.h"

#include <glib/gi18n.h>
#include <sys/wait.h>

enum {
    QUOTED_CHARACTERS = 120,
    QUOTED_LINES = 8,
    BOARDS_SHOWN = 4,
};

static void G_GNUC_PRINTF(1, 2) say(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    cs_cli_print("%s\n", line);
}

/* A line of the program's, cut short. What can't be seen, or a terminal would obey, is spelled. */
static char *quote(const char *line)
{
    GString *quoted = g_string_new(NULL);

    for (int count = 0; *line != '\0' && count < QUOTED_CHARACTERS; count++) {
        gunichar character = g_utf8_get_char(line);

        if (character == ' ' || character == '\t')
            g_string_append_c(quoted, ' ');
        else if (g_unichar_isgraph(character))
            g_string_append_unichar(quoted, character);
        else
            g_string_append_printf(quoted, "<U+%04X>", character);
        line = g_utf8_next_char(line);
    }
    if (*line != '\0')
        g_string_append(quoted, "…");
    return g_string_free(quoted, FALSE);
}

/* Indented, after an empty line and a heading: the first `most` lines, or the last if negative. */
static void say_lines(const char *heading, const GString *text, int most)
{
    g_auto(GStrv) lines = cs_split_lines(text);
    int count = g_strv_length(lines);
    int first = most < 0 ? MAX(count + most, 0) : 0;

    if (count > 0)
        say("\n%s", heading);
    for (int i = first; i < count && i - first < ABS(most); i++) {
        g_autofree char *line = quote(lines[i]);

        say("    %s", line);
    }
}

static void say_stray_text(const CsVerdict *verdict)
{
    g_autofree char *line = quote(verdict->stray_line);

    say(_("Stray output: line %d is “%s”, which is not an answer."), verdict->answer_count + 1,
        line);
}

static void say_fault(const CsVerdict *verdict, gint64 time_limit)
{
    int status = verdict->execution->ending.wait_status;
    int boards = verdict->run.count;

    switch (verdict->fault) {
    case CS_FAULT_NONE:
        say(_("Right answers: %d of %d."), boards, boards);
        break;
    case CS_FAULT_FLOOD:
        say(_("Too much output: the program was stopped after printing %d MiB."),
            CS_MAX_OUTPUT_MIB);
        break;
    case CS_FAULT_MEMORY:
        say(_("Too much memory: the program was stopped after taking %d MiB."),
            CS_KEEPER_MEMORY_MIB);
        break;
    case CS_FAULT_TIME:
        say(_("Out of time: the program was still running after the time limit of %g s."),
            (double)time_limit / G_USEC_PER_SEC);
        break;
    case CS_FAULT_CRASH:
        say(_("Crash: the program was ended by signal %d (%s)."), WTERMSIG(status),
            g_strsignal(WTERMSIG(status)));
        break;
    case CS_FAULT_EXIT_STATUS:
        say(_("Failure: the program ended with exit status %d instead of 0."), WEXITSTATUS(status));
        break;
    case CS_FAULT_STRAY_TEXT:
        say_stray_text(verdict);
        break;
    case CS_FAULT_TOO_FEW_LINES:
        say(_("Too few lines: the program printed %d instead of %d, one for each board."),
            verdict->answer_count, boards);
        break;
    case CS_FAULT_TOO_MANY_LINES:
        say(_("Too many lines: the program printed %d instead of %d, one for each board."),
            verdict->answer_count, boards);
        break;
    case CS_FAULT_WRONG_ANSWER:
        say(_("Wrong answers: %d of %d."), verdict->wrong_count, boards);
        break;
    }
}

static char *describe_answers(const CsVerdict *verdict)
{
    int board = verdict->culprit;
    GString *text = g_string_new(NULL);

    g_string_append_printf(text, _("Expected answer: %d"), verdict->right[board]);
    if (cs_verdict_answers_all(verdict)) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("The program’s answer: %d"), verdict->given[board]);
    }
    g_string_append_c(text, '\n');
    if (verdict->right[board] > 0) {
        char path[CS_MAX_THROWS + 1];

        cs_path_spell(&verdict->paths[board], path);
        g_string_append_printf(text, _("A shortest path: %s"), path);
    } else {
        g_string_append(text, _("No path reaches the goal within 10 throws."));
    }
    return g_string_free(text, FALSE);
}

static void say_board(const char *heading, const CsBoard *board)
{
    g_autofree char *grid = cs_write_grid(board);
    g_autoptr(GString) text = g_string_new(grid);

    say_lines(heading, text, G_MAXINT);
}

static void say_case(const CsVerdict *verdict)
{
    const CsSuite *run = &verdict->run;
    g_autofree char *answers = describe_answers(verdict);
    g_autoptr(GBytes) bytes = cs_suite_to_judge_text(run);
    g_autoptr(GString) input =
        g_string_new_len(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    const char *heading = _("It fails on this board:");

    if (verdict->fault == CS_FAULT_TIME) {
        heading = _("It is slow, or never ends, on this board alone:");
    } else if (verdict->culprit >= BOARDS_SHOWN) {
        heading = _("After many other boards, it fails on this one:");
    } else {
        for (int i = 0; i < verdict->culprit; i++)
            say_board(i == 0 ? _("After this board:") : _("And this one:"), &run->boards[i]);
    }
    say_board(heading, &run->boards[verdict->culprit]);
    say("\n%s", answers);
    if (run->count <= BOARDS_SHOWN)
        say_lines(_("The input, to try for yourself:"), input, G_MAXINT);
}

/* For a failure whose cause isn't known. */
static void say_advice(const CsVerdict *verdict)
{
    if (verdict->fault == CS_FAULT_STRAY_TEXT)
        say("%s", _("Print one number on each line, with no prompts or labels. Use standard error "
                    "for anything else."));
    else if (verdict->fault == CS_FAULT_TIME)
        say("%s", _("If it is only slow, allow it longer with --time-limit."));
    else if (!verdict->execution->has_read_input && cs_verdict_is_cut_short(verdict))
        say("%s", _("It ended before it had read anything from standard input."));
}

static void say_streams(const CsVerdict *verdict)
{
    if (!cs_verdict_answers_all(verdict))
        say_lines(_("The start of its output:"), verdict->execution->output, QUOTED_LINES);
    if (verdict->fault != CS_FAULT_WRONG_ANSWER)
        say_lines(_("The end of its standard error:"), verdict->execution->errors, -QUOTED_LINES);
}

void cs_report_print(const CsFindings *findings, gint64 time_limit)
{
    const CsVerdict *whole = findings->whole;
    const CsVerdict *small = findings->smallest;
    /* A small failure says more than the one that ended the whole run. */
    const CsVerdict *lead = small != NULL && small->fault != whole->fault ? small : whole;
    g_autofree char *cause = cs_cause_describe(findings->cause);

    if (lead != whole && lead->fault == CS_FAULT_WRONG_ANSWER)
        say("%s", _("Wrong answer on the board below."));
    else
        say_fault(lead, time_limit);
    if (whole->fault == CS_FAULT_NONE)
        return;

    if (cause != NULL)
        say(_("Likely cause: %s"), cause);
    else
        say_advice(lead);
    if (small != NULL && (small->execution->has_read_input || small->fault == CS_FAULT_TIME))
        say_case(small);
    if (small != NULL)
        say_streams(small);

    if (lead != whole) {
        say("\n%s", _("On all the boards together:"));
        say_fault(whole, time_limit);
    }
    if (findings->is_run_in_parts && findings->right_count >= 0) {
        cs_cli_print("%s", lead == whole ? "\n" : "");
        say(_("Right answers when given a few boards at a time: %d of %d."), findings->right_count,
            whole->run.count);
    }
}

GBytes *cs_report_write_collection(const CsVerdict *verdict, GError **error)
{
    g_autoptr(CsCollection) collection = cs_suite_to_collection(&verdict->run);
    CsPuzzle *culprit = collection->puzzles->pdata[verdict->culprit];

    if (verdict->fault == CS_FAULT_WRONG_ANSWER || verdict->run.count <= BOARDS_SHOWN) {
        culprit->title = g_strdup(_("The program fails here"));
        culprit->notes = describe_answers(verdict);
    }
    return cs_write_collection(collection, NULL, error);
}
