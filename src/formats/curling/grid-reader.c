/* A bare grid: one board with no size line, as pasted from a spreadsheet or a chat. */
#include "config.h"

#include "formats/curling/attempt.h"
#include "formats/curling/cells.h"

#include <glib/gi18n.h>
#include <string.h>

/* A line cut into cells. One more than fits on a board is enough to tell that it is too long. */
typedef struct {
    CsSpan cells[CS_BOARD_MAX_SIDE + 1];
    int count;
    gboolean from_sheet; /* cut at tabs, commas or semicolons */
} Line;

typedef struct {
    const char *alphabet; /* that of the first cell, or NULL before it */
    CsRow rows[CS_BOARD_MAX_SIDE];
    const char *row_starts[CS_BOARD_MAX_SIDE];
    int width;
    int height;
    const char *reached;
} Grid;

static gboolean add_cell(Line *line, CsSpan cell)
{
    line->cells[line->count++] = cell;
    return line->count <= CS_BOARD_MAX_SIDE;
}

static CsSpan trim(CsSpan span)
{
    span.start = cs_skip_space(span.start, span.end);
    while (span.end > span.start && cs_is_space(span.end[-1]))
        span.end--;
    return span;
}

static CsSpan unquote(CsSpan field)
{
    if (cs_span_length(field) >= 2 && field.start[0] == '"' && field.end[-1] == '"')
        return trim((CsSpan){ field.start + 1, field.end - 1 });
    return field;
}

/* Returns how many of the fields are not empty. */
static int split_fields(CsSpan text, char separator, Line *line)
{
    int filled = 0;

    for (;;) {
        const char *next = memchr(text.start, separator, cs_span_length(text));
        CsSpan field = unquote(trim((CsSpan){ text.start, next != NULL ? next : text.end }));

        filled += field.start < field.end;
        if (!add_cell(line, field) || next == NULL)
            return filled;
        text.start = next + 1;
    }
}

/* Cells with spaces between them all, or between none. */
static void split_words(CsSpan text, Line *line)
{
    CsSpan word = cs_take_word(&text);

    if (cs_skip_space(text.start, text.end) < text.end) {
        while (word.start < word.end && add_cell(line, word))
            word = cs_take_word(&text);
        return;
    }
    for (const char *at = word.start; at < word.end; at = g_utf8_next_char(at)) {
        if (!add_cell(line, (CsSpan){ at, g_utf8_next_char(at) }))
            return;
    }
}

/* Takes the prefix off the text, with any zeros after it. */
static void take_zeros_after(CsSpan *text, const char *prefix)
{
    gsize length = strlen(prefix);

    if (cs_span_length(*text) <= length || g_ascii_strncasecmp(text->start, prefix, length) != 0)
        return;
    text->start += length;
    while (text->start < text->end && *text->start == '0')
        text->start++;
}

/* Spreadsheets and numeric libraries write a 2 as 2.0, 2,00 or 2.0E+00. */
static gboolean is_padded_digit(CsSpan cell)
{
    CsSpan padding = { cell.start + 1, cell.end };

    take_zeros_after(&padding, ".");
    take_zeros_after(&padding, ",");
    take_zeros_after(&padding, "e+");
    return g_ascii_isdigit(*cell.start) && padding.start == padding.end;
}

static gboolean is_one_cell(CsSpan text)
{
    return cs_span_length(text) <= 1 || is_padded_digit(text);
}

static void split_line(CsSpan text, Line *line)
{
    for (const char *separator = ";,\t"; *separator != '\0'; separator++) {
        line->count = 0;
        line->from_sheet = TRUE;
        if (memchr(text.start, *separator, cs_span_length(text)) == NULL)
            continue;
        /* A tab beside a lone run of cells only indents it. */
        if (split_fields(text, *separator, line) > 1 || *separator != '\t' ||
            is_one_cell(unquote(trim(text))))
            return;
    }
    line->count = 0;
    line->from_sheet = FALSE;
    split_words(text, line);
}

/* The CsCell, or -1. */
static int find_cell(const char *alphabet, CsSpan cell)
{
    if (cell.start == cell.end)
        return CS_CELL_ICE;
    if (cs_span_length(cell) > 1 && !is_padded_digit(cell))
        return -1;
    return cs_cell_from_symbol(alphabet, g_ascii_toupper(*cell.start));
}

