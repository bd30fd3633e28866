#include "config.h"

#include "formats/curling/text/cells.h"

#include "core/curling/collection.h"
#include "formats/error.h"
#include "formats/text.h"

#include <glib/gi18n.h>

gboolean cs_fail_not_a_cell(const char *alphabet, const char *text, gsize length, GError **error)
{
    g_autofree char *excerpt = cs_text_excerpt(text, length);

    return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                   _("“%s” is not a cell: use %c for ice, %c for a block, %c for the start and %c "
                     "for the goal"),
                   excerpt, alphabet[CS_CELL_ICE], alphabet[CS_CELL_BLOCK], alphabet[CS_CELL_START],
                   alphabet[CS_CELL_GOAL]);
}

gboolean cs_fail_uneven_row(int y, int cells, int width, GError **error)
{
    return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                   ngettext("Row %d has %d cell, but the board is %d wide",
                            "Row %d has %d cells, but the board is %d wide", (gulong)cells),
                   y + 1, cells, width);
}

gboolean cs_check_board_size(gint64 width, gint64 height, GError **error)
{
    if (width > CS_BOARD_MAX_SIDE || height > CS_BOARD_MAX_SIDE)
        return cs_fail(error, CS_FORMAT_ERROR_TOO_LARGE,
                       _("The board is too large: the limit is %d × %d"), CS_BOARD_MAX_SIDE,
                       CS_BOARD_MAX_SIDE);
    if (!cs_board_size_is_valid((int)width, (int)height))
        return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                       _("A board of %d × %d is too small: it needs at least two cells"),
                       (int)width, (int)height);
    return TRUE;
}

gboolean cs_check_puzzle_count(guint count, GError **error)
{
    if (count <= CS_MAX_PUZZLES)
        return TRUE;
    return cs_fail(error, CS_FORMAT_ERROR_TOO_LARGE,
                   _("There are too many puzzles: the limit is %d"), CS_MAX_PUZZLES);
}

gboolean cs_check_board_complete(const CsBoard *board, GError **error)
{
    gboolean has_start = cs_board_contains(board, board->start);
    gboolean has_goal = cs_board_contains(board, board->goal);

    if (has_start && has_goal)
        return TRUE;
    if (has_start)
        return cs_fail(error, CS_FORMAT_ERROR_DRAFT, _("The board has no goal"));
    if (has_goal)
        return cs_fail(error, CS_FORMAT_ERROR_DRAFT, _("The board has no start"));
    return cs_fail(error, CS_FORMAT_ERROR_DRAFT, _("The board has no start and no goal"));
}

/* Whether the mask's cell, if it has any, is the only one of its kind. */
static gboolean place_once(CsPoint *point, uint64_t mask, int y)
{
    if (mask == 0)
        return TRUE;
    if (point->x >= 0 || (mask & (mask - 1)) != 0)
        return FALSE;
    *point = (CsPoint){ __builtin_ctzll(mask), y };
    return TRUE;
}

gboolean cs_board_put_row(CsBoard *board, int y, CsRow row, GError **error)
{
    board->blocks[y] = row.blocks;
    if (!place_once(&board->start, row.starts, y))
        return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("Row %d has a second start"), y + 1);
    if (!place_once(&board->goal, row.goals, y))
        return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("Row %d has a second goal"), y + 1);
    return TRUE;
}

void cs_board_spell_row(const CsBoard *board, int y, const char *alphabet,
                        char text[CS_BOARD_MAX_SIDE + 1])
{
    for (int x = 0; x < board->width; x++)
        text[x] = alphabet[cs_board_has_block(board, (CsPoint){ x, y })];
    if (board->start.y == y)
        text[board->start.x] = alphabet[CS_CELL_START];
    if (board->goal.y == y)
        text[board->goal.x] = alphabet[CS_CELL_GOAL];
    text[board->width] = '\0';
}
