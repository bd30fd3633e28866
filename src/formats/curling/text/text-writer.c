/* Judge text and bare grids. */
#include "config.h"

#include "formats/curling/text/cells.h"
#include "formats/curling/writer.h"

#include <glib/gi18n.h>

enum {
    CONTEST_MAX_SIDE = 20,
};

/* The puzzles that one warning is about. */
typedef struct {
    guint count;
    guint first;
} Tally;

static void tally(Tally *tally, guint index)
{
    if (tally->count++ == 0)
        tally->first = index + 1;
}

void cs_warn_of_judge_text(const CsCollection *collection, GPtrArray *warnings)
{
    const GPtrArray *puzzles = collection->puzzles;
    Tally limited = { 0 };
    Tally large = { 0 };

    for (guint i = 0; i < puzzles->len; i++) {
        const CsPuzzle *puzzle = puzzles->pdata[i];

        if (puzzle->limit != CS_DEFAULT_LIMIT)
            tally(&limited, i);
        if (MAX(puzzle->board.width, puzzle->board.height) > CONTEST_MAX_SIDE)
            tally(&large, i);
    }

    if (limited.count > 0) {
        const char *sentence =
            ngettext("Judge text has no throw limit, so %u puzzle (number %u) will be read back "
                     "with a limit of 10",
                     "Judge text has no throw limit, so %u puzzles (from number %u) will be read "
                     "back with a limit of 10",
                     limited.count);

        g_ptr_array_add(warnings, g_strdup_printf(sentence, limited.count, limited.first));
    }
    if (large.count > 0) {
        const char *sentence = ngettext(
            "%u puzzle (number %u) is larger than the contest’s 20 × 20",
            "%u puzzles (from number %u) are larger than the contest’s 20 × 20", large.count);

        g_ptr_array_add(warnings, g_strdup_printf(sentence, large.count, large.first));
    }
}

static void append_board(GString *text, const CsBoard *board)
{
    g_string_append_printf(text, "%d %d\n", board->width, board->height);
    for (int y = 0; y < board->height; y++) {
        char row[CS_BOARD_MAX_SIDE + 1];

        cs_board_spell_row(board, y, CS_CELL_DIGITS, row);
        for (int x = 0; x < board->width; x++) {
            g_string_append_c(text, row[x]);
            g_string_append_c(text, x + 1 < board->width ? ' ' : '\n');
        }
    }
}

GBytes *cs_write_judge_text(const CsCollection *collection, GPtrArray *warnings,
                            GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(collection != NULL, NULL);

    if (!cs_check_puzzle_count(collection->puzzles->len, error))
        return NULL;

    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < collection->puzzles->len && text->len <= CS_MAX_FILE_SIZE; i++) {
        const CsPuzzle *puzzle = collection->puzzles->pdata[i];

        if (g_cancellable_set_error_if_cancelled(cancellable, error))
            return NULL;
        if (!cs_check_board_complete(&puzzle->board, error)) {
            cs_error_locate(error, NULL, (int)i + 1, 0);
            return NULL;
        }
        append_board(text, &puzzle->board);
    }
    g_string_append(text, "0 0\n");
    if (!cs_check_file_size(text->len, error))
        return NULL;

    if (warnings != NULL)
        cs_warn_of_judge_text(collection, warnings);
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

char *cs_write_grid(const CsBoard *board)
{
    g_return_val_if_fail(board != NULL, NULL);

    GString *text = g_string_new(NULL);
    for (int y = 0; y < board->height; y++) {
        char row[CS_BOARD_MAX_SIDE + 1];

        cs_board_spell_row(board, y, CS_CELL_LETTERS, row);
        g_string_append(text, row);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}
