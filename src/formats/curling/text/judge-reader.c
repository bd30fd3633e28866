/* Judge text: width, height and cells for each board, up to "0 0" or the end. */
#include "config.h"

#include "formats/curling/text/cells.h"
#include "formats/curling/text/judge-lines.h"
#include "formats/curling/text/plain-text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    CsSpan rest;
    const char *fault;  /* where the error is, which may be behind what has been read */
    gboolean irregular; /* whether any row has not been a line of its own */
} Cursor;

static gboolean read_side(Cursor *cursor, int *side, GError **error)
{
    CsSpan word = cs_take_word(&cursor->rest);

    if (word.start == word.end)
        return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                       _("The text ends after a board’s width, with no height"));

    *side = cs_judge_parse_side(word);
    if (*side >= 0)
        return TRUE;

    g_autofree char *excerpt = cs_text_excerpt(word.start, cs_span_length(word));
    cursor->fault = cursor->rest.start = word.start;
    return cs_fail(error, CS_FORMAT_ERROR_INVALID, _("“%s” is not a board’s width or height"),
                   excerpt);
}

/* Gathers bit 0 of each of four 16-bit lanes: the product puts them side by side in the top one. */
static uint64_t gather_lanes(uint64_t lanes)
{
    return (lanes & UINT64_C(0x0001000100010001)) * UINT64_C(0x0001000200040008) >> 48;
}

/* The usual row, digits with one space between them, read four cells at a time: each cell is a
 * 16-bit lane of a digit and a space. Returns FALSE, having taken nothing, for any other. */
static gboolean read_usual_row(CsSpan *rest, int width, CsRow *row)
{
    const uint64_t expected = UINT64_C(0x2030203020302030); /* "0 0 0 0 " */
    const uint64_t fixed_bits = UINT64_C(0xFFFCFFFCFFFCFFFC);
    const gsize length = 2 * (gsize)width - 1;
    uint64_t low = 0;
    uint64_t high = 0;
    uint64_t wrong = 0;

    if (cs_span_length(*rest) < length + sizeof(uint64_t))
        return FALSE;

    for (int x = 0; x < width; x += 4) {
        uint64_t lanes;

        memcpy(&lanes, rest->start + 2 * (gsize)x, sizeof lanes);
        lanes = GUINT64_FROM_LE(lanes) ^ expected;
        if (x + 4 >= width) /* the last lanes end with the row's last digit */
            lanes &= (UINT64_C(1) << (16 * (width - x) - 8)) - 1;
        wrong |= lanes;
        low |= gather_lanes(lanes) << x;
        high |= gather_lanes(lanes >> 1) << x;
    }
    if ((wrong & fixed_bits) != 0 || !cs_is_space(rest->start[length]))
        return FALSE;

    *row = (CsRow){ .blocks = low & ~high, .starts = high & ~low, .goals = high & low };
    rest->start += length;
    return TRUE;
}

static gboolean is_at_line_end(CsSpan rest)
{
    while (rest.start < rest.end && cs_is_space(*rest.start) && !cs_is_line_end(*rest.start))
        rest.start++;
    return rest.start == rest.end || cs_is_line_end(*rest.start);
}

static gboolean is_digits(CsSpan word)
{
    while (word.start < word.end && g_ascii_isdigit(*word.start))
        word.start++;
    return word.start == word.end;
}

/* Each word is one cell, or the whole row packed together. */
static gboolean read_any_row(Cursor *cursor, const CsBoard *board, int y, CsRow *row,
                             GError **error)
{
    for (int x = 0; x < board->width;) {
        if (x > 0 && is_at_line_end(cursor->rest))
            cursor->irregular = TRUE;

        CsSpan word = cs_take_word(&cursor->rest);
        gsize length = cs_span_length(word);

        cursor->fault = word.start;
        if (length == 0)
            return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                           _("The text ends before row %d of a %d × %d board is complete"), y + 1,
                           board->width, board->height);
        if (length > 1 && (x > 0 || !is_digits(word)))
            return cs_fail_not_a_cell(CS_CELL_DIGITS, word.start, length, error);
        if (length > 1 && length != (gsize)board->width)
            return cs_fail_uneven_row(y, (int)length, board->width, error);

        for (const char *at = word.start; at < word.end; at++) {
            int cell = cs_cell_from_symbol(CS_CELL_DIGITS, *at);

            if (cell < 0)
                return cs_fail_not_a_cell(CS_CELL_DIGITS, at, 1, error);
            cs_row_set(row, x++, (CsCell)cell);
        }
    }
    return TRUE;
}

static gboolean read_cells(Cursor *cursor, CsBoard *board, GError **error)
{
    for (int y = 0; y < board->height; y++) {
        CsRow row = { 0 };

        cursor->rest.start = cs_skip_space(cursor->rest.start, cursor->rest.end);
        cursor->fault = cursor->rest.start;
        if (!read_usual_row(&cursor->rest, board->width, &row) &&
            !read_any_row(cursor, board, y, &row, error))
            return FALSE;
        if (!is_at_line_end(cursor->rest))
            cursor->irregular = TRUE;
        if (!cs_board_put_row(board, y, row, error))
            return FALSE;
    }
    return TRUE;
}

