#include "formats/curling/text/lines.h"

#include <string.h>

CsSpan cs_take_line(CsSpan *text)
{
    const char *start = text->start;

    while (start < text->end && cs_is_space(*start) && *start != '\t')
        start++;

    const char *at = start;
    while (at < text->end && !cs_is_line_end(*at))
        at++;
    text->start = at;
    return (CsSpan){ start, at };
}

CsSpan cs_take_field(CsSpan *line, char separator)
{
    const char *next = memchr(line->start, separator, cs_span_length(*line));
    CsSpan field = cs_span_trim((CsSpan){ line->start, next != NULL ? next : line->end });

    line->start = next != NULL ? next + 1 : NULL;
    if (cs_span_length(field) >= 2 && field.start[0] == '"' && field.end[-1] == '"')
        return cs_span_trim((CsSpan){ field.start + 1, field.end - 1 });
    return field;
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

CsSpan cs_unpad_number(CsSpan field)
{
    CsSpan padding = field;

    while (padding.start < field.end && g_ascii_isdigit(*padding.start))
        padding.start++;

    CsSpan number = { field.start, padding.start };
    take_zeros_after(&padding, ".");
    take_zeros_after(&padding, ",");
    take_zeros_after(&padding, "e+");
    return number.start < number.end && padding.start == padding.end ? number : field;
}

gboolean cs_line_is_made_of(CsSpan line, const char *characters)
{
    while (line.start < line.end && (cs_is_space(*line.start) || strchr(characters, *line.start)))
        line.start++;
    return line.start == line.end;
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

gboolean cs_line_is_heading(CsSpan line)
{
    CsSpan rest = cs_span_trim(line);

    if (cs_span_starts_with(rest, "===") || cs_span_starts_with(rest, "---"))
        return cs_line_is_made_of(rest, "=-") || holds_words(rest);
    if (cs_span_starts_with(rest, "#")) {
        while (rest.start < rest.end && *rest.start == '#')
            rest.start++;

        CsSpan number = cs_take_word(&rest);
        if (number.start < number.end && rest.start == rest.end &&
            cs_line_is_made_of(number, "0123456789"))
            return TRUE;
    }
    return holds_words(line);
}
