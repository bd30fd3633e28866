/* Text as people's programs save it. */
#pragma once

#include <glib.h>

/* Whether the bytes are ASCII with no NUL, which needs neither decoding nor folding. */
gboolean cs_text_is_plain(GBytes *bytes);

/* Where the text begins and ends. Neither is NULL, even when there are no bytes. */
const char *cs_text_bounds(GBytes *text, const char **end);

/* UTF-8 or UTF-16, with or without a byte order mark, to valid UTF-8 with no mark and no NUL.
 * The result is not NUL-terminated, and shares the input's memory where it can. */
GBytes *cs_text_decode(GBytes *bytes, GError **error);

/* For text that holds cells and no prose: turns full-width forms and unusual spaces and line ends
 * into their ASCII twins, and drops invisible marks. */
GBytes *cs_text_fold(GBytes *text);

/* The line, counted from 1, that the position is on. A line ends with LF, CR or CR LF. */
int cs_text_line_at(const char *text, const char *position);

/* The start of a piece of UTF-8, short and printable enough to quote in a message. */
char *cs_text_excerpt(const char *text, gsize length);
