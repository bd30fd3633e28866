/* One way of reading text that is not JSON, and how far it got. reader.c tries each and chooses. */
#pragma once

#include "formats/curling/reader.h"

typedef struct {
    const char *start;
    const char *end;
} CsSpan;

/* Decoded and folded. */
typedef struct {
    const char *start;
    const char *body; /* the start of the first line after any headings */
    const char *end;  /* after the last line that isn't blank */
    CsSpan heading;   /* the line before the body, if it holds words; else empty */
} CsPlainText;

typedef struct {
    CsReading *reading; /* what has been read so far */
    GError *error;
    const char *reached;
} CsAttempt;

/* Control-Z ends text files from DOS. */
static inline gboolean cs_is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1A';
}

static inline gboolean cs_is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static inline gsize cs_span_length(CsSpan span)
{
    return (gsize)(span.end - span.start);
}

static inline const char *cs_skip_space(const char *at, const char *end)
{
    while (at < end && cs_is_space(*at))
        at++;
    return at;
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

CsPlainText cs_plain_text_new(GBytes *text);

/* The number of the line that the position is on. */
int cs_plain_text_line(const CsPlainText *text, const char *position);

void cs_attempt_judge_text(CsAttempt *attempt, const CsPlainText *text, GCancellable *cancellable);
void cs_attempt_bare_grid(CsAttempt *attempt, const CsPlainText *text);

/* Adds a sentence about a line to the reading's warnings. */
void cs_reading_warn(CsReading *reading, int line, const char *sentence);
