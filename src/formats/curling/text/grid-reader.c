/* A bare grid: one board with no size line, as pasted from a spreadsheet or a chat. */
#include "config.h"

#include "engine/curling/rules/edit.h"
#include "formats/curling/text/cells.h"
#include "formats/curling/text/plain-text.h"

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
    uint64_t filled[CS_BOARD_MAX_SIDE]; /* the cells that are not left empty */
    gboolean spells_ice;
    int width;
    int height;
    const char *reached;
} Grid;

static gboolean add_cell(Line *line, CsSpan cell)
{
    line->cells[line->count++] = cell;
    return line->count <= CS_BOARD_MAX_SIDE;
}

/* Returns how many of the fields are not empty. */
static int split_fields(CsSpan text, char separator, Line *line)
{
    int filled = 0;

    for (gboolean has_room = TRUE; has_room && text.start != NULL;) {
        CsSpan field = cs_take_field(&text, separator);

        filled += field.start < field.end;
        has_room = add_cell(line, field);
    }
    return filled;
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

static gboolean is_one_cell(CsSpan text)
{
    return cs_span_length(cs_unpad_number(text)) <= 1;
}

static void split_line(CsSpan text, Line *line)
{
    for (const char *separator = CS_SHEET_SEPARATORS; *separator != '\0'; separator++) {
        line->count = 0;
        line->from_sheet = TRUE;
        if (memchr(text.start, *separator, cs_span_length(text)) == NULL)
            continue;

        CsSpan run = cs_span_trim(text);
        /* A tab beside a lone run of cells only indents it. */
        if (split_fields(text, *separator, line) > 1 || *separator != '\t' ||
            is_one_cell(cs_take_field(&run, *separator)))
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
    if (!is_one_cell(cell))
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
        grid->spells_ice |= cell == CS_CELL_ICE;
        if (grid->height < CS_BOARD_MAX_SIDE)
            grid->filled[grid->height] |= UINT64_C(1) << x;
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

/* A title leaves some of its row empty, unlike the names of columns. */
static gboolean is_under_title(const Grid *grid, const CsPlainText *text)
{
    Line line;
    int filled = 0;

    split_line(text->heading, &line);
    for (int x = 0; x < line.count; x++)
        filled += line.cells[x].start < line.cells[x].end;
    return filled > 0 && (!line.from_sheet || filled < grid->width) &&
           !cs_span_starts_with(text->heading, "sep=");
}

/* The board within a spreadsheet. Where ice is written out, the empty cells around are not ice.
 * Elsewhere they are, except for rows that set a title off. */
static CsRect find_board(const Grid *grid, const CsPlainText *text, CsReading *reading)
{
    int top = 0;
    int bottom = grid->height - 1;

    while (top < bottom && grid->filled[top] == 0)
        top++;
    while (bottom > top && grid->filled[bottom] == 0)
        bottom--;

    uint64_t columns = grid->filled[top];
    gboolean is_solid = grid->spells_ice;
    for (int y = top; y <= bottom; y++)
        is_solid = is_solid && grid->filled[y] == columns;
    if (is_solid) {
        int left = __builtin_ctzll(columns);

        return (CsRect){ left, top, 64 - __builtin_clzll(columns) - left, bottom - top + 1 };
    }

    if (top == 0 || columns == 0 || !is_under_title(grid, text))
        return (CsRect){ 0, 0, grid->width, grid->height };
    cs_reading_warn(reading, cs_plain_text_line(text, text->body),
                    _("The empty row under the title is left out. If it is ice, write that in one "
                      "of its cells"));
    return (CsRect){ 0, top, grid->width, grid->height - top };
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
    *board = cs_board_extract(board, find_board(grid, text, reading));
    return cs_check_board_size(board->width, board->height, error);
}

void cs_attempt_bare_grid(CsAttempt *attempt, const CsPlainText *text)
{
    Grid grid = { .reached = text->body };
    const char *fault = text->body;
    CsBoard board;
    gboolean valid = read_grid(&grid, text, attempt->reading, &board, &fault, &attempt->error);

    attempt->reached = grid.reached;
    if (valid)
        cs_reading_add(attempt->reading, cs_puzzle_new(&board), text->start, text->body);
    else
        cs_error_locate(&attempt->error, NULL, 1, cs_plain_text_line(text, fault));
}
