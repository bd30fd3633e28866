#include "config.h"

#include "model/curling/solving/verdict.h"

#include "model/property.h"

#include <glib/gi18n.h>

CS_DEFINE_VALUE_TYPE(CsVerdict, cs_verdict)

CsVerdict cs_verdict_at_a_glance(const CsPuzzle *puzzle)
{
    CsVerdict verdict = { .kind = CS_VERDICT_UNKNOWN, .limit = puzzle->limit };

    if (!cs_board_contains(&puzzle->board, puzzle->board.start))
        verdict.kind = CS_VERDICT_NO_START;
    else if (!cs_board_contains(&puzzle->board, puzzle->board.goal))
        verdict.kind = CS_VERDICT_NO_GOAL;
    return verdict;
}

CsVerdict cs_verdict_from_answer(const CsAnswer *answer, int limit)
{
    const CsSolveResult *result = &answer->result;
    CsVerdict verdict = {
        .kind = CS_VERDICT_SEARCHING,
        .limit = limit,
        .throws = result->path.length,
        .lower_bound = result->lower_bound,
        .solutions = MAX(answer->solutions, 0),
        .is_rated = answer->difficulty != CS_NOT_RATED,
        .difficulty = MAX(answer->difficulty, 0),
    };

    if (result->status == CS_SOLVE_SOLVED)
        verdict.kind = CS_VERDICT_SOLVED;
    else if (result->status == CS_SOLVE_UNSOLVABLE)
        verdict.kind = result->impossible ? CS_VERDICT_IMPOSSIBLE : CS_VERDICT_TOO_LONG;
    return verdict;
}

gboolean cs_verdict_is_over_limit(CsVerdict verdict)
{
    return verdict.kind == CS_VERDICT_SOLVED && verdict.throws > verdict.limit;
}

static char *count_throws(int throws)
{
    return g_strdup_printf(ngettext("%d throw", "%d throws", throws), throws);
}

static char *describe_none_within(int throws)
{
    return g_strdup_printf(ngettext("None within %d throw", "None within %d throws", throws),
                           throws);
}

static char *describe_solved(CsVerdict verdict)
{
    int throws = verdict.throws;
    int count = verdict.solutions;

    if (cs_verdict_is_over_limit(verdict))
        return g_strdup_printf(
            ngettext("Needs %d throw, the limit is %d", "Needs %d throws, the limit is %d", throws),
            throws, verdict.limit);
    if (count == 0)
        return count_throws(throws);

    g_autofree char *length = count_throws(throws);

    if (count == 1)
        /* Translators: %s is a number of throws, such as “4 throws”. */
        return g_strdup_printf(_("%s, only one solution"), length);
    if (count >= CS_MAX_SOLUTIONS)
        /* Translators: %s is a number of throws, such as “4 throws”. */
        return g_strdup_printf(_("%s, a million solutions or more"), length);
    /* Translators: %s is a number of throws, such as “4 throws”. */
    return g_strdup_printf(ngettext("%s, %'d solution", "%s, %'d solutions", count), length, count);
}

static char *describe_unfinished(CsVerdict verdict)
{
    gboolean searching = verdict.kind == CS_VERDICT_SEARCHING;
    int ruled_out = verdict.lower_bound - 1;

    if (verdict.throws > 0)
        return g_strdup_printf(ngettext("At most %d throw, at least %d",
                                        "At most %d throws, at least %d", verdict.throws),
                               verdict.throws, verdict.lower_bound);
    if (ruled_out < verdict.limit)
        return g_strdup(searching ? _("Solving…") : _("Stopped before an answer was found"));
    return g_strdup_printf(searching
                               ? ngettext("None within %d throw, still looking",
                                          "None within %d throws, still looking", ruled_out)
                               : ngettext("None within %d throw, stopped looking",
                                          "None within %d throws, stopped looking", ruled_out),
                           ruled_out);
}

char *cs_verdict_describe(CsVerdict verdict)
{
    switch (verdict.kind) {
    case CS_VERDICT_NO_START:
        return g_strdup(_("Place a start"));
    case CS_VERDICT_NO_GOAL:
        return g_strdup(_("Place a goal"));
    case CS_VERDICT_SEARCHING:
    case CS_VERDICT_STOPPED:
        return describe_unfinished(verdict);
    case CS_VERDICT_SOLVED:
        return describe_solved(verdict);
    case CS_VERDICT_IMPOSSIBLE:
        return g_strdup(_("No solution"));
    case CS_VERDICT_TOO_LONG:
        return describe_none_within(CS_MAX_THROWS);
    case CS_VERDICT_UNKNOWN:
        break;
    }
    return g_strdup("");
}

char *cs_verdict_summarize(CsVerdict verdict)
{
    int throws = verdict.throws;

    if (verdict.kind == CS_VERDICT_NO_START || verdict.kind == CS_VERDICT_NO_GOAL)
        /* Translators: a puzzle that has no start or no goal yet. */
        return g_strdup(_("Draft"));
    if (cs_verdict_is_over_limit(verdict))
        return g_strdup_printf(
            ngettext("%d throw, over the limit", "%d throws, over the limit", throws), throws);
    if (verdict.kind == CS_VERDICT_SOLVED)
        return count_throws(throws);
    if (verdict.kind != CS_VERDICT_SEARCHING && verdict.kind != CS_VERDICT_STOPPED)
        return cs_verdict_describe(verdict);
    if (throws > 0)
        return g_strdup_printf(ngettext("At most %d throw", "At most %d throws", throws), throws);
    if (verdict.lower_bound > verdict.limit)
        return describe_none_within(verdict.lower_bound - 1);
    return g_strdup(verdict.kind == CS_VERDICT_SEARCHING ? _("Solving…") : _("Not solved yet"));
}

char *cs_describe_difficulty(int difficulty)
{
    /* Translators: a puzzle's rating, from 0 to 100. */
    return g_strdup_printf(_("Difficulty %d"), difficulty);
}
