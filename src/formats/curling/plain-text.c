/* Finds the part of a text that holds boards. */
#include "formats/curling/attempt.h"

#include "formats/text.h"

#include <string.h>

static gboolean is_blank(char c)
{
    return cs_is_space(c) && c != '\t';
}

CsSpan cs_take_line(CsSpan *text)
{
    const char *start = text->start;

    while (start < text->end && is_blank(*start))
        start++;

    const char *at = start;
    while (at < text->end && !cs_is_line_end(*at))
        at++;
    text->start = at;
    return (CsSpan){ start, at };
}

/* S and G are cells, and the E of 2E+00 is part of one, so it takes some other letter. */
static gboolean holds_words(CsSpan line)
{
    for (const char *at = line.start; at < line.end; at = g_utf8_next_char(at)) {
        gboolean is_exponent = g_ascii_toupper(*at) == 'E' && at + 1 < line.end && at[1] == '+';

        if ((guint8)*at < 0x80 ? g_ascii_isalpha(*at) && strchr("SGsg", *at) == NULL && !is_exponent
                               : g_unichar_isalpha(g_utf8_get_char(at)))
            return TRUE;
    }
    return FALSE;
}

/* Whether the line is a heading's underline or a chat's code fence: one of the marks, repeated. */
static gboolean is_rule(CsSpan line, const char *marks)
{
    const gsize shortest = 3;
    CsSpan word = cs_take_word(&line);

    if (cs_span_length(word) < shortest || strchr(marks, *word.start) == NULL)
        return FALSE;
    for (const char *at = word.start; at < word.end; at++) {
        if (*at != *word.start)
            return FALSE;
    }
    return cs_skip_space(line.start, line.end) == line.end;
}

static const char *trim_end(const char *start, const char *end)
{
    while (end > start && is_blank(end[-1]))
        end--;
    return end;
}

static const char *trim_closing_fence(const char *start, const char *end)
{
    const char *fence = end;

    while (fence > start && fence[-1] == '`')
        fence--;
    return is_rule((CsSpan){ fence, end }, "`") ? trim_end(start, fence) : end;
}

CsPlainText cs_plain_text_new(GBytes *text)
{
    CsPlainText plain;

    plain.start = cs_text_bounds(text, &plain.end);
    plain.end = trim_closing_fence(plain.start, trim_end(plain.start, plain.end));
    plain.heading = (CsSpan){ plain.start, plain.start };

    CsSpan rest = { plain.start, plain.end };
    const char *tabs = NULL; /* lines of tabs are ice above a grid, but nothing above a heading */
    for (;;) {
        CsSpan line = cs_take_line(&rest);
        gboolean has_words = holds_words(line);

        if (has_words || is_rule(line, "`=-")) {
            plain.heading = has_words ? line : (CsSpan){ line.end, line.end };
            tabs = NULL;
        } else if (line.start < line.end && cs_skip_space(line.start, line.end) == line.end) {
            tabs = tabs != NULL ? tabs : line.start;
        } else {
            plain.body = tabs != NULL ? tabs : line.start;
            return plain;
        }
    }
}

int cs_plain_text_line(const CsPlainText *text, const char *position)
{
    return cs_text_line_at(text->start, position);
}
