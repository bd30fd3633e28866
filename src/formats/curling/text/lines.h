/* Telling the lines of a plain text apart. */
#pragma once

#include "formats/text.h"

#define CS_SHEET_SEPARATORS ";,\t"

static inline gboolean cs_is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

/* Takes the next run of characters between white space off the text. Empty at the end. */
static inline CsSpan cs_take_word(CsSpan *text)
{
    const char *start = cs_skip_space(text->start, text->end);
    const char *at = start;

    while (at < text->end && !cs_is_space(*at))
        at++;
    text->start = at;
    return (CsSpan){ start, at };
}

/* Takes the next line that isn't blank off the text. Empty at the end. A line with a tab in it is
 * not blank: it may be a spreadsheet's row of ice. */
CsSpan cs_take_line(CsSpan *text);

/* Takes a spreadsheet's field off a line, without its quotes. After the last, the start is NULL. */
CsSpan cs_take_field(CsSpan *line, char separator);

/* Spreadsheets and numeric libraries write a 2 as 2.0, 2,00 or 2.0E+00. Leaves all else whole. */
CsSpan cs_unpad_number(CsSpan field);

/* Whether every character of the line is white space or one of these. */
gboolean cs_line_is_made_of(CsSpan line, const char *characters);

/* Whether the line can't be meant as cells: it holds words, is an underline, or numbers a puzzle,
 * as "# 2" does. */
gboolean cs_line_is_heading(CsSpan line);
