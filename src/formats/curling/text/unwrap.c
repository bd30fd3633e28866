#include "formats/curling/text/unwrap.h"

#include "engine/curling/rules/board.h"
#include "formats/curling/text/judge-lines.h"

#include <string.h>

typedef struct {
    const char *opening;
    const char *closing;
} Brackets;

static const Brackets all_brackets[] = {
    { "```", "```" },      { "~~~", "~~~" },       { "/*", "*/" },   { "<!--", "-->" },
    { "<pre>", "</pre>" }, { "\"\"\"", "\"\"\"" }, { "'''", "'''" },
};

/* An empty span at the text's end if the pattern isn't there. */
static CsSpan find_html(CsSpan text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = (int)cs_span_length(text);
    int end = start;

    if (g_regex_match_full(regex, text.start, end, 0, 0, &match, NULL))
        g_match_info_fetch_pos(match, 0, &start, &end);
    return (CsSpan){ text.start + start, text.start + end };
}

gboolean cs_is_scripted_page(CsSpan text)
{
    return cs_span_starts_with(cs_span_trim(text), "<") &&
           find_html(text, "<(script|style)[\\s>]").start < text.end;
}

GBytes *cs_unwrap_web_page(CsSpan text)
{
    if (!cs_is_scripted_page(text))
        return NULL;

    /* A host that minifies the page may reorder the attributes, and change or drop their quotes. */
    CsSpan tag =
        find_html(text, "<script(?=[^<>]*+>)[^<>]*?[\\s\"']id\\s*+=\\s*+[\"']?" CS_WEB_PAGE_ID
                        "(?![\\w-])[^>]*+>");
    if (tag.start == text.end)
        return NULL;

    const char *start = tag.end;
    const char *end = find_html((CsSpan){ start, text.end }, "</script").start;
    GString *json = g_string_new(NULL);

    for (int line = cs_text_line_at(text.start, start); line > 1; line--)
        g_string_append_c(json, '\n');
    return g_string_free_to_bytes(g_string_append_len(json, start, end - start));
}

/* Writes spaces over a part of the text, and leaves its line ends. */
static void blank(GString *text, const char *start, const char *end)
{
    for (char *at = text->str + (start - text->str); at < end; at++)
        *at = cs_is_line_end(*at) ? *at : ' ';
}

/* Blanks the mark on each line that begins with it, or that is all that is left of it. */
static void blank_leading(GString *text, CsSpan lines, const char *mark)
{
    while (lines.start < lines.end) {
        CsSpan line = cs_span_trim(cs_take_line(&lines));

        if (cs_span_starts_with(line, mark) || cs_line_is_made_of(line, mark))
            blank(text, line.start, MIN(line.start + strlen(mark), line.end));
    }
}

/* Whether a line is no part of a board or of JSON, so that losing it loses nothing. */
static gboolean is_prose(CsSpan line)
{
    line = cs_span_trim(line);
    return line.start == line.end ||
           (cs_line_is_heading(line) && strchr("{\"", *line.start) == NULL);
}

static gboolean is_all_prose(CsSpan text)
{
    while (text.start < text.end) {
        if (!is_prose(cs_take_line(&text)))
            return FALSE;
    }
    return TRUE;
}

/* The closing bracket ends a line, unlike one within a puzzle's notes. */
static const char *find_closing(CsSpan text, const char *closing)
{
    while (text.start < text.end) {
        CsSpan line = cs_span_trim(cs_take_line(&text));

        if (cs_span_length(line) >= strlen(closing) &&
            cs_span_is((CsSpan){ line.end - strlen(closing), line.end }, closing))
            return line.end - strlen(closing);
    }
    return text.end;
}

/* Blanks the brackets that open on this line. Returns where they close, or NULL if none opens. */
static const char *blank_pair(GString *text, CsSpan line)
{
    const char *end = text->str + text->len;

    for (gsize i = 0; i < G_N_ELEMENTS(all_brackets); i++) {
        const Brackets *brackets = &all_brackets[i];

        if (!cs_span_starts_with(line, brackets->opening))
            continue;

        const char *inside = line.start + strlen(brackets->opening);
        const char *closing = find_closing((CsSpan){ inside, end }, brackets->closing);
        /* A fence's language, and the further marks of a longer bracket. */
        while (inside < MIN(line.end, closing) &&
               (g_ascii_islower(*inside) || *inside == inside[-1]))
            inside++;
        blank(text, line.start, inside);
        blank(text, closing, MIN(closing + strlen(brackets->closing), end));
        for (const char *at = closing; at > inside && at[-1] == *brackets->closing; at--)
            blank(text, at - 1, at);
        if (g_str_equal(brackets->opening, "/*"))
            blank_leading(text, (CsSpan){ line.end, MAX(closing, line.end) }, "*");
        return closing;
    }
    return NULL;
}

