/* Text that is not JSON, and the two ways of reading it. reader.c tries each and chooses. */
#pragma once

#include "formats/curling/reading.h"
#include "formats/curling/text/lines.h"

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

/* The number of the line that the position is on. */
static inline int cs_plain_text_line(const CsPlainText *text, const char *position)
{
    return cs_text_line_at(text->start, position);
}

void cs_attempt_judge_text(CsAttempt *attempt, const CsPlainText *text, GCancellable *cancellable);
void cs_attempt_bare_grid(CsAttempt *attempt, const CsPlainText *text);