/* Reads "0 0" as a board of no width. */
static gboolean read_board(Cursor *cursor, CsBoard *board, GError **error)
{
    const char *start = cursor->rest.start;
    int width = 0;
    int height = 0;

    cursor->fault = start;
    if (!read_side(cursor, &width, error) || !read_side(cursor, &height, error))
        return FALSE;

    cs_board_init(board, width, height);
    if (width == 0 && height == 0)
        return TRUE;
    if (!cs_check_board_size(width, height, error))
        return FALSE;
    if (cs_judge_looks_swapped(&cursor->rest, width, height))
        return cs_fail(error, CS_FORMAT_ERROR_INVALID,
                       _("The width and height look swapped: the size says %d × %d, but the lines "
                         "hold a board of %d × %d"),
                       width, height, height, width);
    return read_cells(cursor, board, error);
}

/* Where the first complete board in the text begins, or NULL. */
static const char *find_board(CsSpan text)
{
    for (CsSpan word = cs_take_word(&text); word.start < word.end; word = cs_take_word(&text)) {
        Cursor cursor = { .rest = { word.start, text.end } };
        CsBoard board;

        if (is_digits(word) && read_board(&cursor, &board, NULL) && cs_board_is_complete(&board))
            return word.start;
    }
    return NULL;
}

static void check_after_terminator(CsAttempt *attempt, const CsPlainText *text, CsSpan rest)
{
    const char *board = find_board(rest);

    if (board == NULL)
        return;

    int line = cs_plain_text_line(text, board);
    if (attempt->reading->collection->puzzles->len > 0) {
        cs_reading_warn(attempt->reading, line,
                        _("The boards from here on come after “0 0”, and are ignored"));
    } else {
        cs_fail(&attempt->error, CS_FORMAT_ERROR_INVALID,
                _("All the boards come after “0 0”, which marks the end"));
        cs_error_locate(&attempt->error, NULL, 0, line);
        attempt->reached = board + 1;
    }
}

/* One that is mostly numbers, or begins with one and has a single letter, is a mistyped board. */
static gboolean is_title(CsSpan line)
{
    CsSpan rest = line;
    int numbers = 0;
    gsize others = 0;

    for (CsSpan word = cs_take_word(&rest); word.start < word.end; word = cs_take_word(&rest)) {
        numbers += is_digits(word);
        others += is_digits(word) ? 0 : cs_span_length(word);
    }
    return cs_line_is_heading(line) && others >= (gsize)numbers &&
           (others > 2 || !g_ascii_isdigit(*line.start));
}

/* Where the next board begins. Lines of titles may come first, or last in the text. */
static const char *skip_titles(CsSpan rest)
{
    const char *next = cs_skip_space(rest.start, rest.end);

    if (!is_at_line_end(rest))
        return next;
    for (;;) {
        rest.start = cs_skip_space(rest.start, rest.end);

        CsSpan line = cs_take_line(&rest);
        if (line.start == line.end || cs_judge_is_size_line(line))
            return line.start;
        if (!is_title(line))
            return next;
    }
}

static void read_boards(CsAttempt *attempt, const CsPlainText *text, Cursor *cursor,
                        GCancellable *cancellable)
{
    CsReading *reading = attempt->reading;
    GPtrArray *puzzles = reading->collection->puzzles;

    attempt->reached = text->body;
    while (cursor->rest.start < text->end &&
           !g_cancellable_set_error_if_cancelled(cancellable, &attempt->error)) {
        const char *start = cursor->rest.start;
        int number = (int)puzzles->len + 1;
        CsBoard board;
        gboolean valid = read_board(cursor, &board, &attempt->error);

        attempt->reached = cursor->rest.start;
        if (!valid) {
            cs_error_locate(&attempt->error, NULL, number, cs_plain_text_line(text, cursor->fault));
            return;
        }
        if (board.width == 0) {
            check_after_terminator(attempt, text, cursor->rest);
            return;
        }
        if (!cs_check_puzzle_count((guint)number, &attempt->error))
            return;

        cs_reading_add(reading, cs_puzzle_new(&board), text->start, start);
        cursor->rest.start = skip_titles(cursor->rest);
    }
}

/* An uneven row is the likeliest cause of any error after it, and is suspect even with none. */
static void report_uneven_row(CsAttempt *attempt, const CsPlainText *text)
{
    CsUnevenRow row;
    g_autoptr(GError) cause = NULL;

    if (!cs_judge_find_uneven_row((CsSpan){ text->body, text->end }, &row) ||
        row.position >= attempt->reached)
        return;

    int line = cs_plain_text_line(text, row.position);
    cs_fail_uneven_row(row.y, row.cells, row.width, &cause);
    if (attempt->error == NULL) {
        cs_reading_warn(attempt->reading, line, cause->message);
    } else if (attempt->error->domain == CS_FORMAT_ERROR) {
        cs_error_locate(&cause, NULL, row.puzzle, line);
        g_clear_error(&attempt->error);
        attempt->error = g_steal_pointer(&cause);
    }
}

void cs_attempt_judge_text(CsAttempt *attempt, const CsPlainText *text, GCancellable *cancellable)
{
    Cursor cursor = { .rest = { cs_skip_space(text->body, text->end), text->end } };

    read_boards(attempt, text, &cursor, cancellable);
    if (cursor.irregular)
        report_uneven_row(attempt, text);
}
