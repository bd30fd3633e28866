#include "config.h"

#include "model/curling/watch/watch-words.h"

#include <glib/gi18n.h>
#include <math.h>

char *cs_watch_spell_count(guint64 count)
{
    return g_strdup_printf("%'" G_GUINT64_FORMAT, count);
}

const char *cs_watch_name_positions(CsMethod method)
{
    return method == CS_METHOD_BREADTH_FIRST ? _("Queue") : _("Stack");
}

const char *cs_watch_name_direction(CsDirection direction)
{
    static const char *const names[] = {
        [CS_UP] = N_("Up"), [CS_DOWN] = N_("Down"), [CS_LEFT] = N_("Left"), [CS_RIGHT] = N_("Right")
    };

    return _(names[direction]);
}

const char *cs_watch_spell_direction(CsDirection direction)
{
    static const char *const arrows[] = {
        [CS_UP] = "↑", [CS_DOWN] = "↓", [CS_LEFT] = "←", [CS_RIGHT] = "→"
    };

    return arrows[direction];
}

char *cs_watch_spell_path(const CsPath *path)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < path->length; i++)
        g_string_append(text, cs_watch_spell_direction(path->directions[i]));
    return g_string_free(text, FALSE);
}

const char *cs_watch_name_branch(const CsBranch *branch, gboolean is_current)
{
    if (!branch->is_tried)
        return _("Not tried yet");
    if (branch->outcome == CS_THROW_HIT)
        return is_current ? _("Being searched") : _("Breaks a block");
    if (branch->outcome == CS_THROW_GOAL)
        return _("Goal");
    return branch->outcome == CS_THROW_LOST ? _("Slid off") : _("Blocked");
}

static char *describe_try(const CsMoment *moment, CsMethod method)
{
    const char *way = cs_watch_name_direction(moment->throw.direction);
    int throws = moment->path.length;

    switch (moment->throw.outcome) {
    case CS_THROW_BLOCKED:
        /* Translators: here and below, the first %s is Up, Down, Left or Right. */
        return g_strdup_printf(_("%s: a block touches the stone, so the throw isn’t allowed."),
                               way);
    case CS_THROW_LOST:
        return g_strdup_printf(_("%s: the stone slides off the board, so this branch ends."), way);
    case CS_THROW_HIT:
        return g_strdup_printf(
            method == CS_METHOD_BREADTH_FIRST
                ? _("%s: the stone breaks a block. That position joins the queue.")
                : _("%s: the stone breaks a block. Go deeper from there."),
            way);
    default:
        return g_strdup_printf(moment->improves
                                   ? ngettext("%s: the goal in %d throw, the best so far.",
                                              "%s: the goal in %d throws, the best so far.", throws)
                                   : ngettext("%s: the goal in %d throw, no better than the best.",
                                              "%s: the goal in %d throws, no better than the best.",
                                              throws),
                               way, throws);
    }
}

static char *describe_beginning(const CsMoment *moment, CsMethod method)
{
    if (method == CS_METHOD_DEEPENING)
        return g_strdup_printf(ngettext("Begin at the start, and allow only %d throw.",
                                        "Begin at the start, and allow only %d throws.",
                                        moment->limit),
                               moment->limit);
    if (method == CS_METHOD_BREADTH_FIRST)
        return g_strdup(_("Put the start in the queue, and take it out to try each direction."));
    return g_strdup(_("Begin at the start, and try each direction in turn."));
}

static char *describe_end(const CsMoment *moment, CsMethod method, CsTextbookResult result)
{
    if (!result.finished)
        return g_strdup(_("The search is stopped here: it has too many positions to go on."));
    if (result.throws < 0)
        return g_strdup(_("Every branch has ended, and none reached the goal. The answer is -1."));
    if (method == CS_METHOD_DEEPENING || method == CS_METHOD_BREADTH_FIRST)
        return g_strdup_printf(_("Every shorter path was tried first, so the answer is %d."),
                               result.throws);
    return g_strdup_printf(_("Every branch has ended, so the answer is the best found: %d."),
                           result.throws);
}

char *cs_watch_describe_step(CsWatch *watch)
{
    const CsMoment *moment = cs_watch_get_moment(watch);
    CsMethod method = cs_watch_get_method(watch);

    if (moment == NULL)
        return g_strdup(_("Searching…"));

    switch (moment->kind) {
    case CS_STEP_BEGIN:
        return describe_beginning(moment, method);
    case CS_STEP_TAKE:
        return g_strdup(_("Take the position that has waited longest in the queue."));
    case CS_STEP_TRY:
        return describe_try(moment, method);
    case CS_STEP_OUT_OF_THROWS:
        return g_strdup_printf(_("Out of throws: the limit is %d, so this branch ends."),
                               moment->limit);
    case CS_STEP_NO_BETTER:
        return g_strdup_printf(_("No better than the best: one more throw can’t beat %d, so this "
                                 "branch is pruned."),
                               moment->best.length);
    case CS_STEP_RESTORE:
        return g_strdup(_("Nothing is left to try from there. Go back, and put the block back."));
    default:
        return describe_end(moment, method, cs_trace_get_result(cs_watch_get_trace(watch)));
    }
}

char *cs_watch_describe_best(const CsMoment *moment)
{
    if (moment == NULL || moment->best.length == 0)
        return g_strdup(_("No solution yet"));

    int length = moment->best.length;
    g_autofree char *throws = g_strdup_printf(ngettext("%d throw", "%d throws", length), length);
    g_autofree char *arrows = cs_watch_spell_path(&moment->best);
    return g_strconcat(throws, "  ", arrows, NULL);
}

char *cs_watch_describe_tally(CsWatch *watch)
{
    const CsMoment *moment = cs_watch_get_moment(watch);

    if (moment == NULL)
        return g_strdup("");

    g_autofree char *positions = cs_watch_spell_count(moment->positions);
    g_autofree char *waiting = cs_watch_spell_count(moment->waiting);
    if (cs_watch_get_method(watch) == CS_METHOD_BREADTH_FIRST)
        return g_strdup_printf(_("Positions so far: %s\nIn the queue: %s"), positions, waiting);
    return g_strdup_printf(_("Positions so far: %s"), positions);
}

char *cs_watch_describe_pace(double pace)
{
    /* To two figures. */
    double unit = pow(10, floor(pace + 0.01) - 1);
    g_autofree char *speed = g_strdup_printf("%'.7g", round(pow(10, pace) / unit) * unit);

    /* Translators: steps in a second; keep it short. */
    return g_strdup_printf(_("%s per second"), speed);
}
