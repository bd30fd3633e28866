#include "formats/curling/text/judge-lines.h"

#include "engine/curling/rules/board.h"

int cs_judge_parse_side(CsSpan word)
{
    int side = 0;

    /* A packed row such as 0010 is not the number ten. */
    if (word.start == word.end || (*word.start == '0' && cs_span_length(word) > 2))
        return -1;
    for (const char *at = word.start; at < word.end; at++) {
        if (!g_ascii_isdigit(*at))
            return -1;
        side = MIN(side * 10 + (*at - '0'), CS_BOARD_MAX_SIDE + 1);
    }
    return side;
}

static gboolean parse_size_line(CsSpan line, int *width, int *height)
{
    *width = cs_judge_parse_side(cs_take_word(&line));
    *height = cs_judge_parse_side(cs_take_word(&line));
    return *width >= 0 && *height >= 0 && cs_skip_space(line.start, line.end) == line.end;
}

gboolean cs_judge_is_size_line(CsSpan line)
{
    int width;
    int height;

    return parse_size_line(line, &width, &height);
}

/* Takes a line of digits off the text and counts them. Gives up, with -1, past the most. */
static int take_line_of_cells(CsSpan *rest, int most)
{
    const char *at = cs_skip_space(rest->start, rest->end);
    int count = 0;

    for (; at < rest->end && !cs_is_line_end(*at); at++) {
        if (!cs_is_space(*at) && (!g_ascii_isdigit(*at) || ++count > most))
            return -1;
    }
    rest->start = at;
    return count;
}

gboolean cs_judge_looks_swapped(CsSpan *cells, int width, int height)
{
    CsSpan rest = *cells;

    /* A single row or column is the same cells either way. */
    if (width == height || width == 1 || height == 1)
        return FALSE;
    for (int line = 0; line < width; line++) {
        if (take_line_of_cells(&rest, height) != height)
            return FALSE;
    }
    *cells = rest;
    return TRUE;
}

/* Returns how many of the lines are uneven, or -1 if they are not all rows. */
static int count_uneven_rows(CsSpan *text, int height, CsUnevenRow *uneven)
{
    int count = 0;

    for (int y = 0; y < height; y++) {
        const char *position = cs_skip_space(text->start, text->end);
        int cells = take_line_of_cells(text, G_MAXINT);

        if (cells <= 0)
            return -1;
        if (cells != uneven->width) {
            uneven->position = position;
            uneven->y = y;
            uneven->cells = cells;
            count++;
        }
    }
    return count;
}

gboolean cs_judge_find_uneven_row(CsSpan text, CsUnevenRow *uneven)
{
    for (uneven->puzzle = 1;; uneven->puzzle++) {
        int height;
        CsSpan line;

        do {
            text.start = cs_skip_space(text.start, text.end);
            line = cs_take_line(&text);
        } while (cs_line_is_heading(line));
        if (!parse_size_line(line, &uneven->width, &height) ||
            !cs_board_size_is_valid(uneven->width, height))
            return FALSE;

        int count = count_uneven_rows(&text, height, uneven);
        if (count != 0)
            return count == 1;
    }
}