static void blank_brackets(GString *text)
{
    CsSpan rest = { text->str, text->str + text->len };
    const char *first = NULL;
    const char *last = NULL;

    while (rest.start < rest.end) {
        CsSpan line = cs_span_trim(cs_take_line(&rest));
        const char *closing = blank_pair(text, line);

        if (closing == NULL)
            continue;
        /* Brackets around nothing but words are a comment, not a wrapper. */
        if (first == NULL && !is_all_prose((CsSpan){ line.start, closing }))
            first = line.start;
        rest.start = closing;
        last = closing;
    }
    if (first != NULL && is_all_prose((CsSpan){ last, rest.end }))
        blank(text, last, rest.end);
    if (first != NULL && is_all_prose((CsSpan){ text->str, first }))
        blank(text, text->str, first);
}

/* A mark that only some rows have may mean that those are not to be read. */
static gboolean blank_margin(GString *text, const char *margin)
{
    const CsSpan all = { text->str, text->str + text->len };
    gboolean found = FALSE;

    for (CsSpan rest = all; rest.start < rest.end;) {
        CsSpan line = cs_span_trim(cs_take_line(&rest));

        if (cs_span_starts_with(line, margin))
            found = TRUE;
        else if (!is_prose(line) && !cs_line_is_made_of(line, margin))
            return FALSE;
    }
    if (found)
        blank_leading(text, all, margin);
    return found;
}

GBytes *cs_unwrap_quoted(CsSpan text)
{
    const int deepest_quote = 8;
    g_autoptr(GString) bare = g_string_new_len(text.start, (gssize)cs_span_length(text));

    for (int depth = 0; depth < deepest_quote && blank_margin(bare, ">"); depth++)
        continue;
    blank_brackets(bare);
    blank_margin(bare, "//");
    /* Among letters # is a block, so it is a margin only before judge text's first size. */
    if (g_regex_match_simple("^# +\\d+ +\\d+\\s*$", bare->str, G_REGEX_MULTILINE | G_REGEX_RAW, 0))
        blank_margin(bare, "# ");
    return cs_span_is(text, bare->str) ? NULL : g_string_free_to_bytes(g_steal_pointer(&bare));
}

static CsSpan take_number(CsSpan *line, char separator)
{
    return cs_unpad_number(cs_take_field(line, separator));
}

/* Whether the line is a size and then only padding. Tabs alone don't show a spreadsheet. */
static gboolean is_size_row(CsSpan line, char separator, int *width, int *height)
{
    int fields = 2;

    *width = cs_judge_parse_side(take_number(&line, separator));
    *height = line.start != NULL ? cs_judge_parse_side(take_number(&line, separator)) : -1;
    for (; line.start != NULL; fields++) {
        if (cs_span_length(cs_take_field(&line, separator)) > 0)
            return FALSE;
    }
    return cs_board_size_is_valid(*width, *height) && (separator != '\t' || fields >= *width);
}

/* Within the width an empty cell is ice. */
static void append_fields(GString *text, CsSpan line, char separator, int width)
{
    for (int x = 0; line.start != NULL; x++) {
        CsSpan field = take_number(&line, separator);

        if (field.start == field.end && x < width)
            g_string_append_c(text, '0');
        g_string_append_c(g_string_append_len(text, field.start, field.end - field.start), ' ');
    }
}

GBytes *cs_unwrap_sheet(CsSpan text, const char *body)
{
    CsSpan rest = { body, text.end };
    CsSpan line = cs_take_line(&rest);
    const char *separator = CS_SHEET_SEPARATORS;
    int width = 0;
    int rows_left = 0;

    while (rest.start < rest.end && cs_line_is_made_of(line, CS_SHEET_SEPARATORS))
        line = cs_take_line(&rest);
    while (*separator != '\0' && !is_size_row(line, *separator, &width, &rows_left))
        separator++;
    if (*separator == '\0')
        return NULL;

    GString *bare = g_string_new(NULL);
    for (rest = text, rows_left = 0; rest.start < rest.end;) {
        const char *gap = rest.start;

        line = cs_take_line(&rest);
        g_string_append_len(bare, gap, line.start - gap);
        append_fields(bare, line, *separator, rows_left > 0 && line.start < line.end ? width : 0);
        if (rows_left > 0)
            rows_left--;
        else if (!is_size_row(line, *separator, &width, &rows_left))
            rows_left = 0;
    }
    return g_string_free_to_bytes(bare);
}