static gboolean read_row(Grid *grid, const Line *line, CsRow *row, GError **error)
{
    for (int x = 0; x < MIN(line->count, CS_BOARD_MAX_SIDE); x++) {
        CsSpan text = line->cells[x];

        if (text.start == text.end)
            continue;
        if (grid->alphabet == NULL)
            grid->alphabet = g_ascii_isdigit(*text.start) ? CS_CELL_DIGITS : CS_CELL_LETTERS;

        int cell = find_cell(grid->alphabet, text);
        if (cell < 0) {
            grid->reached = text.start;
            return cs_fail_not_a_cell(grid->alphabet, text.start, cs_span_length(text), error);
        }
        cs_row_set(row, x, (CsCell)cell);
    }
    return TRUE;
}

static gboolean add_row(Grid *grid, CsSpan text, GError **error)
{
    Line line;
    CsRow row = { 0 };

    split_line(text, &line);
    if (!read_row(grid, &line, &row, error))
        return FALSE;

    grid->reached = line.count > CS_BOARD_MAX_SIDE ? line.cells[CS_BOARD_MAX_SIDE].end : text.end;
    if (line.count > CS_BOARD_MAX_SIDE || grid->height == CS_BOARD_MAX_SIDE)
        return cs_check_board_size(line.count, grid->height + 1, error);
    if (grid->height > 0 && line.count != grid->width)
        return cs_fail_uneven_row(grid->height, line.count, grid->width, error);

    grid->width = line.count;
    grid->row_starts[grid->height] = text.start;
    grid->rows[grid->height++] = row;
    return TRUE;
}

/* A first row with a letter in it passes for a heading, and dropping it would change the board.
 * It shows by having the grid's width and being mostly cells. Sets what isn't a cell. */
static gboolean resembles_row(const Grid *grid, const Line *line, CsSpan *stray)
{
    int cells_over_strays = 0;

    if (grid->alphabet == NULL || line->count != grid->width)
        return FALSE;
    for (int x = line->count - 1; x >= 0; x--) {
        if (find_cell(grid->alphabet, line->cells[x]) < 0) {
            *stray = line->cells[x];
            cells_over_strays--;
        } else if (line->cells[x].start < line->cells[x].end) {
            cells_over_strays++;
        }
    }
    return cells_over_strays >= 0;
}

static gboolean check_heading(const Grid *grid, const CsPlainText *text, CsReading *reading,
                              GError **error)
{
    Line line;
    CsSpan stray = text->heading;

    split_line(text->heading, &line);
    if (!resembles_row(grid, &line, &stray))
        return TRUE;
    if (line.from_sheet || g_utf8_next_char(stray.start) == stray.end)
        return cs_fail_not_a_cell(grid->alphabet, stray.start, cs_span_length(stray), error);

    /* A whole word among spaced numbers, as in "Level 3 1", is more likely a heading after all. */
    cs_reading_warn(reading, cs_plain_text_line(text, text->heading.start),
                    _("This line is taken as a heading, not as a row of the board"));
    return TRUE;
}

/* Sets the fault to where an error is. */
static gboolean read_grid(Grid *grid, const CsPlainText *text, CsReading *reading, CsBoard *board,
                          const char **fault, GError **error)
{
    CsSpan rest = { text->body, text->end };

    for (CsSpan line = cs_take_line(&rest); line.start < line.end; line = cs_take_line(&rest)) {
        *fault = line.start;
        if (!add_row(grid, line, error))
            return FALSE;
    }

    *fault = text->heading.start;
    if (!check_heading(grid, text, reading, error))
        return FALSE;
    *fault = text->body;
    if (!cs_check_board_size(grid->width, grid->height, error))
        return FALSE;

    cs_board_init(board, grid->width, grid->height);
    for (int y = 0; y < grid->height; y++) {
        *fault = grid->row_starts[y];
        if (!cs_board_put_row(board, y, grid->rows[y], error))
            return FALSE;
    }
    return TRUE;
}

void cs_attempt_bare_grid(CsAttempt *attempt, const CsPlainText *text)
{
    Grid grid = { .reached = text->body };
    const char *fault = text->body;
    CsBoard board;
    gboolean valid = read_grid(&grid, text, attempt->reading, &board, &fault, &attempt->error);

    attempt->reached = grid.reached;
    if (!valid) {
        cs_error_locate(&attempt->error, NULL, 1, cs_plain_text_line(text, fault));
        return;
    }

    g_ptr_array_add(attempt->reading->collection->puzzles, cs_puzzle_new(&board));
    if (!cs_board_is_complete(&board)) {
        attempt->reading->first_draft = 1;
        attempt->reading->first_draft_line = cs_plain_text_line(text, text->body);
    }
}
