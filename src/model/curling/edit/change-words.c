#include "config.h"

#include "model/curling/edit/change-words.h"

#include <glib/gi18n.h>

/* How many bits are in the rows but not in the others. */
static int count_only_in(const uint64_t *rows, const uint64_t *others, int height)
{
    int count = 0;

    for (int y = 0; y < height; y++)
        count += __builtin_popcountll(rows[y] & ~others[y]);
    return count;
}

G_GNUC_PRINTF(2, 3) static void append(GString *list, const char *format, ...)
{
    va_list arguments;

    if (list->len > 0)
        g_string_append(list, C_("list", ", "));
    va_start(arguments, format);
    g_string_append_vprintf(list, format, arguments);
    va_end(arguments);
}

static void append_end(GString *list, CsPoint before, CsPoint after, const char *placed,
                       const char *removed)
{
    if (cs_point_equal(before, after))
        return;
    if (after.x >= 0)
        append(list, placed, after.y + 1, after.x + 1);
    else
        append(list, "%s", removed);
}

char *cs_describe_board_change(const CsBoard *before, const CsBoard *after)
{
    GString *list = g_string_new(NULL);
    int added = count_only_in(after->blocks, before->blocks, after->height);
    int removed = count_only_in(before->blocks, after->blocks, after->height);

    /* Translators: these are read out after an edit, alone or as a list. */
    append_end(list, before->start, after->start, _("start in row %d, column %d"),
               _("start removed"));
    append_end(list, before->goal, after->goal, _("goal in row %d, column %d"), _("goal removed"));
    if (added > 0)
        append(list, ngettext("%d block added", "%d blocks added", added), added);
    if (removed > 0)
        append(list, ngettext("%d block removed", "%d blocks removed", removed), removed);
    return g_string_free(list, list->len == 0);
}

char *cs_describe_lock_change(const CsCells *before, const CsCells *after)
{
    int locked = count_only_in(after->rows, before->rows, CS_BOARD_MAX_SIDE);
    int unlocked = count_only_in(before->rows, after->rows, CS_BOARD_MAX_SIDE);

    if (locked > 0)
        return g_strdup_printf(ngettext("%d cell locked", "%d cells locked", locked), locked);
    if (unlocked > 0)
        return g_strdup_printf(ngettext("%d cell unlocked", "%d cells unlocked", unlocked),
                               unlocked);
    return NULL;
}
