/* Looks at JSON text without building a tree. All text here is valid UTF-8. */
#pragma once

#include <glib.h>

/* Whether the first thing in the text is a brace or a bracket. */
gboolean cs_json_scan_is_json(GBytes *text);

/* Refuses what JsonParser must not be given. Deep nesting overflows its stack; it wraps large
 * integers, cuts strings at \u0000 and turns half a surrogate pair into invalid UTF-8; and which
 * mistakes it lets through depends on its version. */
gboolean cs_json_scan_check(GBytes *text, GError **error);

/* Whether a member of the top level is this string. */
gboolean cs_json_scan_member_is(GBytes *text, const char *member, const char *value);

/* The line on which an element of a top-level array begins, or 0 if there is no such element. */
int cs_json_scan_element_line(GBytes *text, const char *member, guint index);
